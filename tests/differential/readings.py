"""What CPython's unpicklers and libtongs make of a pickle, in one form that can be compared. Nothing is imported."""

import ctypes
import io
import itertools
import pickle
import struct
import types
from _compat_pickle import IMPORT_MAPPING, NAME_MAPPING
from collections.abc import Callable
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_int64, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MOST_NODES, DEEPEST = 500, 40
MUTABLE = ("list", "dict", "set", "bytearray", "object")


class Node(NamedTuple):
    kind: str
    content: object = None
    children: Any = ()
    identity: int = 0


def flatten(root: Any, node_of: Callable[[Any], Node]) -> list[object]:
    """Lists the nodes in preorder. What is mutable is listed once, so that sharing and cycles count."""
    numbers: dict[int, int] = {}
    flat: list[object] = []

    def member(value: Any, depth: int) -> str:
        kind, content, children, _ = node_of(value)
        inner = [member(child, depth + 1) for child in children] if kind not in MUTABLE and depth < 4 else []
        return f"{kind} {content!r} {sorted(inner) if kind == 'frozenset' else inner}"

    def visit(value: Any, depth: int) -> None:
        kind, content, children, identity = node_of(value)
        if kind in MUTABLE and identity in numbers:
            flat.append(("again", numbers[identity]))
            return
        if kind in MUTABLE:
            numbers[identity] = len(numbers)
        flat.append((kind, content, len(children)))
        if kind in ("set", "frozenset"):
            flat.append(sorted(member(child, 0) for child in children))
            return
        for child in children:
            if len(flat) < MOST_NODES and depth < DEEPEST:
                visit(child, depth + 1)

    visit(root, 0)
    return flat


def float_node(number: float) -> Node:
    return Node("float", "nan" if number != number else struct.pack(">d", number).hex())


@dataclass
class Reading:
    value: list[object] | None = None  # None after an error
    error: str = ""
    imports: set[str] = field(default_factory=set)
    verdict: str = ""  # this and the format: ours alone
    format: str = ""
    has_calls: bool = False  # this and the rest: CPython's alone
    is_comparable: bool = True


# ---- CPython ----


class StandIn(type):
    """Stands in for a global or for what calling one gives. It is a class, since NEWOBJ takes nothing else."""

    reading: Reading
    name: str | None
    call: tuple[Any, ...]
    state: list[Any]
    items: list[Any]
    entries: dict[Any, Any]

    def __setstate__(cls, state: Any) -> None:
        cls.note_change()
        cls.reading.is_comparable &= not cls.state  # tongs keeps both states, in a form of its own
        cls.state.append(dict(state) if isinstance(state, dict) else state)  # as attributes are copied

    def __setitem__(cls, key: Any, value: Any) -> None:
        cls.note_change()
        cls.entries[key] = value

    def extend(cls, items: list[Any]) -> None:
        cls.note_change()
        cls.items += items

    def append(cls, item: Any) -> None:
        cls.extend([item])

    add = append

    def note_change(cls) -> None:
        cls.reading.is_comparable &= cls.name is None  # a changed global stays a bare name to tongs


def stand_in(reading: Reading, name: str | None, *call: Any) -> StandIn:
    fields: dict[str, Any] = {"reading": reading, "name": name, "call": call, "state": [], "items": [], "entries": {}}
    return StandIn("StandIn", (), {**fields, "__new__": instantiate})


def instantiate(cls: StandIn, /, *arguments: Any, **keywords: Any) -> StandIn:
    cls.reading.has_calls = True
    return stand_in(cls.reading, None, cls, arguments, *keywords.items())


def python_node(value: Any) -> Node:
    if isinstance(value, StandIn):
        if value.name is not None:
            return Node("global", value.name)
        entries = [part for entry in value.entries.items() for part in entry]
        keywords = [part for entry in value.call[2:] for part in entry]
        return Node("object", None, [*value.call[:2], *keywords, *value.state, *value.items, *entries], id(value))
    kind = type(value).__name__
    if isinstance(value, dict):
        return Node(kind, None, [part for entry in value.items() for part in entry], id(value))
    if isinstance(value, list | tuple | set | frozenset):
        return Node(kind, None, value, id(value))
    return float_node(value) if isinstance(value, float) else Node(kind, value, (), id(value))


