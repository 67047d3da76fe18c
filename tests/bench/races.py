"""Times tongs (the whole process) beside a peer (in process, imports excluded), in turns, and prints the median ratio.

The inputs, about 1.3 GiB, are written once to the temporary folder.
"""

import collections
import gc
import json
import os
import pickle
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import safetensors.torch
import torch

from measure import Words, parse_call, peak_mib, run, seconds
from workloads import plain_records, tensor_name

FOLDER = Path(tempfile.gettempdir(), "tongs-races")
MANY, PLAIN, HUB, LARGE, OUT = (FOLDER / n for n in ("many.pt", "plain.pkl", "hub", "large.pt", "out.safetensors"))
DAMAGED = Path(__file__).resolve().parents[2] / "corpus/cases/broken/zip-flipped-bit.pt"
TENSORS, HUB_FILES = 20_000, 500
CORES = sorted(os.sched_getaffinity(0))


def state_dict(count: int, shape: tuple[int, ...], dtype: Any = torch.float32) -> dict[str, Any]:
    return collections.OrderedDict((tensor_name(i), torch.randn(shape).to(dtype)) for i in range(count))


def write_inputs() -> None:
    finished = FOLDER / "finished"
    if finished.exists():
        return
    HUB.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.save(state_dict(TENSORS, (4, 4)), MANY)
    torch.save(state_dict(128, (2048, 2048), torch.bfloat16), LARGE)
    PLAIN.write_bytes(plain_records(500_000))
    for i in range(HUB_FILES):
        torch.save(state_dict(200, (16, 16)), HUB / f"{i}.pt", _use_new_zipfile_serialization=i % 4 > 0)
    finished.touch()


# A fast run counts only if it does the job.


def output(*words: str | Path) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout


def lists_every_tensor(tongs: str) -> bool:
    return len(json.loads(output(tongs, "ls", "--json", MANY))["tensors"]) == TENSORS


def finds_safe(tongs: str, path: Path, files: int) -> bool:
    verdicts = [json.loads(line)["verdict"] for line in output(tongs, "scan", "--json", path).splitlines()]
    return verdicts == ["safe"] * files


def converts_exactly(tongs: str) -> bool:
    run([tongs, "convert", LARGE, OUT])
    got, want = safetensors.torch.load_file(OUT), torch.load(LARGE, weights_only=True, mmap=True)
    return got.keys() == want.keys() and all(torch.equal(got[name], want[name]) for name in want)


def notices_damage(tongs: str) -> bool:
    return subprocess.run([tongs, "verify", DAMAGED], capture_output=True).returncode == 2


class Race(NamedTuple):
    arguments: Words
    does_the_job: Callable[[str], bool]
    peer: str
    peer_job: Callable[[], object]
    rounds: int
    least_ratio: float
    most_mib: int
    cores: int = 1  # Python uses one, so tongs then gets no more


RACES = {
    "list": Race(
        ["ls", MANY], lists_every_tensor,
        "torch.load(weights_only, mmap)", lambda: torch.load(MANY, weights_only=True, mmap=True),
        rounds=5, least_ratio=60, most_mib=16,
    ),
    "pickle": Race(
        ["scan", PLAIN], lambda tongs: finds_safe(tongs, PLAIN, 1),
        "CPython's C unpickler, collector off", lambda: pickle.loads(PLAIN.read_bytes()),
        rounds=7, least_ratio=2.5, most_mib=150,
    ),
    "hub": Race(
        ["scan", HUB], lambda tongs: finds_safe(tongs, HUB, HUB_FILES),
        "torch.load(weights_only) on each file", lambda: all(torch.load(p, weights_only=True) for p in HUB.iterdir()),
        rounds=3, least_ratio=100, most_mib=16,
    ),
    "convert": Race(
        ["convert", LARGE, OUT], converts_exactly,
        "cp", lambda: run(["cp", "--reflink=never", LARGE, OUT]),
        rounds=7, least_ratio=1, most_mib=64, cores=2,
    ),
    "verify": Race(
        ["verify", LARGE], notices_damage,
        "cat", lambda: run(["cat", LARGE]),
        rounds=7, least_ratio=0.8, most_mib=64, cores=2,
    ),
}  # fmt: skip


def timed(job: Callable[[], object]) -> float:
    elapsed = seconds(job)
    OUT.unlink(missing_ok=True)
    return elapsed


def wins(tongs: str, name: str) -> bool:
    race = RACES[name]
    os.sched_setaffinity(0, CORES[: race.cores])
    ours = [tongs, *race.arguments]
    OUT.unlink(missing_ok=True)
    if not race.does_the_job(tongs):
        sys.exit(f"{name}: wrong answer")
    OUT.unlink(missing_ok=True)
    peak = peak_mib(ours)
    OUT.unlink(missing_ok=True)
    pairs = [(timed(race.peer_job), timed(lambda: run(ours))) for _ in range(race.rounds)]
    ratio = statistics.median(theirs / mine for theirs, mine in pairs)
    milliseconds = statistics.median(mine for _, mine in pairs) * 1000
    won = ratio >= race.least_ratio and peak <= race.most_mib
    print(
        f"{name}: {ratio:.2f}x the speed of {race.peer} (wanted {race.least_ratio}x), {milliseconds:.1f} ms, "
        f"{peak:.0f} MiB (at most {race.most_mib}){'' if won else '  FAILED'}",
        flush=True,
    )
    return won


def main() -> int:
    options = parse_call(__doc__, RACES, "race")
    write_inputs()
    gc.disable()
    results = [wins(options.tongs, name) for name in options.names or RACES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
