"""Files that aim at Python's side of the binding. None is ever given to pickle."""

import contextlib
import os
import pickle
import random
import struct
import tempfile
import unittest

import numpy as np

import builders as b
import tongs
from costly import COLLIDING, dtype
from helpers import CASES, cases, run_python


def array_of_one(item: bytes) -> bytes:
    """Memo entries 1 to 3 hold what ARRAY_PARTS put there."""
    start = b"h\1" + b.row(b"h\3", b.row(b.number(0)), b.blob(b"b")) + b"R"
    return start + b.row(b.number(1), b.row(b.number(1)), b"h\2", b"\x89", b"]" + item + b"a") + b"b"


ARRAY_PARTS = (
    b.symbol("numpy.core.multiarray", "_reconstruct") + b"q\1" + b.symbol("numpy", "ndarray") + b"q\3"
    + dtype("O8", b.text("|"), b"NNN", b.number(-1), b.number(-1), b.number(63)) + b"q\2"
)  # fmt: skip


class Hostile(unittest.TestCase):
    def refused(self, content: bytes, cause: str, max_memory: str = "64M") -> None:
        with self.assertRaisesRegex(tongs.Error, cause) as caught:
            tongs.load(content, max_memory=max_memory, max_work="8M")
        self.assertEqual(caught.exception.status, "limit")

    def test_broken_files_are_refused_and_traps_survived(self) -> None:
        for path, expected in cases("broken"):
            ending = self.assertRaises(tongs.Error) if "refused" in expected else contextlib.suppress(tongs.Error)
            with self.subTest(path.name), ending:
                tongs.load(path, max_memory="64M")

    def test_no_payload_runs(self) -> None:
        code = f"""
import contextlib, pathlib, tongs
for path in pathlib.Path({str(CASES / "scan")!r}).iterdir():
    with contextlib.suppress(tongs.Error):
        tongs.load(path)
"""
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual((run_python(code, cwd=folder), os.listdir(folder)), ("", []))

    def test_an_error_has_its_place_and_survives_pickling(self) -> None:
        with self.assertRaises(tongs.Error) as caught:
            tongs.load(b.torch_zip(b"N\xff"))
        for error in (caught.exception, pickle.loads(pickle.dumps(caught.exception))):
            self.assertEqual((error.status, error.record, error.offset), ("malformed", "data.pkl", 3))
            self.assertEqual(str(error), f"data.pkl: byte 3: {error.cause}")

    def test_deep_nests(self) -> None:
        self.refused(b.program(b"]" * 200_000 + b"a" * 199_999), "deep")
        self.refused(b.program(b"})" + b"\x85" * 200_000 + b"Ns"), "deep|max-")

    def test_depth_that_is_built_up_through_the_memo(self) -> None:
        self.refused(b.program(b"(Nq\0" + b"h\0\x85q\0" * 100_000 + b"l"), "deep")
        self.refused(b.program(ARRAY_PARTS + b"(Nq\0" + (array_of_one(b"h\0") + b"q\0") * 5000 + b"l"), "deep")

    def test_a_long_chain_that_loads_is_freed_without_recursion(self) -> None:
        code = "import sys, tongs; last = tongs.load(sys.stdin.buffer.read())[-1]; del last; print('freed')"
        links = [b"]h\0a", b"}Nh\0s", b"h\1h\0\x85R", b"h\2)RNh\0s", b"h\3)Rh\0a", b"h\4)RNh\0s"]
        classes = [("acme", "Link"), *(("collections", name) for name in ("OrderedDict", "deque", "defaultdict"))]
        names = b"".join(b.symbol(*name) + b"q%c" % i for i, name in enumerate(classes, 1))
        for link in links:
            with self.subTest(link):
                self.assertEqual(
                    run_python(code, b.program(names + b"(Nq\0" + (link + b"q\0") * 150_000 + b"l")), "freed"
                )

    def test_attributes_cannot_replace_what_an_array_is(self) -> None:
        ndarray = b.symbol("numpy", "ndarray")
        strings = dtype("S1", b.text("|"), b"NNN", b.number(1), b.number(1), b.number(0))
        state = b.row(b.number(1), b.row(b.number(1)), strings, b"\x89", b.blob(b"a"))
        start = b.row(ndarray, b.row(b.number(0)), b.blob(b"b"))
        array = b.call(b.symbol("dill._dill", "_create_array"), b"N", start, state, b.mapping(data=b.blob(b"z")))
        self.assertEqual(tongs.load(b.program(array, 3)).tolist(), [b"a"])

    def test_a_cut_zip_is_malformed(self) -> None:
        with self.assertRaises(tongs.Error) as caught:
            tongs.load(b.torch_zip(b"N")[:60])
        self.assertEqual(caught.exception.status, "malformed")

    def test_colliding_keys(self) -> None:
        numbers = [b.number(key) for key in COLLIDING]
        self.refused(b.program(b"}(" + b"N".join(numbers) + b"Nu"), "collide")
        self.refused(b.program(b"}(" + b"\x85N".join(numbers) + b"\x85Nu"), "collide")
        self.refused(b.program(b"\x8f(" + b"".join(numbers) + b"\x90", 4), "collide")
        self.refused(b.program(b"(" + b"".join(numbers) + b"\x91", 4), "collide")

    def test_huge_keys(self) -> None:
        self.refused(b.program(b"})" + b"2\x86" * 60 + b"Ns"), "max-work")
        integer = b"\x8b" + struct.pack("<I", 400_000) + b"\x71" * 400_000
        self.refused(b.program(integer + b"q\0(" + b"}h\0Ns" * 50_000 + b"l"), "max-work")

    def test_shared_values_are_not_expanded(self) -> None:
        got = tongs.load(CASES / "broken/doubling-lists.pkl")
        self.assertIs(got[0], got[1])

    def test_zero_strides(self) -> None:
        vast = tongs.load(CASES / "broken/stride-zero-terabyte.pt", max_memory="1M")["w"]
        self.assertEqual((vast.nbytes, vast.strides), (1 << 40, (0, 0)))
        with self.assertRaisesRegex(tongs.Error, "max-expansion"):
            tongs.open(CASES / "broken/stride-zero-terabyte.pt").tensors["w"].numpy()
        modest = tongs.load(b.torch_zip(b.tensor(b.storage(), 0, (1000, 4), (0, 1))))
        self.assertEqual((modest.shape, modest.strides), ((1000, 4), (0, 4)))

    def test_one_string_of_bytes_copied_many_times(self) -> None:
        start = b.row(b.blob(bytes(1 << 20))) + b"q\0" + b.symbol("builtins", "bytearray") + b"q\1"
        self.refused(b.program(start + b"(" + b"h\1h\0R" * 25 + b"l"), "max-memory", max_memory="8M")

    def test_a_storage_that_inflates(self) -> None:
        size = 32 << 20
        packed = {"method": 8, "packed": b.deflate([bytes(size)])}
        body = b.program(b.tensor(b.storage("0", size // 4)))
        members = [("m/data.pkl", body), ("m/data/0", bytes(size), packed), ("m/version", b"3\n")]
        self.refused(b.raw_zip(members), "max-memory", max_memory="8M")

    def test_no_array_of_pointers_is_laid_over_bytes(self) -> None:
        state = b.mapping(dtype=b.text("|O"), shape=b.row(b.number(1)), fortran_order=b"\x89", data=b.blob(b"A" * 8))
        for made in (b.call(b.symbol("numpy", "ndarray")), b.instance("numpy", "ndarray")):
            self.assertIsInstance(tongs.load(b.program(made + state + b"b")), tongs.Object)

    def test_a_dtype_that_doubles_stays_inert(self) -> None:
        empty = dtype("V0", b.text("|"), b"NNN", b.number(0), b.number(1), b.number(0))
        fields = b.mapping(a=b.row(b"h\0", b.number(0)), b=b.row(b"h\0", b.number(0)))
        pair = dtype("V0", b.text("|"), b"N", b.row(b.text("a"), b.text("b")), fields, b"K\0K\1K\x10")
        self.assertIsInstance(tongs.load(b.program(empty + (b"q\0" + pair) * 3)), np.dtype)
        self.assertIsInstance(tongs.load(b.program(empty + (b"q\0" + pair) * 60)), tongs.Object)

    def test_a_constructor_gets_small_arguments_alone(self) -> None:
        huge = b.number(7**50_000)
        self.assertIsInstance(
            tongs.load(b.program(b.call(b.symbol("builtins", "range"), b"K\0", huge, huge))), tongs.Object
        )

    def test_damaged_files_load_or_raise_error(self) -> None:
        chance, loaded = random.Random(0), 0
        for name in ("wild/numpy-2.pkl", "wild/numpy-5.pkl", "core/plain-2.pkl", "wild/quantized-stream.pt"):
            for _ in range(400):
                content = bytearray((CASES / name).read_bytes())
                content[chance.randrange(len(content))] = chance.choice(content)
                with contextlib.suppress(tongs.Error):
                    tongs.load(bytes(content), max_memory="64M")
                    loaded += 1
        self.assertGreater(loaded, 100)
