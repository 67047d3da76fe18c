"""Builds pickles and containers byte by byte, sound or not, with the standard library alone."""

from __future__ import annotations

import io
import json
import pickle
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

MAGIC = 0x1950A86A20F9469CFC6C
SYS_INFO = {"protocol_version": 1001, "little_endian": True, "type_sizes": {"short": 2, "int": 4, "long": 4}}


def floats(*values: float) -> bytes:
    return struct.pack(f"<{len(values)}f", *values)


FOUR_FLOATS = floats(1, 2, 3, 4)

# Pickle fragments. Each leaves one value on the stack.


def text(value: str) -> bytes:
    raw = value.encode("utf-8", "surrogatepass")
    return b"X" + struct.pack("<I", len(raw)) + raw


def blob(raw: bytes) -> bytes:
    return b"B" + struct.pack("<I", len(raw)) + raw


def number(value: float) -> bytes:
    return pickle.dumps(value, 2)[2:-1]


def symbol(module: str, name: str) -> bytes:
    return f"c{module}\n{name}\n".encode()


def row(*items: bytes) -> bytes:
    return b"(" + b"".join(items) + b"t"


def call(function: bytes, *arguments: bytes) -> bytes:
    return function + row(*arguments) + b"R"


def instance(module: str, name: str) -> bytes:
    return symbol(module, name) + b")\x81"


def mapping(**items: bytes) -> bytes:
    return b"}(" + b"".join(text(key) + value for key, value in items.items()) + b"u"


def storage(key: str = "0", count: int = 4, kind: str = "FloatStorage", view: bytes = b"") -> bytes:
    """A storage's persistent id. In a stream it ends with a view, or with None (b"N")."""
    return row(text("storage"), symbol("torch", kind), text(key), text("cpu"), number(count), view) + b"Q"


def tar_ref(key: int) -> bytes:
    """The persistent id of a tensor or storage in a legacy tar."""
    return text(str(key)) + b"Q"


def tensor(source: bytes, offset: int = 0, shape: Sequence[int] = (4,), stride: Sequence[int] = (1,)) -> bytes:
    geometry = number(offset), row(*map(number, shape)), row(*map(number, stride))
    hooks = call(symbol("collections", "OrderedDict"))
    return call(symbol("torch._utils", "_rebuild_tensor_v2"), source, *geometry, b"\x89", hooks)


def program(body: bytes, protocol: int = 2) -> bytes:
    """A whole pickle."""
    return b"\x80" + bytes([protocol]) + body + b"."


# Containers.


def deflate(pieces: Iterable[bytes]) -> bytes:
    packer = zlib.compressobj(9, zlib.DEFLATED, -15)
    return b"".join(map(packer.compress, pieces)) + packer.flush()


def raw_zip(members: Sequence[tuple[Any, ...]], zip64: bool = False, comment: bytes = b"") -> bytes:
    """A member is (name, data) or (name, data, overrides).

    An override sets one header field, truly or not: method, packed, crc, size, at, local_name, flags or extra.
    """
    body, directory = bytearray(), bytearray()
    for name, data, *rest in members:
        given = rest[0] if rest else {}
        method, flags = given.get("method", 0), given.get("flags", 0)
        packed = given["packed"] if "packed" in given else deflate([data]) if method == 8 else data
        size, at = given.get("size", len(data)), given.get("at", len(body))
        shared = struct.pack("<5HI", 20, flags, method, 0, 33, given.get("crc", zlib.crc32(data)))
        if "at" not in given:
            local_name = given.get("local_name", name).encode()
            body += b"PK\3\4" + shared + struct.pack("<2I2H", len(packed), size, len(local_name), 0)
            body += local_name + packed
        extra, packed_size = given.get("extra", b""), len(packed)
        if zip64:
            extra = struct.pack("<2H3Q", 1, 24, size, packed_size, at)
            packed_size = size = at = 0xFFFFFFFF
        directory += b"PK\1\2" + struct.pack("<H", 45) + shared
        directory += struct.pack("<2I5H2I", packed_size, size, len(name.encode()), len(extra), 0, 0, 0, 0, at)
        directory += name.encode() + extra
    return bytes(body + directory) + zip_end(len(members), len(body), len(directory), zip64, comment)


