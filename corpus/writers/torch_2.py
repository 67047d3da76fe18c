"""Cases written by a current PyTorch, NumPy and joblib."""

import argparse
import binascii
import collections
import datetime
import decimal
import fractions
import gzip
import io
import pathlib
import pickle
import random
import shutil
import struct
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

import joblib
import numpy
import torch
import torch.utils.data.graph
from torch import nn
from torch.package import PackageExporter
from torch.utils.data.datapipes.iter import IterableWrapper

import models
from answers import describe
from builders import (
    drop_debug_records,
    floats,
    program,
    raw_tar,
    raw_zip,
    row,
    storage,
    symbol,
    tensor,
    text,
)
from casebook import ROOT, SAFE, UNKNOWN, case

torch.manual_seed(0)
torch.serialization.get_source_lines_and_file = lambda cls: ([f"class {cls.__name__}: ...\n"], 0, "models.py")


def saved(value: Any, **options: Any) -> bytes:
    out = io.BytesIO()
    torch.save(value, out, **options)
    return out.getvalue()


def both(name: str, value: Any, **expected: Any) -> None:
    """Saves `value` as a zip and as a stream."""
    expected = {"oracle": True, "verdict": SAFE, **expected}
    case(name + ".pt", saved(value), format="torch-zip", **expected)
    case(name + "-stream.pt", saved(value, _use_new_zipfile_serialization=False), format="torch-stream", **expected)


def members(raw: bytes) -> list[tuple[str, bytes]]:
    archive = zipfile.ZipFile(io.BytesIO(raw))
    return [(name, archive.read(name)) for name in archive.namelist()]


