"""Runs the command, and writes small checkpoints by the format alone."""

import json
import os
import pickle
import re
import struct
import subprocess
import tempfile
import unittest
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TONGS = os.path.abspath(os.environ["TONGS"])
IS_WINDOWS = Path(TONGS).with_name("tongs.exe").exists()
ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "corpus" / "cases"
COMMANDS = ("scan", "ls", "show", "graph", "records", "cat", "convert", "verify", "diff", "dis")
STEERS_A_TERMINAL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
HOSTILE = 'a\x1b[2J\x9b\u202e"\\N&lt;\n\x00z'

SAFE_PICKLE = pickle.dumps({"epoch": 7}, 2)
UNKNOWN_PICKLE = b"\x80\x02cmymodels\nNet\n)\x81."
DANGEROUS_PICKLE = b"\x80\x02cos\nsystem\nX\x04\x00\x00\x00true\x85R."
INVALID_PICKLE = SAFE_PICKLE[:-3]

# For a test of what Windows does otherwise or Wine cannot pass on, such as signals, modes, links and separators.
unix_only = unittest.skipIf(IS_WINDOWS, "the command is for Windows")


def expected(case: str) -> Any:
    """What PyTorch reads from a case, named as GROUP/FILE."""
    group, name = case.split("/")
    return json.loads((CASES / group / "expected.json").read_text())[name]


def opcodes(value: object) -> bytes:
    return pickle.dumps(value, 2)[2:-1]


@dataclass
class View:
    """A tensor over the record data/KEY."""

    key: str
    shape: Sequence[int]
    stride: Sequence[int] = (1,)
    storage: str = "FloatStorage"
    itemsize: int = 4

    def pickled(self, record: bytes) -> bytes:
        identifier = b"(" + opcodes("storage") + f"ctorch\n{self.storage}\n".encode() + opcodes(self.key)
        identifier += opcodes("cpu") + opcodes(len(record) // self.itemsize) + b"tQ"
        geometry = opcodes(0) + opcodes(tuple(self.shape)) + opcodes(tuple(self.stride))
        return b"ctorch._utils\n_rebuild_tensor_v2\n(" + identifier + geometry + b"\x89ccollections\nOrderedDict\n)RtR"


def write_checkpoint(path: Path, entries: Mapping[str, object], records: Mapping[str, bytes]) -> Path:
    body = b"".join(
        opcodes(name) + (item.pickled(records[item.key]) if isinstance(item, View) else opcodes(item))
        for name, item in entries.items()
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("archive/data.pkl", b"\x80\x02}(" + body + b"u.")
        for key, content in records.items():
            archive.writestr(f"archive/data/{key}", content)
        archive.writestr("archive/version", "3\n")
    return path


def floats(*numbers: float) -> bytes:
    return struct.pack(f"<{len(numbers)}f", *numbers)


class CommandTest(unittest.TestCase):
    """Each test has a folder of its own, which is also the command's working folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, content: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def run_raw(self, *words: object, status: int = 0, **options: Any) -> "subprocess.CompletedProcess[bytes]":
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run([TONGS, *map(str, words)], timeout=120, check=False, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def run_both(self, *words: object, **options: Any) -> tuple[str, str]:
        """Standard output and standard error, which must be UTF-8 that cannot steer a terminal."""
        done = self.run_raw(*words, **options)
        printed, said = done.stdout.decode(), done.stderr.decode()
        self.assertNotRegex(printed + said, STEERS_A_TERMINAL)
        return printed, said

    def output(self, *words: object, **options: Any) -> str:
        return self.run_both(*words, **options)[0]

    def answer(self, command: str, *words: object, **options: Any) -> Any:
        return json.loads(self.output(command, "--json", *words, **options), parse_constant=self.fail)

    def refusal(self, *words: object, **options: Any) -> str:
        """The message of a call that must exit 2 and print nothing."""
        printed, said = self.run_both(*words, status=2, **options)
        self.assertEqual(printed, "")
        return said
