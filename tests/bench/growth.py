"""Measures how the command's time and peak memory grow with its input, and fails past the promised ratios."""

import math
import resource
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import workloads
from measure import parse_call, peak_mib, run, seconds

ROUNDS = 5
WIDTHS = {"Byte": 1, "Half": 2, "Float": 4, "Double": 8}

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


def array_of(kind: str, shape: tuple[int, ...], fortran: bool) -> Writer:
    return partial(workloads.write_array, kind=f"{kind}Storage", width=WIDTHS[kind], shape=shape, fortran=fortran)


CONTIGUOUS = array_of("Float", (16384, 16384), fortran=False)


def transposed(kind: str, *shape: int, command: str = "convert") -> Comparison:
    """1 GiB in Fortran order, beside 1 GiB in C order."""
    return Comparison(command, CONTIGUOUS, array_of(kind, shape, fortran=True), most=3, most_mib=64)


COMPARISONS = {
    # The larger inputs of these two also show what the default limits admit: half a million tensors, and 100 MB.
    "tensors": tenfold("ls", workloads.checkpoint, 50_000),
    "plain-data": tenfold("scan", workloads.plain_records, 152_000),
    "records": tenfold("scan", workloads.spare_records, 20_000),
    "keys": tenfold("scan", workloads.text_keys, 100_000),
    "colliding-keys": tenfold("scan", workloads.colliding_keys, 100_000),
    "memo": tenfold("scan", workloads.memo_entries, 100_000),
    "sparse-memo": tenfold("scan", partial(workloads.memo_entries, step=2048), 100_000),
    "shuffled-memo": tenfold("scan", partial(workloads.memo_entries, step=2048, shuffled=True), 100_000),
    "nesting": tenfold("ls", workloads.nested_lists, 100_000),
    "views": tenfold("ls", workloads.views_of_views, 20_000),
    "findings": tenfold("scan --max-findings 1000000", workloads.unknown_calls, 10_000, status=1),
    "files": Comparison("scan", folder_of(500), folder_of(5000)),
    "compressed": tenfold("ls --checksum", workloads.compressed_checkpoint, 200),
    "sparse-ls": sparse("ls"),
    "sparse-scan": sparse("scan"),
    "transposed": transposed("Float", 16384, 16384),
    "transposed-uint8": transposed("Byte", 32768, 32768),
    "transposed-oblong": transposed("Half", 2048, 262144),
    "transposed-3d": transposed("Double", 512, 512, 512),
    "transposed-cast": transposed("Float", 16384, 16384, command="convert --dtype bfloat16"),
}


class Cost(NamedTuple):
    """The times are those of the best round."""

    wall_ms: float
    cpu_ms: float
    peak_mib: float


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@cache
def cost(tongs: str, command: str, status: int, write: Writer) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "input"), Path(folder, "out.safetensors")
        write(source)
        words = [tongs, *command.split(), str(source)]
        if words[1] == "convert":
            words.append(str(out))
        peak, wall, cpu = peak_mib(words, status), math.inf, math.inf
        for _ in range(ROUNDS):
            out.unlink(missing_ok=True)
            before = cpu_seconds_of_children()
            wall = min(wall, seconds(lambda: run(words, status)))
            cpu = min(cpu, cpu_seconds_of_children() - before)
        return Cost(wall * 1000, cpu * 1000, peak)


def print_row(name: str, *cells: str) -> None:
    print(f"| {name:17} |", *(f"{cell:>20} |" for cell in cells), flush=True)


def holds(tongs: str, name: str) -> bool:
    c = COMPARISONS[name]
    first, second = (cost(tongs, c.command, c.status, write) for write in (c.first, c.second))
    held = second.wall_ms <= c.most * first.wall_ms and second.peak_mib <= (c.most_mib or c.most * first.peak_mib)
    changes = (f"{old:.0f} to {new:.0f} ({new / old:.1f}x)" for old, new in zip(first, second, strict=True))
    bound = f"{c.most}x, {c.most_mib} MiB" if c.most_mib else f"{c.most}x"
    print_row(name, *changes, bound if held else f"{bound}: FAILED")
    return held


def main() -> int:
    options = parse_call(__doc__, COMPARISONS, "measurement")
    print_row("Input", "Time, ms", "CPU time, ms", "Peak memory, MiB", "At most")
    print_row("-" * 17, *["-" * 19 + ":"] * 4)
    results = [holds(options.tongs, name) for name in options.names or COMPARISONS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
