"""Seeded pickle programs: written by CPython, assembled from opcodes, and either of those mutated."""

import pickle
import pickletools
import random
import struct
from collections.abc import Callable, Iterator
from typing import Any

# No loader of these tests imports or calls any of them.
UNKNOWN_NAMES = [("m", "A"), ("m", "f"), ("m.n", "B"), ("m", "A.b"), ("é", "ü"), ("Queue", "Queue")]
OTHER_NAMES = [
    ("collections", "OrderedDict"),
    ("__builtin__", "set"),
    ("builtins", "frozenset"),
    ("__builtin__", "xrange"),
    ("builtins", "getattr"),
    ("copy_reg", "_reconstructor"),
    ("_codecs", "encode"),
    ("torch", "Size"),
    ("torch", "float32"),
    ("argparse", "Namespace"),
    ("collections", "OrderedDict.fromkeys"),
    ("commands", "getoutput"),
]
NUMERALS = (
    "0|1|00|01|-1|+1|-0| 1| 0|1 |\t7|010|000|0x1f|0X1F|0o17|0b11|0x_f|1_0|1__0|_1|1_|- 1|+-1||L|1L|1l|1LL|1\0|1\r|255|"
    "9223372036854775807|9223372036854775808|-9223372036854775809|-0x8000000000000000|1.0|1.|.5|-0.0|1e3|1E-400|1e999|"
    "1e|inf|-Infinity|nan|0x1p3|1_0.5|2.5e-324|9007199254740993|1.7976931348623158e308|\x0b1|\x1c1|\xa01"
)
TEXT_PIECES = [
    *(b"a", b"b", b"'", b'"', b"\\", b"\\\\", b"\\n", b"\\'", b"\\x41", b"\\x4", b"\\101", b"\\777", b"\\8", b"\\q"),
    *(b"\\u0041", b"\\u00", b"\\ud800", b"\\udc00", b"\\U0001f600", b"\\U00110000", b"\\N{DASH}", b"\0", b"\r", b" "),
    *(b"\xc3\xa9", b"\xe9", b"\xed\xa0\x80", b"\xed\xb0\x80", b"\xc0\x80", b"\xf0\x9f\x98\x80", b"\xf4\x90\x80\x80"),
]
# Several are equal as keys.
ATOMS = [
    None,
    True,
    False,
    0,
    1,
    -1,
    1.0,
    0.0,
    -0.0,
    0.5,
    255,
    65536,
    2**31,
    2**53 + 1,
    2.0**53,
    2**63,
    2.0**63,
    -(2**70),
]
ATOMS_AND_TEXTS = [*ATOMS, float("inf"), "", "a", "é\n\\", "\ud800", ()]
BARE_OPCODES = b"(01222NR]})abdelstuoQ\x81\x85\x86\x87\x88\x89\x8f\x90\x91\x92\x93\x94\x97\x98"
OPCODES = [getattr(pickle, name) for name in pickle.__all__ if name.isupper() and not name.endswith("_PROTOCOL")]

LONGEST = 1000
# Each of these opcodes can double the time that CPython takes to hash a tuple, which nothing can interrupt.
SHARING_OPCODES, MOST_SHARING = b"2ghj", 20


def counted(opcode: bytes, width: str, content: bytes) -> bytes:
    return opcode + struct.pack("<" + width, len(content)) + content