def zip_end(count: int, at: int, size: int, zip64: bool, comment: bytes = b"") -> bytes:
    """What follows a central directory of `size` bytes at offset `at`."""
    end = b""
    if zip64:
        end = struct.pack("<4sQ2H2I4Q", b"PK\6\6", 44, 45, 45, 0, 0, count, count, size, at)
        end += struct.pack("<4sIQI", b"PK\6\7", 0, at + size, 1)
        count, at = min(count, 0xFFFF), 0xFFFFFFFF
    return end + struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, count, count, size, at, len(comment)) + comment


def drop_debug_records(path: str) -> None:
    """Rewrites a traced archive without its debug records, which hold the absolute file names of the writer."""
    with zipfile.ZipFile(path) as archive:
        kept = [(name, archive.read(name)) for name in archive.namelist() if not name.endswith(".debug_pkl")]
    with open(path, "wb") as out:
        out.write(raw_zip(kept))


def torch_zip(body: bytes, data: bytes = FOUR_FLOATS, more: Sequence[tuple[Any, ...]] = (), **overrides: Any) -> bytes:
    """A checkpoint whose storage "0" is `data`. The overrides are those of data.pkl, as in raw_zip."""
    return raw_zip([("m/data.pkl", program(body), overrides), ("m/data/0", data), ("m/version", b"3\n"), *more])


def torch_stream(
    body: bytes, storages: Sequence[tuple[str, int, bytes]] = (("0", 4, FOUR_FLOATS),), **replaced: bytes
) -> bytes:
    """A legacy stream. A storage is (key, count, bytes), and `replaced` swaps out any of the five pickles."""
    parts = {
        "magic": pickle.dumps(MAGIC, 2),
        "version": pickle.dumps(1001, 2),
        "sys_info": pickle.dumps(SYS_INFO, 2),
        "main": program(body),
        "keys": pickle.dumps([key for key, _, _ in storages], 2),
        **replaced,
    }
    return b"".join(parts.values()) + b"".join(struct.pack("<q", count) + raw for _, count, raw in storages)


def script_zip(class_body: bytes) -> bytes:
    """A TorchScript archive of one module, whose class ends with the given source."""
    source = b"class M(Module):\n  __parameters__ = []\n  __buffers__ = []\n  training : bool\n  " + class_body + b"\n"
    more = [("m/constants.pkl", program(b")")), ("m/code/__torch__.py", source)]
    return torch_zip(instance("__torch__", "M") + mapping(training=b"\x88") + b"b", more=more)


def safetensors(raw: bytes, header_size: int) -> bytes:
    header = json.dumps({"w": {"dtype": "U8", "shape": [len(raw)], "data_offsets": [0, len(raw)]}})
    return struct.pack("<Q", header_size) + header.encode().ljust(header_size) + raw


def raw_tar(members: Iterable[tuple[str, bytes | str]], style: Any = tarfile.PAX_FORMAT) -> bytes:
    """A member whose data is a str becomes a symbolic link to it."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=style) as tar:
        for name, data in members:
            info = tarfile.TarInfo(name)
            info.mtime = 1484000000.5 if style == tarfile.PAX_FORMAT else 1484000000  # a fraction needs a PAX header
            if isinstance(data, str):
                info.type, info.linkname = tarfile.SYMTYPE, data
                tar.addfile(info)
            else:
                info.size = len(data)
                tar.addfile(info, io.BytesIO(data))
    return out.getvalue()


def tar_members(
    body: bytes,
    storages: Sequence[tuple[int, str, int, bytes]],
    views: Sequence[tuple[int, int, int, int]] = (),
    tensors: Sequence[tuple[int, int, str, Sequence[int], Sequence[int], int]] = (),
) -> list[tuple[str, bytes]]:
    """The members of a legacy tar.

    A storage is (key, kind, count, bytes), a view (key, root, offset, count), and a tensor (key, storage, kind, shape,
    stride, offset).
    """
    stored = program(number(len(storages)))
    for key, kind, count, raw in storages:
        stored += program(row(number(key), text("cpu"), symbol("torch", kind + "Storage")))
        stored += struct.pack("<q", count) + raw
    stored += pickle.dumps(list(views), 2)
    table = program(number(len(tensors)))
    for key, source, kind, shape, stride, offset in tensors:
        table += program(row(number(key), number(source), symbol("torch", kind + "Tensor")))
        table += struct.pack(f"<i4s{2 * len(shape) + 1}q", len(shape), b"junk", *shape, *stride, offset)
    sys_info = pickle.dumps(dict(SYS_INFO, protocol_version=1000), 2)
    return [("sys_info", sys_info), ("pickle", program(body)), ("tensors", table), ("storages", stored)]
