"""Paths, bytes and file objects; documents; threads and signals."""

import gc
import gzip
import io
import random
import tempfile
import unittest
import weakref
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

import builders as b
import tongs
from helpers import CASES, SAMPLES, CountingFile, cases, checkpoint, run_python
from tongs._sources import BLOCK, MOST_AHEAD, BlockReader


class Dribble(io.BytesIO):
    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(min(size or 0, 100))


class Failing(CountingFile):
    fails_at = 0
    error = OSError("the line is down")

    def read(self, size: int | None = -1, /) -> bytes:
        if self.reads == self.fails_at:
            raise self.error
        return super().read(size)


class Sources(unittest.TestCase):
    def test_every_kind_of_source(self) -> None:
        content = checkpoint(3, 4000)
        with tempfile.NamedTemporaryFile(suffix="\udcff.pt") as file:
            file.write(content)
            file.flush()
            source: Any
            in_memory = content, bytearray(content), memoryview(content), Dribble(content)
            for source in (file.name, Path(file.name), file, *in_memory):
                with self.subTest(type(source).__name__):
                    self.assertEqual(tongs.scan(source).verdict, "safe")
                    self.assertEqual(tongs.load(source)["w2"].tobytes(), b"\2" * 4000)

    def test_other_things_are_no_source(self) -> None:
        source: Any
        for source in (None, 3, io.StringIO("N.")):
            with self.subTest(source), self.assertRaises(TypeError):
                tongs.scan(source)

    def test_a_scan_of_1000_tensors_takes_a_few_reads(self) -> None:
        file = CountingFile(checkpoint(1000, 32 << 10))
        self.assertEqual(tongs.scan(file).verdict, "safe")
        self.assertLessEqual(file.reads, 6)
        self.assertLess(file.bytes_read, 1 << 20)

    def test_a_tensor_is_read_alone(self) -> None:
        file = CountingFile(checkpoint(32, 1 << 20))
        with tongs.open(file) as document:
            self.assertEqual(document.tensors["w20"].numpy().tobytes(), bytes([20]) * (1 << 20))
        self.assertLess(file.bytes_read, 3 << 20)  # reading ahead can double it

    def test_a_load_reads_the_file_about_once_in_large_pieces(self) -> None:
        for content in (checkpoint(1000, 16 << 10), gzip.compress(checkpoint(8, 1 << 20), 1)):
            file = CountingFile(content)
            tongs.load(file)
            self.assertLess(file.reads, 50)

    def test_blocks_give_the_bytes_of_the_file(self) -> None:
        chance = random.Random(0)
        content = chance.randbytes(3 * MOST_AHEAD + 17)
        reader, offset = BlockReader(io.BytesIO(content)), 0
        for _ in range(600):
            offset = chance.choice([offset, offset, chance.randrange(len(content))])
            size = min(chance.randrange(chance.choice([9, BLOCK, BLOCK, 2 * MOST_AHEAD])), len(content) - offset)
            self.assertTrue(reader.read(offset, size) == content[offset : offset + size])
            offset += size

    def test_the_exception_of_each_read_comes_back_as_itself(self) -> None:
        content = checkpoint(4, 1 << 20)
        for job in (tongs.scan, tongs.load, lambda file: tongs.open(file).tensors["w2"].numpy()):
            job(whole := CountingFile(content))
            for nth in range(whole.reads):
                file = Failing(content)
                file.fails_at = nth
                with self.assertRaises(OSError) as caught:
                    job(file)
                self.assertIs(caught.exception, Failing.error)

    def test_a_file_that_shrinks_is_an_error(self) -> None:
        file = io.BytesIO(checkpoint(4, 1 << 20))
        with tongs.open(file) as document, self.assertRaises(tongs.Error) as caught:
            file.truncate(5 << 19)
            document.tensors["w2"].numpy()
        self.assertEqual(caught.exception.status, "io")


