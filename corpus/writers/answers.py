"""Fills in `tensors` for each case marked "oracle", from what PyTorch, NumPy and joblib read.

Classes outside a short list are replaced by inert stand-ins, so no code named by a file runs.
Usage: answers.py [GROUP...]
"""

import bz2
import collections
import gzip
import io
import lzma
import pickle
import sys
import types
import warnings
import zipfile
import zlib
from _compat_pickle import IMPORT_MAPPING, NAME_MAPPING
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import joblib.numpy_pickle
import numpy
import torch
import torch._weights_only_unpickler as strict

from casebook import ROOT, load_book, save_book

warnings.simplefilter("ignore")
REAL = set(strict._get_allowed_globals()) | {
    "builtins.frozenset",
    "builtins.list",
    "builtins.dict",
    "builtins.tuple",
    "builtins.bytes",
    "numpy.ndarray",
    "numpy.dtype",
    "joblib.numpy_pickle.NumpyArrayWrapper",
    "torch._utils._rebuild_tensor",
    *(
        f"numpy.{core}.{name}"
        for core in ("core", "_core")
        for name in ("multiarray._reconstruct", "multiarray.scalar", "numeric._frombuffer")
    ),
}


class Inert:
    """Stands in for any class or function, and keeps what it is given."""

    dump_patches = False
    args: list[Any]
    state: Any
    pairs: dict[Any, Any]
    items: list[Any]

    def __new__(cls, *args: Any, **kwargs: Any) -> "Inert":
        self = object.__new__(cls)
        self.args, self.state, self.pairs, self.items = [*args, *kwargs.values()], None, {}, []
        return self

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def __call__(self, *args: Any) -> "Inert":
        return Inert(self, *args)

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __setitem__(self, key: Any, value: Any) -> None:
        self.pairs[key] = value

    def append(self, item: Any) -> None:
        self.items.append(item)

    def extend(self, items: Iterable[Any]) -> None:
        self.items.extend(items)


def resolve(loader: Any, module: str, name: str) -> Any:
    module, name = NAME_MAPPING.get((module, name), (IMPORT_MAPPING.get(module, module), name))
    full = f"{module}.{name}"
    if full == "torch.storage._load_from_bytes":
        return lambda raw: torch_load(io.BytesIO(raw))
    if full == "torch._tensor._rebuild_from_type_v2":
        return lambda function, kind, args, state: function(*args)
    if full == "copyreg._reconstructor":
        return lambda cls, base, state: cls.__new__(cls)
    if full == "torch.autograd.variable.Variable":
        return torch.nn.Parameter
    if full in REAL:
        module = "torch" if module == "torch.cuda" else module
        return pickle._Unpickler.find_class(loader, module, name)
    return type(name, (Inert,), {"__module__": module})


class Loader(pickle._Unpickler):
    find_class = resolve


class JoblibLoader(joblib.numpy_pickle.NumpyUnpickler):
    find_class = resolve


INERT_PICKLE: Any = types.ModuleType("inert_pickle")
INERT_PICKLE.Unpickler = Loader
INERT_PICKLE.load = lambda file, **options: Loader(file, **options).load()


def torch_load(source: Any) -> Any:
    return torch.load(source, map_location="cpu", pickle_module=INERT_PICKLE, weights_only=False, encoding="latin1")


def load_record(archive: zipfile.ZipFile, record: str, storage_name: Callable[[str], str]) -> Any:
    def persistent_load(saved: Any) -> Any:
        if saved[0] != "storage":
            return Inert(*saved)
        dtype = (
            saved[1].dtype
            if hasattr(saved[1], "dtype") and isinstance(saved[1].dtype, torch.dtype)
            else saved[1]._dtype
        )
        raw = torch.UntypedStorage.from_buffer(archive.read(storage_name(saved[2])), dtype=torch.uint8)
        return torch.storage.TypedStorage(wrap_storage=raw, dtype=dtype, _internal=True)

    loader: Any = Loader(io.BytesIO(archive.read(record)))
    loader.persistent_load = persistent_load
    return loader.load()


def load(path: Path) -> Any:
    raw = path.read_bytes()
    for magic, unpack in ((b"\x1f\x8b", gzip), (b"BZh", bz2), (b"\xfd7zXZ", lzma), (b"\x78", zlib)):
        if raw.startswith(magic):
            raw = unpack.decompress(raw)
    if raw.startswith(b"\x93NUMPY"):
        return numpy.load(io.BytesIO(raw), allow_pickle=True, encoding="latin1")
    if raw.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(raw))
        names = archive.namelist()
        top = names[0].split("/")[0]
        if names[0].endswith(".npy"):
            return dict(numpy.load(io.BytesIO(raw), allow_pickle=True, encoding="latin1"))
        if f"{top}/constants.pkl" in names:
            return load_record(archive, f"{top}/data.pkl", lambda key: f"{top}/data/{key}")
        if f"{top}/.data/extern_modules" in names:

            def stored(key: str) -> str:
                return f"{top}/.data/{str(key).removesuffix('.storage')}.storage"

            return {
                n[len(top) + 1 :]: load_record(archive, n, stored)
                for n in names
                if n.endswith(".pkl") and "/.data/" not in n
            }
        return torch_load(io.BytesIO(raw))
    if raw[257:262] == b"ustar":
        return torch_load(path)
    if b"l\xfc\x9cF\xf9 j\xa8P\x19" in raw[:32] or b"119547037146038801333356" in raw[:32]:
        return torch_load(io.BytesIO(raw))
    if b"NumpyArrayWrapper" in raw:
        loader = JoblibLoader(path, io.BufferedReader(io.BytesIO(raw)), True)
        loader.encoding = "latin1"
        return loader.load()
    return Loader(io.BytesIO(raw), encoding="latin1").load()


