"""Small files that ask for much are refused by name of a flag, and honest ones of the same build are not."""

import bz2
import gzip
import os
import pickle
import random
import subprocess
import zipfile
from pathlib import Path

from support import TONGS, CommandTest, View, opcodes, unix_only, write_checkpoint

# With these, a file has little more than its own size earns, so that each refusal comes quickly.
LITTLE = ("--max-work", "1M", "--max-expansion", "1M")
MIB = 1 << 20


def shared(value: object, times: int) -> bytes:
    """A list that holds one value so many times."""
    return b"\x80\x02" + opcodes(value) + b"r\xff\xff\0\0" + b"0(" + b"j\xff\xff\0\0" + b"2" * (times - 1) + b"l."


def of_bytes(shape: list[int], stride: list[int]) -> View:
    return View("0", shape, stride, "ByteStorage", 1)


class CostTest(CommandTest):
    def deflated(self, entries: dict[str, View], record: bytes) -> Path:
        stored = write_checkpoint(self.folder / "stored.pt", entries, {"0": record})
        path = self.folder / "deflated.pt"
        with zipfile.ZipFile(stored) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as target:
            for name in source.namelist():
                target.writestr(name, source.read(name))
        return path

    def test_printing_is_charged_by_what_each_value_costs(self) -> None:
        self.assertEqual(self.answer("show", *LITTLE, self.write("cheap", shared(10, 8000))), [10] * 8000)
        for value in ([2.2250738585072011e-308] * 20, 10**400, "\u202e" * 80):
            with self.subTest(value=str(value)[:20]):
                self.assertIn(
                    "--max-work", self.refusal("show", "--json", *LITTLE, self.write("a", shared(value, 8000)))
                )

    def test_an_honest_pickle_earns_its_own_printing(self) -> None:
        numbers = random.Random(1)
        value = [{"id": i, "x": numbers.random(), "tags": ["a", None, True]} for i in range(30_000)]
        plain = pickle.dumps(value, 4)
        for content in (plain, gzip.compress(plain)):
            self.assertEqual(self.answer("show", *LITTLE, self.write("honest", content)), value)

    def test_a_short_compressed_pickle_may_print_many_values(self) -> None:
        path = self.write("labels", gzip.compress(pickle.dumps([0] * 100_000)))
        self.assertEqual(self.answer("show", "--max-work", "1M", path), [0] * 100_000)

    def test_hashing_and_calls_are_charged_beyond_their_bytes(self) -> None:
        starts = {b"h\0Ns": b"}" + opcodes("key"), b"h\0b": b"cargparse\nNamespace\n)\x81}"}
        for repeated, start in starts.items():
            with self.subTest(repeated=repeated):
                path = self.write("a", gzip.compress(b"\x80\x02" + start + b"q\x000" + repeated * 150_000 + b"."))
                self.assertIn("--max-work", self.refusal("ls", *LITTLE, path))

    def test_zeros_that_deflate_as_far_as_they_can_are_converted(self) -> None:
        path = self.deflated({"w": of_bytes([32 * MIB], [1])}, bytes(32 * MIB))
        self.assertLess(path.stat().st_size, 32 * MIB // 1000)
        self.assertGreater(self.answer("convert", *LITTLE, path, "out")["bytes"], 32 * MIB)

    def test_cat_prints_a_record_whole_or_not_at_all(self) -> None:
        path = self.deflated({"w": of_bytes([1], [1])}, bytes(32 * MIB))
        self.assertIn("--max-work", self.refusal("cat", *LITTLE, path, "data/0"))
        self.assertEqual(self.run_raw("cat", path, "data/0").stdout, bytes(32 * MIB))

    def test_tied_tensors_do_not_multiply_what_decompression_gave(self) -> None:
        path = self.deflated({f"w{i}": of_bytes([8 * MIB], [1]) for i in range(32)}, bytes(8 * MIB))
        self.assertIn("--max-expansion", self.refusal("convert", *LITTLE, path, "out"))
        self.assertIn("--max-expansion", self.refusal("ls", "--checksum", *LITTLE, path))
        self.assertFalse((self.folder / "out").exists())

    def test_a_cast_counts_by_the_bytes_that_it_writes(self) -> None:
        path = self.deflated({"w": View("0", [4 * MIB], [1], "HalfStorage", 2)}, bytes(8 * MIB))
        self.assertIn("--max-expansion", self.refusal("convert", "--dtype", "float32", *LITTLE, path, "out"))
        self.output("convert", "--dtype", "float16", *LITTLE, path, "out")

    def test_strides_that_scatter_every_element_are_charged(self) -> None:
        path = self.deflated({"w": of_bytes([2] * 24, [1 << i for i in range(24)])}, bytes(16 * MIB))
        self.assertIn("--max-work", self.refusal("ls", "--checksum", *LITTLE, path))

    @unix_only
    def test_bzip2_is_charged_for_blocks_that_are_slow_to_decode(self) -> None:
        limits = ("--max-work", "1M", "--max-expansion", "4M")
        runs = self.write("runs.bz2", bz2.compress(pickle.dumps(bytes(3 * MIB))))
        slow = self.write("slow.bz2", bz2.compress(pickle.dumps(random.Random(1).randbytes(256) * 12288)))
        self.output("ls", *limits, runs)
        self.assertIn("--max-work", self.refusal("ls", *limits, slow))

    def test_convert_publishes_nothing_from_an_input_that_changes(self) -> None:
        path = self.deflated({"w": of_bytes([128 * MIB], [0])}, b"1")
        with subprocess.Popen([TONGS, "convert", path, "out"], cwd=self.folder, stderr=subprocess.PIPE) as command:
            second = 0
            while command.poll() is None:
                second += 1
                os.utime(path, (second, second))
            self.assertIn(b"has changed", command.communicate()[1])
        self.assertEqual(command.returncode, 2)
        self.assertEqual(sorted(os.listdir(self.folder)), ["deflated.pt", "stored.pt"])
