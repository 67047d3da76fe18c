"""Values for the slots in which a schema's word is not enough, because src/rebuild/ or the loader wants them to agree.

A filler is found by the name of the callee and that of the slot. Every other slot is left to its schema, and now and
then so is one of these. Three names are no slots of the table: "whole state" is the operand of BUILD, "persistent id"
is a storage that no call makes, and "narrow array" is an array of one of ml_dtypes' numbers."""

import copy
import math
from collections.abc import Callable, Sequence

import numpy as np
import torch

from witness import containers
from witness.program import Filler, Program, Site
from witness.table import Schema
from witness.values import Value, call, encode, literal, named

FILLERS: dict[tuple[str, str], Filler] = {}
ANY_CALLEE = ("",)


def fills(callees: str | Sequence[str], slots: str) -> Callable[[Filler], Filler]:
    """Registers a filler. Callees are separated by spaces, and slots by commas."""

    def register(filler: Filler) -> Filler:
        for callee in callees.split() if isinstance(callees, str) else callees:
            for slot in slots.split(", "):
                FILLERS[callee, slot] = filler
        return filler

    return register


def samples(callees: str | Sequence[str], slots: str, *choices: object) -> None:
    """Registers a choice of fixed values. Each use gets a copy, which a program may change."""
    fills(callees, slots)(lambda program, _site, _schema: literal(copy.deepcopy(program.pick(choices))))


def numbers_in(value: Value | None) -> list[int]:
    return [item.data for item in value.items() if isinstance(item.data, int)] if value is not None else []


# ---- small values ----

samples("device", "type", "cpu", "cpu", "meta", "cuda", "cuda:0", "xla")
samples(
    "_get_layout", "name", *(f"torch.{name}" for name in ("strided", "strided", "sparse_coo", "sparse_csr", "jagged"))
)
samples("TorchVersion", "version", "2.1.0", "")
samples("Decimal Fraction", "value", "1", "1.5", "-0", "1e9", "NaN", "sNaN", "1/3")
samples("array _array_reconstructor", "typecode", *"bdiu")
samples("_array_reconstructor", "items", b"", bytes(8), b"\xff" * 8)
samples("date", "state", b"\x07\xe8\1\1", b"\xff\xff\1\xff", b"\0\0\x0c\0")
samples("datetime", "state", b"\x07\xe8\1\1" + bytes(6), b"\xff\xff\1" + b"\xff" * 7)
samples("time", "state", bytes(6), b"\1" + b"\xff" * 5)
samples("timedelta", "days", 0, 0, 0, -1, 999_999_999)
samples("restore_type_tag", "type", "List[int]", "List[Tensor]", "Dict[str, Tensor]", "List[Any]", "")

samples("device", "index", None, 0, 1, -1)
samples("timezone", "offset", *(call("datetime.timedelta", 0, seconds, 0) for seconds in (0, 3600, 86399)))
samples("Size", "sizes", (), (2, 3), [0], (-1, 2**62))

# ---- storages and tensors ----

VIEWS = "_rebuild_tensor _rebuild_tensor_v2 _rebuild_tensor_v3 _rebuild_qtensor _rebuild_meta_tensor_no_storage"
ON_DEVICE = "_rebuild_device_tensor_from_cpu_tensor _rebuild_device_tensor_from_numpy _rebuild_xla_tensor"
SHAPES = ((), (2,), (2,), (2,), (0,), (1,), (2, 1), (1, 2), (2, 2), (0, 2))
samples(ANY_CALLEE, "storage_offset", 0, 0, 1)
samples(ANY_CALLEE, "size", *SHAPES)
samples(ANY_CALLEE, "conj, neg", True)
samples(ANY_CALLEE, "requires_grad", False, False, True)
samples(ON_DEVICE + " _rebuild_wrapper_subclass", "device", "cpu", "cpu", "meta")
samples("_rebuild_qtensor", "size", (2,), (2, 1), (2, 2))
samples("_rebuild_qtensor", "axis, zero_point", 0, 0, 0, 1)
samples("_rebuild_qtensor", "scales", [0.5, 1.0], call("torch.DoubleTensor", [0.5, 0.0]))
samples("_rebuild_qtensor", "zero_points", [0, 1], [0.0, 1.0], call("torch.LongTensor", [0, 2**40]))


