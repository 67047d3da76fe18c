"""tongs.torch_load, against torch.load on files that we wrote."""

import argparse
import collections
import datetime
import enum
import gc
import io
import itertools
import os
import pickle
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import numpy as np
import safetensors.torch
import torch

import builders as b
import tongs
from helpers import CASES, SAMPLES, cases, run_python
from likeness import likeness
from tongs import _checkpoints, _native, _stand_in
from tongs._options import ScanOptions, settle

calls = []


def payload(*arguments):
    """Harmless, and unknown to tongs."""
    calls.append(arguments)


class Hostile:
    def __reduce__(self):
        return payload, ()


class Stage(enum.Enum):
    FIT = 1


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = torch.nn.Linear(2, 2)

    def forward(self, batch):
        return self.inner(batch).relu()


def saved(value, zipped=True, protocol=2):
    torch.save(value, file := io.BytesIO(), _use_new_zipfile_serialization=zipped, pickle_protocol=protocol)
    return file.getvalue()


def everything():
    base, tagged = torch.arange(12.0).view(3, 4), torch.nn.Parameter(torch.ones(2))
    tagged.note = {"frozen": True}
    return {
        "args": argparse.Namespace(lr=0.1, out=Path("runs/1"), sizes=(1, 2)),
        "when": [datetime.datetime(2024, 1, 2, tzinfo=datetime.UTC), datetime.timedelta(3)],
        "recent": collections.deque([1, 2], maxlen=5),
        "counts": [collections.Counter("aab"), collections.defaultdict(list, a=[1]), {1, 2}, b"\xff", range(3)],
        "random": [np.random.default_rng(1), np.random.RandomState(2), np.float32(1.5), np.arange(3)],
        "views": [base, base, base.T, base[1:], base[:0], tagged, torch.randn(2, dtype=torch.complex64).conj()],
        "kinds": [base.to_sparse(), torch.quantize_per_tensor(base, 0.1, 3, torch.qint8), base.shape, torch.float16],
        "model": torch.nn.Sequential(torch.nn.Linear(4, 2), torch.nn.BatchNorm1d(2)),
    }


class Case(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)
        calls.clear()
        self.enterContext(warnings.catch_warnings(action="ignore"))
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def written(self, content, name="model.pt"):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def same(self, path, **arguments):
        expected = torch.load(path, weights_only=False, **arguments)
        self.assertEqual(likeness(tongs.torch_load(path, **arguments)), likeness(expected))