class Documents(unittest.TestCase):
    def test_every_case_has_the_tensors_that_pytorch_reads(self) -> None:
        for path, expected in cases("core", "archives", "wild"):
            for want in (t for t in expected.get("tensors", ()) if "name" in t):
                with self.subTest(path.name, tensor=want["name"]), tongs.open(path) as document:
                    tensor = document.tensors[want["name"]]
                    for field in want.keys() & {"dtype", "device", "role"}:
                        self.assertEqual(getattr(tensor, field), want[field])
                    self.assertEqual(list(tensor.shape), want.get("shape", list(tensor.shape)))
                    if want.get("crc32") and (array := tensor.numpy()).dtype.name == tensor.dtype:
                        self.assertEqual((array.shape, f"{zlib.crc32(array):08x}"), (tensor.shape, want["crc32"]))

    def test_a_meta_tensor_has_no_data(self) -> None:
        with tongs.open(CASES / "wild/meta.pt") as document, self.assertRaisesRegex(tongs.Error, "meta"):
            next(t for t in document.tensors.values() if t.device == "meta").numpy()

    def test_a_tensor_may_be_larger_than_max_memory_and_has_its_crc_checked(self) -> None:
        content = bytearray(checkpoint(1, 40 << 20))
        self.assertEqual(tongs.open(content, max_memory="1M").tensors["w0"].numpy().shape, (10 << 20,))
        content[35 << 20] = 1
        for job in (tongs.load, lambda source: tongs.open(source).tensors["w0"].numpy()):
            with self.assertRaises(tongs.Error) as caught:
                job(content)
            self.assertEqual(caught.exception.status, "checksum")
            self.assertIn("data/0", caught.exception.record)

    def test_closing_lets_go_of_the_source_and_not_of_arrays(self) -> None:
        file = CountingFile(checkpoint(2, 16))
        watched = weakref.ref(file)
        with tongs.open(file) as document:
            del file
            gc.collect()
            tensor = document.tensors["w1"]
            array = tensor.numpy()
            self.assertEqual(document.report.verdict, "safe")
        self.assertIsNone(watched())
        self.assertEqual(array.tobytes(), b"\1" * 16)
        with self.assertRaisesRegex(ValueError, "closed"):
            tensor.numpy()

    def test_closing_in_the_middle_of_a_read(self) -> None:
        class Closing(io.BytesIO):
            document: tongs.Document | None = None

            def read(self, size: int | None = -1, /) -> bytes:
                if self.document:
                    self.document.close()
                return super().read(size)

        file = Closing(checkpoint(3, 1 << 20))
        file.document = tongs.open(file)
        self.assertEqual(file.document.tensors["w1"].numpy().tobytes(), b"\1" * (1 << 20))

    def test_threads_share_a_document(self) -> None:
        content = checkpoint(40, 100_000)
        for source in (content, io.BytesIO(content), io.BytesIO(gzip.compress(content, 1))):
            with tongs.open(source) as document, ThreadPoolExecutor(4) as pool:
                arrays = pool.map(tongs.Tensor.numpy, document.tensors.values())
                self.assertEqual([np.unique(array.view("u1")).tolist() for array in arrays], [[i] for i in range(40)])

    def test_safe_only(self) -> None:
        with self.assertRaises(tongs.Error) as caught:
            tongs.open(SAMPLES / "flagged.pkl", safe_only=True)
        self.assertEqual(caught.exception.status, "refused")
        self.assertEqual(tongs.open(SAMPLES / "flagged.pkl").report.verdict, "dangerous")


class Interruption(unittest.TestCase):
    def test_another_thread_runs_during_a_scan_and_its_ctrl_c_ends_it(self) -> None:
        """The scan would take hours. With so long a switch interval, the thread runs only once the GIL is released."""
        code = """
import signal, sys, threading, tongs
content, may_start = sys.stdin.buffer.read(), threading.Lock()
may_start.acquire()
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
threading.Thread(target=lambda: may_start.acquire() and signal.raise_signal(signal.SIGINT)).start()
try:
    may_start.release()
    tongs.scan(content, max_work="1000T")
except KeyboardInterrupt:
    print("interrupted")
"""
        endless = b.program(
            b"](" + b"K\1" * 1_000_000 + b"e\x85q\1" + b.symbol("builtins", "set") + b"q\0" + b"h\0h\1R0" * 1_000_000
        )
        self.assertEqual(run_python(code, endless), "interrupted")
