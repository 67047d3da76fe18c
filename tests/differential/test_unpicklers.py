"""A fixed stretch of the differential fuzzing, in a process of its own because it caps its memory."""

import os
import re
import subprocess
import sys
import unittest

import unpicklers

CASES = 60_000


class Unpicklers(unittest.TestCase):
    def test_tongs_agrees_with_cpython(self) -> None:
        line = [sys.executable, unpicklers.__file__, os.environ["TONGS_LIBRARY"], "--cases", str(CASES)]
        done = subprocess.run(line, capture_output=True, text=True, timeout=1800, check=False)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])
        tally = {kind: int(count) for count, kind in re.findall(r"(\d+) (.+)", done.stdout)}
        self.assertGreater(tally["both load; values compared"], CASES // 4)
        self.assertGreater(tally["the unpicklers differ"], CASES // 200)
