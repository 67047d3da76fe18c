"""`convert`: what it writes, and that it writes nothing else."""

import contextlib
import gzip
import json
import os
import random
import resource
import shutil
import signal
import struct
import subprocess
import time
import unittest
import zlib
from pathlib import Path
from typing import Any

from support import CASES, HOSTILE, TONGS, CommandTest, View, expected, floats, unix_only, write_checkpoint

TRAINING = CASES / "core/training.pt"


class Convert(CommandTest):
    def checkpoint(self, entries: dict[str, object], content: bytes = floats(1, 2, 3, 4)) -> Path:
        return write_checkpoint(self.folder / "in.pt", entries, {"0": content})

    def converted(self, *words: object) -> dict[str, tuple[str, list[int], bytes]]:
        """Converts, and reads the result as strictly as the safetensors package does."""
        self.output("convert", "--force", *words, "out")
        raw = (self.folder / "out").read_bytes()
        start = 8 + struct.unpack_from("<Q", raw)[0]
        header: dict[str, Any] = json.loads(raw[8:start])
        self.assertEqual(header.pop("__metadata__"), {"format": "pt"})
        tensors, end = {}, start
        for name, entry in sorted(header.items(), key=lambda item: item[1]["data_offsets"]):
            first, last = (start + offset for offset in entry["data_offsets"])
            self.assertEqual(first, end)
            self.assertEqual(first % {"64": 8, "32": 4, "16": 2}.get(entry["dtype"][-2:], 1), 0, name)
            tensors[name], end = (entry["dtype"], entry["shape"], raw[first:last]), last
        self.assertEqual(end, len(raw))
        return tensors

    def test_bytes_are_those_that_pytorch_reads(self) -> None:
        for case in (
            "core/views.pt",
            "core/big-endian.pt",
            "core/tar-pax.pth",
            "wild/gzipped.pt.gz",
            "wild/quantized.pt",
        ):
            with self.subTest(case):
                tensors = self.converted(CASES / case)
                for want in expected(case)["tensors"]:
                    self.assertEqual(f"{zlib.crc32(tensors[want['name']][2]):08x}", want["crc32"])

    def test_tied_and_transposed_tensors_are_written_densely(self) -> None:
        path = self.checkpoint({HOSTILE: View("0", [4]), "tied": View("0", [4]), "t": View("0", [2, 2], [1, 2])})
        row = ("F32", [4], floats(1, 2, 3, 4))
        self.assertEqual(self.converted(path), {HOSTILE: row, "tied": row, "t": ("F32", [2, 2], floats(1, 3, 2, 4))})

    def test_a_transpose_larger_than_the_memory_is_put_together_from_blocks(self) -> None:
        rows, columns = 2501, 2003
        stored = random.Random(0).randbytes(rows * columns)
        plain = self.checkpoint({"t": View("0", [rows, columns], [1, rows], "ByteStorage", 1)}, stored)
        packed = self.folder / "in.pt.gz"
        packed.write_bytes(gzip.compress(plain.read_bytes(), 1))
        dense = b"".join(stored[row::rows] for row in range(rows))
        for path in (plain, packed):
            self.assertTrue(self.converted("--max-memory=4M", path)["t"][2] == dense, path)

    def test_large_data_starts_on_a_boundary_of_pages(self) -> None:
        tensors = self.converted(self.checkpoint({"w": View("0", [2**24], [0])}))
        self.assertTrue(tensors["w"][2] == floats(1) * 2**24)
        self.assertEqual((self.folder / "out").stat().st_size, 2**16 + 2**26)

    def test_dtype_casts_only_floating_point(self) -> None:
        entries = {"b": View("1", [3], storage="ByteStorage", itemsize=1), "f": View("0", [2])}
        path = write_checkpoint(self.folder / "in.pt", entries, {"0": floats(1.5, 0.1), "1": b"abc"})
        self.assertEqual(
            self.converted("--dtype=float16", path),
            {"b": ("U8", [3], b"abc"), "f": ("F16", [2], struct.pack("<2e", 1.5, 0.1))},
        )

    def test_dtype_spares_the_scales_of_quantized_tensors(self) -> None:
        case = "wild/quantized.pt"
        self.output("convert", "--to=torch", "--dtype=float16", "--include=*.scale*", CASES / case, "flat.pt")
        stored = {"tensor.scale": ("F64", [], struct.pack("<d", 0.1))}
        stored["channel.scales"] = ("F64", [2], struct.pack("<2d", *struct.unpack("<2f", floats(0.1, 0.2))))
        for words in (("--dtype=float16", CASES / case), ("flat.pt",)):
            tensors = self.converted(*words)
            self.assertEqual({name: tensors[name] for name in stored}, stored)

    def test_key_drops_the_prefix(self) -> None:
        path = self.checkpoint({"module.w": View("0", [4]), "other": View("0", [1])})
        self.assertEqual(list(self.converted("--key", "module", path)), ["w"])

    def test_it_says_what_it_left_out(self) -> None:
        path = self.checkpoint({"w": View("0", [4]), "config": {"lr": 0.1}, "epoch": 7})
        self.assertIn("2 values that are not tensors: epoch, config.lr", self.run_both("convert", path, "out")[1])
        self.assertEqual(
            self.answer("convert", path, "out2")["left_out"], {"count": 2, "names": ["epoch", "config.lr"]}
        )
        self.assertEqual(self.run_both("convert", self.checkpoint({"w": View("0", [4])}), "out3")[1], "")

    def test_an_unwritable_tensor_is_never_dropped_silently(self) -> None:
        wide = View("0", [1], storage="ComplexDoubleStorage", itemsize=16)
        for name, view, reason in [
            ("z", wide, "'z' (complex128)"),
            ("__metadata__", View("0", [1]), "reserves"),
            ("\ud800", View("0", [1]), "not valid Unicode"),
        ]:
            with self.subTest(reason):
                path = self.checkpoint({name: view})
                self.assertIn(reason, self.refusal("convert", path, "refused"))
                self.assertIn(
                    "left out tensor", self.run_both("convert", "--force", "--skip-unwritable", path, "out")[1]
                )
                self.assertEqual(
                    self.answer("convert", "--force", "--skip-unwritable", path, "out")["skipped_tensors"], [name]
                )
        self.assertIn("meta tensor", self.refusal("convert", CASES / "wild/meta.pt", "refused"))
        self.assertFalse((self.folder / "refused").exists())

    def test_expansion_is_limited_for_one_tensor_and_for_all(self) -> None:
        self.assertIn(
            "--max-expansion", self.refusal("convert", self.checkpoint({"w": View("0", [2**38], [0])}), "out")
        )
        path = self.checkpoint({str(i): View("0", [2**18]) for i in range(400)}, bytes(2**20))
        self.assertIn("--max-expansion", self.refusal("convert", path, "out"))
        self.assertIn("--max-expansion", self.refusal("ls", "--checksum", path))

    @unix_only
    def test_only_force_replaces_and_keeps_the_mode(self) -> None:
        old = self.write("out", b"old")
        old.chmod(0o600)
        self.assertIn("--force", self.refusal("convert", TRAINING, "out"))
        self.assertEqual(old.read_bytes(), b"old")
        self.assertTrue(self.converted(TRAINING))
        self.assertEqual((os.listdir(self.folder), old.stat().st_mode & 0o777), (["out"], 0o600))

    def test_the_input_is_never_replaced(self) -> None:
        path = self.checkpoint({"w": View("0", [4])})
        os.link(path, self.folder / "hard")
        os.symlink(path, self.folder / "soft")
        for name in "in.pt", "./in.pt", "hard", "soft":
            self.assertIn("input", self.refusal("convert", "--force", path, name))
        shutil.copytree(CASES / "archives/checkpoint-unzipped", self.folder / "unzipped")
        self.assertIn("input", self.refusal("convert", "--force", "unzipped", "unzipped/data.pkl"))

    def test_a_shard_is_never_replaced_but_an_earlier_output_is(self) -> None:
        self.checkpoint({"w": View("0", [4])})
        index = self.write("pytorch_model.bin.index.json", b'{"metadata": {}, "weight_map": {"w": "in.pt"}}')
        self.assertIn("input", self.refusal("convert", "--force", index, "in.pt"))
        self.write("model.safetensors", b"old")
        self.assertEqual(self.answer("convert", "--force", index, "model.safetensors")["tensors"], 1)

    def test_only_a_regular_file_is_replaced(self) -> None:
        os.mkfifo(self.folder / "pipe")
        self.assertIn("not a regular file", self.refusal("convert", "--force", TRAINING, "pipe"))
        self.assertIn("cannot create", self.refusal("convert", TRAINING, "absent/out"))

    @unix_only
    def test_a_failure_leaves_the_old_file_alone(self) -> None:
        old = self.write("out", b"old")
        self.assertIn("CRC", self.refusal("convert", "--force", CASES / "broken/zip-flipped-bit.pt", "out"))

        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.assertIn("cannot write", self.refusal("convert", "--force", TRAINING, "out", preexec_fn=limit_files))
        self.assertEqual((os.listdir(self.folder), old.read_bytes()), (["out"], b"old"))

    def stopped_midway(self) -> "subprocess.Popen[bytes]":
        """A conversion of 200 MB, stopped while its output is open."""
        path = self.checkpoint({"w": View("0", [25000000, 2], [0, 1])})
        child = subprocess.Popen([TONGS, "convert", path, "out"], cwd=self.folder, stderr=subprocess.PIPE)
        self.addCleanup(child.kill)
        while True:
            child.send_signal(signal.SIGSTOP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(child.pid, os.WUNTRACED)[1]))
            with contextlib.suppress(OSError):
                files = [os.readlink(link) for link in Path(f"/proc/{child.pid}/fd").iterdir()]
                if any(file.startswith(str(self.folder)) and file != str(path) for file in files):
                    return child
            child.send_signal(signal.SIGCONT)
            time.sleep(0.0005)

    @unittest.skipUnless(os.path.isdir("/proc/self/fd"), "needs /proc")
    def test_a_signal_leaves_nothing(self) -> None:
        child = self.stopped_midway()
        child.send_signal(signal.SIGTERM)
        child.send_signal(signal.SIGCONT)
        child.communicate()
        self.assertEqual((child.returncode, os.listdir(self.folder)), (-signal.SIGTERM, ["in.pt"]))

    @unittest.skipUnless(os.path.isdir("/proc/self/fd"), "needs /proc")
    def test_a_file_that_appears_meanwhile_stays(self) -> None:
        child = self.stopped_midway()
        other = self.write("out", b"other")
        child.send_signal(signal.SIGCONT)
        self.assertIn(b"exists already", child.communicate()[1])
        self.assertEqual((child.returncode, other.read_bytes()), (2, b"other"))
