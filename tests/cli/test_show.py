"""`show`, against the Python values that were pickled."""

import collections
import datetime
import math
import pickle
import random
import struct
from typing import Any

from support import CASES, HOSTILE, CommandTest


def npy(descr: str, count: int, data: bytes) -> bytes:
    header = repr({"descr": descr, "fortran_order": False, "shape": (count,)}).encode().ljust(117) + b"\n"
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header + data


def random_value(chance: random.Random, depth: int) -> Any:
    kind = chance.randrange(7 if depth else 5)
    if kind < 5:
        text = "".join(chr(chance.choice((0, 0x20, 0x80, 0x2000, 0x1F600)) + chance.randrange(64)) for _ in range(5))
        return (None, True, chance.getrandbits(chance.randrange(200)) - 2**70, chance.random(), text)[kind]
    items = [random_value(chance, depth - 1) for _ in range(chance.randrange(5))]
    return items if kind == 5 else {f"k{i}": item for i, item in enumerate(items)}


class Json(CommandTest):
    def shown(self, value: object) -> Any:
        return self.answer("show", self.write("a.pkl", pickle.dumps(value, 4)))

    def test_plain_values_are_plain(self) -> None:
        chance = random.Random(1)
        value = [random_value(chance, 5) for _ in range(300)] + [HOSTILE, "\ud800"]
        self.assertEqual(self.shown(value), value)
        self.assertEqual(
            self.shown(collections.OrderedDict(b=(1, 2), a=collections.deque([3]))), {"b": [1, 2], "a": [3]}
        )

    def test_floats_are_written_as_python_does(self) -> None:
        chance = random.Random(2)
        numbers = [struct.unpack("d", chance.randbytes(8))[0] for _ in range(5000)]
        numbers += [2.0**power for power in range(-1074, 1024)] + [10.0**power for power in range(-30, 30)] + [-0.0]
        numbers = list(filter(math.isfinite, numbers))
        printed = self.output("show", "--json", self.write("a.pkl", pickle.dumps(numbers)))
        self.assertEqual(printed[1:-2].split(","), list(map(repr, numbers)))

    def test_integers_are_plain_up_to_4300_digits(self) -> None:
        plain = [sign * n for n in (2**63, 2**64, 10**27, 10**4300 - 1) for sign in (1, -1)]
        self.assertEqual(self.shown(plain), plain)
        long = [sign * n for n in (10**4300, 2**40000, 3**50000 << 20000) for sign in (1, -1)]
        self.assertEqual(self.shown(long), [{"$": "int", "hex": hex(n)} for n in long])

    def test_other_values_are_tagged(self) -> None:
        for value, form in [
            (-math.inf, {"$": "float", "value": "-inf"}),
            (math.nan, {"$": "float", "value": "nan"}),
            (b"a\xff\x00", {"$": "bytes", "size": 3, "latin1": "a\xff\x00"}),
            (b"x" * 70000, {"$": "bytes", "size": 70000, "latin1": "x" * 65536, "cut": True}),
            ({1}, {"$": "set", "items": [1]}),
            (frozenset(), {"$": "frozenset", "items": []}),
            ({1: 2}, {"$": "dict", "entries": [[1, 2]]}),
            ({"$": "ref"}, {"$": "dict", "entries": [["$", "ref"]]}),
            (collections.OrderedDict, {"$": "global", "name": "collections.OrderedDict"}),
            (datetime.timedelta(1, 2, 3), {"$": "object", "class": "datetime.timedelta", "arguments": [1, 2, 3]}),
        ]:
            with self.subTest(type(value)):
                self.assertEqual(self.shown(value), form)

    def test_small_shared_values_are_repeated(self) -> None:
        pair = (0.9, "x")
        self.assertEqual(self.shown([pair, pair]), [[0.9, "x"], [0.9, "x"]])

    def test_cycles_and_large_shared_values_lead_to_their_first_place(self) -> None:
        large = list(range(500))
        value: dict[str, Any] = {"a": {1: [large]}, "b": large}
        value["c"] = value
        self.assertEqual(
            self.shown(value),
            {
                "a": {"$": "dict", "entries": [[1, [large]]]},
                "b": {"$": "ref", "path": ["a", "entries", 0, 1, 0]},
                "c": {"$": "ref", "path": []},
            },
        )

    def test_one_huge_string_is_written_once(self) -> None:
        text = "x" * 1000000
        self.assertEqual(self.shown([text] * 100000), [text] + [{"$": "ref", "path": [0]}] * 99999)

    def test_depth_costs_no_stack(self) -> None:
        path = self.write("a.pkl", b"\x80\x02" + b"]" * 200000 + b"a" * 199999 + b".")
        self.assertEqual(self.output("show", "--json", "--max-memory=64M", path), "[" * 200000 + "]" * 200000 + "\n")
        self.assertLess(len(self.output("show", path)), 4000)

    def test_string_arrays_are_readable(self) -> None:
        for descr, codec in ("<U3", "utf-32-le"), (">U3", "utf-32-be"), ("|S3", "latin-1"):
            path = self.write("a.npy", npy(descr, 3, "é\0\0a\0b\0\0\0".encode(codec)))
            self.assertEqual(self.answer("show", path)["strings"], ["é", "a\0b", ""])
            self.assertIn('["é", "a\\u0000b", ""]', self.output("show", path))

    def test_a_module_has_members_by_kind(self) -> None:
        path = CASES / "archives/script.pt"
        module = self.answer("show", path)
        self.assertEqual((module["$"], module["class"]), ("module", "__torch__.models.Net"))
        self.assertIn("__torch__.models.Dense", [child["class"] for child in module["submodules"].values()])
        self.assertTrue(module["methods"]["forward"]["source"].lstrip().startswith("def forward("))
        self.assertNotIn("state", module)
        self.assertIn("forward(self: __torch__.models.Net, x: Tensor) -> Tensor", self.output("show", path))

    def test_only_the_tree_omits_a_modules_bookkeeping(self) -> None:
        path = CASES / "core/whole-stock-model.pt"
        self.assertEqual(self.answer("show", path)["attributes"]["_forward_hooks"], {})
        self.assertNotIn("_forward_hooks", self.output("show", path))
        self.assertIn("kernel_size: (2, 2)", self.output("show", path))

    def test_constants_follow_the_module(self) -> None:
        path = CASES / "archives/script-constants.pt"
        constants = self.answer("show", path)["constants"]
        self.assertEqual(constants[0]["$"], "tensor")
        self.assertEqual(self.answer("show", "--details", path)["constants"], constants)


class Tree(CommandTest):
    def lines(self, value: object) -> list[str]:
        return self.output("show", self.write("a.pkl", pickle.dumps(value, 4))).splitlines()

    def test_layout(self) -> None:
        value: dict[Any, Any] = {"epoch": 7, 3: [{"betas": (0.9, None)}], "took": datetime.timedelta(1)}
        value["again"] = value[3][0]["me"] = value
        self.assertEqual(
            self.lines(value),
            [
                "dict (4 items)",
                '  "epoch": 7',
                "  3: list (1 item)",
                "    0: dict (2 items)",
                "      betas: (0.9, None)",
                "      me: same as the root",
                '  "took": datetime.timedelta(1, 0, 0)',
                '  "again": same as the root',
            ],
        )

    def test_long_values_are_shortened_and_say_so(self) -> None:
        lines = self.lines({"s": "x" * 5000, "b": bytes(5000), "n": list(range(5000)), "d": [{"a": 1}] * 50})
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertEqual([line.rpartition(" (")[2] for line in lines[1:4]], ["5,000 bytes)"] * 2 + ["5,000 items)"])
        self.assertEqual(lines[-1], "    ... 30 more items")
