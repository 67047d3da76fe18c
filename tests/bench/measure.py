"""The time and memory of a whole process."""

import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

Words = Sequence[str | Path]


def run(words: Words, status: int = 0) -> str:
    """Runs a command, which must exit with `status`, and returns its standard error."""
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if done.returncode != status:
        raise SystemExit(f"{' '.join(map(str, words))} exited with {done.returncode}: {done.stderr}")
    return done.stderr


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    kept = job()
    elapsed = time.perf_counter() - start
    del kept  # only now, so that freeing a peer's result is not held against it
    return elapsed


def peak_mib(words: Words, status: int = 0) -> float:
    """Asks GNU time, since a child of this process would start out with our own peak."""
    return int(run(["time", "-f", "%M", *words], status).split()[-1]) / 1024
