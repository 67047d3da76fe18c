"""A pickle program as a graph of values. A value that occurs twice is written once, and then fetched from the memo."""

from __future__ import annotations

import collections
import pickle
import struct
from dataclasses import dataclass, field
from typing import Any

# The opcodes before and after the parts of each form.
BRACKETS = {
    "tuple": (pickle.MARK, pickle.TUPLE),
    "frozenset": (pickle.MARK, pickle.FROZENSET),
    "list": (pickle.EMPTY_LIST, b""),
    "dict": (pickle.EMPTY_DICT, b""),
    "set": (pickle.EMPTY_SET, b""),
    "call": (b"", pickle.REDUCE),
    "new": (b"", pickle.NEWOBJ),
    "persistent": (b"", pickle.BINPERSID),
    "again": (b"", b""),  # its one part, to which its own changes come late
    "first": (b"", pickle.POP),  # the first of its two parts
}
CHANGE_BRACKETS = {
    "append": (pickle.MARK, pickle.APPENDS),
    "assign": (pickle.MARK, pickle.SETITEMS),
    "add": (pickle.MARK, pickle.ADDITEMS),
    "build": (b"", pickle.BUILD),
}


@dataclass(eq=False)
class Change:
    verb: str
    parts: list[Value]


@dataclass(eq=False)
class Value:
    """`form` is a key of BRACKETS, or "atom" or "global", whose content is `data`, or "nest".

    A nest has two parts, a core and a wrapper that holds the core. It applies the wrapper `data` times over."""

    form: str
    parts: list[Value] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    data: Any = None
    trailer: bytes = b""  # what joblib reads after the last change

    def change(self, verb: str, *parts: Value) -> Value:
        if parts:
            self.changes.append(Change(verb, list(parts)))
        return self

    def children(self) -> list[Value]:
        return self.parts + [part for change in self.changes for part in change.parts]

    def items(self) -> list[Value]:
        """Returns the items of a tuple or a list, or the arguments of a call."""
        return self.parts[1].parts if self.form in ("call", "new") else self.children()


def literal(data: object) -> Value:
    """Makes a value of plain Python data, which may have values inside."""
    if isinstance(data, Value):
        return data
    if isinstance(data, tuple):
        return Value("tuple", list(map(literal, data)))
    if isinstance(data, list):
        return Value("list").change("append", *map(literal, data))
    if isinstance(data, dict):
        return Value("dict").change("assign", *(literal(part) for entry in data.items() for part in entry))
    return Value("atom", data=data)


def named(full_name: str) -> Value:
    module, _, name = full_name.rpartition(".")
    return Value("global", data=(module, name))


def call(function: str, *arguments: object, form: str = "call") -> Value:
    return Value(form, [named(function), literal(arguments)])


def count_uses(root: Value) -> collections.Counter[Value]:
    uses = collections.Counter([root])
    waiting = [root]
    while waiting:
        for child in waiting.pop().children():
            uses[child] += 1
            if uses[child] == 1:
                waiting.append(child)
    return uses


def _counted(opcode: bytes, content: bytes, length: str = "<I") -> bytes:
    return opcode + struct.pack(length, len(content)) + content


def _encode_atom(data: object) -> bytes:
    if data is None:
        return pickle.NONE
    if isinstance(data, bool):
        return pickle.NEWTRUE if data else pickle.NEWFALSE
    if isinstance(data, int) and -(2**31) <= data < 2**31:
        return pickle.BININT + struct.pack("<i", data)
    if isinstance(data, int):
        return _counted(pickle.LONG1, data.to_bytes(max(8, data.bit_length() // 8 + 1), "little", signed=True), "<B")
    if isinstance(data, float):
        return pickle.BINFLOAT + struct.pack(">d", data)
    if isinstance(data, str):
        return _counted(pickle.BINUNICODE, data.encode())
    if isinstance(data, bytearray):
        return _counted(pickle.BYTEARRAY8, bytes(data), "<Q")
    assert isinstance(data, bytes)
    return _counted(pickle.BINBYTES, data)


class _Encoder:
    def __init__(self, root: Value) -> None:
        self.uses = count_uses(root)
        self.memo: dict[Value, bytes] = {}

    def put(self, value: Value) -> bytes:
        return pickle.LONG_BINPUT + self.memo.setdefault(value, struct.pack("<I", len(self.memo)))

    def encode(self, value: Value) -> bytes:
        if value in self.memo:
            return pickle.LONG_BINGET + self.memo[value]
        code = self.create(value)
        # Every cycle passes through a change, even if it is entered at another value.
        if self.uses[value] > 1 or value.changes:
            code += self.put(value)
        for change in value.changes:
            code += self.enclose(CHANGE_BRACKETS[change.verb], change.parts)
        return code + value.trailer

    def create(self, value: Value) -> bytes:
        if value.form == "atom":
            return _encode_atom(value.data)
        if value.form == "global":
            return pickle.GLOBAL + "".join(f"{part}\n" for part in value.data).encode()
        if value.form == "nest":
            core, wrapper = value.parts
            start = self.encode(core) + self.put(core)
            one_level: bytes = pickle.POP + self.encode(wrapper) + self.put(core)
            return start + one_level * int(value.data)
        return self.enclose(BRACKETS[value.form], value.parts)

    def enclose(self, brackets: tuple[bytes, bytes], parts: list[Value]) -> bytes:
        return brackets[0] + b"".join(map(self.encode, parts)) + brackets[1]


def encode(root: Value, protocol: int = 4) -> bytes:
    return pickle.PROTO + bytes([protocol]) + _Encoder(root).encode(root) + pickle.STOP


def spell(root: Value) -> str:
    """Writes a program for people. `#1=` marks a value that `#1` later stands for."""
    uses = count_uses(root)
    marks: dict[Value, str] = {}

    def listed(parts: list[Value]) -> str:
        return ", ".join(map(one, parts))

    def one(value: Value) -> str:
        if value.form == "atom":
            return f"{value.data!r:.80}"
        if value.form == "global":
            return ".".join(value.data)
        if value in marks:
            return marks[value]
        text = marks.setdefault(value, f"#{len(marks) + 1}") + "=" if uses[value] > 1 else ""
        text += {"tuple": "", "nest": f"nest {value.data} deep"}.get(
            value.form, value.form
        ) + f"({listed(value.parts)})"
        return text + "".join(f".{change.verb}({listed(change.parts)})" for change in value.changes)

    return one(root)
