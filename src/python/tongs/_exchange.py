"""Gives one tensor of a document to NumPy, PyTorch or a consumer of DLPack."""

from __future__ import annotations

from array import array
from math import prod
from typing import Any

import numpy as np

from tongs import _native, _numpy
from tongs._indexing import Index, block_of
from tongs._numpy import Array
from tongs._types import Error

# DLPack's codes for the dtypes that NumPy lacks.
DLPACK_CODES = {
    "bfloat16": 4,
    "complex32": 5,
    "float8_e4m3fn": 10,
    "float8_e4m3fnuz": 11,
    "float8_e5m2": 12,
    "float8_e5m2fnuz": 13,
    "float8_e8m0fnu": 14,
}


def read_stored(document: _native.Handle, number: int, dtype: str, shape: tuple[int, ...], index: Index) -> Array:
    """The elements as they are stored: as unsigned integers, where NumPy lacks the dtype."""
    item = _numpy.stored_dtype(dtype)
    if index is ...:
        flat = _native.read(document, number, False, _numpy.allocate).view(item)
        return flat if dtype in _numpy.PACKED else _numpy.shaped(flat, shape)
    if dtype in _numpy.PACKED:
        raise Error("unsupported", f"a tensor of {dtype} has several values in a byte, and cannot be sliced")
    starts, counts, rest = block_of(index, shape)
    try:
        content = _numpy.allocate(prod(counts) * item.itemsize)
    except (MemoryError, ValueError) as error:
        raise Error("limit", "that part of the tensor does not fit in memory") from error
    _native.read_block(document, number, array("Q", starts + counts), content)
    part: Array = _numpy.shaped(content.view(item), tuple(counts))[(*rest, ...)]
    return part if part.flags.c_contiguous and min(part.strides, default=0) >= 0 else part.copy()


def to_numpy(stored: Array, dtype: str) -> Array:
    return _numpy.elements(stored.reshape(-1).view(np.uint8), dtype).reshape(stored.shape)


def to_torch(stored: Array, dtype: str) -> Any:
    import torch

    tensor = torch.from_numpy(stored)
    # A quantized dtype crashes PyTorch without its scales, so those tensors stay integers.
    return tensor if dtype in _numpy.QUANTIZED else tensor.view(getattr(torch, dtype))


def to_dlpack(stored: Array, dtype: str, arguments: dict[str, Any]) -> Any:
    if dtype != stored.dtype.name and dtype not in DLPACK_CODES:
        raise BufferError(f"DLPack has no type for {dtype}")
    capsule = stored.__dlpack__(**arguments)
    if dtype in DLPACK_CODES:
        _native.set_dlpack_type(capsule, DLPACK_CODES[dtype])
    return capsule