class Recorder:
    """The C unpickler does not tell its protocol, which decides on Python 2's renames. So it follows pickle.py's."""

    def __init__(self, file: Any, encoding: str, protocols: list[int]) -> None:
        super().__init__(file, encoding=encoding)  # type: ignore[call-arg]
        self.reading, self.protocols, self.lookups = Reading(), protocols, 0
        self.globals: dict[str, StandIn] = {}

    def find_class(self, module: str, name: str) -> StandIn:
        if not module:
            raise ValueError("Empty module name")  # as __import__ does
        if self.lookups == len(self.protocols):
            self.protocols.append(getattr(self, "proto", 0))
        if self.protocols[self.lookups] < 3:
            module, name = NAME_MAPPING.get((module, name), (IMPORT_MAPPING.get(module, module), name))
        self.lookups += 1
        self.reading.imports.add(full := f"{module}.{name}")
        if full not in self.globals:
            self.globals[full] = stand_in(self.reading, full)
        return self.globals[full]


class PythonRecorder(Recorder, pickle._Unpickler):
    pass


class CRecorder(Recorder, pickle.Unpickler):
    pass


def read_with_cpython(program: bytes, encoding: str = "utf-8") -> list[Reading]:
    """By pickle.py, and by the C unpickler with and without lookahead. Raises MemoryError if that decided one."""
    protocols: list[int] = []
    recorders = (
        PythonRecorder(io.BytesIO(program), encoding, protocols),
        CRecorder(io.BytesIO(program), encoding, protocols),
        CRecorder(io.BufferedReader(io.BytesIO(program)), encoding, protocols),
    )
    for recorder in recorders:
        try:
            value = recorder.load()
        except MemoryError:
            raise
        except Exception as error:
            if isinstance(error, UnicodeDecodeError) and error.encoding == encoding == "utf-8":
                return read_as_latin_1(program)
            recorder.reading.error = repr(error)
        else:
            recorder.reading.value = flatten(value, python_node)
    return [recorder.reading for recorder in recorders]


def read_as_latin_1(program: bytes) -> list[Reading]:
    """A Python 2 string that is not UTF-8 loads only so, as text, whereas tongs keeps its bytes."""
    readings = read_with_cpython(program, "latin-1")
    for reading in readings:
        reading.is_comparable = False
    return readings


# ---- libtongs ----

VERDICTS = ("safe", "unknown", "invalid", "dangerous")
KINDS = (
    *("absent", "NoneType", "bool", "int", "int", "float", "str", "bytes", "bytearray"),
    *("list", "tuple", "dict", "set", "frozenset", "global", "object", "tensor", "storage"),
)
BIG_INT = 4
CALLABLE, ARGUMENTS, KEYWORDS, STATE, ITEMS, ENTRIES = range(6)


class Text(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t))

    def decode(self) -> str:
        return ctypes.string_at(self.data, self.size).decode("utf-8", "surrogatepass")


class Import(ctypes.Structure):
    _fields_ = (("module", c_char_p), ("name", c_char_p), ("verdict", c_int))


class Error(ctypes.Structure):
    _fields_ = (
        ("status", c_int),
        ("offset", c_uint64),
        ("record", ctypes.c_char * 256),
        ("cause", ctypes.c_char * 512),
    )


