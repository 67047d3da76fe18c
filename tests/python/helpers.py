"""What the tests of the Python package share."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import builders as b

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "corpus/samples"
CASES = ROOT / "corpus/cases"


def cases(*groups: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Each file of these groups, with what PyTorch, NumPy or its writer says of it."""
    for group in groups:
        for name, expected in json.loads((CASES / group / "expected.json").read_text()).items():
            yield CASES / group / name, expected


def checkpoint(count: int, size: int) -> bytes:
    """A zip checkpoint of float32 vectors of `size` bytes. Each byte of `wN` is N modulo 64."""
    tensors = {f"w{i}": b.tensor(b.storage(str(i), size // 4), 0, (size // 4,)) for i in range(count)}
    storages = [(f"m/data/{i}", bytes([i % 64]) * size) for i in range(count)]
    return b.raw_zip([("m/data.pkl", b.program(b.mapping(**tensors))), *storages, ("m/version", b"3\n")])


def run_python(code: str, stdin: bytes = b"", cwd: str | os.PathLike[str] | None = None) -> str:
    """Gives what a fresh interpreter prints, which must exit cleanly."""
    done = subprocess.run([sys.executable, "-c", code], input=stdin, cwd=cwd, capture_output=True, timeout=300)
    if done.returncode != 0:
        raise AssertionError(f"exit {done.returncode}: {done.stderr.decode()[-2000:]}")
    return done.stdout.decode().strip()


class CountingFile(io.BytesIO):
    reads = 0
    bytes_read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        content = super().read(size)
        self.reads += 1
        self.bytes_read += len(content)
        return content