class Results(Case):
    def test_each_safe_case_that_torch_load_opens(self):
        compared = 0
        for path, _ in cases("core", "wild"):
            if tongs.scan(path).verdict != "safe":
                continue
            try:
                expected = likeness(torch.load(path, map_location="cpu", weights_only=False))
            except (RuntimeError, pickle.UnpicklingError, KeyError):
                continue
            for mmap in (False, True):
                with self.subTest(path.name, mmap=mmap):
                    self.assertEqual(likeness(tongs.torch_load(path, map_location="cpu", mmap=mmap)), expected)
            compared += 1
        self.assertGreater(compared, 40)

    def test_every_kind_of_value_in_each_format_and_protocol(self):
        for zipped, protocol in itertools.product((True, False), (2, 3, 4, 5)):
            with self.subTest(zipped=zipped, protocol=protocol):
                self.same(self.written(saved(everything(), zipped, protocol)))

    def test_a_model_of_an_allowed_class_runs(self):
        model, batch = Net(), torch.randn(3, 2)
        for zipped in (True, False):
            content = saved([model, Stage.FIT], zipped)
            loaded, stage = tongs.torch_load(content, allow=[f"{__name__}.Net", f"{__name__}.Stage"])
            self.assertTrue(torch.equal(loaded(batch), model(batch)))
            self.assertIs(stage, Stage.FIT)

    def test_each_form_of_map_location(self):
        path = CASES / "core/cuda-location.pt"
        by_name = {f"cuda:{number}": "cpu" for number in range(8)}
        for where in ("cpu", "meta", torch.device("cpu"), torch.device("meta"), by_name, lambda s, _: s):
            with self.subTest(where):
                self.same(path, map_location=where)
        self.same(SAMPLES / "checkpoint.pt", map_location=lambda storage, location: None)
        asked = [], []
        for load, seen in zip((torch.load, tongs.torch_load), asked, strict=True):
            load(path, lambda storage, location, seen=seen: seen.append((storage.tolist(), location)) or storage)
        self.assertEqual(*asked)

    def test_a_default_device_changes_nothing(self):
        for zipped in (True, False):
            path = self.written(saved([torch.ones(2), torch.nn.Linear(1, 1)], zipped))
            expected = likeness(torch.load(path, weights_only=False))
            with torch.device("meta"):
                loaded = tongs.torch_load(path)
            self.assertEqual(likeness(loaded), expected)

    def test_fake_tensors(self):
        with torch._subclasses.FakeTensorMode():
            loaded, *_ = tongs.torch_load(CASES / "core/cuda-location.pt").values()
            expected, *_ = torch.load(CASES / "core/cuda-location.pt").values()
        self.assertEqual((type(loaded), loaded.device, loaded.shape), (type(expected), expected.device, expected.shape))

    def test_strings_of_python_2(self):
        body = b.row(b"U\4caf\xe9", b.tensor(b.storage()))
        path = self.written(b.torch_zip(body))
        for encoding in ("latin1", "bytes", "cp1251"):
            self.same(path, encoding=encoding)
        self.assertRaises(UnicodeDecodeError, tongs.torch_load, path, errors="ignore")
        for encoding in ("utf-16", "utf-7", "unicode_escape", "utf-8-sig"):
            self.assertRaisesRegex(ValueError, "does not hold", tongs.torch_load, path, encoding=encoding)

    def test_torchscript_safetensors_and_plain_pickles(self):
        self.same(SAMPLES / "script.pt")
        tensors = {"a": torch.randn(2, 3), "b": torch.tensor(3), "c": torch.empty(0, 2)}
        for mmap in (False, True):
            loaded = tongs.torch_load(self.written(safetensors.torch.save(tensors)), mmap=mmap)
            self.assertEqual(likeness(sorted(loaded.items())), likeness(sorted(tensors.items())))
        content = pickle.dumps(everything())
        self.assertEqual(likeness(tongs.torch_load(content)), likeness(pickle.loads(content)))

    def test_other_formats_point_to_load(self):
        for name in ("arrays.npz", "numpy.pkl.gz", "arrays.joblib"):
            self.assertRaisesRegex(tongs.Error, "tongs.load can", tongs.torch_load, CASES / "wild" / name)

    def test_a_file_object_is_read_from_where_it_stands(self):
        file = io.BytesIO(b"junk" + saved(torch.ones(2), False) + saved(torch.zeros(3), False))
        file.seek(4)
        self.assertEqual([tongs.torch_load(file).tolist() for _ in range(2)], [[1, 1], [0, 0, 0]])
        self.assertEqual(file.read(), b"")

    def test_a_pipe(self):
        reading, writing = os.pipe()
        os.write(writing, saved(torch.ones(2)))
        os.close(writing)
        with open(reading, "rb") as pipe:
            self.assertEqual(tongs.torch_load(pipe).tolist(), [1, 1])

    def test_large_records_in_any_order(self):
        count = 1 << 18
        records = [(f"m/data/{i}", b.floats(i) * count) for i in range(20)]
        for order in (range(20), range(19, -1, -1), (7, 3, 15, 4)):
            body = b.row(*(b.tensor(b.storage(str(i), count), 0, (count,)) for i in order))
            path = self.written(b.raw_zip([("m/data.pkl", b.program(body)), *records, ("m/version", b"3\n")]))
            self.assertEqual([it.unique().tolist() for it in tongs.torch_load(path)], [[i] for i in order])

    def test_a_record_outside_the_top_folder_answers_for_none_inside(self):
        body = b.program(b.tensor(b.storage("0", 2), 0, (2,), (1,)))
        inside = [("m/data.pkl", body), ("m/data/0", b.floats(1, 2)), ("m/version", b"3\n")]
        for stray in ("data/0", b.floats(7, 8)), ("byteorder", b"big"):
            self.assertEqual(tongs.torch_load(b.raw_zip([*inside, stray])).tolist(), [1, 2])

    def test_text_for_a_nested_loader_is_no_path(self):
        path = self.written(saved(torch.ones(1)))
        ((_, nested_loader),) = _stand_in.nested_loaders(settle({}, ScanOptions)).items()
        self.assertEqual(nested_loader(saved(torch.ones(1))).tolist(), [1])
        self.assertRaises(TypeError, nested_loader, str(path))

    def test_a_wrong_crc_is_a_warning(self):
        content = saved(torch.tensor([1.5, 2.5]))
        with self.assertWarnsRegex(RuntimeWarning, "data/0.*CRC"):
            self.assertEqual(tongs.torch_load(content.replace(b.floats(2.5), b.floats(4))).tolist(), [1.5, 4])

    def test_mapping_and_meta_cost_a_few_mib_in_every_format(self):
        count = 64 << 20
        big, raw = torch.zeros(count, dtype=torch.uint8), bytes(count)
        tar = b.raw_tar(b.tar_members(b.tar_ref(2), [(1, "Byte", count, raw)], [], [(2, 1, "Byte", [count], [1], 0)]))
        for index, content in enumerate((saved(big), saved(big, False), tar)):
            self.written(content, f"{index}.pt")
        growth = run_python(f"""if True:
            import glob, re, torch, tongs
            peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
            tongs.torch_load({str(SAMPLES / "checkpoint.pt")!r}, "meta")
            before = peak()
            for path in glob.glob({str(self.folder / "*.pt")!r}):
                assert tongs.torch_load(path, mmap=True)[-1] == 0
                assert tongs.torch_load(path, "meta").shape == ({count},)
            print(peak() - before)""")
        self.assertLess(int(growth), 16 << 10)

    def test_a_mapped_stream_computes_wherever_its_bytes_lie(self):
        tensors = [torch.randn(70, 70, dtype=dtype) for dtype in (torch.float32, torch.float64, torch.complex128)]
        for shift in range(1, 9):
            _, loaded = tongs.torch_load(self.written(saved(["x" * shift, tensors], False), f"{shift}"), mmap=True)
            for got, expected in zip(loaded, tensors, strict=True):
                torch.testing.assert_close((got @ got + got).sum(0), (expected @ expected + expected).sum(0))

    def test_the_collector_is_left_as_it_was(self):
        self.addCleanup(gc.enable)
        for switch, is_enabled in ((gc.disable, False), (gc.enable, True)):
            switch()
            tongs.torch_load(SAMPLES / "checkpoint.pt")
            self.assertEqual(gc.isenabled(), is_enabled)


