"""Tensors as NumPy arrays."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tongs._types import Error

Array: TypeAlias = NDArray[Any]


class View(NamedTuple):
    """Where a tensor lies in the copy of its root storage. describe.c gives these fields."""

    root: Any  # little-endian bytes; None for a meta tensor
    dtype: str
    offset: int  # in bytes
    size: int  # of a dense copy, in bytes
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    requires_grad: bool
    is_conjugate: bool
    is_negative: bool
    is_storage: bool


class Float8(NamedTuple):
    fraction_bits: int
    bias: int
    nans: tuple[int, ...]
    infinities: tuple[int, ...] = ()

    def table(self) -> Array:
        """The value of each byte. The format without a fraction has neither a sign nor subnormals."""
        codes = np.arange(256)
        if self.fraction_bits == 0:
            values = 2.0 ** (codes - self.bias)
        else:
            exponent, fraction = np.divmod(codes & 0x7F, 1 << self.fraction_bits)
            values = ((exponent > 0) + fraction / (1 << self.fraction_bits)) * 2.0 ** (exponent.clip(1) - self.bias)
            values[0x80:] *= -1
        values[list(self.infinities)] *= np.inf
        values[list(self.nans)] = np.nan
        return values.astype(np.float32)


FLOAT8 = {
    "float8_e5m2": Float8(2, 15, (0x7D, 0x7E, 0x7F, 0xFD, 0xFE, 0xFF), (0x7C, 0xFC)),
    "float8_e4m3fn": Float8(3, 7, (0x7F, 0xFF)),
    "float8_e5m2fnuz": Float8(2, 16, (0x80,)),
    "float8_e4m3fnuz": Float8(3, 8, (0x80,)),
    "float8_e8m0fnu": Float8(0, 127, (0xFF,)),
}
# NumPy lacks these, and float32 holds each of their values exactly.
WIDENED = {"bfloat16", *FLOAT8}
# Their shapes count values, of which a byte holds several.
PACKED = {"quint4x2", "quint2x4"}
QUANTIZED = {"qint8", "quint8", "qint32", *PACKED}
# How an element is stored. That of any other dtype is an unsigned byte.
STORED = {
    "bool": "?", "int8": "i1", "int16": "<i2", "int32": "<i4", "int64": "<i8",
    "uint16": "<u2", "uint32": "<u4", "uint64": "<u8",
    "float16": "<f2", "float32": "<f4", "float64": "<f8", "complex64": "<c8", "complex128": "<c16",
    "bfloat16": "<u2", "complex32": "<u4", "bits16": "<u2", "qint8": "i1", "qint32": "<i4",
}  # fmt: skip


def allocate(size: int) -> Array:
    return np.empty(size, np.uint8)


@cache
def stored_dtype(dtype: str) -> Any:
    return np.dtype(STORED.get(dtype, "u1"))


@cache
def float8_table(dtype: str) -> Array:
    return FLOAT8[dtype].table()


def needs_decoding(view: View) -> bool:
    return view.dtype in WIDENED or view.dtype == "complex32" or view.is_conjugate or view.is_negative


def decoded_size(view: View) -> int:
    """The bytes that `elements` and the lazy bits allocate for the view's root."""
    width = 4 if view.dtype in FLOAT8 else 2 if view.dtype in ("bfloat16", "complex32") else 0
    copies = bool(width) + view.is_conjugate + view.is_negative
    return len(view.root) * (width or 1) * copies


def elements(content: Array, dtype: str) -> Array:
    """Bytes as a flat array, which shares their memory unless it has to be wider."""
    item = stored_dtype(dtype)
    stored = content[: len(content) - len(content) % item.itemsize].view(item)
    if dtype == "bfloat16":
        return np.left_shift(stored, 16, dtype=np.uint32).view(np.float32)
    if dtype == "complex32":
        return stored.view("<f2").astype(np.float32).view(np.complex64)
    return float8_table(dtype)[stored] if dtype in FLOAT8 else stored


def decoded_root(view: View) -> Array:
    flat = elements(view.root, view.dtype)
    flat = np.conjugate(flat) if view.is_conjugate else flat
    return np.negative(flat) if view.is_negative else flat


def first_element(view: View, width: int) -> int:
    first, rest = divmod(view.offset, width)
    if rest:
        raise ValueError("it starts inside an element of its storage")
    return first


def strided(decoded: Array | None, view: View) -> Array:
    """The view over its decoded root, or over the root itself if it needs no decoding."""
    stored = stored_dtype(view.dtype)
    flat, item = (view.root, stored) if decoded is None else (decoded, decoded.dtype)
    if view.dtype in PACKED:
        packed: Array = flat[view.offset : view.offset + view.size]
        return packed
    if view.size == 0:
        return np.empty(view.shape, item)
    width = item.itemsize
    first = first_element(view, stored.itemsize)
    return np.ndarray(view.shape, item, flat, first * width, [stride * width for stride in view.strides])


def shaped(flat: Array, shape: tuple[int, ...]) -> Array:
    try:
        return flat.reshape(shape)
    except ValueError as error:
        raise Error("unsupported", "NumPy cannot hold an array of this shape") from error


def dense(content: Array, dtype: str, shape: tuple[int, ...]) -> Array:
    flat = elements(content, dtype)
    return flat if dtype in PACKED else shaped(flat, shape)