def unzip(raw: bytes, folder: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in members(raw):
        path = pathlib.Path(folder, name.split("/", 1)[1])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def roles(module: nn.Module) -> dict[str, Any]:
    return {
        **{n: {"role": "parameter"} for n, _ in module.named_parameters(remove_duplicate=False)},
        **{n: {"role": "buffer"} for n, _ in module.named_buffers(remove_duplicate=False)},
    }


# core
stock = nn.Sequential(nn.Conv2d(2, 3, 2), nn.BatchNorm2d(3), nn.ReLU(), nn.Flatten(), nn.Linear(3, 2))
plain = saved(stock.state_dict())
both("core/state-dict", stock.state_dict(), exact=True, convert=True)
for protocol in (1, 3, 4, 5):
    case(
        f"core/protocol-{protocol}.pt",
        saved(stock.state_dict(), pickle_protocol=protocol),
        format="torch-zip",
        oracle=True,
        exact=True,
        verdict=SAFE,
    )
case(
    "core/protocol-4-stream.pt",
    saved(stock.state_dict(), pickle_protocol=4, _use_new_zipfile_serialization=False),
    format="torch-stream",
    oracle=True,
    exact=True,
    verdict=SAFE,
)
seed = torch.arange(1.0, 7.0).reshape(2, 3)
both(
    "core/dtypes",
    {
        n: seed.to(getattr(torch, n))
        for n in [
            "float64",
            "float32",
            "float16",
            "bfloat16",
            "int64",
            "int32",
            "int16",
            "int8",
            "uint8",
            "bool",
            "complex64",
        ]
    },
    exact=True,
    convert=True,
)
case(
    "core/new-dtypes.pt",
    saved(
        {
            n: seed.to(getattr(torch, n))
            for n in [
                "uint16",
                "uint32",
                "uint64",
                "complex128",
                "float8_e4m3fn",
                "float8_e5m2",
                "float8_e4m3fnuz",
                "float8_e5m2fnuz",
                "float8_e8m0fnu",
            ]
        }
    ),
    oracle=True,
    exact=True,
    verdict=SAFE,
)
base = torch.arange(24.0).reshape(2, 3, 4)
both(
    "core/views",
    {
        "base": base,
        "row": base[1],
        "permuted": base.permute(2, 0, 1),
        "stepped": base[:, ::2, 1::2],
        "expanded": base[0, 0].expand(3, 4),
        "scalar": base[1, 2, 3],
        "empty": base[:, 3:],
        "tied": base,
    },
    exact=True,
    convert=True,
    share=[["base", "row", "permuted", "stepped", "expanded", "scalar", "empty", "tied"]],
    also={"row": {"byte_offset": 48}, "permuted": {"stride": [1, 12, 4]}, "scalar": {"byte_offset": 92}},
)
both("core/bare-tensor", seed, exact=True, convert=True)
both("core/empty", {"none": torch.empty(0), "hollow": torch.empty(3, 0, 2)}, exact=True, convert=True)
both(
    "core/names",
    {"gewicht.größe": seed, "层.权重": seed + 1, 'quote"back\\slash\n': seed + 2, 7: seed + 3},
    exact=True,
    convert=True,
)
adam = torch.optim.Adam(stock.parameters())
stock(torch.randn(2, 2, 2, 2)).sum().backward()
adam.step()
adam.zero_grad()
both(
    "core/training",
    {
        "epoch": 7,
        "loss": 0.125,
        "tag": "run-é",
        "big": 2**80,
        "model": stock.state_dict(),
        "optimizer": adam.state_dict(),
        "size": torch.Size([2, 3]),
        "device": torch.device("cpu"),
    },
    exact=True,
    convert=True,
    values=[
        [["epoch"], 7],
        [["loss"], 0.125],
        [["tag"], "run-é"],
        [["big"], 2**80],
        [["optimizer", "param_groups", 0, "betas"], [0.9, 0.999]],
    ],
)
both("core/whole-stock-model", stock, exact=True, convert=True, also=roles(stock))
net = models.Net()
net.again = net.first
both(
    "core/whole-custom-model",
    net,
    exact=True,
    convert=True,
    verdict=UNKNOWN,
    imports=["models.Net", "models.Dense"],
    also=roles(net),
    share=[["first.weight", "again.weight"]],
)
both("core/parameters", [nn.Parameter(seed), (nn.Parameter(seed.t(), requires_grad=False),)], exact=True)
case(
    "core/cuda-location.pt",
    raw_zip([(n, d.replace(text("cpu"), text("cuda:3"))) for n, d in members(plain)]),
    oracle=True,
    exact=True,
    verdict=SAFE,
)
case("core/zip64.pt", raw_zip(members(plain), zip64=True), oracle=True, exact=True, verdict=SAFE)
case(
    "core/deflated.pt",
    raw_zip([(n, d, {"method": 8}) for n, d in members(plain)], comment=b"repacked"),
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
)
torch.serialization.set_crc32_options(False)
case("core/crc-off.pt", saved(stock.state_dict()), oracle=True, exact=True, convert=True, verdict=SAFE)
torch.serialization.set_crc32_options(True)


def swap(raw: bytes) -> bytes:
    return bytes(numpy.frombuffer(raw, "<f4").astype(">f4").tobytes())


case(
    "core/big-endian.pt",
    raw_zip(
        [
            (n, b"big" if n.endswith("byteorder") else swap(d) if "/data/" in n else d)
            for n, d in members(saved({"w": seed, "t": seed.t()}))
        ]
    ),
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
)
loop = {"w": seed}
loop["self"] = loop
case("core/cycle.pt", saved(loop), oracle=True, exact=True, verdict=SAFE, values=[])
data = {
    "ints": [0, -1, 255, 65536, -(2**31), 2**63, -(2**70)],
    "floats": [0.1, -1e300],
    "text": "a\n\\é\U0001f952",
    "nested": {"tuple": (1, (2, ()), None, True)},
    "bytes": b"\0\xff",
    "set": {1},
    "frozen": frozenset([2]),
    "array": bytearray(b"ab"),
    "complex": 1 + 2j,
    "nan": float("nan"),
    "long": list(range(2500)),
}
for protocol in range(6):
    case(
        f"core/plain-{protocol}.pkl",
        pickle.dumps(data, protocol),
        format="pickle",
        tensors=[],
        exact=True,
        verdict=SAFE,
        values=[[[k], data[k]] for k in ("ints", "floats", "text")]
        + [[["nested", "tuple"], [1, [2, []], None, True]], [["long", 2499], 2499]],
    )

# wild
matrix = torch.tensor([[0.0, 1.5, 0], [2.5, 0, 3.5]])
case(
    "wild/sparse.pt",
    saved({"coo": matrix.to_sparse(), "csr": matrix.to_sparse_csr(), "csc": matrix.to_sparse_csc()}),
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
)
both(
    "wild/quantized",
    {
        "tensor": torch.quantize_per_tensor(matrix, 0.1, 3, torch.quint8),
        "channel": torch.quantize_per_channel(matrix, torch.tensor([0.1, 0.2]), torch.tensor([0, 1]), 0, torch.qint8),
    },
)
case(
    "wild/lazy-bits.pt",
    saved({"conj": (seed * (1 + 2j)).conj(), "neg": (seed * (1 + 2j)).conj().imag}),
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
)
case("wild/meta.pt", saved({"w": torch.empty(4, 5, device="meta")}), oracle=True, exact=True, verdict=SAFE)
tagged = seed.clone()
tagged.note = "attribute"
weight = nn.Parameter(seed + 1)
weight.group = 2
both("wild/tensor-attributes", {"tagged": tagged, "weight": weight}, exact=True)
both(
    "wild/lightning-style",
    {
        "state_dict": stock.state_dict(),
        "best": numpy.float64(0.5),
        "mean": numpy.arange(3, dtype="f4"),
        "hyper_parameters": argparse.Namespace(lr=0.1, out=pathlib.PosixPath("runs/a")),
        "when": datetime.datetime(2024, 1, 2, tzinfo=datetime.timezone.utc),
        "recent": collections.deque([1], 5),
        "counts": collections.defaultdict(list, a=[1]),
        "milestones": collections.Counter([3]),
        "span": range(3),
        "cut": slice(1, 2),
        "price": decimal.Decimal("1.5"),
        "third": fractions.Fraction(1, 3),
        "dtype": torch.float16,
    },
    exact=True,
    convert=True,
    values=[[["best"], 0.5]],
    shows=["runs/a"],
)
case(
    "wild/rng-state.pt",
    saved(
        {
            "python": random.Random(1).getstate(),
            "numpy": numpy.random.RandomState(1).get_state(),
            "version": torch.__version__,
        }
    ),
    oracle=True,
    exact=True,
    verdict=SAFE,
    shows=[str(torch.__version__)],
)
case(
    "wild/pickle-dumps-tensors.pkl",
    pickle.dumps({"w": seed, "t": (seed * 2).t()}),
    format="pickle",
    oracle=True,
    exact=True,
    convert=True,
    verdict=SAFE,
)
grid = numpy.arange(6).reshape(2, 3)
arrays = {
    "c": grid.astype("f4"),
    "fortran": numpy.asfortranarray(grid.astype("f8")),
    "big": grid.astype(">i4"),
    "half": grid.astype("f2"),
    "flags": grid > 2,
    "point": numpy.array(2.5),
    "words": numpy.array(["a", "bc"]),
}
for protocol in (0, 2, 4, 5):
    case(
        f"wild/numpy-{protocol}.pkl",
        pickle.dumps(arrays, protocol),
        oracle=True,
        exact=True,
        convert=True,
        verdict=SAFE,
    )
case("wild/numpy.pkl.gz", gzip.compress(pickle.dumps(arrays), mtime=0), oracle=True, exact=True, verdict=SAFE)
numpy.save(case("wild/array.npy", format="npy", oracle=True, exact=True, verdict=SAFE), arrays["fortran"])
numpy.save(case("wild/objects.npy", format="npy", oracle=True, verdict=SAFE), arrays)
numpy.savez_compressed(
    case("wild/arrays.npz", format="npz", oracle=True, exact=True, convert=True, verdict=SAFE), **arrays
)
for suffix in ("", ".z", ".gz", ".bz2", ".xz"):
    joblib.dump(arrays, case("wild/arrays.joblib" + suffix, format="joblib", oracle=True, exact=True, verdict=SAFE))
same: dict[str, Any] = {"oracle": "core/state-dict.pt", "exact": True, "verdict": SAFE}
case("wild/gzipped.pt.gz", gzip.compress(plain, mtime=0), **same)
case(
    "wild/finder-rezip.pt",
    raw_zip(
        [
            ("archive/", b""),
            ("archive/.DS_Store", b"\0\0\0\1Bud1"),
            ("archive/data/", b""),
            *[(n, d, {"method": 8}) for n, d in members(plain)],
            ("__MACOSX/archive/._data.pkl", b"\0\5\x16\7" + bytes(22)),
        ]
    ),
    **same,
)
case("wild/rezip-no-folder.pt", raw_zip([(n.split("/", 1)[1], d) for n, d in members(plain)]), **same)
case(
    "wild/rezip-backslashes.pt",
    raw_zip([(n.replace("/", "\\"), d) for n, d in members(plain)]),
    **{**same, "verdict": ["safe", "unknown"]},
)
case("wild/bundle.zip", raw_zip([("README.txt", b"weights\n"), ("policy.pth", plain, {"method": 8})]), verdict=SAFE)
case(
    "wild/bundle.tar.gz",
    gzip.compress(raw_tar([("config.yaml", b"a: 1\n"), ("weights.ckpt", plain)]), mtime=0),
    verdict=SAFE,
)
case("wild/appended-pickles.pkl", pickle.dumps([1]) + pickle.dumps({"a": 2}), verdict=SAFE)
case(
    "wild/name-clash.pt",
    saved({"a.b": seed, "a": {"b": seed + 1}}),
    verdict=SAFE,
    convert=True,
    tensors=[describe(t) for t in (seed, seed + 1)],
)
for name, raw, cause in [
    (
        "lfs-pointer.bin",
        b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"0" * 64 + b"\nsize 440473133\n",
        "lfs",
    ),
    ("error-page.pth", b"<!DOCTYPE html>\n<html><title>404</title></html>\n", "html"),
    ("zero-bytes.pt", b"", "empty"),
    ("cut-download.pt", plain[: len(plain) // 2], "truncat"),
    ("really-gguf.bin", b"GGUF" + struct.pack("<IQQ", 3, 0, 0), "gguf"),
    ("really-hdf5.ckpt", b"\x89HDF\r\n\x1a\n" + bytes(64), "hdf5"),
    ("windows-line-ends.pkl", pickle.dumps(collections.OrderedDict(a=1), 0).replace(b"\n", b"\r\n"), "line end"),
]:
    case("wild/" + name, raw, refused=cause)
case(
    "wild/really-safetensors.bin",
    struct.pack("<Q", 56) + b'{"w":{"dtype":"U8","shape":[1],"data_offsets":[0,1]}}   \7',
    verdict=["safe"],
    tensors=[{"name": "w", "dtype": "uint8", "shape": [1], "crc32": f"{binascii.crc32(bytes([7])):08x}"}],
)

# archives
net = models.Net()
script = torch.jit.script(net)
out = io.BytesIO()
torch.jit.save(script, out, _extra_files={"labels.txt": "cat\ndog\n"})
tree = [["__torch__.models.Net", "__torch__.models.Dense"]]
common: dict[str, Any] = {"format": "torchscript", "exact": True, "convert": True, "also": roles(net)}
case(
    "archives/script.pt",
    out.getvalue(),
    oracle=True,
    verdict=SAFE,
    records={"extra/labels.txt": "cat\ndog\n"},
    graph={"edges": tree, "methods": {"__torch__.models.Net": ["forward"]}},
    **common,
)
unzip(out.getvalue(), case("archives/script-unzipped", oracle="archives/script.pt", verdict=SAFE, **common))
case("archives/script-mobile.ptl", script._save_to_buffer_for_lite_interpreter(), oracle=True, verdict=SAFE, **common)
constant = torch.tensor([1.5, 2.5])
torch.jit.trace(lambda x: x + constant, torch.ones(2)).save(
    case("archives/script-constants.pt", format="torchscript", verdict=SAFE, tensors=[describe(constant)])
)
drop_debug_records(str(ROOT / "archives/script-constants.pt"))
torch.jit.export(models.Stateful.__getstate__)
torch.jit.export(models.Stateful.__setstate__)
torch.jit.script(models.Stateful()).save(
    case(
        "archives/script-setstate.pt",
        format="torchscript",
        oracle=True,
        verdict=UNKNOWN,
        shows=["kept-by-getstate"],
        graph={"methods": {"__torch__.models.Stateful": ["forward", "__getstate__", "__setstate__"]}},
    )
)
unzip(plain, case("archives/checkpoint-unzipped", format="torch-zip", convert=True, **same))


def package(fill: Callable[[PackageExporter], None], interned: bool) -> bytes:
    out = io.BytesIO()
    with PackageExporter(out) as exporter:
        if interned:
            exporter.intern("models")
        exporter.extern("**")
        fill(exporter)
    return out.getvalue()


def fill_data(exporter: PackageExporter) -> None:
    exporter.save_pickle("weights", "a.pkl", {"w": base})
    exporter.save_pickle("weights", "b.pkl", {"row": base[1]})
    exporter.save_text("notes", "card.txt", "a model card")


raw = package(fill_data, False)
common = {
    "format": "torch-package",
    "exact": True,
    "convert": True,
    "verdict": SAFE,
    "records": {"notes/card.txt": "a model card"},
    "share": [["weights/a.pkl.w", "weights/b.pkl.row"]],
}
case("archives/package-data.pt", raw, oracle=True, **common)
unzip(raw, case("archives/package-unzipped", oracle="archives/package-data.pt", **common))
case(
    "archives/package-model.pt",
    package(lambda e: e.save_pickle("model", "model.pkl", net), True),
    format="torch-package",
    oracle=True,
    exact=True,
    verdict=UNKNOWN,
    imports=["models.Net"],
)
twice = models.Packaged(seed)
case(
    "archives/package-reduce.pt",
    package(lambda e: e.save_pickle("model", "model.pkl", [twice, twice]), True),
    format="torch-package",
    oracle=True,
    verdict=UNKNOWN,
    imports=["models.unpack"],
)
torch.package.package_exporter._gate_torchscript_serialization = False
case(
    "archives/package-script.pt",
    package(lambda e: e.save_pickle("model", "model.pkl", script), False),
    format="torch-package",
    verdict=["safe", "unknown"],
    tensors=[describe(t) for t in script.state_dict().values()],
)
first_generation = row(text("reduce_package"), symbol("models", "unpack"), row(tensor(storage("94558")))) + b"Q"
case(
    "archives/package-first-reduce.pt",
    raw_zip(
        [
            ("p/model/model.pkl", program(first_generation)),
            ("p/.data/94558.storage", floats(1, 2, 3, 4)),
            ("p/.data/extern_modules", b"torch\ncollections\nmodels\n"),
            ("p/.data/version", b"6\n"),
        ]
    ),
    format="torch-package",
    oracle=True,
    verdict=UNKNOWN,
    imports=["models.unpack"],
)

left, right = IterableWrapper(range(6)).map(models.double).fork(2)
pipe = left.batch(2).zip(right.shuffle())


def name_of(value: object) -> str:
    return f"{type(value).__module__}.{type(value).__name__}"


def edges(graph: Any) -> Iterator[tuple[str, str]]:
    for node, sources in graph.values():
        yield from ((name_of(node), name_of(source)) for source, _ in sources.values())
        yield from edges(sources)


case(
    "archives/datapipe.pkl",
    pickle.dumps(pipe),
    verdict=UNKNOWN,
    graph={
        "only": "torch.utils.data.datapipes.*",
        "edges": sorted(set(edges(torch.utils.data.graph.traverse_dps(pipe)))),
    },
)