class Refusals(Case):
    def test_no_argument_loosens_the_verdict(self):
        for zipped, arguments in itertools.product(
            (True, False),
            ({}, {"weights_only": False}, {"pickle_module": pickle}, {"mmap": True}, {"map_location": "meta"}),
        ):
            with self.assertRaises(tongs.Error) as caught:
                tongs.torch_load(self.written(saved(Hostile(), zipped)), **arguments)
            self.assertEqual((caught.exception.status, caught.exception.report.verdict), ("refused", "unknown"))
        self.assertEqual(calls, [])

    def test_the_error_has_the_findings_and_lines_that_work(self):
        content = saved([Net(), Stage.FIT])
        with self.assertRaises(tongs.Error) as caught:
            tongs.torch_load(content)
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(error.report, tongs.scan(content))
        self.assertCountEqual(error.policy_lines, [f"allow {__name__}.Net", f"allow {__name__}.Stage"])
        for shown in (*error.policy_lines, *(it.message for it in error.report.findings), "lines allow it:"):
            self.assertIn(shown, str(error))
        policy = self.written("\n".join(error.policy_lines).encode(), "policy")
        self.assertIsInstance(tongs.torch_load(content, policy=policy)[0], Net)

    def test_the_lines_are_not_tried_on_a_file_whose_budget_is_spent(self):
        scan = _native.scan
        without_spare = mock.patch.object(_native, "scan", side_effect=lambda *given: (*scan(*given)[:4], 0))
        with without_spare as scanning, self.assertRaises(tongs.Error) as caught:
            tongs.torch_load(saved(Net()))
        self.assertEqual(scanning.call_count, 1)
        self.assertEqual(caught.exception.policy_lines, (f"allow {__name__}.Net",))
        self.assertNotIn("lines allow it:", str(caught.exception))

    def test_only_a_safe_case_reaches_a_loader(self):
        """The loader is a mock, since these files must never reach a real one."""
        with mock.patch.object(_checkpoints, "load_checkpoint") as loader:
            for path, _ in cases("scan", "states", "broken", "archives"):
                report = tongs.scan(path.read_bytes(), max_memory="64M") if path.is_file() else None
                if report is not None and report.verdict != "safe":
                    with self.subTest(path.name), self.assertRaises(tongs.Error) as caught:
                        tongs.torch_load(path, max_memory="64M")
                    self.assertEqual(caught.exception.report.verdict, report.verdict)
        loader.assert_not_called()

    def test_denials_limits_and_missing_files(self):
        path = SAMPLES / "checkpoint.pt"
        self.assertRaisesRegex(tongs.Error, "denied-global", tongs.torch_load, path, deny="collections.*")
        self.assertRaisesRegex(tongs.Error, "max_records", tongs.torch_load, path, max_records=1)
        self.assertRaises(TypeError, tongs.torch_load, path, key="a")
        for kind in (tongs.Error, FileNotFoundError):
            self.assertRaisesRegex(kind, "absent.pt", tongs.torch_load, self.folder / "absent.pt")
        for unreadable in (self.folder, os.devnull):
            self.assertRaises(tongs.Error, tongs.torch_load, unreadable)


