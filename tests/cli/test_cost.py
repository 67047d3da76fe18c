"""Small files that ask for much are refused by name of a flag, and honest ones of the same build are not."""

import bz2
import gzip
import json
import os
import pickle
import random
import resource
import subprocess
import zipfile
from functools import partial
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


def mapping(entries: dict[str, bytes]) -> bytes:
    return b"}(" + b"".join(text(key) + item for key, item in entries.items()) + b"u"


def text(words: str) -> bytes:
    return b"X" + len(words.encode()).to_bytes(4, "little") + words.encode()


def instance(module: str, name: str, state: dict[str, bytes]) -> bytes:
    return f"c{module}\n{name}\n".encode() + b")\x81" + mapping(state) + b"b"


def doubled(leaf: bytes, parent: bytes, levels: int) -> bytes:
    """Each level holds the one below, which is memo 0, as `parent` says."""
    return leaf + (b"q\x000" + parent) * levels


def layer(submodules: dict[str, bytes], **more: bytes) -> bytes:
    return instance("acme", "Layer", {"_parameters": b"}", "_modules": mapping(submodules), **more})


def names_files(names: list[str]) -> bytes:
    """A pickle of joblib before 0.10, whose arrays lie in these files."""
    state = {"subclass": b"cnumpy\nndarray\n", "allow_mmap": b"\x89"}
    arrays = (instance("joblib.numpy_pickle", "NDArrayWrapper", {"filename": text(name), **state}) for name in names)
    return b"\x80\x02(" + b"".join(arrays) + b"l."


def sets_one_key(times: int) -> bytes:
    """It takes about 20 steps a time, and leaves nothing."""
    return text("key") + b"q\x000}" + b"h\0Ns" * times + b"0"


TWICE = {"left": b"h\0", "right": b"h\0"}