class Author:
    def __init__(self, seed: int) -> None:
        self.pick = random.Random(seed)
        self.stored: list[int] = []

    def text(self) -> bytes:
        return b"".join(self.pick.choices(TEXT_PIECES, k=self.pick.randrange(4)))

    def odd_atom(self) -> bytes:
        pick = self.pick
        quote, text = pick.choice((b"'", b'"')), self.text()
        number = bytes(pick.choices(b"\0\1\x7f\x80\xff", k=pick.choice((0, 1, 2, 8, 9))))
        return pick.choice(
            (
                pick.choice((b"I", b"L", b"F")) + pick.choice(NUMERALS.split("|")).encode("latin-1") + b"\n",
                b"S" + quote + text + quote + b"\n",
                b"V" + text + b"\n",
                b"P" + text + b"\n",
                counted(pick.choice((b"U", b"C", b"\x8c")), "B", text),
                counted(pick.choice((b"T", b"B", b"X")), "I", text),
                counted(pick.choice((b"\x8d", b"\x8e", b"\x96")), "Q", text),
                counted(b"\x8a", "B", number),
                counted(b"\x8b", "I", number),
                b"G" + pick.randbytes(8),
            )
        )

    def atom(self) -> bytes:
        if self.pick.random() < 0.2:
            return self.odd_atom()
        if self.stored and self.pick.random() < 0.3:
            return self.indexed(b"ghj", self.pick.choice(self.stored))
        return self.pick.choice(WRITTEN_ATOMS)

    def indexed(self, opcodes: bytes, index: int) -> bytes:
        form = self.pick.randrange(3)
        return opcodes[form : form + 1] + (b"%d\n" % index, bytes([index]), struct.pack("<I", index))[form]

    def perhaps_store(self) -> bytes:
        if self.pick.random() < 0.6:
            return b""
        by_count = self.pick.random() < 0.4
        self.stored.append(len(set(self.stored)) if by_count else self.pick.randrange(6))
        return b"\x94" if by_count else self.indexed(b"pqr", self.stored[-1])

    def name(self) -> tuple[bytes, bytes]:
        module, name = self.pick.choice(UNKNOWN_NAMES if self.pick.random() < 0.6 else OTHER_NAMES)
        return module.encode(), name.encode()

    def named(self) -> bytes:
        if self.pick.random() < 0.6:
            return b"c%s\n%s\n" % self.name()
        return b"".join(counted(b"\x8c", "B", part) + self.perhaps_store() for part in self.name()) + b"\x93"

    def values(self, depth: int, count: int | None = None) -> bytes:
        return b"".join(self.value(depth - 1) for _ in range(self.pick.randrange(4) if count is None else count))

    def entries(self, depth: int, count: int) -> bytes:
        return b"".join(self.value(self.pick.choice((0, 0, 0, 1))) + self.value(depth - 1) for _ in range(count))

    def instance(self, depth: int) -> bytes:
        forms: tuple[Callable[[], bytes], ...] = (
            lambda: self.named() + b"(" + self.values(depth) + self.pick.choice((b"tR", b"t\x81", b"t}\x92")),
            lambda: b"(" + self.values(depth) + b"i%s\n%s\n" % self.name(),
            lambda: b"(" + self.named() + self.values(depth) + b"o",
        )
        return self.pick.choice(forms)()

    def change(self, depth: int, kind: bytes) -> bytes:
        """Adds to the top of the stack, which is a list, a dict, a set or an instance."""
        if self.pick.random() < 0.03 or kind == b"o":
            kind = self.pick.choice((b"]", b"}", b"\x8f", b"b"))
        in_bulk = self.pick.random() < 0.6
        if kind == b"]":
            return b"(" + self.values(depth) + b"e" if in_bulk else self.values(depth, 1) + b"a"
        if kind == b"}":
            return (
                b"(" + self.entries(depth, self.pick.randrange(5)) + b"u" if in_bulk else self.entries(depth, 1) + b"s"
            )
        return self.values(depth, 1) + b"b" if kind == b"b" else b"(" + self.values(1) + b"\x90"

    def mutable(self, depth: int) -> bytes:
        kind = self.pick.choice((b"]", b"}", b"}", b"\x8f", b"o"))
        start = (self.instance(depth) if kind == b"o" else kind) + self.perhaps_store()
        return start + b"".join(self.change(depth, kind) for _ in range(self.pick.randrange(3)))

    def value(self, depth: int) -> bytes:
        if depth <= 0 or self.pick.random() < 0.15:
            return self.atom() + self.perhaps_store()
        count = self.pick.randint(1, 3)
        forms: tuple[Callable[[], bytes], ...] = (
            lambda: self.mutable(depth),
            lambda: self.values(depth, count) + bytes([0x84 + count]),
            lambda: b"(" + self.values(depth) + self.pick.choice((b"t", b"l", b"\x91")),
            lambda: b"(" + self.entries(depth, count) + b"d",
            lambda: (
                self.values(depth, 1) + self.pick.choice((b"2\x86", b"(0", b"N0", b"(N1", b"\x80\x02", b"\x80\x04"))
            ),
            self.named,
        )
        return self.pick.choices(forms, (8, 2, 2, 1, 1, 1))[0]() + self.perhaps_store()

    def assembled(self) -> bytes:
        self.stored = []
        body = self.value(self.pick.randint(0, 3)) + b"."
        if self.pick.random() < 0.15:
            start, stop = sorted(
                (self.pick.choice((0, self.pick.randrange(len(body)))), self.pick.randint(0, len(body)))
            )
            body = body[:start] + counted(b"\x95", "Q", body[start:stop]) + body[stop:]
        return self.pick.choice((b"", b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")) + body

    def data(self, depth: int, earlier: list[Any]) -> Any:
        if depth == 0:
            return self.pick.choice([*ATOMS_AND_TEXTS, *earlier])
        made: Any = self.pick.choice(([], {}))
        earlier.append(made)
        items = [self.data(self.pick.randrange(depth), earlier) for _ in range(self.pick.randrange(5))]
        if isinstance(made, list):
            made += items
        else:
            made.update((self.pick.choice(ATOMS_AND_TEXTS), item) for item in items)
        return self.pick.choice((made, made, (made, *items)))

    def written(self) -> bytes:
        return pickle.dumps(self.data(3, []), self.pick.randrange(6))

    def mutated(self, program: bytes) -> bytes:
        pick = self.pick
        at, other = pick.randrange(len(program) + 1), pick.randrange(len(program) + 1)
        insertion = pick.choice(
            (
                b"",
                pick.randbytes(1),
                pick.choice(OPCODES),
                bytes(pick.choices(BARE_OPCODES)),
                program[other : other + 6],
            )
        )
        if pick.random() < 0.2:
            insertion = self.value(1)
        return program[:at] + insertion + program[at + pick.choice((0, 0, 1, 1, 3)) :]

    def programs(self) -> Iterator[bytes]:
        while True:
            program = self.written() if self.pick.random() < 0.15 else self.assembled()
            for _ in range(self.pick.randint(1, 4)):
                if len(program) <= LONGEST and sum(map(program.count, SHARING_OPCODES)) <= MOST_SHARING:
                    yield program
                program = self.mutated(program)


def opcodes_of(value: object, protocol: int) -> bytes:
    return pickletools.optimize(pickle.dumps(value, protocol))[2 if protocol == 2 else 0 : -1]


WRITTEN_ATOMS = [opcodes_of(atom, protocol) for atom in ATOMS_AND_TEXTS for protocol in (0, 2)]
