"""A file whose judged bytes cannot change, for the loaders that read it after its verdict."""

from __future__ import annotations

import errno
import io
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from tongs import _native
from tongs._sources import Source, is_seekable, read_at
from tongs._types import Error, MissingFile

DEFAULT_MAX_STREAM = 64 << 30  # the library's
SPOOL_PIECE = 1 << 20


class Snapshot:
    """Keeps what is read through `handle` until it is sealed. A file object counts from where it stands, as it does for
    Python's loaders."""

    def __init__(self, file: Any, path: str | None) -> None:
        """`path` is given if the file was opened from it, and so is all that its descriptor holds."""
        self.path = path
        self._file = file
        self._start = start = file.tell()
        file.seek(0, os.SEEK_END)
        self.size: int = max(file.tell() - start, 0)
        self.position = 0
        """Where a file object is left."""
        self._stamp = self._stamp_now()
        read = file.fileno() if path is not None else lambda offset, size: read_at(file, start + offset, size)
        self.handle = _native.snapshot(read, self.size)

    def _stamp_now(self) -> tuple[int, int] | None:
        try:
            status = os.fstat(self._file.fileno())
        except (AttributeError, OSError):  # it has no descriptor
            return None
        return status.st_size, status.st_mtime_ns

    def has_changed(self) -> bool:
        return self._stamp_now() != self._stamp

    def descriptor_path(self) -> str:
        """Names the very file that is open, even if another has taken its place."""
        return f"/dev/fd/{self._file.fileno()}"

    def reader(self, start: int = 0, size: int | None = None) -> io.BufferedReader:
        """A file that holds this part."""
        return io.BufferedReader(_Window(self.handle, start, self.size - start if size is None else size))

    def leave(self) -> None:
        self._file.seek(self._start + self.position)


class _Window(io.RawIOBase):
    def __init__(self, handle: _native.SnapshotHandle, start: int, size: int) -> None:
        self._handle = handle
        self._start = start
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        self._position = max((0, self._position, self._size)[whence] + offset, 0)
        return self._position

    def readinto(self, buffer: Any, /) -> int:
        into = memoryview(buffer)[: max(self._size - self._position, 0)]
        _native.read_snapshot(self._handle, self._start + self._position, into)
        self._position += len(into)
        return len(into)

    def readall(self) -> bytes:
        self.readinto(content := bytearray(max(self._size - self._position, 0)))
        return bytes(content)


def _open_path(path: str) -> io.FileIO:
    try:
        file = io.FileIO(path)
    except FileNotFoundError as error:
        missing = MissingFile("io", f"cannot open {path!a}: {error.strerror}")
        missing.errno, missing.strerror, missing.filename = errno.ENOENT, error.strerror, path
        raise missing from None
    except OSError as error:
        raise Error("io", f"cannot open {path!a}: {error.strerror}") from error
    mode = os.fstat(file.fileno()).st_mode
    if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
        file.close()
        raise Error("io", f"cannot read {path!a}: it is a device, not a regular file or a pipe")
    return file


def _spool(pipe: Any, into: Any, most: int) -> None:
    while piece := pipe.read(SPOOL_PIECE):
        if into.tell() + len(piece) > most:
            raise Error("limit", f"the stream is longer than {most} bytes; raise --max-stream")
        into.write(piece)
    into.seek(0)


@contextmanager
def snapshot_of(source: Source, max_stream: int) -> Iterator[Snapshot]:
    """Raises at the end if bytes were taken from a file that changed meanwhile, since they may be another model's."""
    with ExitStack() as stack:
        path = os.fsdecode(source) if isinstance(source, str | os.PathLike) else None
        file: Any = source
        if path is not None:
            file = stack.enter_context(_open_path(path))
        elif isinstance(source, bytes | bytearray | memoryview):
            file = io.BytesIO(source)
        elif isinstance(source, io.TextIOBase) or not hasattr(source, "read"):
            raise TypeError(f"expected a path, bytes or a binary file, not {type(source).__name__}")
        if not is_seekable(file):
            pipe, file, path = file, stack.enter_context(tempfile.TemporaryFile()), None
            _spool(pipe, file, max_stream or DEFAULT_MAX_STREAM)
        snapshot = Snapshot(file, path)
        stack.callback(snapshot.leave)
        yield snapshot
        if _native.read_afresh(snapshot.handle) and snapshot.has_changed():
            raise Error("io", "the file has changed since it was opened")
