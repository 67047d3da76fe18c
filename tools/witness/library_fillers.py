"""Fillers for the libraries' rows. Most give what an honest object would hold, and now and then disturb it."""

import importlib
import math
from typing import Any

import numpy as np

from witness.fillers import ANY_CALLEE, fills, samples
from witness.program import Program, Site
from witness.table import Schema
from witness.values import Value, call, literal, named
from witness.vocabulary import resolve

# ---- honest parts, and their disturbance ----


def reduced(data: Any) -> Value:
    """Spells plain data, arrays and dtypes as pickle would."""
    if isinstance(data, np.ndarray | np.dtype):
        function, arguments, state = data.__reduce__()
        return Value("call", [reduced(function), reduced(arguments)]).change("build", reduced(state))
    if callable(data):
        return named(f"{data.__module__}.{data.__name__}")
    if isinstance(data, dict):
        return literal({key: reduced(part) for key, part in data.items()})
    return literal(type(data)(map(reduced, data)) if isinstance(data, tuple | list) else data)


def disturbed(program: Program, honest: Any, chance: float = 0.12) -> Value:
    """Gives the array, or one of another length, rank, type or content."""
    array = np.asarray(honest)
    if not program.chance(chance):
        return reduced(array)
    others = [array[:0], array[:1], np.concatenate([array] * 40), array[None], array.ravel(), array.T, array[..., :0]]
    others += [np.zeros((), array.dtype), np.zeros(array.shape, program.pick(("i1", "f4", "O", "U1", ">i8", "?")))]
    if not array.dtype.hasobject:
        others += [np.frombuffer(byte * array.nbytes, array.dtype).reshape(array.shape) for byte in (b"\x7f", b"\xff")]
        others += [np.frombuffer(b"\0\0\0\1\0\0\0\0" * array.nbytes, array.dtype)[: array.size].reshape(array.shape)]
    return reduced(program.pick(others))


def arrays(callees: str, slots: str, *choices: object) -> None:
    fills(callees, slots)(lambda program, _site, _schema: disturbed(program, program.pick(choices)))


def some_of(program: Program, site: Site, schema: Schema, names: str) -> Value | None:
    """Fills only these attributes of a schema that serves several classes or versions."""
    slots = [slot for slot in schema.forms()[0].attributes or () if slot.name in names.split()]
    if not slots or program.chance(0.1):
        return None
    return literal({slot.name: program.fill(slot, site) for slot in slots if program.chance(0.97)})


def with_arrays(callees: str, **honest: object) -> None:
    """Adds these arrays to a state whose schema does not name them, although the loader reads them."""

    def filler(program: Program, site: Site, schema: Schema) -> Value:
        state = program.fit(schema, site)
        given = [key.data for key in state.children()[::2]]
        parts = {name: disturbed(program, array, 0.25) for name, array in honest.items() if name not in given}
        return state.change("assign", *literal(parts).children()) if state.form == "dict" else state

    fills(callees, "whole state")(filler)


def name_of(value: Value | None) -> str:
    """Returns the last part of a global's name, or of a callee's."""
    if value is not None and value.form in ("call", "new"):
        value = value.parts[0]
    return str(value.data[1]) if value is not None and value.form == "global" else ""


def checksum_of(honest: Any) -> int:
    """Cython's checksum of a class's fields is the second argument of the function that unpickles it."""
    return int(honest.__reduce__()[1][1])


# ---- scikit-learn and SciPy ----

POINTS = np.arange(8.0).reshape(4, 2)
TREE = importlib.import_module("sklearn.tree").DecisionTreeClassifier().fit(POINTS, [0, 0, 1, 1]).tree_.__getstate__()
NEIGHBOURS = importlib.import_module("sklearn.neighbors").KDTree(POINTS, leaf_size=1).__getstate__()
BOOSTED_NODE = importlib.import_module("sklearn.ensemble._hist_gradient_boosting.common").PREDICTOR_RECORD_DTYPE
LOSS = importlib.import_module("sklearn._loss._loss").CyHalfMultinomialLoss()


def length_of(array: Value | None) -> Value | None:
    states = [change.parts[0] for change in array.changes] if array is not None else []
    shapes = [shape for state in states for shape in state.parts[1:2]]
    return next((length for shape in shapes for length in shape.parts), None)


arrays("Tree", "n_classes", [2])
arrays("Tree", "nodes", TREE["nodes"])
arrays("Tree", "values", TREE["values"])
fills("Tree", "n_outputs")(lambda _program, site, _schema: length_of(site.filled.get("n_classes")))
samples("Tree", "node_count", *(TREE["node_count"],) * 8, 0, 1)
for slot_name, part in zip(("data", "idx_array", "node_data", "node_bounds"), NEIGHBOURS, strict=False):
    arrays("newObj", slot_name, part)
