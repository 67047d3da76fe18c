#!/usr/bin/env python3
"""Differential fuzzing of libtongs against both of CPython's unpicklers. It needs only the standard library."""

import argparse
import collections
import itertools
import resource
import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path

from programs import OTHER_NAMES, Author
from readings import Library, Reading, read_with_cpython

VALUES_COMPARED = "both load; values compared"
LONGEST_UNCUT = 200  # a report may cut a longer name
SPARE_MEMORY = 24 << 20  # a length or a memo index that asks for more ends in MemoryError
# The unpicklers can differ on these, so tongs refuses them even where this leaves no mark on the result.
REFUSED_ON_PRINCIPLE = ("an operand crosses the end of its frame", "one unpickler")


class Disagreement(Exception):
    pass


def require(holds: object, message: str) -> None:
    if not holds:
        raise Disagreement(message)


def names_what_tongs_knows(reading: Reading) -> bool:
    """Then tongs gives the real value or checks the arguments, and a stand-in does neither."""
    return any(name.endswith(known) for name in reading.imports for _, known in (*OTHER_NAMES, ("", "range")))


def ends_early(program: bytes) -> bool:
    """Whether bytes follow the STOP, which tongs judges too."""
    return read_with_cpython(program[:-1])[0].value is not None


def compare(library: Library, program: bytes, may_know: Callable[[Reading], bool] = names_what_tongs_knows) -> str:
    """Returns what kind of case it was, or raises Disagreement."""
    ours = library.read(program)
    try:
        theirs = read_with_cpython(program)
    except MemoryError:
        return "too large for CPython"
    first = theirs[0]
    imported = {library.escaped(name) for reading in theirs for name in reading.imports}
    if ours.verdict == "safe":
        require(imported <= ours.imports, f"safe, with {imported - ours.imports} unreported")
    if any(reading.value != first.value for reading in theirs):
        require(ours.verdict != "safe", f"safe, though the unpicklers differ: {theirs}")
        return "the unpicklers differ"
    if all(reading.has_calls for reading in theirs) and ours.verdict == "unknown":
        missing = {name for name in imported - ours.imports if len(name) <= LONGEST_UNCUT}
        require(not missing, f"unknown, with {missing} unreported")
    if first.value is None and first.has_calls and "memoryview" in first.error and may_know(first):
        return "a stand-in is taken for bytes"
    if first.value is None:
        require(ours.verdict != "safe", f"safe, though both fail: {first.error}")
        return "both fail"
    if not first.is_comparable or may_know(first) or may_know(ours):
        return "both load; imports compared"
    if (ours.value is None or ours.imports != imported) and ends_early(program):
        return "both load; more follows"
    if any(cause in ours.error for cause in REFUSED_ON_PRINCIPLE):
        return "both load; refused on principle"
    require(ours.value is not None, f"refused: {ours.error}")
    require(ours.imports == imported, f"imports differ: {ours.imports} and {imported}")
    require(ours.value == first.value, f"values differ: {ours.value} and {first.value}")
    return VALUES_COMPARED


def cap_memory() -> None:
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + SPARE_MEMORY, in_use + SPARE_MEMORY))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="libtongs.so, from a build with -DTONGS_SHARED=ON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, help="run for this long instead")
    options = parser.parse_args()
    library = Library(options.library)
    warnings.simplefilter("ignore")
    cap_memory()
    deadline = time.monotonic() + (options.seconds or float("inf"))
    tally: collections.Counter[str] = collections.Counter()
    for program in itertools.islice(Author(options.seed).programs(), None if options.seconds else options.cases):
        try:
            tally[compare(library, program)] += 1
        except Disagreement as problem:
            tally["DISAGREEMENTS"] += 1
            print(f"{program!r}\n    {problem}")
        if time.monotonic() > deadline:
            break
    for kind, count in sorted(tally.items()):
        print(f"{count:9} {kind}")
    if tally[VALUES_COMPARED] * 20 < tally.total():
        print("too few programs got as far as a comparison of their values")
        return 1
    return 1 if "DISAGREEMENTS" in tally else 0


if __name__ == "__main__":
    sys.exit(main())
