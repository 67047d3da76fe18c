"""The time and memory of a whole process."""

import argparse
import subprocess
import time
from collections.abc import Callable, Collection, Sequence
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


def parse_call(description: str | None, known: Collection[str], noun: str) -> argparse.Namespace:
    """A benchmark's arguments: `tongs`, and the `names` to run, each of which is known."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("tongs", help="the built command")
    parser.add_argument("names", nargs="*", help=f"some of {', '.join(known)} (default: all)")
    options = parser.parse_args()
    if strangers := set(options.names) - set(known):
        parser.error(f"there is no {noun} named {min(strangers)}")
    return options