def storage_of(program: Program, kind: str) -> Value:
    if program.container in containers.WITH_STORAGES:
        return Value("persistent", [literal(containers.storage_id(program.container, kind))])
    if kind.startswith("Q") or program.chance(0.1):
        saved = containers.legacy_stream(storage_of(program.inner("stream"), kind))
        return call("torch.storage._load_from_bytes", saved)
    return call(f"torch.{kind}Storage", [0, 1, 1, 0, 1, 1, 0, 1])


@fills(ANY_CALLEE, "persistent id")
@fills(VIEWS, "storage")
def storage(program: Program, site: Site, _schema: Schema) -> Value:
    is_quantized = (site.name == "_rebuild_qtensor") != program.chance(0.04)
    kinds = [kind for kind in containers.STORAGES if kind.startswith("Q") == is_quantized]
    return storage_of(program, "Float" if not is_quantized and program.chance(0.6) else program.pick(kinds))


@fills(ANY_CALLEE, "stride")
def stride(program: Program, site: Site, _schema: Schema) -> Value:
    return literal(tuple(program.pick((0, 1, 1)) for _ in numbers_in(site.filled.get("size"))))


@fills(ANY_CALLEE, "numbers")
def numbers(program: Program, site: Site, _schema: Schema) -> Value:
    row = [program.pick((0, 1)) for _ in range(program.pick((0, 1, 2, 8)))]
    return literal([row, row] if site.name.endswith("Tensor") and program.chance(0.3) else row)


