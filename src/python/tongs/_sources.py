"""Paths, bytes and file objects, in the forms that the extension takes."""

import io
import os
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeAlias, TypeGuard

BLOCK = 128 << 10
MOST_AHEAD = 4 << 20
WINDOWS = 4


class SeekableFile(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def seek(self, offset: int, whence: int = ..., /) -> object: ...
    def tell(self) -> int: ...


class Stream(Protocol):
    def read(self, size: int, /) -> bytes: ...


Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | SeekableFile | Stream
# A path, the content, a size and a function of offset and size, or what gives the next bytes.
NativeSource: TypeAlias = "str | bytes | tuple[int, Callable[[int, int], bytes]] | StreamReader"


def is_seekable(file: object) -> TypeGuard[SeekableFile]:
    return hasattr(file, "seek") and getattr(file, "seekable", lambda: True)()


def read_at(file: SeekableFile, offset: int, size: int) -> bytes:
    """Gives fewer bytes only at the end of the file."""
    file.seek(offset)
    pieces = []
    while size > 0 and (piece := file.read(size)):
        pieces.append(piece)
        size -= len(piece)
    return b"".join(pieces)


class BlockReader:
    """Turns many small reads into a few large ones, since each may be a request to a server."""

    def __init__(self, file: SeekableFile) -> None:
        file.seek(0, os.SEEK_END)
        self.size = file.tell()
        self._file = file
        self._lock = threading.Lock()
        self._windows: deque[tuple[int, bytes]] = deque(maxlen=WINDOWS)  # offset and content, newest first
        self._ahead = BLOCK
        self._end = -BLOCK - 1  # of the last fetch

    def read(self, offset: int, size: int) -> bytes:
        """Gives fewer bytes only if the file has shrunk."""
        pieces = []
        with self._lock:
            while size > 0 and (piece := self._cached(offset, size) or self._fetch(offset, size)):
                pieces.append(piece)
                offset += len(piece)
                size -= len(piece)
        return b"".join(pieces)

    def _cached(self, offset: int, size: int) -> bytes:
        for start, content in self._windows:
            if start <= offset < start + len(content):
                return content[offset - start : offset - start + size]
        return b""

    def _fetch(self, offset: int, size: int) -> bytes:
        if size >= MOST_AHEAD:
            return self._read_file(offset, size)
        reads_on = 0 <= offset - self._end <= BLOCK
        self._ahead = min(2 * self._ahead, MOST_AHEAD) if reads_on else BLOCK
        start = offset if offset == self._end else offset - offset % BLOCK
        stop = min(max(start + self._ahead, offset + size), self.size)
        self._windows.appendleft((start, self._read_file(start, stop - start)))
        return self._cached(offset, size)

    def _read_file(self, offset: int, size: int) -> bytes:
        content = read_at(self._file, offset, size)
        self._end = offset + len(content)
        return content


class StreamReader:
    """Gives a pipe's bytes as they come, so that a deadline is noticed between them, and counts them."""

    def __init__(self, stream: Stream) -> None:
        self._read: Callable[[int], bytes] = getattr(stream, "read1", stream.read)
        self.size = 0

    def __call__(self, capacity: int) -> bytes:
        content = self._read(capacity)
        if not isinstance(content, bytes):
            raise TypeError(f"a stream must block and give bytes, not {type(content).__name__}")
        self.size += len(content)
        return content


def adapt(source: Source) -> NativeSource:
    if isinstance(source, str | os.PathLike):
        return os.fsdecode(source)
    if isinstance(source, bytes):
        return source
    if isinstance(source, bytearray | memoryview):
        # Another thread could change these while the GIL is released, so the library gets copies.
        view = memoryview(source).cast("B")
        return len(view), lambda offset, size: bytes(view[offset : offset + size])
    if isinstance(source, io.TextIOBase) or not hasattr(source, "read"):
        raise TypeError(f"expected a path, bytes or a binary file, not {type(source).__name__}")
    if not is_seekable(source):
        return StreamReader(source)
    reader = BlockReader(source)
    return reader.size, reader.read


def stored_size(source: NativeSource, is_sharded: bool) -> int:
    """The bytes that the input takes up, with all the files of a folder, or those beside an index of shards."""
    if isinstance(source, StreamReader):
        return source.size
    if not isinstance(source, str):
        return len(source) if isinstance(source, bytes) else source[0]
    path = Path(source)
    files = path.rglob("*") if path.is_dir() else path.parent.iterdir() if is_sharded else [path]
    facts = (file.stat() for file in files if file.is_file())
    once_each = {
        (fact.st_dev, fact.st_ino, fact.st_mtime_ns, fact.st_size) for fact in facts
    }  # whatever links there are
    return sum(size for *_, size in once_each)
