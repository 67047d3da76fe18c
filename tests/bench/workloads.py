"""Inputs of any size, made with the standard library alone."""

import gzip
import math
import pickle
import random
import struct
import zipfile
from pathlib import Path

import builders as b


def tensor_name(index: int) -> str:
    return f"model.layers.{index // 100}.experts.{index % 100}.weight"


def state_dict(count: int, elements: int) -> bytes:
    """A data.pkl of `count` vectors of float32, each on the storage of its number."""
    items = (b.text(tensor_name(i)) + b.tensor(b.storage(str(i), elements), 0, (elements,)) for i in range(count))
    return b.program(b"}(" + b"".join(items) + b"u")


def checkpoint(count: int, data: bytes = bytes(64)) -> bytes:
    storages = [(f"m/data/{i}", data) for i in range(count)]
    return b.raw_zip([("m/data.pkl", state_dict(count, len(data) // 4)), *storages, ("m/version", b"3\n")], zip64=True)


def compressed_checkpoint(count: int) -> bytes:
    return gzip.compress(checkpoint(count, random.Random(0).randbytes(64 << 10)), compresslevel=1)


def spare_records(count: int) -> bytes:
    notes = [(f"m/extra/{i}.txt", b"a note\n") for i in range(count)]
    return b.raw_zip([("m/data.pkl", b.program(b"}")), ("m/version", b"3\n"), *notes], zip64=True)


def plain_records(count: int) -> bytes:
    """About 66 bytes and 25 opcodes a record."""
    chance = random.Random(0)
    records = [
        {
            "id": i,
            "token": f"t{chance.getrandbits(40):x}",
            "score": chance.random(),
            "span": (i, i + 3),
            "tags": [chance.randrange(50000) for _ in range(4)],
        }
        for i in range(count)
    ]
    return pickle.dumps(records, 4)


def text_keys(count: int) -> bytes:
    return pickle.dumps({f"key {i}": i for i in range(count)}, 4)


def colliding_keys(count: int) -> bytes:
    """Half of them agree in their low 32 bits, and the others in CPython's hash."""
    keys = (i * (2**61 - 1) if i % 2 else i << 32 for i in range(count))
    return b.program(b"}(" + b"".join(b.number(key) + b"N" for key in keys) + b"u")


def memo_entries(count: int, step: int = 1, shuffled: bool = False) -> bytes:
    indices = [struct.pack("<I", i * step) for i in range(count)]
    if shuffled:
        random.Random(0).shuffle(indices)
    stores, fetches = b"".join(b"]r" + i + b"0" for i in indices), b"".join(b"j" + i for i in indices)
    return b.program(stores + b"(" + fetches + b"l")


def nested_lists(depth: int) -> bytes:
    return b.program(b"]" * depth + b"a" * (depth - 1))


def views_of_views(count: int) -> bytes:
    views = [(i + 1, i, 1, count - i) for i in range(count)]
    body = b.row(*(b.tar_ref(i + 1) for i in range(count)))
    return b.raw_tar(b.tar_members(body, [(0, "Float", count + 1, bytes(4 * (count + 1)))], views))


def unknown_calls(count: int) -> bytes:
    return b.program(b.row(*(b.call(b.symbol("acme", f"function_{i}")) for i in range(count))))


def write_folder(path: Path, count: int) -> None:
    path.mkdir()
    content = checkpoint(20)
    for i in range(count):
        (path / f"{i}.pt").write_bytes(content)


def write_sparse(path: Path, count: int, size: int) -> None:
    """A checkpoint whose `count` storages, of `size` bytes each, are holes in the file. No CRC is stored."""
    members = [("m/data.pkl", state_dict(count, size // 4)), ("m/version", b"3\n")]
    members += [(f"m/data/{i}", b"") for i in range(count)]
    directory = bytearray()
    with path.open("wb") as out:
        for name, data in members:
            at, length = out.tell(), len(data) or size
            fields = struct.pack("<5H3IH", 45, 0, 0, 0, 33, 0, length, length, len(name))
            out.write(b"PK\3\4" + fields + b"\0\0" + name.encode() + data)
            out.seek(length - len(data), 1)
            directory += b"PK\1\2\x2d\0" + fields + struct.pack("<4H2I", 12, 0, 0, 0, 0, 0xFFFFFFFF)
            directory += name.encode() + struct.pack("<2HQ", 1, 8, at)
        out.write(directory + b.zip_end(len(members), out.tell(), len(directory), zip64=True))


def write_array(path: Path, kind: str, width: int, shape: tuple[int, ...], fortran: bool) -> None:
    """A checkpoint of one dense tensor, whose elements have `width` bytes."""
    strides = [math.prod(shape[:i] if fortran else shape[i + 1 :]) for i in range(len(shape))]
    array = b.tensor(b.storage("0", math.prod(shape), kind), 0, shape, strides)
    size, piece = width * math.prod(shape), random.Random(0).randbytes(1 << 20)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("m/data.pkl", b.program(b.mapping(weight=array)))
        archive.writestr("m/version", b"3\n")
        with archive.open("m/data/0", "w") as record:
            for at in range(0, size, len(piece)):
                record.write(piece[: size - at])
