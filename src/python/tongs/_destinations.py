"""Where a conversion goes. A path gets its name only when all of it is written."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Protocol

from tongs._types import Error

INDEX_NAME = "model.safetensors.index.json"
SHARD_NAME = re.compile(r"model-\d+-of-\d+\.safetensors")


class WritableFile(Protocol):
    def write(self, content: bytes, /) -> int | None: ...


@dataclass(frozen=True)
class Note:
    """Something that a conversion changed, left out or has doubts about. `name` is a tensor's, if it is about one."""

    kind: str
    is_warning: bool
    message: str
    name: str | None


class Destination:
    """What writing.c calls."""

    def __init__(self, file: WritableFile | None = None) -> None:
        self._file = file
        self.names: list[str] = []
        self.size = 0
        self.notes: list[Note] = []

    def begin_file(self, name: str, size: int) -> None:
        self.names.append(name)
        self.size += size

    def write(self, content: bytes) -> None:
        assert self._file is not None
        # An unbuffered file may take only a part.
        while (taken := self._file.write(content)) is not None and taken < len(content):
            content = content[taken:]

    def note(self, kind: str, is_warning: int, message: str, name: str) -> None:
        self.notes.append(Note(kind, bool(is_warning), message, name or None))


class _InFolder(Destination):
    _file: BinaryIO | None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def begin_file(self, name: str, size: int) -> None:
        self.close()
        self._file = (self._folder / (name or "whole")).open("xb")
        super().begin_file(name, size)

    def close(self) -> None:
        if self._file is not None:
            self._file.close()


def _check_file(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not stat.S_ISREG(path.lstat().st_mode):
        raise Error("io", f"{str(path)!a} exists, and is not a regular file")
    if path.exists() and not force:
        raise Error("io", f"{str(path)!a} exists already; force=True replaces it")


def _check_folder(path: Path, force: bool) -> None:
    if not os.path.lexists(path):
        return
    if not stat.S_ISDIR(path.lstat().st_mode):
        raise Error("io", f"{str(path)!a} exists, and is not a folder")
    if (path / "model.safetensors").exists():
        raise Error("io", f"{str(path)!a} has a model.safetensors, which would be loaded in place of the shards")
    if not force and any(path.iterdir()):
        raise Error(
            "io", f"{str(path)!a} exists already; force=True replaces the shards in it, and keeps its other files"
        )


def _publish_file(made: Path, path: Path) -> None:
    if path.exists():
        shutil.copymode(path, made)
    made.replace(path)


def _publish_shards(made: Path, path: Path, names: list[str]) -> None:
    if not path.exists():
        made.rename(path)
        return
    # The index goes first and comes back last, so that a reader never finds a mixture.
    (path / INDEX_NAME).unlink(missing_ok=True)
    for older in path.iterdir():
        if SHARD_NAME.fullmatch(older.name):
            older.unlink()
    for name in names:
        (made / name).rename(path / name)


@contextmanager
def at_path(path: Path, is_sharded: bool, force: bool) -> Iterator[Destination]:
    check = _check_folder if is_sharded else _check_file
    try:
        check(path, force)
        beside = path if is_sharded and path.exists() else path.parent
        with tempfile.TemporaryDirectory(prefix=".tongs-", dir=beside) as hidden:
            (made := Path(hidden, "made")).mkdir()  # with the usual permissions, which the hidden one lacks
            destination = _InFolder(made)
            try:
                yield destination
            finally:
                destination.close()
            if is_sharded:
                _publish_shards(made, path, destination.names)
            else:
                check(path, force)  # writing may have taken minutes
                _publish_file(made / "whole", path)
    except OSError as error:
        raise Error("io", f"cannot convert to {str(path)!a}: {error.strerror or error}") from error
