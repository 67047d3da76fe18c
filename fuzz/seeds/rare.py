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

TROUBLE_ONE_REFUSAL, TROUBLE_COUNTS = 1, 8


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


def repeated(unit: bytes, count: int) -> bytes:
    return unit + b"\n--><--%d %d\n" % (len(unit), count - 1)


def long_memos() -> dict[str, bytes]:
    """An instrumented build looks ahead once its memo has 256 entries."""
    stored = b"\x80\4N" + repeated(b"\x94", 300)
    more = b"(" + repeated(b"]\x94", 700)
    calls = b"\x80\4" + symbol("torch", "Size") + repeated(b"\x94", 300) + b"("
    return {
        "lookahead-fetches": stored + more + b"j\x20\3\0\0g 8_01\ng+802\nh\5t.",
        "lookahead-long-get": stored + more + b"g" + b"0" * 40 + b"803\nt.",
        "lookahead-stored-again": stored + more + b"r\x20\3\0\0j\x20\3\0\0r\0\0\1\0j\0\0\1\0t.",
        "lookahead-not-stored": stored + more + b"j\xff\xff\0\0t.",
        "lookahead-calls": calls + repeated(b"h\0K\1\x85\x94\x85\x94R\x94", 400) + b"j\x20\3\0\0t.",
        "lookahead-far-end": stored + b"B\0\0\2\0\n--><--0 131072\n" + more + b"j\x20\3\0\0t.",
    }


def spelt_bytes() -> dict[str, bytes]:
    """Protocol 2 spells an array's bytes as text, which stays in the file if it is long."""

    def encoded(unit: str, count: int, rest: bytes = text("latin1") + b"q\2\x86q\3R") -> bytes:
        size = struct.pack("<I", len(unit.encode()) * count)
        return symbol("_codecs", "encode") + b"q\0X" + size + repeated(unit.encode(), count) + b"q\1" + rest

    dtype = call(symbol("numpy", "dtype"), text("u1"), b"\x89", b"\x88")
    reconstruct = symbol("numpy.core.multiarray", "_reconstruct")
    empty = call(reconstruct, symbol("numpy", "ndarray"), row(number(0)), blob(b"b"))
    data = encoded("a\xe9\x80", 3000)
    array = empty + row(number(1), row(number(3), number(3000)), dtype, b"\x88", data) + b"b"
    return {
        "spelt-array": program(array),
        "spelt-twice": program(row(data, encoded("\xff", 600, b"h\2\x86R"))),
        "spelt-fetched": program(row(data, b"h\1", b"h\3")),
        "spelt-beyond-latin-1": program(encoded("a\u0100", 600)),
        "spelt-other-codec": program(encoded("a", 2000, text("utf-8") + b"\x86R")),
    }


def troubled_writers() -> dict[str, bytes]:
    weights = listed("FloatTensor", b"123")
    model = mapping(a=weights + b"q\0", b=b"h\0", epoch=number(3), raw=blob(bytes(2000)), rest=row(text("x"), b"]"))
    return {"faults": multipart(conditions(TROUBLE_ONE_REFUSAL), program(model))}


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
    code = [("instructions", row()), ("operators", row()), ("constants", row())]
    code += [("types", row(text("List[int]"))), ("register_size", number(0))]
    typed = row(text("__torch__.M.forward"), row(*(row(text(label), content) for label, content in code)))
    handles = row(text("__torch__.M.forward"), row(row(text("function_debug_handles"), row(row(number(1))))))
    mobile = {
        "bytecode.pkl": program(row(number(3), typed)),
        "mobile_debug_handles.pkl": program(row(handles)),
        "callstack_debug_map.pkl": program(row()),
        "code/a.py.debug_pkl": program(number(1)),
    }
    return {"bytecode": multipart({"bytecode.pkl": program(row(number(8), function))}), "mobile": multipart(mobile)}


def script_sources() -> dict[str, bytes]:
    hooks = b'class M(Module):\n  __parameters__ = []\n  __forward_hooks__ = ["f", "g", ]\n'
    hooks += b'  __forward_pre_hooks__ = ["f", ]\n  def f(self: __torch__.M) -> int:\n    return 1\n'
    members = b'class E(Enum):\n  A = -1.5\n  B = "b"\n  C = 0.\n  D = 1e3\n'
    uses = row(*(symbol("__torch__", "E") + given + b"R" for given in (number(-1.5), text("b"), number(0.0), b"N")))
    return {
        "aliases": b'def f(a):\n  getattr(a, "save")\n  a.from_file()\n',
        "hooks": hooks,
        "enums": multipart({"data.pkl": program(uses)}, members),
    }


def safetensors_of(name: str, dtype: str = "U8", shape: tuple[int, ...] = (2,)) -> bytes:
    header = json.dumps({name: {"dtype": dtype, "shape": shape, "data_offsets": [0, 2]}}).encode()
    return struct.pack("<Q", len(header)) + header + b"ab"


def shards() -> dict[str, bytes]:
    index = json.dumps({"weight_map": {"w": "s", "v": "t"}}).encode()
    pairs = {
        "repeated-key": (program(mapping(w=b"N")), program(mapping(w=b"N", v=b"N"))),
        "lacking-key": (program(mapping(w=b"N")), program(mapping(u=b"N"))),
        "repeated-tensor": (safetensors_of("w"), safetensors_of("w")),
        "lacking-tensor": (safetensors_of("w"), safetensors_of("u")),
    }
    seeds = {name: multipart({"s": first, "t": second}, index) for name, (first, second) in pairs.items()}
    return seeds | {"lone-index": json.dumps({"weight_map": {"w": "t"}}).encode()}


def checkpoints() -> dict[str, bytes]:
    def named(device: str) -> bytes:
        return row(text("storage"), symbol("torch", "FloatStorage"), text("m"), text(device), number(4)) + b"Q"

    return {
        "long-version": multipart({"version": b"3" + b" " * 4096}),
        "meta-named-again": multipart({"data/m": b""}, program(row(named("meta"), named("cpu")))),
    }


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
        "pickle": pickles() | long_memos() | spelt_bytes(),
        "writers": troubled_writers(),
        "joblib": old_joblib(),
        "script": scripts(),
        "model_json": early_scripts(),
        "zip": zips(),
        "tar": tars(),
        "file": {
            "ten-layers": layers,
            "pairs-of-four-bits": safetensors_of("w", "F4", (2, 2)),
            "odd-four-bits": safetensors_of("w", "F4", (4, 1)),
        },
        "package": {"mock": multipart({"a/__init__.py": b"from _mock import MockedObject\n", "byteorder": b"big"})},
        "torch_zip": checkpoints(),
        "shard_index": shards(),
        "bundle": {"exported-program": multipart({"serialized_exported_program.json": b"{}"})},
        "script_source": script_sources(),
    }


if __name__ == "__main__":
    for target, inputs in seeds().items():
        for seed_name, seed in inputs.items():
            (TARGETS[target].corpus / f"rare-{seed_name}").write_bytes(seed)
