"""Pickles in which a few bytes, said again and again, ask Python for much. None is ever given to pickle."""

import contextlib
from typing import Any, NamedTuple
from unittest import mock

import builders as b
import tongs
from tongs import _native

COLLIDING = [i * (2**61 - 1) for i in range(1, 60_000)]


class Repeated(NamedTuple):
    """`setup` fills the memo, and each `unit` then adds an item to one list."""

    setup: bytes
    unit: bytes

    def body(self, times: int) -> bytes:
        return b"(" + self.setup + b"1](" + self.unit * times + b"e"

    def pickle(self, times: int) -> bytes:
        return b.program(self.body(times), 4)


def kept(*values: bytes) -> bytes:
    return b"".join(value + b"q%c" % index for index, value in enumerate(values))


def called(module: str, name: str, *arguments: bytes) -> Repeated:
    return Repeated(kept(b.symbol(module, name), b.row(*arguments)), b"h\0h\1R")


def built(module: str, name: str, arguments: bytes, state: bytes) -> Repeated:
    return Repeated(kept(b.symbol(module, name), arguments, state), b"h\0h\1Rh\2b")


def listed(*items: bytes) -> bytes:
    return b"](" + b"".join(items) + b"e"


def numbers(values: range | list[int]) -> list[bytes]:
    return list(map(b.number, values))


def keyed(keys: list[bytes]) -> bytes:
    return b"}(" + b"N".join(keys) + b"Nu"


def dtype(code: str, *state: bytes) -> bytes:
    return b.call(b.symbol("numpy", "dtype"), b.text(code), b"\x89", b"\x88") + b.row(b.number(3), *state) + b"b"


def plain_dtype(code: str, size: int = -1, flags: int = 0) -> bytes:
    return dtype(code, b.text("|"), b"NNN", b.number(size), b.number(1 if size > 0 else -1), b.number(flags))


def arrays(kind: bytes, shape: tuple[int, ...], data: bytes) -> Repeated:
    start = b.row(b.symbol("numpy", "ndarray"), b.row(b"K\0"), b.blob(b"b"))
    state = b.row(b"K\1", b.row(*numbers(list(shape))), kind, b"\x89", data)
    return built("numpy.core.multiarray", "_reconstruct", start, state)


def structures(count: int) -> Repeated:
    names = [b.text(f"f{i}") for i in range(count)]
    byte = plain_dtype("u1") + b"q\7"
    fields = b"}(" + b"".join(name + b.row(b"h\7", b.number(i)) for i, name in enumerate(names)) + b"u"
    state = b.row(b"K\3", b.text("|"), b"N", b.row(*names), fields, b.number(count), b"K\1K\x10")
    made = built("numpy", "dtype", b.row(b.text(f"V{count}"), b"\x89\x88"), state)
    return made._replace(setup=byte + made.setup)


def masked_arrays() -> Repeated:
    array = b.symbol("numpy", "ndarray")
    start = b.row(b.symbol("numpy.ma.core", "MaskedArray"), array, b.row(b"K\0"), b.text("b"))
    state = b.row(b"K\1", b.row(b"K\1"), plain_dtype("u1"), b"\x89", b.blob(b"a"), b.blob(b"\0"), b"N")
    return built("numpy.ma.core", "_mareconstruct", start, state)


def paths(part: str) -> Repeated:
    return called("pathlib", "PosixPath", b.text(part), b.text(part))


ATTRIBUTES = keyed([b.text(f"a{i}") for i in range(400)])
ONE_ARRAY = arrays(plain_dtype("u1"), (1,), b.blob(b"a"))

