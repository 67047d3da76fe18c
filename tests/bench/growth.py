"""Measures how the command's time and peak memory grow with its input, and fails past the promised ratios."""

import argparse
import math
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import workloads
from measure import peak_mib, run, seconds

ROUNDS = 5

Writer = Callable[[Path], object]


class Comparison(NamedTuple):
    """The second input may cost `most` times as much as the first, in time and in memory."""

    command: str
    first: Writer
    second: Writer
    most: float = 12
    most_mib: float | None = None  # if given, it bounds the memory instead
    status: int = 0


def file_of(make: Callable[[int], bytes], size: int) -> Writer:
    return lambda path: path.write_bytes(make(size))


def folder_of(count: int) -> Writer:
    return partial(workloads.write_folder, count=count)


def tenfold(command: str, make: Callable[[int], bytes], size: int, status: int = 0) -> Comparison:
    return Comparison(command, file_of(make, size), file_of(make, 10 * size), status=status)


def sparse(command: str) -> Comparison:
    """A thousand tensors in 64 MB and in 100 GB cost the same, but for noise."""
    small, large = (partial(workloads.write_sparse, count=1000, size=size) for size in (64_000, 100_000_000))
    return Comparison(command, small, large, most=1.5)


COMPARISONS = {
    # The larger inputs of these two also show what the default limits admit: half a million tensors, and 100 MB.
    "tensors": tenfold("ls", workloads.checkpoint, 50_000),
    "plain-data": tenfold("scan", workloads.plain_records, 152_000),
    "records": tenfold("scan", workloads.spare_records, 20_000),
    "keys": tenfold("scan", workloads.text_keys, 100_000),
    "colliding-keys": tenfold("scan", workloads.colliding_keys, 100_000),
    "memo": tenfold("scan", workloads.memo_entries, 100_000),
    "sparse-memo": tenfold("scan", partial(workloads.memo_entries, step=2048), 100_000),
    "nesting": tenfold("ls", workloads.nested_lists, 100_000),
    "views": tenfold("ls", workloads.views_of_views, 20_000),
    "findings": tenfold("scan --max-findings 1000000", workloads.unknown_calls, 10_000, status=1),
    "files": Comparison("scan", folder_of(500), folder_of(5000)),
    "compressed": tenfold("ls --checksum", workloads.compressed_checkpoint, 200),
    "sparse-ls": sparse("ls"),
    "sparse-scan": sparse("scan"),
    "transposed": Comparison(
        "convert",
        partial(workloads.write_square, side=16384, transposed=False),
        partial(workloads.write_square, side=16384, transposed=True),
        most=3,
        most_mib=64,
    ),
}


def cost(tongs: str, comparison: Comparison, write: Writer) -> tuple[float, float]:
    """The seconds of the best round, and the peak in MiB."""
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "input"), Path(folder, "out.safetensors")
        write(source)
        words = [tongs, *comparison.command.split(), str(source)]
        if comparison.command == "convert":
            words.append(str(out))
        peak, best = peak_mib(words, comparison.status), math.inf
        for _ in range(ROUNDS):
            out.unlink(missing_ok=True)
            best = min(best, seconds(lambda: run(words, comparison.status)))
        return best, peak


def holds(tongs: str, name: str) -> bool:
    comparison = COMPARISONS[name]
    time_1, peak_1 = cost(tongs, comparison, comparison.first)
    time_2, peak_2 = cost(tongs, comparison, comparison.second)
    held = time_2 <= comparison.most * time_1 and peak_2 <= (comparison.most_mib or comparison.most * peak_1)
    print(
        f"{name:15}{time_1 * 1000:7.1f} ->{time_2 * 1000:7.1f} ms {time_2 / time_1:5.1f}x  "
        f"{peak_1:5.0f} ->{peak_2:4.0f} MiB {peak_2 / peak_1:5.1f}x  "
        f"(at most {comparison.most}x{f', {comparison.most_mib} MiB' if comparison.most_mib else ''})"
        f"{'' if held else '  FAILED'}",
        flush=True,
    )
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tongs", help="the built command")
    parser.add_argument("names", nargs="*", help=f"some of {', '.join(COMPARISONS)} (default: all)")
    options = parser.parse_args()
    if strangers := set(options.names) - set(COMPARISONS):
        parser.error(f"there is no measurement named {min(strangers)}")
    results = [holds(options.tongs, name) for name in options.names or COMPARISONS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
