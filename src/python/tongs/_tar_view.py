"""Shows separate files as one tar, without reading them, so that the library can judge them together."""

import tarfile
from bisect import bisect_right
from collections.abc import Callable, Mapping

# The library takes a folder's records from beneath one top folder.
TOP = "folder/"


class TarView:
    def __init__(self, sizes: Mapping[str, int], read_file: Callable[[str, int, int], bytes]) -> None:
        """`read_file` takes one of the names, an offset and a size."""
        self._read_file = read_file
        self._starts: list[int] = []
        self._parts: list[tuple[bytes | str, int]] = []  # the bytes themselves or a file's name, and the size
        self.size = 0
        for name, size in sizes.items():
            member = tarfile.TarInfo(TOP + name)
            member.size = size
            self._add_bytes(member.tobuf(tarfile.PAX_FORMAT))
            self._add(name, size)
            self._add_bytes(bytes(-size % tarfile.BLOCKSIZE))
        self._add_bytes(bytes(2 * tarfile.BLOCKSIZE))

    def _add(self, content: bytes | str, size: int) -> None:
        self._starts.append(self.size)
        self._parts.append((content, size))
        self.size += size

    def _add_bytes(self, content: bytes) -> None:
        self._add(content, len(content))

    def read(self, offset: int, size: int) -> bytes:
        pieces, stop = [], min(offset + size, self.size)
        while offset < stop:
            index = bisect_right(self._starts, offset) - 1
            (content, length), start = self._parts[index], offset - self._starts[index]
            count = min(length - start, stop - offset)
            if isinstance(content, bytes):
                pieces.append(content[start : start + count])
            else:
                pieces.append(self._read_file(content, start, count))
            offset += count
        return b"".join(pieces)