arrays("newObj", "vec", [1.0, 1.0])
arrays("newObj", "mat", np.eye(2))
with_arrays("TreePredictor", nodes=np.zeros(2, BOOSTED_NODE))
with_arrays("IsotonicRegression", X_thresholds_=[0.0, 1.0], y_thresholds_=[0.0, 1.0])
with_arrays("coo_matrix", row=[0, 1], col=[0, 1], data=[0.5, 1.0], _shape=[2, 2])


@fills(ANY_CALLEE, "checksum")
def checksum(_program: Program, site: Site, _schema: Schema) -> Value:
    return literal(checksum_of(TIMES if site.name.endswith("NDArrayBacked") else LOSS))


# ---- pandas, in which an honest axis has two labels ----

TIMES = importlib.import_module("pandas").array(np.zeros(2, "M8[ns]"))
FRAMES, MANAGERS = "DataFrame Series", "BlockManager SingleBlockManager"
INDEXES, BACKED = "_new_Index _new_DatetimeIndex", "__pyx_unpickle_NDArrayBacked"
MASKED = "IntegerArray FloatingArray BooleanArray"
COLUMNS = ([0, 1], [0.5, math.nan], [True, False], np.array(["a", None], object))
STAMPS, SPANS = np.array([0, 1], "M8[ns]"), np.array([0, 1], "m8[ns]")

samples(INDEXES, "start", 0, 0, 0, 1, -(2**63))
samples(INDEXES, "stop", 2, 2, 2, 0, 2**62)
samples(INDEXES, "step", 1, 1, 1, -1, 0)
samples(f"{INDEXES} {FRAMES}", "name, _name", None, None, "a", 0, ("a", 1))
samples(FRAMES, "attrs, _attrs", {}, {}, {"a": 1})
samples(MASKED, "_cache", {})
arrays(MASKED, "_mask", [False, True])
arrays("IntegerArray", "_data", COLUMNS[0])
arrays("FloatingArray", "_data", COLUMNS[1])
arrays("BooleanArray", "_data", COLUMNS[2])
samples(ANY_CALLEE, "normalize", False, False, False, True)
samples("StringDtype", "na_value", math.nan, named("pandas.NA"))


def by_table(program: Program, name: str, how: str = "call") -> Value:
    """Follows the first of the table's ways to call or instantiate a global of this name."""
    ways = (way for way in program.catalogue.ways if way.how == how and way.row is not None)
    return program.follow(next(way for way in ways if way.row and any(one == name for _, one in way.row.globals)))


def backed_array(program: Program, cls: str, dtype: Value, content: Any) -> Value:
    made = call(f"pandas._libs.arrays.{BACKED}", named(f"pandas.arrays.{cls}"), checksum_of(TIMES), None)
    return made.change("build", literal((dtype, disturbed(program, content), {"_freq": None})))


@fills(FRAMES, "whole state")
def frame_state(program: Program, site: Site, schema: Schema) -> Value | None:
    return some_of(program, site, schema, "_mgr _typ _metadata attrs _flags" + " _name" * (site.name == "Series"))


@fills(FRAMES, "_mgr, _data")
def manager(program: Program, site: Site, _schema: Schema) -> Value | None:
    """It writes each of the three ways to spell a manager, with blocks that mostly cover its axes."""
    if program.chance(0.15):
        return None
    rank = 1 if (site.name == "Series") != program.chance(0.05) else 2
    cls = "pandas.core.internals.managers." + ("SingleBlockManager" if rank == 1 else "BlockManager")
    axes = [by_table(program, program.pick(("_new_Index",) * 4 + ("_new_DatetimeIndex",))) for _ in range(rank)]
    starts = [0] if rank == 1 else program.pick(([0, 1],) * 6 + ([0], [], [0, 0], [0, 1, 2], [-1, 0], [0, 2**31]))
    blocks = [(block_values(program, rank), placement(program, start, 3 - rank)) for start in starts]
    if program.chance(0.6):
        return call(cls, tuple(call("pandas._libs.internals._unpickle_block", *one, rank) for one in blocks), axes)
    described = [{"values": values, "mgr_locs": places} for values, places in blocks]
    state: object = ([], [], [], {"0.14.1": {"axes": axes, "blocks": described}})
    return call(cls, form="new").change("build", literal(state))


def block_values(program: Program, rank: int) -> Value:
    if program.chance(0.3):
        return by_table(program, BACKED) if program.chance(0.5) else by_table(program, "IntegerArray", "new")
    return disturbed(program, np.array(program.pick((*COLUMNS, STAMPS, SPANS)), ndmin=rank))


def placement(program: Program, start: int, count: int) -> Value:
    if program.chance(0.5):
        return disturbed(program, np.arange(start, start + count))
    return call("builtins.slice", start, start + count, program.pick((1,) * 8 + (None, -1, 2**40)))


