"""The snapshot on which `torch_load` rests, held to a plain copy of the bytes."""

import random
import unittest

import tongs
from tongs import _native

PAGE, GROUP = 1 << 10, 1 << 18
SIZES = (0, 1, PAGE - 1, PAGE, PAGE + 1, GROUP - 1, GROUP, GROUP + 1, 2 * GROUP + 5)


def snapshot_of(content):
    return _native.snapshot(lambda offset, size: bytes(content[offset : offset + size]), len(content))


def read(snapshot, offset, size):
    _native.read_snapshot(snapshot, offset, into := bytearray(size))
    return bytes(into)


class Snapshots(unittest.TestCase):
    def test_what_was_read_stays_as_it_was(self):
        chance = random.Random(1)
        for size in SIZES * 5:
            content = bytearray(chance.randbytes(size))
            snapshot, seen = snapshot_of(content), []
            for _ in range(8):
                offset = chance.randint(0, size)
                count = chance.randint(0, min(size - offset, chance.choice((5, 3 * PAGE, GROUP))))
                seen.append((offset, read(snapshot, offset, count)))
                content[:] = chance.randbytes(size)
            _native.seal(snapshot)
            for offset, first in seen:
                self.assertEqual(read(snapshot, offset, len(first)), first)
                self.assertEqual(_native.keeps_some(snapshot, offset, len(first)), len(first) > 0)
            self.assertFalse(_native.read_afresh(snapshot))

    def test_the_rest_comes_from_the_file_once_it_is_sealed(self):
        content = bytearray(b"a" * 3 * PAGE)
        snapshot = snapshot_of(content)
        self.assertEqual(read(snapshot, PAGE + 1, 1), b"a")
        _native.seal(snapshot)
        content[:] = b"b" * len(content)
        self.assertEqual(read(snapshot, 0, len(content)), b"b" * PAGE + b"a" * PAGE + b"b" * PAGE)
        self.assertTrue(_native.read_afresh(snapshot))
        self.assertFalse(_native.keeps_some(snapshot, 0, PAGE))

    def test_a_read_past_the_end_is_an_error(self):
        for size in SIZES:
            snapshot = snapshot_of(bytes(size))
            for offset in (size, 2**63, 2**64 - 1):
                self.assertRaises(tongs.Error, read, snapshot, offset, 1)