class JudgedBytes(Case):
    def twins(self):
        """Pairs of a safe file and a hostile one of the same size, in which each part lies in the same place."""
        hostile = b.call(b.symbol(__name__, "payload"))
        honest = b.text("x" * (len(hostile) - len(b.text(""))))
        for frame in (b.torch_zip, lambda body: b.torch_stream(body, ()), b.program, self.tar):
            yield frame(honest), frame(hostile)

    @staticmethod
    def tar(body):
        return b.raw_tar(b.tar_members(body, []))

    def after_the_verdict(self, action):
        seal = _native.seal
        return mock.patch.object(_native, "seal", lambda snapshot: (action(), seal(snapshot)))

    def test_a_file_that_is_overwritten_or_replaced_after_its_verdict(self):
        for (honest, hostile), mmap in itertools.product(self.twins(), (False, True)):
            path, expected = self.folder / "model.pt", tongs.torch_load(honest)
            for change in (
                lambda path=path, hostile=hostile: path.write_bytes(hostile),
                lambda path=path, hostile=hostile: self.written(hostile, "other").replace(path),
            ):
                self.written(honest)
                with self.after_the_verdict(change):
                    self.assertEqual(tongs.torch_load(path, mmap=mmap), expected)
                self.assertEqual(path.read_bytes(), hostile)
        self.assertEqual(calls, [])

    def test_a_file_object_that_changes_at_any_read(self):
        class Fickle(io.BytesIO):
            def read(self, size=-1):
                self.reads_left -= 1
                if self.reads_left == 0:
                    self.getbuffer()[:] = self.later
                return super().read(size)

        for (honest, hostile), reads in itertools.product(self.twins(), range(1, 12)):
            file = Fickle(honest)
            file.reads_left, file.later = reads, hostile
            try:
                self.assertEqual(tongs.torch_load(file), tongs.torch_load(honest))
            except tongs.Error as error:
                self.assertNotEqual(error.report.verdict, "safe")
        self.assertEqual(calls, [])

    def test_weights_from_a_changed_file_are_an_error(self):
        for zipped in (True, False):
            path, other = self.written(saved(torch.ones(1 << 18), zipped)), saved(torch.zeros(1 << 18), zipped)
            os.utime(path, (0, 0))
            with self.after_the_verdict(lambda path=path, other=other: path.write_bytes(other)):
                self.assertRaisesRegex(tongs.Error, "has changed", tongs.torch_load, path)

    def test_weights_that_were_judged_as_a_pickle_are_not_mapped(self):
        inner = pickle.dumps({"scale": 1})
        path = self.written(saved({"fc._extra_state": torch.tensor(list(inner), dtype=torch.uint8)}))
        loaded = tongs.torch_load(path, mmap=True)
        path.write_bytes(bytes(path.stat().st_size))
        self.assertEqual(bytes(loaded["fc._extra_state"].tolist()), inner)

    def test_judged_weights_are_not_mapped_under_another_name(self):
        inner = pickle.dumps({"scale": 1})
        shared = [torch.tensor(list(inner), dtype=torch.uint8)]
        for zipped in (True, False):
            path = self.written(saved({"first": shared, "fc._extra_state": shared}, zipped))
            loaded = tongs.torch_load(path, mmap=True)
            path.write_bytes(bytes(path.stat().st_size))
            self.assertEqual(bytes(loaded["fc._extra_state"][0].tolist()), inner)

    def test_nothing_outside_the_report_is_looked_up(self):
        looked_up, is_on = [], [True]
        sys.addaudithook(lambda event, names: event == "pickle.find_class" and is_on and looked_up.append(names))
        self.addCleanup(is_on.clear)
        for content in (saved(everything()), saved(everything(), False), pickle.dumps(everything(), 2)):
            looked_up.clear()
            tongs.torch_load(content)
            self.assertIn(("argparse", "Namespace"), looked_up)
            self.assertLessEqual(set(looked_up), {(it.module, it.name) for it in tongs.scan(content).imports})

    def test_an_import_that_the_scan_missed_is_refused(self):
        describe = _native.report

        def forgetful(document):
            format, verdict, imports, *rest = describe(document)
            return format, verdict, tuple(it for it in imports if it[1] != "payload"), *rest

        for content in (saved(Hostile()), saved(Hostile(), False), pickle.dumps(Hostile())):
            with mock.patch.object(_native, "report", forgetful), self.assertRaisesRegex(tongs.Error, "did not report"):
                tongs.torch_load(content, allow=f"{__name__}.payload")
        self.assertEqual(calls, [])
