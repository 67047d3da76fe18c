"""Puts a program into each kind of file that holds a pickle. Every file of a kind has the same few storages."""

import io
import pathlib
import pickle
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable

from witness.values import Value, count_uses, encode, literal, named

# Each storage's kind, which is its key too, and its count of elements.
STORAGES = {"Float": 8, "Long": 4, "Int": 8, "Byte": 32, "Bool": 32, "QInt8": 32, "QUInt4x2": 32}
STORAGE_BYTES = struct.pack("<4q", 0, 1, 2, 2)
WITH_STORAGES = ("zip", "stream", "tar", "package", "script")
STREAM_MAGIC = 0x1950A86A20F9469CFC6C
SIBLING_ARRAY, SIBLING_BYTES = "sibling.npy", "sibling.z"
# A script's module has one attribute of each of these types.
SCRIPT_TYPES = (
    *("Tensor", "int", "str", "List[int]", "List[Tensor]", "Dict[str, Tensor]", "Optional[Tensor]"),
    *("Tuple[int, int]", "Any", "__torch__.Inner"),
)
SCRIPT_CLASS = "class {}(Module):\n  __parameters__ = []\n  __buffers__ = []\n  x : {}\n"
EXTERN_MODULES = "torch numpy acme builtins collections copyreg _codecs array argparse types uuid _io io datetime"
EXTERN_MODULES += " decimal fractions pathlib random joblib"


def storage_id(container: str, kind: str) -> object:
    if container == "tar":
        return str(list(STORAGES).index(kind))
    fields = ("storage", named(f"torch.{kind}Storage"), kind, "cpu", STORAGES[kind])
    return (*fields, None) if container == "stream" else fields


def _kinds_in(root: Value) -> list[str]:
    ids = [value.parts[0] for value in count_uses(root) if value.form == "persistent"]
    keys = [part.data for one in ids for part in one.parts[2:3]]
    return [kind for kind in STORAGES if kind in keys]


def _counted_storage(kind: str) -> bytes:
    return struct.pack("<q", STORAGES[kind]) + STORAGE_BYTES


def _zip(records: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in records.items():
            archive.writestr(zipfile.ZipInfo("m/" + name), content)
    return out.getvalue()


def _checkpoint_records(root: Value, protocol: int) -> dict[str, bytes]:
    storages = {f"data/{kind}": STORAGE_BYTES for kind in _kinds_in(root)}
    return {"data.pkl": encode(root, protocol), "version": b"3\n", **storages}


def legacy_stream(root: Value) -> bytes:
    header = pickle.dumps(STREAM_MAGIC, 2) + pickle.dumps(1001, 2) + pickle.dumps({}, 2)
    kinds = _kinds_in(root)
    return header + encode(root) + pickle.dumps(kinds, 2) + b"".join(map(_counted_storage, kinds))


def legacy_tar(root: Value) -> bytes:
    storages = pickle.dumps(len(STORAGES), 2)
    for key, kind in enumerate(STORAGES):
        storages += encode(literal((key, "cpu", named(f"torch.{kind}Storage")))) + _counted_storage(kind)
    members = {"storages": storages + pickle.dumps([], 2), "tensors": pickle.dumps(0, 2), "pickle": encode(root)}
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=tarfile.PAX_FORMAT) as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


def package(root: Value) -> bytes:
    storages = {f".data/{kind}.storage": STORAGE_BYTES for kind in _kinds_in(root)}
    modules = "".join(f"{module}\n" for module in EXTERN_MODULES.split()).encode()
    return _zip({".data/extern_modules": modules, ".data/version": b"6\n", "model/model.pkl": encode(root), **storages})


def script(root: Value) -> bytes:
    """The class at position n of SCRIPT_TYPES is called Mn."""
    classes = {"Inner": "Any"} | {f"M{position}": kind for position, kind in enumerate(SCRIPT_TYPES)}
    source = "".join(SCRIPT_CLASS.format(*entry) for entry in classes.items()).encode()
    return _zip(_checkpoint_records(root, 2) | {"constants.pkl": pickle.dumps((), 2), "code/__torch__.py": source})


def _npy(descriptor: str, count: int, content: bytes) -> bytes:
    header = f"{{'descr': '{descriptor}', 'fortran_order': False, 'shape': ({count},), }}".ljust(117) + "\n"
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header.encode() + content


def write_siblings(folder: pathlib.Path) -> None:
    """Writes the files in which old versions of joblib kept their arrays."""
    (folder / SIBLING_ARRAY).write_bytes(_npy("<f4", 2, bytes(8)))
    (folder / SIBLING_BYTES).write_bytes(b"ZF" + b"0x8".ljust(19) + zlib.compress(bytes(8)))


# Each container's writer, and its loader in loaders.py.
CONTAINERS: dict[str, tuple[Callable[[Value], bytes], str]] = {
    "pickle": (encode, "pickle"),
    "joblib": (encode, "joblib"),
    "npy": (lambda root: _npy("|O", 1, encode(root)), "numpy"),
    "zip": (lambda root: _zip(_checkpoint_records(root, 4)), "torch"),
    "stream": (legacy_stream, "torch"),
    "tar": (legacy_tar, "torch"),
    "package": (package, "package"),
    "script": (script, "jit"),
}
