"""tongs.scan, its options, and tongs.cluster without a client."""

import itertools
import pickle
import tempfile
import unittest
from pathlib import Path
from typing import Any

import builders as b
import tongs
from helpers import SAMPLES, cases, run_python

ACME = b.program(b.instance("acme", "Net"))


class Scan(unittest.TestCase):
    def test_every_case_has_its_verdict(self) -> None:
        for path, expected in cases("core", "archives", "wild", "broken", "scan"):
            with self.subTest(path.name):
                report = tongs.scan(path, allow=expected.get("allow", ()), max_memory="64M")
                self.assertIn(report.verdict, expected.get("verdict", [report.verdict]))
                self.assertLessEqual(set(expected.get("imports", ())), {f"{i.module}.{i.name}" for i in report.imports})
                self.assertEqual(report.verdict == "safe", not report.findings)

    def test_a_report_names_the_import_and_its_place(self) -> None:
        report = tongs.scan(b.torch_zip(b.symbol("posix", "system")))
        self.assertEqual((report.path, report.format, report.verdict), (None, "torch-zip", "dangerous"))
        self.assertEqual(report.imports, (tongs.Import("posix", "system", "dangerous"),))
        self.assertEqual((report.findings[0].record, report.findings[0].offset), ("data.pkl", 2))
        self.assertEqual(pickle.loads(pickle.dumps(report)), report)

    def test_a_missing_file_is_invalid(self) -> None:
        report = tongs.scan(SAMPLES / "absent.pt")
        self.assertEqual((report.verdict, report.findings[0].rule), ("invalid", "unreadable"))

    def test_allow_and_deny(self) -> None:
        self.assertEqual(tongs.scan(ACME).verdict, "unknown")
        self.assertEqual(tongs.scan(ACME, allow=["acme.*"]).verdict, "safe")
        self.assertEqual(tongs.scan(ACME, allow=[f.allow or "" for f in tongs.scan(ACME).findings]).verdict, "safe")
        self.assertEqual(tongs.scan(ACME, allow="acme.*", deny="acme.Net").verdict, "dangerous")

    def test_instantiate_permits_no_constructor(self) -> None:
        self.assertEqual(tongs.scan(ACME, instantiate="acme.Net").verdict, "safe")
        called = b.program(b.call(b.symbol("acme", "Net")))
        self.assertEqual(tongs.scan(called, instantiate=["acme.Net"]).verdict, "unknown")

    def test_a_policy_file(self) -> None:
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "policy")
        with self.assertRaises(FileNotFoundError):
            tongs.scan(ACME, policy=path)
        path.write_bytes(b"\xef\xbb\xbf# Ours\r\nallow acme.**\r\n")
        self.assertEqual(tongs.scan(ACME, policy=path).verdict, "safe")
        self.assertEqual(tongs.scan(ACME, policy=path, deny="acme.Net").verdict, "dangerous")
        self.assertEqual(tongs.scan(ACME, policy=None).verdict, "unknown")
        self.assertEqual(tongs.open(ACME, policy=str(path), safe_only=True).report.verdict, "safe")
        self.assertEqual(tongs.load(ACME, policy=path, safe_only=True).class_name, "acme.Net")
        path.write_text("\npermit acme.Net")
        with self.assertRaisesRegex(ValueError, "line 2"):
            tongs.scan(ACME, policy=path)

    def test_without_libraries_pytorch_is_still_known(self) -> None:
        report = tongs.scan(SAMPLES / "checkpoint.pt", no_libraries=True)
        self.assertEqual((report.verdict, {i.library for i in report.imports}), ("safe", {None}))

    def test_each_limit_reaches_the_library(self) -> None:
        matrix = b.mapping(weight=b.tensor(b.storage(), 0, (2, 2), (2, 1)))
        nested = b.raw_zip([("a.zip", b.raw_zip([("b.pt", b.torch_zip(matrix))]))])
        sources = dict.fromkeys(["memory", "nesting", "records", "dimensions"], nested) | {"name": b.torch_zip(matrix)}
        for name, source in sources.items():
            limit: Any = {f"max_{name}": 1}
            with self.subTest(name), self.assertRaisesRegex(tongs.Error, f"--max-{name}.*max_{name}"):
                tongs.open(source, **limit)

    def test_sizes_are_written_as_for_the_command(self) -> None:
        for size in 2048, "2048B", "2K", "2k", "2KB", "2KiB":
            with self.subTest(size), self.assertRaisesRegex(tongs.Error, "more than 2048 bytes"):
                tongs.open(SAMPLES / "checkpoint.pt", max_memory=size)

    def test_a_pickled_report_names_no_private_module(self) -> None:
        self.assertNotIn(b"tongs._", pickle.dumps(tongs.scan(ACME)))

    def test_wrong_calls(self) -> None:
        wrong: Any
        for wrong in ({"max_memory": "64X"}, {"max_memory": 0}, {"max_work": -1}, {"max_name": 2**64}, {"allow": ""}):
            with self.subTest(wrong), self.assertRaises(ValueError):
                tongs.scan(ACME, **wrong)
        for wrong in ({"key": "a"}, {"max_speed": 1}, {"allow": [1]}, {"policy": 0}):
            with self.subTest(wrong), self.assertRaises(TypeError):
                tongs.scan(ACME, **wrong)
        with self.assertRaises(ValueError):
            tongs.scan(f"{SAMPLES}/checkpoint.pt\0.txt")

    def test_nothing_heavy_is_imported(self) -> None:
        code = f"""
import sys, tongs
heavy = lambda: sorted({{"numpy", "torch", "distributed", "fsspec"}} & set(sys.modules))
tongs.scan({str(SAMPLES / "checkpoint.pt")!r})
after_scan = heavy()
tongs.load({str(SAMPLES / "checkpoint.pt")!r})
print(after_scan, heavy())
"""
        self.assertEqual(run_python(code), "[] ['numpy']")


class OnThreads(unittest.TestCase):
    def test_each_path_is_reported_once(self) -> None:
        verdicts = {"checkpoint.pt": "safe", "flagged.pkl": "dangerous", "absent.pt": "invalid", "\0": "invalid"}
        expected = [(str(SAMPLES / name), verdict) for name, verdict in verdicts.items()] * 3
        reports = tongs.cluster.scan(None, (path for path, _ in expected))
        self.assertCountEqual([(report.path, report.verdict) for report in reports], expected)

    def test_the_policy_file_is_read_only_by_the_caller(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "model").write_bytes(ACME)
        (folder / "policy").write_text("instantiate acme.Net")
        reports = tongs.cluster.scan(None, [folder / "model"], policy=folder / "policy")
        (folder / "policy").unlink()
        self.assertEqual([report.verdict for report in reports], ["safe"])

    def test_an_endless_list_is_read_as_needed(self) -> None:
        reports = tongs.cluster.scan(None, itertools.repeat(SAMPLES / "flagged.pkl"))
        self.assertEqual({report.verdict for report in itertools.islice(reports, 5000)}, {"dangerous"})
        reports.close()

    def test_a_wrong_call_raises_at_once(self) -> None:
        with self.assertRaises(ValueError):
            tongs.cluster.scan(None, [], allow=[""])
        with self.assertRaises(TypeError):
            tongs.cluster.scan(None, "model.pt")