PLAIN = {
    "lists": Repeated(b"", b"]"),
    "short lists": Repeated(b"", b"]Na"),
    "nested tuples": Repeated(b"", b"N" + b"\x85" * 8),
    "dicts": Repeated(b"", b"}NNs"),
    "empty sets": Repeated(b"", b"\x8f"),
    "frozensets": Repeated(b"", b"(N\x91"),
    "shared lists": Repeated(b"", b"]2"),
    "floats": Repeated(kept(b.number(0.5)), b"h\0"),
    "long integers": Repeated(kept(b.number(2**62)), b"h\0"),
    "big integers": Repeated(b"", b"\x8a\x09" + b"\x71" * 9),
    "bytes": Repeated(b"", b"C\2ab"),
    "bytearrays": called("builtins", "bytearray", b.blob(b"ab")),
    "roomy sets": called("builtins", "set", listed(*numbers(range(1000, 1307)))),
    "colliding sets": called("builtins", "set", listed(*numbers(COLLIDING[:300]))),
    "small colliding sets": called("builtins", "set", listed(*numbers([i * (2**61 - 1) for i in range(-4, 4)]))),
    "wide paths": paths("a" * 1000 + "\U0001f600"),
    "paths of surrogates": paths("\ud800" * 300),
    "counters": called("collections", "Counter", keyed(numbers(range(86)))),
    "ordered dicts": called("collections", "OrderedDict", listed(*(b.row(n, b"N") for n in numbers(range(86))))),
    "colliding ordered dicts": called(
        "collections", "OrderedDict", listed(*(b.row(n, b"N") for n in numbers(COLLIDING[:300])))
    ),
    "empty counters": called("collections", "Counter"),
    "defaultdicts": called("collections", "defaultdict", b.symbol("builtins", "list")),
    "deques": called("collections", "deque", listed(b"N" * 100)),
    "one state for many": built("collections", "OrderedDict", b")", ATTRIBUTES),
    "objects": called("acme", "Thing"),
    "long class names": called("acme", "T" * 200),
    "ranges": called("builtins", "range", b.number(-(2**62)), b.number(2**62), b"K\1"),
    "sizes": called("torch", "Size", b.row(*numbers(range(1000, 1010)))),
    "dtypes": built(
        "numpy", "dtype", b.row(b.text("u1"), b"\x89\x88"), b.row(b"K\3", b.text("|"), b"NNN", b.number(-1) * 2, b"K\0")
    ),
    "structures": structures(50),
    "arrays": ONE_ARRAY,
    "arrays as keys": ONE_ARRAY._replace(unit=b"}" + ONE_ARRAY.unit + b"Ns"),
    "arrays of many dimensions": arrays(plain_dtype("u1"), (1,) * 32, b.blob(b"a")),
    "arrays of text": arrays(plain_dtype("S1", 1), (200,), b.blob(bytes(200))),
    "arrays of objects": arrays(plain_dtype("O8", flags=63), (100,) + (1,) * 20, listed(b"N" * 100)),
    "masked arrays": masked_arrays(),
}


def tensors(kind: str, count: int, shape: tuple[int, ...], *more: bytes, name: str = "_rebuild_tensor_v2") -> Repeated:
    geometry = b"K\0", b.row(*numbers(list(shape))), b.row(b"K\0" * len(shape))
    return called("torch._utils", name, b.storage("0", count, kind), *geometry, *more, b"\x89", b"}")


def longs(*shape: int) -> bytes:
    """A tensor of zeros."""
    return b.tensor(b.storage("0", 2, "LongStorage"), 0, shape, (1,) * len(shape))


ONE_TENSOR = b.tensor(b.storage())
COO = b.call(b.symbol("torch.serialization", "_get_layout"), b.text("torch.sparse_coo"))
CSR = b.call(b.symbol("torch.serialization", "_get_layout"), b.text("torch.sparse_csr"))
PER_TENSOR = b.row(b.symbol("torch", "per_tensor_affine"), b.number(0.5), b"K\0")

# These are for a checkpoint whose one storage is 16 bytes of zeros.
TENSORS = {
    "tensors": tensors("FloatStorage", 4, (4,)),
    "tensors of many dimensions": tensors("FloatStorage", 4, (1,) * 32),
    "parameters": called("torch._utils", "_rebuild_parameter", ONE_TENSOR, b"\x88", b"}"),
    "parameters with one state": called(
        "torch._utils", "_rebuild_parameter_with_state", ONE_TENSOR, b"\x88", b"}", ATTRIBUTES
    ),
    "quantized tensors": tensors("QInt8Storage", 16, (4,), PER_TENSOR, name="_rebuild_qtensor"),
    "meta tensors": called(
        "torch._utils", "_rebuild_meta_tensor_no_storage", b.symbol("torch", "float32"), b")", b")", b"\x89"
    ),
    "sparse tensors": called(
        "torch._utils", "_rebuild_sparse_tensor", COO, b.row(longs(1, 1), longs(1), b.row(b"K\1"))
    ),
    "compressed sparse tensors": called(
        "torch._utils", "_rebuild_sparse_tensor", CSR, b.row(longs(2), longs(0), longs(0), b.row(b"K\1K\1"))
    ),
    "nested tensors": called("torch._utils", "_rebuild_nested_tensor", longs(2), longs(1, 1), longs(1, 1), longs(1)),
    "jagged tensors": called(
        "torch.nested._internal.nested_tensor", "_rebuild_njt", b.mapping(values=longs(2), offsets=longs(2))
    ),
}


def checkpoint(kind: Repeated, times: int) -> bytes:
    return b.torch_zip(kind.body(times), bytes(16))


def load_with_steps(content: bytes, steps: int, **options: Any) -> Any:
    """Loads with only this much of the file's budget left after opening, however much its size earned."""
    real_open = _native.open

    def open_and_spend(source: Any, settings: Any) -> Any:
        probe, left = real_open(source, settings), 0
        for bit in reversed(range(48)):
            with contextlib.suppress(tongs.Error):
                _native.charge(probe, 1 << bit)
                left += 1 << bit
        handle = real_open(source, settings)
        _native.charge(handle, left - steps)
        return handle

    with mock.patch.object(_native, "open", open_and_spend):
        return tongs.load(content, **options)
