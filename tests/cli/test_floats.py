"""Floats are printed with the digits of Python's repr."""

import math
import os
import pickle
import random
import struct

from support import CommandTest

COUNT = 1_000_000 if os.environ.get("TONGS_TEST_ALL") else 20_000


class FloatTest(CommandTest):
    def assert_as_repr(self, numbers: list[float]) -> None:
        finite = [number for number in numbers if math.isfinite(number)]
        printed = self.output("show", "--json", self.write("floats.pkl", pickle.dumps(finite))).strip("[]\n").split(",")
        self.assertEqual(len(printed), len(finite))
        self.assertEqual(
            [(text, number) for text, number in zip(printed, finite, strict=True) if text != repr(number)][:5], []
        )

    def assert_with_neighbours(self, numbers: list[float]) -> None:
        self.assert_as_repr([math.nextafter(x, towards) for x in numbers for towards in (0, x, math.inf)])

    def test_every_power_of_two(self) -> None:
        self.assert_with_neighbours([math.ldexp(1, exponent) for exponent in range(-1074, 1024)])

    def test_short_decimals_at_every_exponent(self) -> None:
        self.assert_with_neighbours([float(f"{n}e{e}") for n in (1, 2, 5, 9, 25, 999) for e in range(-324, 309)])

    def test_the_least_subnormals(self) -> None:
        self.assert_as_repr([math.ldexp(n, -1074) for n in range(2000)])

    def test_random_bits(self) -> None:
        bits = random.Random(1).randbytes(8 * COUNT)
        self.assert_as_repr([*struct.unpack(f"<{COUNT}d", bits), *struct.unpack(f"<{2 * COUNT}f", bits)])

    def test_binary_fractions_that_end_in_a_tie(self) -> None:
        numbers = random.Random(2)
        self.assert_as_repr([math.ldexp(numbers.getrandbits(53), numbers.randrange(-12, 24)) for _ in range(COUNT)])
