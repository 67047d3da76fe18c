"""What a walk over folders meets, and what it makes of each, wherever the folders are."""

import os
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, TypeAlias

from tongs import _native
from tongs._options import Settings
from tongs._reading import make_report
from tongs._sources import NativeSource
from tongs._types import Finding, Report


class Entry(NamedTuple):
    """It is found by `root` and `beneath`. Its `url` is only a label, since a name from a listing may hold `::`."""

    url: str
    root: str  # what the caller named
    beneath: str = ""  # its path from there
    is_folder: bool | None = None  # if a listing has said so

    def child(self, url: str, name: str, is_folder: bool | None = None) -> "Entry":
        return Entry(url, self.root, joined(self.beneath, name), is_folder)


def joined(folder: str, name: str) -> str:
    return f"{folder.rstrip('/')}/{name}" if folder and name else folder or name


# A file's report, or a folder's entries in the order of their names.
Outcome: TypeAlias = Report | list[Entry]


def skipped(url: str, reason: str) -> Report:
    return Report(url, "unrecognised", "skipped", (), (), reason)


def unreadable(url: str, cause: str) -> Report:
    finding = Finding("unreadable", "invalid", "", 0, f"cannot read: {cause}", None)
    return Report(url, "unrecognised", "invalid", (), (finding,))


def _without_dot(path: str) -> str:
    while path.startswith("./"):
        path = path[2:].lstrip("/")
    return path


def _matches(pattern: str, path: str, beneath: str) -> bool:
    """As the command's --include and --exclude do."""
    pattern = pattern.removesuffix("/") or pattern
    if "/" not in pattern:
        return fnmatchcase(path.rpartition("/")[2], pattern)
    wanted = _without_dot(pattern)
    if wanted.startswith("**/") and fnmatchcase(_without_dot(beneath), wanted[3:]):
        return True
    return fnmatchcase(_without_dot(path), wanted) or fnmatchcase(beneath, wanted)


class Walk(NamedTuple):
    settings: Settings
    storage_options: dict[str, Any]
    include: tuple[str, ...]
    exclude: tuple[str, ...]
    skip_other_formats: bool
    last_system: dict[int, tuple[str, Any, str]]  # of each thread: a root, its file system, and its path there

    def filtered(self, entry: Entry, path: str, is_folder: bool, is_checkpoint: bool) -> Report | None:
        """The report on an entry that is left out. A folder that the caller named never is."""
        if is_folder and not entry.beneath:
            return None
        names = path.rstrip("/"), entry.beneath or path
        is_judged = is_checkpoint or not is_folder
        if is_judged and self.include and not any(_matches(pattern, *names) for pattern in self.include):
            return skipped(entry.url, "it matches no include")
        if any(_matches(pattern, *names) for pattern in self.exclude):
            return skipped(entry.url, "it matches exclude")
        return None

    def judge(self, entry: Entry, source: NativeSource, path: str) -> Report:
        """`path` is for the rules about names, and is empty for a pipe, whose name says nothing."""
        request = source, self.settings
        fields, reason = _native.scan_in_walk(request, os.fsencode(path), not entry.beneath, self.skip_other_formats)
        return make_report(entry.url, fields) if reason is None else skipped(entry.url, reason)