@fills(INDEXES, "fields")
def index_fields(program: Program, site: Site, schema: Schema) -> Value | None:
    is_range = name_of(site.filled.get("class")) == "RangeIndex"
    older = " freq tz" if site.name == "_new_DatetimeIndex" and program.chance(0.4) else ""
    return some_of(program, site, schema, "name start stop step" if is_range else "data name" + older)


@fills("_new_DatetimeIndex", "class")
def class_of_times(program: Program, _site: Site, _schema: Schema) -> Value | None:
    return named("pandas.DatetimeIndex") if program.chance(0.8) else None


@fills(INDEXES, "data")
def labels(program: Program, site: Site, _schema: Schema) -> Value | None:
    cls = name_of(site.filled.get("class"))
    content = {"DatetimeIndex": STAMPS, "TimedeltaIndex": SPANS}.get(cls)
    if program.chance(0.25):
        return None
    if content is not None and program.chance(0.7):
        return backed_array(program, cls.replace("Index", "Array"), reduced(content.dtype), content)
    return disturbed(program, program.pick(COLUMNS) if content is None else content)


@fills(BACKED, "dtype")
def backed_dtype(program: Program, site: Site, _schema: Schema) -> Value | None:
    cls = name_of(site.filled.get("class"))
    if program.chance(0.2):
        return None
    if cls == "StringArray":
        return by_table(program, "StringDtype")
    if cls == "DatetimeArray" and program.chance(0.5):
        return by_table(program, "DatetimeTZDtype", "new")
    return reduced((STAMPS if cls == "DatetimeArray" else SPANS).dtype)


@fills(BACKED, "ndarray")
def backing_array(program: Program, site: Site, _schema: Schema) -> Value:
    content = {"DatetimeArray": STAMPS, "TimedeltaArray": SPANS}.get(name_of(site.filled.get("class")), COLUMNS[3])
    return disturbed(program, content, 0.3)


# ---- JAX and ml_dtypes ----

EXPORTED = vars(importlib.import_module("ml_dtypes")).values()
NARROW_NUMBERS = [cls for cls in EXPORTED if isinstance(cls, type) and issubclass(cls, np.generic)]


def narrow_array(program: Program) -> Value:
    """One part of its dtype's state is often another number."""
    array = disturbed(program, np.ones((2, 1), program.pick(NARROW_NUMBERS)), 0.3)
    dtype_state = array.changes[0].parts[0].parts[2].changes[0].parts[0]
    if program.chance(0.3):
        dtype_state.parts[program.pick((5, 6, 7))] = literal(program.pick((-1, 0, 1, 2, 8, 64, 80, 112)))
    return array


fills(ANY_CALLEE, "narrow array")(lambda program, _site, _schema: narrow_array(program))


@fills("_reconstruct_array", "arr_state")
def device_array(program: Program, _site: Site, _schema: Schema) -> Value | None:
    if program.chance(0.2):
        return None
    usual = disturbed(program, np.ones((2, 1), program.pick(("f4", "f8", "i1", "c8", "?"))), 0.3)
    return program.pick((usual, narrow_array(program))).changes[0].parts[0]


@fills("_reconstruct_array", "aval_state")
def abstract_value(program: Program, site: Site, schema: Schema) -> Value | None:
    return some_of(program, site, schema, "weak_type")


samples("_reconstruct_array _create_array", "code", b"b")

# ---- enums, optimizers, settings and spaces ----

with_arrays("Box", low=[0.0, 0.0], high=[1.0, 2.0])
with_arrays("MultiDiscrete", nvec=[2, 3], start=[0, 0])


@fills(ANY_CALLEE, "value")
def enum_value(program: Program, site: Site, _schema: Schema) -> Value | None:
    members = getattr(site.owner, "__members__", {})
    plain = [member.value for member in members.values() if type(member.value) in (str, int, float)]
    return literal(program.pick(plain)) if plain else None


OPTIMIZERS = [name for name in dir(resolve("torch", "optim")) if name[0].isupper()]


@fills(OPTIMIZERS, "whole state")
def optimizer_state(program: Program, site: Site, schema: Schema) -> Value:
    weight = call("torch.FloatTensor", [1.0])
    step = program.pick((1, 0.5, call("torch.FloatTensor", [1.0]), program.anything("inert")))
    group = {"params": [weight], program.pick(("lr", "fused", "capturable")): program.anything("inert")}
    honest = literal({"defaults": {}, "state": {weight: {"step": step}}, "param_groups": [group]})
    others = program.fit(schema, site)
    return honest.change("assign", *others.children()) if others.form == "dict" else others


SETTINGS = "DictConfig ListConfig UnionNode"
samples("Metadata ContainerMetadata", "flags", None, {}, {"readonly": True})


@fills(SETTINGS, "_content")
def settings(program: Program, site: Site, schema: Schema) -> Value | None:
    form = schema.form_of("dict" if site.name == "DictConfig" else "list")
    return program.fit(form, site) if form is not None and site.name != "UnionNode" and program.chance(0.7) else None
