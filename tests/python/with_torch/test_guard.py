"""tongs.guard, around calls of torch.load and joblib.load. tests/libraries has it around other people's code."""

import io
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import test_torch_load
import torch
from test_torch_load import Hostile, Net, calls, everything, saved

import tongs
from helpers import CASES, run_python
from likeness import likeness

NET = "test_torch_load.Net"


def loaders():
    return torch.load, torch.serialization.load, joblib.load, joblib.numpy_pickle.load


class Guard(test_torch_load.Case):
    def test_hostile_files_are_stopped_and_the_loaders_come_back(self):
        before, path = loaders(), self.written(saved(Hostile()))
        joblib.dump([np.arange(3), Hostile()], dumped := self.folder / "model.joblib", compress=3)
        with self.assertRaises(ZeroDivisionError), tongs.guard():
            for load in loaders()[:2]:
                self.assertRaises(tongs.Error, load, path, weights_only=False)
                self.assertRaises(TypeError, load, path, allow="test_torch_load.payload")
            for load in loaders()[2:]:
                self.assertRaises(tongs.Error, load, dumped)
            self.assertRaises(tongs.Error, torch.storage._load_from_bytes, path.read_bytes())
            raise ZeroDivisionError
        self.assertEqual((calls, loaders()), ([], before))

    def test_safe_files_load_as_before(self):
        path = self.written(saved(everything()))
        expected = likeness(torch.load(path, weights_only=False))
        with tongs.guard():
            self.assertEqual(likeness(torch.load(f=path, map_location="cpu", weights_only=True)), expected)

    def test_joblib_with_each_compression_and_source(self):
        value = {**everything(), "objects": np.array([None, "a"]), "big": np.arange(9, dtype=">i4").reshape(3, 3).T}
        del value["views"], value["kinds"]
        path = self.folder / "model.joblib"
        for compress in (0, 3, "gzip", "bz2", "xz", "lzma", "lz4"):
            joblib.dump(value, path, compress=compress)
            expected = likeness(joblib.load(path))
            with self.subTest(compress), tongs.guard():
                self.assertEqual(likeness(joblib.load(filename=path)), expected)
                self.assertEqual(likeness(joblib.load(io.BytesIO(path.read_bytes()))), expected)

    def test_joblib_maps_arrays(self):
        joblib.dump([np.arange(4), np.ones(2)], path := self.folder / "model.joblib")
        with tongs.guard():
            loaded = joblib.load(path, mmap_mode="r")
            self.assertRaisesRegex(tongs.Error, "cannot read", joblib.load, CASES / "wild/arrays.npz")
        self.assertEqual([(type(it), it.tolist()) for it in loaded], [(np.memmap, [0, 1, 2, 3]), (np.memmap, [1, 1])])

    def test_the_innermost_policy_holds(self):
        path = self.written(saved(Net()))
        with tongs.guard(allow=NET):
            with tongs.guard():
                self.assertRaises(tongs.Error, torch.load, path)
            self.assertIsInstance(torch.load(path), Net)

    def test_a_thread_has_its_own_guard_or_else_the_newest(self):
        path, entered, done = self.written(saved(Net())), threading.Event(), threading.Event()

        def lenient():
            with tongs.guard(allow=NET):
                entered.set()
                done.wait(120)
                return torch.load(path)

        before = loaders()
        with ThreadPoolExecutor(2) as pool:
            with tongs.guard():
                self.assertIsInstance(pool.submit(torch.load, path, weights_only=False).exception(), tongs.Error)
                other = pool.submit(lenient)
                self.assertTrue(entered.wait(120))
                self.assertRaises(tongs.Error, torch.load, path)
            done.set()
            self.assertIsInstance(other.result(), Net)
        self.assertEqual(loaders(), before)

    def test_a_name_that_was_imported_inside_is_plain_again_outside(self):
        path = self.written(saved(Net()))
        with tongs.guard():
            from torch import load
        self.assertIsInstance(load(path, weights_only=False), Net)
        with tongs.guard():
            self.assertRaises(tongs.Error, load, path, weights_only=False)

    def test_the_guarded_functions_can_be_sent_to_a_pool(self):
        with tongs.guard():
            self.assertEqual(pickle.loads(pickle.dumps(loaders())), loaders())

    def test_a_wrong_option_raises_at_once(self):
        for wrong, kind in (({"allow": "*"}, ValueError), ({"key": "a"}, TypeError)):
            with self.assertRaises(kind), tongs.guard(**wrong):
                self.fail("it was entered")

    def test_a_package_that_is_first_imported_inside(self):
        printed = run_python(f"""if True:
            import tongs
            with tongs.guard(deny="numpy.*"):
                from joblib import load
                try:
                    load({str(CASES / "wild/arrays.joblib")!r})
                except tongs.Error as error:
                    print(error.report.verdict)""")
        self.assertEqual(printed, "dangerous")