def describe(value: Any) -> dict[str, Any]:
    if isinstance(value, numpy.ndarray):
        raw = value.astype(value.dtype.newbyteorder("<")).tobytes("C")
        dtype, shape = value.dtype.name, value.shape
    else:
        dtype, shape = str(value.dtype)[6:], value.shape
        if value.is_meta:
            return {"dtype": dtype, "shape": list(shape), "crc32": None}
        value = value.int_repr() if value.is_quantized else value.detach().resolve_conj().resolve_neg()
        flat = torch.empty(value.numel(), dtype=value.dtype)
        flat.copy_(value.reshape(-1))
        raw = flat.view(torch.uint8).numpy().tobytes() if flat.numel() else b""
    return {"dtype": dtype, "shape": list(shape), "crc32": f"{zlib.crc32(raw):08x}"}


def named(key: object) -> str | None:
    return str(key) if type(key) in (str, int) else None


def children(value: Any) -> Iterator[tuple[str | None, Any, bool]]:
    """Yields (step, child, is_submodule); the step is None where any name will do."""
    if isinstance(value, torch.Tensor):
        parts = {
            torch.sparse_coo: ("_indices", "_values"),
            torch.sparse_csr: ("crow_indices", "col_indices", "values"),
            torch.sparse_csc: ("ccol_indices", "row_indices", "values"),
        }[value.layout]
        yield from ((part.lstrip("_"), getattr(value, part)(), False) for part in parts)
    elif isinstance(value, dict):
        yield from ((named(k), v, False) for k, v in value.items())
    elif isinstance(value, (list, tuple)):
        yield from ((str(i), v, False) for i, v in enumerate(value))
    elif isinstance(value, numpy.ndarray) and value.dtype == object:
        yield from ((None, v, False) for v in value.flat)
    elif isinstance(value, Inert):
        if isinstance(value.state, dict):
            for key, item in value.state.items():
                if key in ("_parameters", "_buffers", "_modules") and isinstance(item, dict):
                    yield from ((named(k), v, key == "_modules") for k, v in item.items())
                else:
                    yield named(key), item, False
        else:
            yield None, value.state, False
        yield from ((named(k), v, False) for k, v in value.pairs.items())
        yield from ((None, v, False) for v in value.args + value.items)


def tensors_of(root: Any) -> list[dict[str, Any]]:
    found = []
    visits: collections.Counter[int] = collections.Counter()
    alive = []  # so that no id is used twice

    def count(value: Any) -> None:
        for _, child, is_submodule in children(value) if not is_leaf(value) else ():
            alive.append(child)
            first = id(child) not in visits
            visits[id(child)] += 1 if is_submodule else 1000
            if first:
                count(child)

    def is_leaf(value: Any) -> Any:
        if isinstance(value, numpy.ndarray):
            return value.dtype.kind in "biufc"
        return torch.is_storage(value) or isinstance(value, torch.Tensor) and value.layout == torch.strided

    def walk(value: Any, path: list[str] | None, entered: set[int], above: set[int]) -> None:
        if is_leaf(value):
            if torch.is_storage(value):
                value = torch.empty(0, dtype=getattr(value, "dtype", torch.uint8)).set_(value)
            name = {} if path is None else {"name": ".".join(path) or "tensor"}
            found.append({**name, **describe(value)})
            return
        for step, child, is_submodule in children(value):
            if is_leaf(child) or id(child) not in (above if is_submodule else entered):
                alive.append(child)
                entered.add(id(child))
                shared = not is_leaf(child) and visits[id(child)] > 1000
                walk(
                    child,
                    None if path is None or step is None or shared else path + [step],
                    entered,
                    above | {id(child)},
                )

    count(root)
    walk(root, [], {id(root)}, {id(root)})
    return found


if __name__ == "__main__":
    pickle.load = INERT_PICKLE.load  # numpy.load and the legacy torch.load call it
    for group in sys.argv[1:] or sorted(folder.name for folder in ROOT.iterdir()):
        book = load_book(group)
        for file, expected in book.items():
            source = expected.pop("oracle", None)
            if source:
                found = tensors_of(load(ROOT / group / file if source is True else ROOT / source))
                extra = expected.pop("also", {})
                expected["tensors"] = [{**t, **extra.pop(t.get("name"), {})} for t in found]
                assert not extra, (file, extra, found)
        save_book(group, book)
