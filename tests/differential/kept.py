#!/usr/bin/env python3
"""Compares libtongs with CPython's unpicklers on what the fuzz target `pickle` has kept, which was chosen by coverage.
As in unpicklers.py, every global is a stand-in, so nothing that a pickle names is imported or called."""

import argparse
import collections
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from readings import Library, Reading
from unpicklers import Disagreement, cap_memory, compare

PART_MARK, STRETCH_MARK = b"\n--8<--", b"\n--><--"  # of fuzz/support/multipart.h
CASES = Path(__file__).resolve().parents[2] / "corpus" / "cases"
CPU_SECONDS = 0.5
DISAGREEMENTS = "DISAGREEMENTS"


def programs(folders: list[Path]) -> Iterator[tuple[Path, bytes]]:
    """The first part of each input. The fuzzers also start from the hostile cases, which are for no unpickler."""
    hostile = {path.read_bytes() for group in ("scan", "broken") for path in (CASES / group).glob("*.pkl")}
    for path in sorted(path for folder in folders for path in folder.iterdir()):
        program = path.read_bytes().partition(PART_MARK)[0]
        if STRETCH_MARK not in program and program not in hostile:
            yield path, program


def may_be_known(reading: Reading) -> bool:
    """A fuzzer names much of tongs's table. The module `m` is the mutator's own."""
    return any(not name.startswith("m.") for name in reading.imports)


def judge(library: Library, path: Path, program: bytes) -> str:
    if library.read(program).format not in ("pickle", "unrecognised"):
        return "another format"
    try:
        return compare(library, program, may_be_known)
    except Disagreement as problem:
        print(f"{path}\n    {problem}", flush=True)
        return DISAGREEMENTS


def judge_in_child(library: Library, path: Path, program: bytes) -> str:
    """CPython cannot be interrupted while it hashes a tuple, and a short pickle can make that take years."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        os.write(writing, judge(library, path, program).encode())
        os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        kind = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGVTALRM:
        return "too slow to compare"
    if status != 0:
        print(f"{path}\n    the comparison ended with status {status}", flush=True)
    return kind or DISAGREEMENTS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="libtongs.so, from a build with -DTONGS_SHARED=ON")
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    library, inputs = Library(options.library), list(programs(options.folders))
    warnings.simplefilter("ignore")
    cap_memory()
    tally = collections.Counter(judge_in_child(library, path, program) for path, program in inputs)
    for kind, count in sorted(tally.items()):
        print(f"{count:9} {kind}")
    return 1 if DISAGREEMENTS in tally else 0


if __name__ == "__main__":
    sys.exit(main())