# The result, then the arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "scan_memory": (c_int, c_char_p, c_size_t, c_void_p, c_void_p, c_void_p),
    "open_memory": (c_int, c_char_p, c_size_t, c_void_p, c_void_p, c_void_p),
    "escape": (c_size_t, c_char_p, c_size_t, c_char_p, c_size_t),
    "report_verdict": (c_int, c_void_p),
    "report_format": (c_char_p, c_void_p),
    "report_import": (POINTER(Import), c_void_p, c_size_t),
    "report_free": (None, c_void_p),
    "close": (None, c_void_p),
    "document_root": (c_void_p, c_void_p),
    "value_kind": (c_int, c_void_p),
    "value_identity": (c_uint64, c_void_p),
    "value_int": (c_int64, c_void_p),
    "value_float": (c_double, c_void_p),
    "value_text": (Text, c_void_p),
    "value_class": (Text, c_void_p),
    "value_size": (c_uint64, c_void_p),
    "value_read": (c_int, c_void_p, c_uint64, c_void_p, c_size_t, c_void_p),
    "value_count": (c_size_t, c_void_p),
    "value_item": (c_void_p, c_void_p, c_size_t),
    "value_key": (c_void_p, c_void_p, c_size_t),
    "value_part": (c_void_p, c_void_p, c_int),
}


class Library:
    def __init__(self, path: str) -> None:
        shared = ctypes.CDLL(path)
        self.c: Any = types.SimpleNamespace(**{name: getattr(shared, "tongs_" + name) for name in SIGNATURES})
        for name, function in vars(self.c).items():
            function.restype, *function.argtypes = SIGNATURES[name]

    def escaped(self, name: str) -> str:
        """As a report spells it."""
        raw = name.encode("utf-8", "surrogatepass")
        out = ctypes.create_string_buffer(6 * len(raw) + 1)
        self.c.escape(raw, len(raw), out, len(out))
        return out.value.decode()

    def items(self, value: int) -> list[int]:
        return [self.c.value_item(value, i) for i in range(self.c.value_count(value))]

    def entries(self, value: int) -> list[int]:
        return [part for i, item in enumerate(self.items(value)) for part in (self.c.value_key(value, i), item)]

    def content(self, value: int) -> bytes:
        into = ctypes.create_string_buffer(self.c.value_size(value))
        if self.c.value_read(value, 0, into, len(into), None) != 0:
            raise OSError("the bytes of a value cannot be read")
        return into.raw

    def parts(self, value: int) -> list[int]:
        part = [self.c.value_part(value, which) for which in range(6)]
        state = [part[STATE]] if part[STATE] else []
        changes = [*state, *self.items(part[ITEMS]), *self.entries(part[ENTRIES])]
        return [part[CALLABLE], part[ARGUMENTS], *self.entries(part[KEYWORDS]), *changes]

    def node(self, value: int) -> Node:
        number = self.c.value_kind(value)
        kind, identity = KINDS[number], self.c.value_identity(value)
        match kind:
            case "int" if number == BIG_INT:
                return Node(kind, int.from_bytes(self.content(value), "little", signed=True))
            case "int":
                return Node(kind, self.c.value_int(value))
            case "bool":
                return Node(kind, bool(self.c.value_int(value)))
            case "float":
                return float_node(self.c.value_float(value))
            case "str":
                return Node(kind, self.c.value_text(value).decode())
            case "global":
                return Node(kind, self.c.value_class(value).decode())
            case "bytes":
                return Node(kind, self.content(value))
            case "bytearray":
                return Node(kind, bytearray(self.content(value)), (), identity)
            case "object":
                return Node(kind, None, self.parts(value), identity)
        return Node(kind, None, self.entries(value) if kind == "dict" else self.items(value), identity)

    def read(self, program: bytes) -> Reading:
        report, document, error = c_void_p(), c_void_p(), Error()
        if self.c.scan_memory(program, len(program), None, byref(report), byref(error)) != 0:
            raise OSError(error.cause.decode())
        reading = Reading(verdict=VERDICTS[self.c.report_verdict(report)], format=self.c.report_format(report).decode())
        for index in itertools.count():
            if not (found := self.c.report_import(report, index)):
                break
            reading.imports.add(f"{found[0].module.decode()}.{found[0].name.decode()}")
        self.c.report_free(report)
        if self.c.open_memory(program, len(program), None, byref(document), byref(error)) == 0:
            reading.value = flatten(self.c.document_root(document), self.node)
        else:
            reading.error = error.cause.decode()
        self.c.close(document)
        return reading
