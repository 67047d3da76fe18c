"""A scan's events and its deadline, and input from a pipe."""

import argparse
import io
import os
import pickle
import pickletools
import tempfile
import threading
import unittest
from pathlib import Path
from unittest import mock

import builders as b
import tongs
from helpers import SAMPLES, checkpoint


def events_of(content, *kinds):
    heard = []
    tongs.scan(content, on_event=heard.append, **{"events": kinds} if kinds else {})
    return heard


def given_to_a_call(value):
    (event,) = events_of(b.program(b.symbol("acme", "f") + pickle.dumps((value,), 3)[2:-1] + b"R"), "call")
    return event


class Events(unittest.TestCase):
    def test_the_usual_kinds(self):
        content = b.torch_zip(b.call(b.symbol("acme", "fetch"), b.text("a"), b.number(2)))
        heard, report = events_of(content), tongs.scan(content)
        self.assertEqual({it.kind for it in heard}, {"record", "import", "call", "finding"})
        (call,) = (it for it in heard if it.kind == "call")
        self.assertEqual(
            (call.record, call.name, call.value, call.is_whole), ("data.pkl", "acme.fetch", ("a", 2), True)
        )
        self.assertEqual(tuple(it.finding for it in heard if it.kind == "finding"), report.findings)

    def test_opcodes_agree_with_pickletools(self):
        content = pickle.dumps({"a": [1, 2.5, b"x", 1 << 70]}, 4)
        expected = [(opcode.name, operand, offset) for opcode, operand, offset in pickletools.genops(content)]
        self.assertEqual([(it.name, it.value, it.offset) for it in events_of(content, "opcode")], expected)

    def test_a_rule_of_the_callers_own(self):
        def no_urls(event):
            if "://" in event.value:
                event.flag("dangerous", "url", f"names {event.value}")

        content = pickle.dumps(argparse.Namespace(source="x" * 9000 + "https://models.example/\0\ud800"))
        self.assertEqual(tongs.scan(content).verdict, "safe")
        report = tongs.scan(content, on_event=no_urls, events="text")
        self.assertEqual((report.verdict, [it.rule for it in report.findings]), ("dangerous", ["url"]))
        (state,) = events_of(pickle.dumps(argparse.Namespace(lr=1)), "state")
        self.assertEqual((state.name, state.value), ("argparse.Namespace", {"lr": 1}))
        self.assertRaisesRegex(ValueError, "during its callback", state.flag, "unknown", "late", "")

    def test_values_are_copied_within_bounds(self):
        plain = [None, True, -(1 << 80), 1.5, "é", b"\xff", (1,), {(1, 2): [3]}]
        self.assertEqual((given_to_a_call(plain).value, given_to_a_call(plain).is_whole), ((plain,), True))
        self.assertEqual(given_to_a_call(argparse.Namespace).value[0].class_name, "argparse.Namespace")
        cycle = []
        cycle += cycle, cycle
        for large in (cycle, list(range(10_000)), "x" * 100_000, b"x" * 100_000, 1 << 100_000):
            event = given_to_a_call(large)
            self.assertFalse(event.is_whole)
            self.assertLess(len(repr(event.value)), 10_000)

    def test_an_exception_comes_back_and_wrong_calls_raise(self):
        path, callback = SAMPLES / "checkpoint.pt", mock.Mock(side_effect=KeyError("mine"))
        self.assertRaisesRegex(KeyError, "mine", tongs.scan, path, on_event=callback)
        callback.assert_called_once()
        self.assertRaises(ValueError, tongs.scan, path, on_event=print, events=["calls"])
        self.assertRaises(ValueError, tongs.scan, path, on_event=lambda event: event.flag("safe", "a", "b"))


class Unseekable(io.BytesIO):
    def seekable(self):
        return False


class Pipes(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def pipe_of(self, content):
        os.mkfifo(path := self.folder / f"pipe-{len(list(self.folder.iterdir()))}")
        writer = threading.Thread(target=path.write_bytes, args=(content,), daemon=True)
        writer.start()
        return path

    def test_a_stream_that_is_larger_than_max_memory(self):
        content = checkpoint(3, 4 << 20)
        for source in (Unseekable, self.pipe_of):
            self.assertEqual(tongs.scan(source(content), max_memory="4M").verdict, "safe")
            self.assertEqual(tongs.load(source(content), max_memory="4M")["w2"].tobytes(), b"\2" * (4 << 20))
            with tongs.open(source(content), max_memory="4M") as document:
                self.assertEqual(document.tensors["w1"][-1].tobytes(), b"\1" * 4)
        self.assertRaisesRegex(tongs.Error, "max_stream", tongs.open, Unseekable(content), max_stream="1M")
        with mock.patch.dict(os.environ, TMPDIR=str(self.folder / "absent")):
            self.assertEqual(tongs.scan(Unseekable(content), max_memory="4M").findings[0].rule, "limit")

    def test_a_timeout_ends_the_wait_for_a_stalled_pipe(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        report = tongs.scan(f"/dev/fd/{reading}", timeout=0.05)
        self.assertEqual((report.verdict, report.findings[0].rule), ("invalid", "limit"))
        self.assertRaisesRegex(tongs.Error, "timeout", tongs.open, f"/dev/fd/{reading}", timeout=0.05)

    def test_a_timeout_keeps_the_findings_so_far(self):
        content = b.program(b.symbol("acme", "Net") + b"N0" * 3_000_000)
        report = tongs.scan(content, timeout=1, events="finding", on_event=lambda _: threading.Event().wait(1.1))
        self.assertEqual([it.rule for it in report.findings], ["unknown-global", "limit"])

    def test_wrong_timeouts(self):
        self.assertEqual(tongs.scan(b"N.", timeout=None), tongs.scan(b"N.", timeout=600))
        for wrong in (0, -1, "1", True, float("nan"), float("inf")):
            self.assertRaises(ValueError, tongs.scan, b"N.", timeout=wrong)
