"""The comparisons with CPython, each in a process of its own because it caps its memory."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import kept
import unpicklers

CASES = 60_000
KEPT = Path(__file__).resolve().parents[2] / "corpus/fuzz/pickle"


class Unpicklers(unittest.TestCase):
    def tally_of(self, script: str, *arguments: str) -> dict[str, int]:
        line = [sys.executable, script, os.environ["TONGS_LIBRARY"], *arguments]
        done = subprocess.run(line, capture_output=True, text=True, timeout=1800, check=False)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])
        return {kind: int(count) for count, kind in re.findall(r"(\d+) (.+)", done.stdout)}

    def test_tongs_agrees_with_cpython_on_what_the_fuzzers_keep(self) -> None:
        tally = self.tally_of(kept.__file__, str(KEPT))
        self.assertGreater(tally["both load; values compared"], 0)
        self.assertGreater(tally["both load; imports compared"], 50)

    def test_tongs_agrees_with_cpython(self) -> None:
        tally = self.tally_of(unpicklers.__file__, "--cases", str(CASES))
        self.assertGreater(tally["both load; values compared"], CASES // 4)
        self.assertGreater(tally["the unpicklers differ"], CASES // 200)