class CostTest(CommandTest):
    def deflated(self, entries: dict[str, View], record: bytes) -> Path:
        stored = write_checkpoint(self.folder / "stored.pt", entries, {"0": record})
        path = self.folder / "deflated.pt"
        with zipfile.ZipFile(stored) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as target:
            for name in source.namelist():
                target.writestr(name, source.read(name))
        return path

    def archive(self, body: bytes, records: dict[str, bytes]) -> Path:
        path = self.folder / "archive.pt"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in {"data.pkl": b"\x80\x02" + body + b".", "version": b"3\n", **records}.items():
                archive.writestr(f"archive/{name}", content, zipfile.ZIP_STORED if name.startswith("data/") else None)
        return path

    def under_one_key(self, key: str, times: int) -> Path:
        tensor = of_bytes([1], [1]).pickled(b"1")
        return self.archive(mapping({key: b"(" + tensor + b"2" * (times - 1) + b"l"}), {"data/0": b"1"})

    def test_a_file_that_names_itself_earns_once(self) -> None:
        costly = gzip.compress(b"\x80\x02" + sets_one_key(20_000) + b"N.")
        self.output("scan", *LITTLE, self.write("own", names_files(["own"]) + costly), status=1)
        self.assertIn(
            "--max-work", self.output("scan", *LITTLE, self.write("own", names_files(["own"] * 20) + costly), status=2)
        )

    def test_links_to_one_shard_earn_once(self) -> None:
        shard = gzip.compress(
            b"\x80\x02" + sets_one_key(20_000) + b"N" + text(random.Random(1).randbytes(2000).hex()) + b"00}."
        )
        names = [f"{i}.bin" for i in range(20)]
        index = self.write("a.index.json", json.dumps({"weight_map": {name: name for name in names}}).encode())
        for name in names:
            self.write(name, shard)
        self.assertNotIn("--max-work", self.output("scan", *LITTLE, index, status=2))
        for name in names[1:]:
            (self.folder / name).unlink()
            (self.folder / name).symlink_to(names[0])
        self.assertIn("--max-work", self.output("scan", *LITTLE, index, status=2))

    def test_the_files_beside_a_pickle_share_a_few_descriptors(self) -> None:
        header = b"{'descr': '|u1', 'fortran_order': False, 'shape': (1,), }".ljust(117) + b"\n"
        names = [f"{i}.npy" for i in range(100)]
        for i, name in enumerate(names):
            self.write(name, b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header + bytes([i]))
        path = self.write("a.pkl", names_files(names * 2))
        few = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (32, 32))
        found = [tensor["stats"]["max"] for tensor in self.answer("ls", "--stats", path, preexec_fn=few)["tensors"]]
        self.assertEqual(found, [*range(100)] * 2)

    def test_only_the_size_of_a_file_pays_for_looking_inside_its_bytes(self) -> None:
        plain = (
            b"\x80\x03"
            + instance("acme", "Index", {"keys": b"(" + b"C\6\xff\xff\xff\xff\xff\xff" * 20_000 + b"l"})
            + b"."
        )
        words = ("scan", "--allow", "acme.Index", *LITTLE)
        self.output(*words, self.write("plain", plain))
        self.assertIn("--max-work", self.output(*words, self.write("packed", gzip.compress(plain)), status=2))

    def test_policy_lines_are_tried_only_as_far_as_the_budget_would_pay(self) -> None:
        for times, words in ((10, "these policy lines allow it"), (90_000, "scan it again")):
            with self.subTest(times=times):
                path = self.write(
                    "a", gzip.compress(b"\x80\x02" + sets_one_key(times) + instance("acme", "Net", {}) + b".")
                )
                self.assertIn(words, self.output("scan", "--max-work", "2M", "--max-expansion", "1M", path, status=1))

    def test_a_shared_submodule_is_charged_under_each_name(self) -> None:
        self.output("ls", *LITTLE, self.archive(doubled(layer({}), layer(TWICE), 12), {}))
        self.assertIn("--max-work", self.refusal("ls", *LITTLE, self.archive(doubled(layer({}), layer(TWICE), 16), {})))

    def test_a_long_name_is_charged_each_time_that_a_buffer_is_looked_up(self) -> None:
        path = self.archive(doubled(layer({}, _buffers=mapping({"k" * 50_000: b"}"})), layer(TWICE), 10), {})
        self.output("ls", *LITTLE, path)
        self.assertIn("--max-work", self.refusal("ls", "--state-dict", *LITTLE, path))

    def test_a_long_name_is_charged_each_time_that_a_script_member_is_looked_up(self) -> None:
        source = b'class M(Module):\n  __parameters__ = ["w", ]\n  __buffers__ = []\n'
        records = {"constants.pkl": b"\x80\x02).", "code/__torch__.py": source}

        def model(name: str) -> Path:
            leaf = instance("__torch__", "M", {name: b"N"})
            return self.archive(doubled(leaf, instance("__torch__", "M", TWICE), 13), records)

        self.output("ls", *LITTLE, model("k"))
        self.assertIn("--max-work", self.refusal("ls", *LITTLE, model("k" * 4000)))

    def test_the_names_of_tensors_are_charged_by_their_length(self) -> None:
        self.output("verify", *LITTLE, self.under_one_key("k", 1000))
        self.assertIn("--max-work", self.refusal("verify", *LITTLE, self.under_one_key("k" * 4000, 1000)))

    def test_escapes_in_a_header_are_charged(self) -> None:
        limits = ("--max-work", "1M", "--max-expansion", "2M")
        self.output("convert", *limits, self.under_one_key("k" * 3000, 300), "plain")
        self.assertIn("--max-work", self.refusal("convert", *limits, self.under_one_key("\u202e" * 1000, 300), "out"))

    def test_the_cells_of_statistics_are_charged(self) -> None:
        path = self.archive(b"(" + View("0", [1]).pickled(bytes(4)) + b"2" * 3499 + b"l", {"data/0": bytes(4)})
        self.output("ls", "--checksum", *LITTLE, path)
        self.assertIn("--max-work", self.refusal("ls", "--stats", *LITTLE, path))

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
