"""`scan_tree`, and the walk over local folders, which follows src/cli/targets.c."""

import errno
import os
import stat
from collections.abc import Generator, Iterable, Mapping
from typing import Any, Unpack

from tongs import _native
from tongs._entries import Entry, Outcome, Walk, skipped, unreadable
from tongs._options import ScanOptions, settle, texts
from tongs._reading import scan_with
from tongs._retrying import cause_of
from tongs._types import Report


def scan_tree(
    path_or_url: str | os.PathLike[str],
    *,
    storage_options: Mapping[str, Any] | None = None,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    skip_other_formats: bool = False,
    **options: Unpack[ScanOptions],
) -> Generator[Report, None, None]:
    """Yields a report for each file beneath a folder, in the order of their names, as `tongs scan` would print them.

    A file that is no model is "skipped", and one that cannot be read is "invalid". A URL needs fsspec, which gets the
    `storage_options`.
    """
    walk = start_walk(storage_options, include, exclude, skip_other_formats, options)
    root = os.fsdecode(path_or_url)
    return _depth_first(walk, Entry(root, root))


def start_walk(
    storage_options: Mapping[str, Any] | None,
    include: str | Iterable[str],
    exclude: str | Iterable[str],
    skip_other_formats: bool,
    options: Mapping[str, Any],
) -> Walk:
    settings = settle(options, ScanOptions)
    scan_with(b"", settings)  # a wrong option raises here, and does not become a report on every file
    return Walk(settings, dict(storage_options or {}), texts(include), texts(exclude), skip_other_formats, {})


def _depth_first(walk: Walk, root: Entry) -> Generator[Report, None, None]:
    waiting = [root]
    while waiting:
        outcome = visit(walk, waiting.pop())
        if isinstance(outcome, Report):
            yield outcome
        else:
            waiting += reversed(outcome)


def visit(walk: Walk, entry: Entry) -> Outcome:
    try:
        if ("://" not in entry.root and "::" not in entry.root) or os.path.lexists(entry.root):
            return _visit_local(walk, entry, entry.url)
        from tongs._remote import Remote

        remote = Remote(walk, entry)
        return _visit_local(walk, entry, remote.path) if remote.is_local else remote.visit()
    except Exception as error:  # each file system has exceptions of its own
        return unreadable(entry.url, cause_of(error))


def _no_file(entry: Entry, path: str, what: str) -> Report:
    if _native.is_named_as_weights(path):
        return unreadable(entry.url, f"it is named like weights, but is {what}")
    return skipped(entry.url, what)


def _irregular(entry: Entry, path: str, is_checkpoint: bool) -> Report | None:
    """The report on an entry of a folder that is neither read nor entered."""
    if stat.S_ISDIR(os.lstat(path).st_mode):
        return None
    try:
        mode = os.stat(path).st_mode
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ELOOP):
            raise
        return _no_file(entry, path, "a link that leads to no file")
    if stat.S_ISDIR(mode):
        return None if is_checkpoint else skipped(entry.url, "a link to a folder; name it to have it scanned")
    return None if stat.S_ISREG(mode) else _no_file(entry, path, "a pipe, a socket or a device")


def _visit_local(walk: Walk, entry: Entry, path: str) -> Outcome:
    is_folder = os.path.isdir(path)
    is_checkpoint = is_folder and _native.is_checkpoint_folder(path)
    report = walk.filtered(entry, path, is_folder, is_checkpoint)
    if report is None and entry.beneath:
        report = _irregular(entry, path, is_checkpoint)
    if report is not None:
        return report
    if is_folder and not is_checkpoint:
        return [entry.child(os.path.join(entry.url, name), name) for name in sorted(os.listdir(path), key=os.fsencode)]
    return walk.judge(entry, path, path if is_folder or os.path.isfile(path) else "")
