"""`./dev merge`: keeps few and small inputs that together take every edge that any input takes.

An input with a name of its own, such as a seed or a past finding, always stays. Targets that take multipart inputs
run the same checks on the same library, so an edge needs only one input among them all.
"""

import heapq
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engines import SWEPT, execute, keep
from seeds import write_seeds
from targets import JOBS, TARGETS, WORK, Target

FILE_COST = 1024  # what one more file is worth, in bytes


@dataclass
class Input:
    target: Target
    path: Path
    edges: int  # as a set of bits

    @property
    def is_named(self) -> bool:
        return self.path.parent == self.target.corpus and not re.fullmatch(r"[0-9a-f]{12,}", self.path.name)


def as_bits(numbers: list[int]) -> int:
    digits = bytearray(b"0") * (max(numbers, default=0) + 1)
    for number in numbers:
        digits[number] = ord("1")
    return int(digits[::-1], 2)


def trace(target: Target, control: Path) -> None:
    """The inner step of libFuzzer's own merge takes a list of inputs, and appends what each one reaches."""
    folders = target.corpus, target.folder("found"), target.folder("seeds")
    paths = [str(path) for folder in folders for path in sorted(folder.iterdir())]
    control.write_text("\n".join([str(len(paths)), "0", *paths, ""]))
    flags = ["-merge_inner=2", "-use_counters=0", f"-merge_control_file={control}"]
    flags.append(f"-artifact_prefix={target.folder('findings')}/")
    run = execute([target.program("coverage"), *flags], target.folder("logs") / "merge", **SWEPT)
    if run.status != 0:
        sys.exit(f"{target.name} failed on one of its inputs; see {run.log}")


def measure(target: Target) -> list[Input]:
    control = target.folder("merging") / "control"
    trace(target, control)
    lines = control.read_text().splitlines()
    control.unlink()
    rows = (list(map(int, line.split()[1:])) for line in lines if line.startswith("FT "))
    return [Input(target, Path(lines[2 + row[0]]), as_bits(row[1:])) for row in rows]


def choose(inputs: list[Input]) -> list[Input]:
    """A greedy cover. An input's worth falls as others are chosen, so it is worked out again only when it leads."""
    reached = 0
    for named in (each for each in inputs if each.is_named):
        reached |= named.edges

    def rank(i: int) -> tuple[float, bool, int]:
        each = inputs[i]
        worth = (each.edges & ~reached).bit_count() / (FILE_COST + each.path.stat().st_size)
        return -worth, each.path.parent != each.target.corpus, i

    chosen, queue = [], sorted(map(rank, range(len(inputs))))
    while queue and queue[0][0] < 0:
        entry = rank(heapq.heappop(queue)[2])
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
        elif entry[0] < 0:
            chosen.append(inputs[entry[2]])
            reached |= chosen[-1].edges
    return chosen


def main() -> None:
    write_seeds(WORK / "seeds")
    with ProcessPoolExecutor(JOBS) as pool:
        measured = dict(zip(TARGETS.values(), pool.map(measure, TARGETS.values()), strict=True))
    groups = [inputs for target, inputs in measured.items() if not target.is_multipart]
    groups.append([each for target, inputs in measured.items() if target.is_multipart for each in inputs])
    for group in groups:
        kept = {
            each.path if each.path.parent == each.target.corpus else keep(each.path, each.target.corpus)
            for each in choose(group)
        }
        for each in group:
            if each.path.parent == each.target.corpus and not each.is_named and each.path not in kept:
                each.path.unlink()
    sizes = [path.stat().st_size for target in TARGETS.values() for path in target.corpus.iterdir()]
    print(f"corpus/fuzz: {len(sizes):,} inputs, {sum(sizes):,} bytes")


if __name__ == "__main__":
    main()