@fills("_rebuild_tensor_v3 " + ON_DEVICE, "dtype")
def element_type(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return named("torch.float32") if program.chance(0.5) else None


@fills("_rebuild_device_tensor_from_numpy _rebuild_xla_tensor", "data")
def numeric_array(program: Program, _site: Site, _schema: Schema) -> Value | None:
    dtype = call("numpy.dtype", program.pick(("f4", "i1", "b1")), False, True)
    buffer = bytearray(b"\x81" * size_of(dtype))
    return call("numpy._core.numeric._frombuffer", buffer, dtype, (1,), "C") if program.chance(0.7) else None


@fills("_rebuild_tensor_v2 _rebuild_tensor_v3", "metadata")
def lazy_bits(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return literal(program.pick((None, {}, {"neg": True}))) if program.chance(0.8) else None


@fills("_rebuild_from_type _rebuild_from_type_v2", "args")
def inner_arguments(program: Program, site: Site, _schema: Schema) -> Value | None:
    function = site.filled["func"]
    row = program.table.row_of.get(function.data) if function.form == "global" else None
    return program.fit(row.call, Site(function.data[1])) if row is not None and row.call is not None else None


@fills("_rebuild_from_type _rebuild_from_type_v2 _rebuild_wrapper_subclass", "new_type, class")
def tensor_class(program: Program, site: Site, schema: Schema) -> Value | None:
    function = site.filled.get("func")
    is_wrapper = "wrapper" in (site.name if function is None else str(function.data))
    return (
        named("acme.Wrapper" if is_wrapper else "acme.Tensor")
        if schema.form_of("allowed global") and program.chance(0.8)
        else None
    )


@fills("_load_from_bytes", "checkpoint")
def nested_checkpoint(program: Program, _site: Site, _schema: Schema) -> Value:
    return literal(containers.legacy_stream(program.inner("stream").subject()))


@fills(ANY_CALLEE, "pickle")
def nested_pickle(program: Program, _site: Site, _schema: Schema) -> Value:
    return literal(encode(program.inner("pickle").subject()))


# ---- sparse, nested and jagged tensors, whose indices are now and then out of range ----


def stored_tensor(program: Program, kind: str, shape: tuple[int, ...]) -> Value:
    view = (program.pick((0, 0, 1)), shape, (0, 1)[-len(shape) :])
    return call(
        "torch._utils._rebuild_tensor_v2", storage_of(program, kind), *view, False, call("collections.OrderedDict")
    )


def indices(callees: str, slots: str, honest: list[int] | list[list[int]]) -> None:
    def disturbed(program: Program, part: object) -> object:
        if isinstance(part, list):
            return [disturbed(program, item) for item in part]
        return program.pick((0, 1, 3, -1, 2**20, 2**40)) if program.chance(0.15) else part

    def filler(program: Program, _site: Site, _schema: Schema) -> Value:
        if program.container != "script":
            return call("torch.LongTensor", disturbed(program, honest))
        return stored_tensor(program, "Long", np.shape(honest))

    fills(callees, slots)(filler)


COMPOSITES = "_rebuild_sparse_tensor _rebuild_nested_tensor _rebuild_njt _rebuild_from_type_v2"
indices("_rebuild_sparse_tensor", "indices", [[0, 1], [0, 1]])
indices("_rebuild_sparse_tensor", "compressed_indices, crow_indices", [0, 1, 2])
indices("_rebuild_sparse_tensor", "plain_indices, col_indices", [0, 1])
indices("_rebuild_nested_tensor", "sizes, strides", [[1], [1]])
indices("_rebuild_nested_tensor", "storage_offsets", [0, 1])
indices(COMPOSITES, "offsets, _offsets", [0, 1, 2])
samples("_rebuild_sparse_tensor", "size", (2, 2), (2, 2), (2, 2), (1, 1), (2, 2**40))
samples(COMPOSITES, "_ragged_idx", 1, 1, 1, 0, 2)


@fills(COMPOSITES, "values, _values, buffer")
def elements(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return stored_tensor(program, "Float", (2,)) if program.chance(0.8) else None


@fills("_rebuild_sparse_tensor", "layout")
def sparse_layout(program: Program, _site: Site, schema: Schema) -> Value | None:
    name = "torch.sparse_" + program.pick(("coo", "coo", "coo", "csr", "csc", "bsr"))
    return call("torch.serialization._get_layout", name) if schema.range is None else None


@fills("_rebuild_sparse_tensor", "data")
def sparse_parts(program: Program, site: Site, schema: Schema) -> Value | None:
    is_coo = any(name.data == "torch.sparse_coo" for name in site.filled["layout"].items())
    forms = [form for form in schema.forms() if form.items and (form.items[0].name == "indices") == is_coo]
    return program.fit(program.pick(forms), site) if forms else None


# ---- dtypes ----

CODES = ("f4", "f8", "i1", "u1", "i8", "b1", "c8", "f16", "U2", "S2", "V8", "V8", "V8", "S0", "U0", "V0")
OBJECT_FLAGS, OBJECT_FIELD_FLAGS, FIELD_FLAGS = 63, 27, 16
samples("dtype", "align", False)
samples("dtype", "copy", *(True,) * 40, False)
samples("dtype", "name", b"s", b"D", b"as", b"generic")
samples("dtype", "multiple", 1, 1, 2, 2**31 - 1)
samples("dtype", "divisor, events", 1)


def code_of(dtype: Value | None) -> str:
    code = dtype.items()[0].data if dtype is not None and dtype.form == "call" and dtype.items() else None
    return code if code in (*CODES, "O8", "O4", "M8", "m8") else "V8"


def size_of(dtype: Value | None) -> int:
    code = code_of(dtype)
    return int(code[1:]) * (4 if code[0] == "U" else 1)


def holds_objects(dtype: Value | None) -> bool:
    if dtype is None:
        return False
    flags = [item.data for change in dtype.changes for item in change.parts[0].parts[7:8]]
    return code_of(dtype)[0] == "O" or any(flag in (OBJECT_FLAGS, OBJECT_FIELD_FLAGS) for flag in flags)


@fills("dtype", "code")
def dtype_code(program: Program, _site: Site, schema: Schema) -> Value | None:
    is_class = schema.type is not None and schema.type.is_keepable and program.table.has_libraries
    return None if schema.words or is_class or program.chance(0.1) else literal(program.pick(CODES))


@fills("dtype", "whole state")
def dtype_state(program: Program, site: Site, schema: Schema) -> Value | None:
    form = schema.form_of("tuple")
    if form is None or form.items is None or form.items[1].holds is None or form.items[1].holds.words == ["<"]:
        return None  # the last is a dtype of ml_dtypes', whose schema says enough
    code = code_of(site.result)
    structure: list[object] = [None, None, None]
    flags = OBJECT_FLAGS if code[0] == "O" else 0
    if code == "V8" and program.chance(0.8):
        inner = call("numpy.dtype", program.pick(("O8", "f8", "i8")), False, True)
        name = program.word(site)
        is_subarray = program.chance(0.2)
        structure = [(inner, (1,)), None, None] if is_subarray else [None, (name,), {name: (inner, 0)}]
        flags = OBJECT_FIELD_FLAGS if holds_objects(inner) else FIELD_FLAGS
    sizes = (size_of(site.result), program.pick((1, 4, 64))) if code[0] in "USV" else (-1, -1)
    rest = [program.fill(slot, site) for slot in form.items[8:] if code[0] in "Mm" or program.chance(0.3)]
    state = [literal(item) for item in (3 + len(rest), program.pick("<>|="), *structure, *sizes, flags)]
    for position, slot in enumerate(form.items[:8]):
        if program.chance(2 * program.oddness):
            state[position] = program.fill(slot, site)
    return literal((*state, *rest))


# ---- arrays ----

ARRAYS = "_reconstruct _mareconstruct _frombuffer scalar NumpyArrayWrapper"
samples(ARRAYS, "code", b"b")
samples("_frombuffer", "order", "C", "F")
samples("_frombuffer", "axes", None)


def count_of(site: Site) -> int:
    return min(abs(math.prod(numbers_in(site.filled.get("shape")))), 64)


def element_bytes(program: Program, site: Site) -> bytes:
    return program.pick((b"\0", b"\1", b"\x81")) * (size_of(site.filled.get("dtype")) * count_of(site))


@fills("_reconstruct _mareconstruct NumpyArrayWrapper", "shape")
def array_shape(program: Program, _site: Site, schema: Schema) -> Value | None:
    return literal(program.pick(SHAPES)) if schema.items is None else None


@fills(ARRAYS, "class, baseclass, subclass")
def array_class(program: Program, site: Site, schema: Schema) -> Value | None:
    if schema.forms() != [schema.form_of("allowed global")] or program.chance(0.2):
        return None
    return named("acme.Masked" if site.name == "_mareconstruct" else "acme.Array")


@fills(ARRAYS, "data, bytes")
def array_data(program: Program, site: Site, schema: Schema) -> Value | None:
    dtype, as_list = site.filled.get("dtype"), schema.form_of("list")
    if not holds_objects(dtype) or as_list is None:
        return literal(element_bytes(program, site))
    items = [program.part(as_list, site) for _ in range(count_of(site))]
    return literal(items if code_of(dtype)[0] == "O" else [(item,) for item in items])


@fills("_mareconstruct", "mask")
def mask(program: Program, site: Site, _schema: Schema) -> Value:
    return literal(program.pick((b"\0", b"\1")) * count_of(site))


@fills("_mareconstruct", "fill_value")
def fill_value(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return literal(None) if program.chance(0.5) else None


@fills("_frombuffer", "buffer")
def array_buffer(program: Program, _site: Site, _schema: Schema) -> Value:
    return literal(program.pick((b"\x81" * 16, bytearray(b"\x81" * 16))))


@fills("_frombuffer", "shape")
def buffer_shape(_program: Program, site: Site, _schema: Schema) -> Value:
    return literal((16 // max(size_of(site.filled.get("dtype")), 1),))


def object_array(program: Program) -> Value:
    array = call("numpy._core.multiarray._reconstruct", named("numpy.ndarray"), (0,), b"b")
    dtype = call("numpy.dtype", "O8", False, True).change("build", literal((3, "|", None, None, None, -1, -1, 63)))
    return array.change("build", literal((1, (1,), dtype, False, [program.subject()])))


# ---- joblib ----

samples("NumpyArrayWrapper", "numpy_array_alignment_bytes", None, 16)
samples("NumpyArrayWrapper", "allow_mmap", False, False, True)
samples("NDArrayWrapper", "filename", containers.SIBLING_ARRAY)
samples("ZNDArrayWrapper", "filename", containers.SIBLING_BYTES)
samples("ZNDArrayWrapper", "code", b"b")
samples("ZNDArrayWrapper", "state", (1, (2,), call("numpy.dtype", "f4", False, True), False))


@fills("NumpyArrayWrapper", "whole state")
def inline_array(program: Program, site: Site, schema: Schema) -> Value:
    """The array's bytes, or a pickle of its objects, follow the wrapper's state."""
    state = program.fit(schema, site)
    assert site.result is not None
    if holds_objects(site.filled.get("dtype")):
        inner = program.inner("pickle")
        site.result.trailer = encode(object_array(inner) if program.chance(0.7) else inner.subject())
    else:
        is_padded = site.filled.get("numpy_array_alignment_bytes", literal(None)).data is not None
        site.result.trailer = b"\1\xff" * is_padded + element_bytes(program, site)
    return state


# ---- generators of random numbers ----

GENERATORS = "__bit_generator_ctor __randomstate_ctor __generator_ctor __RandomState_ctor"
samples("Random", "version", 3, 3, 2)
samples("Random", "words", (1,) * 624 + (624,), (2**32,) * 624 + (0,), (1,) * 624 + (625,))
samples(GENERATORS, "key", [1] * 624, [1] * 624, [1, 2], [])
samples(GENERATORS, "counter, buffer", [1, 2, 3, 4])
samples(GENERATORS, "inc", 1, 2**127)
samples("__pyx_unpickle_SeedSequence", "checksum", np.random.SeedSequence(0).__reduce__()[1][1])
samples("__pyx_unpickle_SeedSequence", "spawn_key", (), (1,))


@fills(GENERATORS, "bit_generator")
def generator_name(_program: Program, site: Site, schema: Schema) -> Value | None:
    """A state names the kind of generator that the call made."""
    if site.result is None or schema.words:
        return None
    made_from = [argument.data for argument in site.result.items()[:1] if argument.data]
    name = made_from[0] if made_from else "MT19937"
    return literal(name[1] if isinstance(name, tuple) else name)


@fills("Generator", "state")
def torch_generator_state(program: Program, _site: Site, _schema: Schema) -> Value | None:
    honest = torch.Generator().get_state().tolist()
    honest[program.pick(range(32))] = program.pick((0, 1, 255))
    return call("torch.ByteTensor", honest) if program.chance(0.2) else None


# ---- TorchScript ----


@fills("Inner", "whole state")
def script_state(program: Program, _site: Site, _schema: Schema) -> Value:
    return literal({"x": program.anything("kept")})


@fills("_rebuild_tensor_v2 _rebuild_tensor_v3 _rebuild_qtensor _rebuild_sparse_tensor", "backward_hooks")
def script_hooks(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return call("collections.OrderedDict") if program.container == "script" else None
