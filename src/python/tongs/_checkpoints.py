"""Loads an admitted file with CPython's own unpickler, one function a format, as torch/serialization.py does."""

import gc
import io
import os
import pickle
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from math import prod
from typing import Any

import torch
from torch import serialization

from tongs import _native
from tongs._admission import Admitted
from tongs._imports import Imports, Unpickler
from tongs._storages import Storages, part_of
from tongs._stream_ids import persistent_ids
from tongs._types import Error

COUNT_SIZE = 8  # a tar and a stream put the number of its elements before each storage


@cache
def _dtype_of(storage_class: str) -> Any:
    return torch.uint8 if storage_class.endswith("UntypedStorage") else serialization.StorageType(storage_class).dtype


def _element_type(storage_class: Any) -> Any:
    if type(storage_class) is serialization.StorageType:
        return storage_class.dtype
    return _dtype_of(storage_class.__name__)


def _text(given: Any) -> str:
    """A key, a device or a kind of id. Python 2 wrote them as bytes, and some writers number their keys."""
    return given if type(given) is str else given.decode("latin1") if isinstance(given, bytes) else str(given)


def _tensor_on(storage: Any, offset: int, size: Any, stride: Any) -> Any:
    untyped = storage._untyped_storage
    return torch.empty(0, dtype=storage.dtype, device=untyped.device).set_(untyped, offset, size, stride)


def _rebuild_tensor_v2(
    storage: Any, offset: int, size: Any, stride: Any, requires_grad: bool, hooks: Any, metadata: Any = None
) -> Any:
    """PyTorch's own spends most of its time in asking, for each tensor, whether a fake mode is on."""
    tensor = _tensor_on(storage, offset, size, stride)
    if requires_grad is not False:
        tensor.requires_grad = requires_grad
    if metadata:
        torch._utils.set_tensor_metadata(tensor, metadata)
    tensor._backward_hooks = hooks
    return tensor


class _CheckpointUnpickler(Unpickler):
    def look_up(self, module: str, name: str) -> Any:
        if "Storage" in name:
            with suppress(KeyError):
                return serialization.StorageType(name)
        return super().look_up("torch._tensor" if module == "torch.tensor" else module, name)


class _Load:
    def __init__(
        self, admitted: Admitted, map_location: Any, mmap: bool | None, encoding: str, substitutes: dict[Any, Any]
    ) -> None:
        self.snapshot, self.document, report, _ = admitted
        self.map_location = map_location
        self.storages = Storages(admitted, map_location, mmap)
        if not self.storages.is_fake:
            substitutes = {**substitutes, ("torch._utils", "_rebuild_tensor_v2"): _rebuild_tensor_v2}
        self.unpickler_arguments = Imports(report), encoding, substitutes

    def unpickle(self, file: Any, persistent_load: Callable[[Any], Any] | None = None) -> Any:
        unpickler: Any = _CheckpointUnpickler(file, *self.unpickler_arguments)
        if persistent_load is not None:
            unpickler.persistent_load = persistent_load
        return unpickler.load()


def _compressed() -> Error:
    return Error("unsupported", "the file is compressed, so torch.load cannot read it either; tongs.load can")


def _load_zip(load: _Load) -> Any:
    listed = _native.records(load.document)
    indices = {name.lower(): index for index, (name, _) in enumerate(listed)}  # PyTorch ignores the case of ASCII

    def index_of(name: str) -> int:
        if (index := indices.get(name.encode().lower())) is None:
            raise Error("not-found", f"there is no record {name!a}")
        return index

    def content_of(name: str) -> bytearray:
        index = index_of(name)
        _native.read_record(load.document, index, content := bytearray(listed[index][1]))
        return content

    endianness = serialization.LoadEndianness
    by_default: dict[Any, str] = {endianness.BIG: "big", endianness.NATIVE: sys.byteorder}
    byte_order = by_default.get(serialization.get_default_load_endianness(), "little")
    if b"byteorder" in indices:
        byte_order = content_of("byteorder").decode()
    loaded: dict[tuple[Any, Any], Any] = {}

    def persistent_load(saved_id: Any) -> Any:
        _, storage_class, key, location, _ = saved_id
        dtype = _element_type(storage_class)
        if (storage := loaded.get((key, dtype))) is None:
            index = index_of("data/" + _text(key))
            storage = load.storages.in_record(index, listed[index][1], dtype, _text(location), byte_order)
            loaded[key, dtype] = storage
        return storage

    weights = ((index, size) for index, (name, size) in enumerate(listed) if name.startswith(b"data/"))
    with load.storages.reading_ahead(weights):
        return load.unpickle(io.BytesIO(content_of("data.pkl")), persistent_load)


