"""Writes to corpus/fuzz/ inputs for paths that need several things right at once, and that mutation is slow to find."""

import gzip
import io
import json
import struct
import sys
import tarfile
import zipfile
import zlib
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("tools/fuzzing", "corpus/writers")]
from builders import blob, call, instance, mapping, number, program, raw_zip, row, symbol, text  # noqa: E402
from seeds import multipart  # noqa: E402
from targets import TARGETS  # noqa: E402

TROUBLE_COUNTS = 8


def conditions(trouble: int = 0, amount: int = 0, packing: int = 0, key: bytes = b"") -> dict[str, bytes]:
    """As fuzz/support/multipart.h lays them out."""
    return {"!": struct.pack("<BHxBx", trouble, amount, packing) + key}


def listed(kind: str, numbers: bytes) -> bytes:
    return call(symbol("torch", kind), b"(" + b"".join(map(number, numbers)) + b"l")


def view(storage: bytes, size: int, stride: int) -> bytes:
    return call(symbol("torch._utils", "_rebuild_tensor"), storage, number(0), row(number(size)), row(number(stride)))


def pickles() -> dict[str, bytes]:
    hidden = mapping(a_extra_state=listed("ByteTensor", b"N."), b_extra_state=blob(program(b"N")))
    nested = call(symbol("torch.storage", "_load_from_bytes"), blob(program(b"N")))
    flat = program(mapping(**{"model.weight": listed("FloatTensor", b"1"), "model.bias": b"N"}))
    return {
        "extra-state": program(hidden),
        "strided-extra-state": program(mapping(_extra_state=view(listed("ByteStorage", b"N-.-"), 2, 2))),
        "nested-without-magic": program(nested),
        "flat-keys": multipart(conditions(key=b"model"), flat),
        "long-name": multipart(conditions(TROUBLE_COUNTS, 3), flat),
        "appended-gzip": program(b"N") + gzip.compress(program(b"N"), mtime=0),
        "list-assignment": b"(NNlK\1NsI-1\nNscbuiltins\nslice\n(NNNtR]s.",
        "long-python-2-text": b"T\x04\4\0\0" + "\u00e9".encode() * 514 + b".",
        "long-float": b"F" + b"1" * 900 + b".5\n.",
        "long-integer": b"L" + b"1" * 4301 + b"\n.",
    }


def old_joblib() -> dict[str, bytes]:
    array_class = symbol("numpy", "ndarray")
    dtype = call(symbol("numpy", "dtype"), text("u1"), b"\x89", b"\x88")
    plain = mapping(filename=text("a"), subclass=array_class)
    state = row(number(1), row(number(2)), dtype, b"\x89")
    packed = mapping(filename=text("a"), init_args=row(array_class), state=state)
    header = b"{'descr': '|u1', 'fortran_order': False, 'shape': (2,)}"
    siblings = {
        "NDArrayWrapper": (plain, b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + b"ab"),
        "ZNDArrayWrapper": (packed, b"ZF" + b"0x2".ljust(19) + zlib.compress(b"ab")),
    }
    return {
        name: multipart(
            {"a": data, **conditions(packing=1)}, program(instance("joblib.numpy_pickle", name) + given + b"b")
        )
        for name, (given, data) in siblings.items()
    }


def scripts() -> dict[str, bytes]:
    operators = row(text("operators"), row(row(text("aten::save"), text(""))))
    function = row(text("__torch__.M.__setstate__"), row(row(), operators))
    return {"bytecode": multipart({"bytecode.pkl": program(row(number(8), function))})}


def early_scripts() -> dict[str, bytes]:
    tensor = {"dims": ["2"], "strides": ["1"], "dataType": "INT8", "data": {"key": "tensors/s"}}
    child = {"name": "c", "getStateAttributeId": "0", "parameters": [{"name": "w", "tensorId": "0"}]}
    model = {
        "mainModule": {"name": "m", "submodules": [child], "attributes": [{"name": "a", "type": "Tensor", "id": "1"}]},
        "tensors": [{**tensor, "isQuantized": True, "scale": 0.5, "zeroPoint": "1"}],
    }
    table = program(row(instance("__main__", "IntList") + b"]b", instance("__main__", "TensorID") + b"K\0b"))
    return {
        "states": multipart({"attributes.pkl": table, "states.pkl": program(b"(K\1Nt")}, json.dumps(model).encode())
    }


def zips() -> dict[str, bytes]:
    field = b"\1" + struct.pack("<I", zlib.crc32(b"caf\xe9")) + "caf\u00e9".encode()
    renamed = raw_zip([("caf?", b"x", {"extra": struct.pack("<2H", 0x7075, len(field)) + field})])
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(zipfile.ZipInfo("a"), b"abc" * 3000, zipfile.ZIP_BZIP2)
    return {
        "unicode-path": renamed.replace(b"caf?", b"caf\xe9"),
        "long-name": raw_zip([("n" * 700, b"x")]),
        "bzip2": out.getvalue(),
    }


def tars() -> dict[str, bytes]:
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=tarfile.PAX_FORMAT) as tar:
        sized, sparse = tarfile.TarInfo("sized"), tarfile.TarInfo("sparse")
        sized.pax_headers, sparse.type = {"size": "0", "path": "other"}, tarfile.GNUTYPE_SPARSE
        tar.addfile(sized)
        tar.addfile(sparse)
        return {"pax-size": out.getvalue() + bytes(tarfile.BLOCKSIZE)}


def seeds() -> dict[str, dict[str, bytes]]:
    layers = program(b"N")
    for _ in range(10):
        layers = gzip.compress(layers, mtime=0)
    return {
        "pickle": pickles(),
        "joblib": old_joblib(),
        "script": scripts(),
        "model_json": early_scripts(),
        "zip": zips(),
        "tar": tars(),
        "file": {"ten-layers": layers},
        "package": {"mock": multipart({"a/__init__.py": b"from _mock import MockedObject\n", "byteorder": b"big"})},
        "torch_zip": {"long-version": multipart({"version": b"3" + b" " * 4096})},
        "bundle": {"exported-program": multipart({"serialized_exported_program.json": b"{}"})},
        "script_source": {"aliases": b'def f(a):\n  getattr(a, "save")\n  a.from_file()\n'},
    }


if __name__ == "__main__":
    for target, inputs in seeds().items():
        for seed_name, seed in inputs.items():
            (TARGETS[target].corpus / f"rare-{seed_name}").write_bytes(seed)
