"""One step of a walk, through fsspec."""

import json
import tempfile
import threading
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import fsspec
from fsspec.implementations.local import LocalFileSystem

from tongs import _native
from tongs._entries import Entry, Outcome, Walk, joined, unreadable
from tongs._retrying import Retrying
from tongs._sources import BlockReader
from tongs._tar_view import TOP, TarView
from tongs._types import Report

MOST_DEPTH = 64  # a server can make up folders without end
MOST_RECORDS = 2 << 20
MOST_INDEX_BYTES = 64 << 20
# The folders in which the library looks for the records that mark a checkpoint.
MARKED_FOLDERS = ("data", ".data")


class Listed(NamedTuple):
    name: str
    is_folder: bool
    size: int | None


class _PatientFile:
    def __init__(self, file: Any, retrying: Retrying) -> None:
        self._file = file
        self._retrying = retrying
        self.seek = file.seek
        self.tell = file.tell

    def read(self, size: int, /) -> bytes:
        start = self._file.tell()

        def read_from_start() -> bytes:
            self._file.seek(start)
            content: bytes = self._file.read(size)
            return content

        return self._retrying(read_from_start)


class Remote:
    def __init__(self, walk: Walk, entry: Entry) -> None:
        self._walk = walk
        self._entry = entry
        self._retrying = Retrying(walk.settings.timeout / 1000)
        thread = threading.get_ident()
        if walk.last_system.get(thread, (None,))[0] != entry.root:  # opening an archive again would list it again
            found = self._retrying(fsspec.core.url_to_fs, entry.root, **walk.storage_options)
            walk.last_system[thread] = entry.root, *found
        _, self._system, top = walk.last_system[thread]
        self.path = joined(top, entry.beneath)
        self.is_local = isinstance(self._system, LocalFileSystem)
        self._is_web = self.path.startswith(("http://", "https://"))
        # A signed URL has a query after its name.
        self._name: str = self.path.partition("?")[0] if self._is_web else self.path

    def visit(self) -> Outcome:
        entry, walk = self._entry, self._walk
        if not self._is_folder():
            return walk.filtered(entry, self._name, False, False) or self._judge_file()
        if (report := walk.filtered(entry, self._name, True, False)) is not None:
            return report
        if entry.beneath.count("/") >= MOST_DEPTH:
            return unreadable(entry.url, f"it lies more than {MOST_DEPTH} folders deep")
        listing = self._list(self.path)
        if self._is_checkpoint(listing):
            return walk.filtered(entry, self._name, True, True) or self._judge_together(self.path, self._files(listing))
        return [entry.child(self._url_of(it.name), it.name, it.is_folder) for it in listing]

    def _is_folder(self) -> bool:
        if self._entry.is_folder is not None:
            return self._entry.is_folder
        if self._is_web and self.path.endswith("/"):
            return True
        facts = self._retrying(self._system.info, self.path)
        # A web server redirects a folder's name to the same with a slash.
        return bool(facts["type"] == "directory" or (self._is_web and facts.get("url") == self.path + "/"))

    def _url_of(self, name: str) -> str:
        """In a chain such as `blockcache::zip://models::s3://bucket/a.zip`, the first path is the one to extend."""
        links = self._entry.root.split("::")
        at = next((number for number, link in enumerate(links[:-1]) if self._holds_path(link)), len(links) - 1)
        links[at] += ("" if links[at].endswith("/") else "/") + joined(self._entry.beneath, name)
        return "::".join(links)

    @staticmethod
    def _holds_path(link: str) -> bool:
        protocol, separator, _ = link.partition("://")
        return bool(separator) and not protocol.endswith("cache")

    def _list(self, folder: str) -> list[Listed]:
        prefix = folder.rstrip("/") + "/"
        found = {}
        for facts in self._retrying(self._system.ls, prefix if self._is_web else folder, detail=True):
            path = facts["name"]
            if self._is_web and not path.startswith(prefix):
                continue
            name = path.removeprefix(prefix).strip("/") if self._is_web else path.rstrip("/").rpartition("/")[2]
            is_folder = facts["type"] == "directory"
            if self._is_web:
                name = name.removeprefix("./")
                if (
                    name[:1] in "?#"
                    or name.startswith(("mailto:", "javascript:"))
                    or {".", ".."} & set(name.split("/"))
                ):
                    continue  # a link to another view of this page, or out of it
            elif is_folder and path.strip("/") == folder.strip("/"):
                continue  # an object store lists the folder's own marker
            found[name, is_folder] = Listed(name, is_folder, facts.get("size"))
        return sorted(found.values())

    def _is_checkpoint(self, listing: list[Listed]) -> bool:
        """The library answers by the names alone, and so is shown a folder of empty files."""
        names = [it.name for it in listing if not it.is_folder]
        for folder in (it.name for it in listing if it.is_folder and it.name in MARKED_FOLDERS):
            names += (f"{folder}/{it.name}" for it in self._list(joined(self.path, folder)) if not it.is_folder)
        with tempfile.TemporaryDirectory(prefix="tongs-") as model:
            for name in names:
                if name.count("/") <= 1 and not {"", ".", ".."} & set(name.split("/")):
                    with suppress(OSError, ValueError):  # no marker has a name that a file cannot have
                        Path(model, name).parent.mkdir(exist_ok=True)
                        Path(model, name).touch()
            return _native.is_checkpoint_folder(model)

    def _files(self, listing: list[Listed]) -> list[Listed]:
        """All that lie beneath this folder."""
        waiting, files, count = list(listing), [], 0
        while waiting:
            it = waiting.pop()
            count += 1
            if count > (self._walk.settings.max_records or MOST_RECORDS) or it.name.count("/") >= MOST_DEPTH:
                raise ValueError("the folder has too many records, or is too deep")
            if it.is_folder:
                inside = self._list(joined(self.path, it.name))
                waiting += (child._replace(name=f"{it.name}/{child.name}") for child in inside)
            else:
                files.append(it)
        return sorted(files)

    def _open(self, path: str, stack: ExitStack) -> BlockReader:
        # tongs reads in blocks of its own. A chain has the cache that its caller asked for.
        plainly = {} if "::" in self._entry.root else {"cache_type": "none"}
        file = stack.enter_context(self._retrying(self._system.open, path, "rb", **plainly))
        return BlockReader(_PatientFile(file, self._retrying))

    def _judge_file(self) -> Report:
        with ExitStack() as stack:
            reader = self._open(self.path, stack)
            report = self._walk.judge(self._entry, (reader.size, reader.read), self._name)
            lacks_shards = report.format == "sharded" and {it.rule for it in report.findings} == {"unjudged-file"}
            if not lacks_shards or reader.size > MOST_INDEX_BYTES:
                return report
            index = reader.read(0, reader.size)
        return self._judge_shards(index) or report

    def _judge_shards(self, index: bytes) -> Report | None:
        """None unless they all lie beside their index."""
        folder = self.path.rpartition("/")[0]
        try:
            names = set(json.loads(index)["weight_map"].values())
            shards = [it for it in self._list(folder) if it.name in names and not it.is_folder]
        except (OSError, ValueError, LookupError):
            return None
        if len(shards) < len(names):
            return None
        report = self._judge_together(folder, shards)
        is_safetensors = all(name.endswith(".safetensors") for name in names)
        return replace(report, format="safetensors" if is_safetensors else "sharded")

    def _judge_together(self, folder: str, files: Iterable[Listed]) -> Report:
        def size_of(it: Listed) -> int:
            size: int = self._retrying(self._system.size, joined(folder, it.name)) if it.size is None else it.size
            return size

        opened: dict[str, BlockReader] = {}  # the last one alone
        with ExitStack() as stack:

            def read_file(name: str, offset: int, size: int) -> bytes:
                if name not in opened:
                    opened.clear()
                    stack.close()
                    opened[name] = self._open(joined(folder, name), stack)
                return opened[name].read(offset, size)

            view = TarView({it.name: size_of(it) for it in files}, read_file)
            report = self._walk.judge(self._entry, (view.size, view.read), "")
        findings = tuple(replace(it, record=it.record.removeprefix(TOP)) for it in report.findings)
        return replace(report, findings=findings)