def _load_stream(load: _Load) -> Any:
    file = load.snapshot.reader()
    for _ in ("magic", "version", "system"):
        load.unpickle(file)
    start = file.tell()
    ids = (saved_id for saved_id in persistent_ids(file) if _text(saved_id[0]) == "storage")
    sizes = {_text(key): count * _element_type(storage_class).itemsize for _, storage_class, key, _, count, _ in ids}
    keys = load.unpickle(file)
    offsets, end = {}, file.tell()
    for key in map(_text, keys):
        offsets[key] = end + COUNT_SIZE
        end = offsets[key] + sizes[key]
    loaded: dict[tuple[str, Any], Any] = {}

    def persistent_load(saved_id: Any) -> Any:
        if _text(saved_id[0]) == "module":
            return saved_id[1]
        _, storage_class, key, location, _, view = saved_id
        key, dtype = _text(key), _element_type(storage_class)
        if (key, dtype) not in loaded:
            loaded[key, dtype] = load.storages.at_offset(offsets[key], sizes[key], dtype, _text(location))
        if view is None:
            return loaded[key, dtype]
        return loaded.setdefault((_text(view[0]), dtype), part_of(loaded[key, dtype], *view[1:]))

    file.seek(start)
    load.snapshot.position = end  # another checkpoint may follow
    return load.unpickle(file, persistent_load)


def _load_tar(load: _Load) -> Any:
    records = {name: (index, size) for index, (name, size) in enumerate(_native.records(load.document))}
    objects: dict[int, Any] = {}

    def member(name: bytes) -> tuple[int, Any]:
        index, size = records[name]
        if (start := _native.record_offset(load.document, index)) is None:
            raise _compressed()
        return start, load.snapshot.reader(start, size)

    def numbers(file: Any, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}q", file.read(8 * count))

    start, file = member(b"storages")
    for _ in range(load.unpickle(file)):
        key, location, storage_class = load.unpickle(file)
        dtype = _element_type(storage_class)
        size = numbers(file, 1)[0] * dtype.itemsize
        objects[key] = load.storages.at_offset(start + file.tell(), size, dtype, _text(location))
        file.seek(size, os.SEEK_CUR)
    for key, root, first, count in load.unpickle(file):
        objects[key] = part_of(objects[root], first, count)

    _, file = member(b"tensors")
    for _ in range(load.unpickle(file)):
        key, storage_key, tensor_class = load.unpickle(file)
        (rank,) = struct.unpack("<i4x", file.read(8))
        shape, strides, (offset,) = numbers(file, rank), numbers(file, rank), numbers(file, 1)
        if storage_key is None:
            objects[key] = torch.empty(0, dtype=tensor_class.dtype, device="cpu")
        else:
            objects[key] = _tensor_on(objects[storage_key], offset, shape, strides)

    def persistent_load(saved_id: Any) -> Any:
        return saved_id[0] if isinstance(saved_id, tuple) else objects[int(saved_id)]

    return load.unpickle(member(b"pickle")[1], persistent_load)


def _load_script(load: _Load) -> Any:
    return torch.jit.load(load.snapshot.reader(), map_location=load.map_location)


def _load_safetensors(load: _Load) -> Any:
    tensors = {}
    for index, (name, dtype_name, shape, _, _) in enumerate(_native.tensors(load.document)):
        if (offset := _native.storage_offset(load.document, index)) is None:
            raise _compressed()
        dtype = getattr(torch, dtype_name)
        storage = load.storages.at_offset(offset, prod(shape) * dtype.itemsize, dtype, "cpu")
        tensors[name] = _tensor_on(storage, 0, shape, ())
    return tensors


def _load_pickle(load: _Load) -> Any:
    file = load.snapshot.reader()
    loaded = Unpickler(file, *load.unpickler_arguments).load()
    load.snapshot.position = file.tell()
    return loaded


LOADERS = {
    "torch-zip": _load_zip,
    "torch-stream": _load_stream,
    "torch-tar": _load_tar,
    "torchscript": _load_script,
    "safetensors": _load_safetensors,
    "pickle": _load_pickle,
}
# The magic of gzip, zlib, bzip2, xz, lzma, LZ4 and zstd. A report names the content, whether it is compressed or not.
COMPRESSED = (b"\x1f\x8b", b"x", b"BZh", b"\xfd7zXZ", b"]\0\0", b"\x04\x22\x4d\x18", b"\x28\xb5\x2f\xfd")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The unpickler's memo holds all that it makes, so collecting would free nothing, in a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _mapping_to(map_location: Any) -> Iterator[None]:
    """A tensor that has no storage finds its device here."""
    state = serialization._serialization_tls
    outer, state.map_location = state.map_location, map_location
    try:
        yield
    finally:
        state.map_location = outer


def load_checkpoint(
    admitted: Admitted, map_location: Any, mmap: bool | None, encoding: str, substitutes: dict[Any, Any]
) -> Any:
    format = admitted.report.format
    if format not in LOADERS:
        raise Error("unsupported", f"the format is {format}, which torch.load cannot read either; tongs.load can")
    is_read_from_start = format in ("torch-stream", "torchscript", "pickle")
    if is_read_from_start and admitted.snapshot.reader().read(8).startswith(COMPRESSED):
        raise _compressed()
    try:
        with _collector_paused(), _mapping_to(map_location):
            loaded = LOADERS[format](_Load(admitted, map_location, mmap, encoding, substitutes))
    except pickle.UnpicklingError as error:
        raise Error("malformed", f"Python cannot unpickle the file: {str(error)[:300]!a}") from error
    torch._utils._validate_loaded_sparse_tensors()
    return loaded
