"""Times tongs.load and tongs.torch_load beside torch.load and pickle.loads, in turns and in one process."""

import gc
import pickle
import statistics
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

import tongs
from measure import seconds
from races import TENSORS, state_dict
from workloads import plain_records

ROUNDS, RECORDS = 5, 500_000


def wins(name: str, ours: Callable[[], object], peer: str, theirs: Callable[[], object], least_ratio: float) -> bool:
    pairs = [(seconds(theirs), seconds(ours)) for _ in range(ROUNDS)]
    ratio = statistics.median(other / mine for other, mine in pairs)
    milliseconds = statistics.median(mine for _, mine in pairs) * 1000
    print(
        f"{name}: {ratio:.2f}x the speed of {peer} (wanted {least_ratio}x), {milliseconds:.1f} ms"
        f"{'' if ratio >= least_ratio else '  FAILED'}",
        flush=True,
    )
    return ratio >= least_ratio


def wins_on_tensors(path: Path) -> bool:
    torch.save(state_dict(TENSORS, (4, 4)), path)
    ours, theirs = partial(tongs.load, path, framework="torch"), partial(torch.load, path, weights_only=True)
    got, want = ours(), theirs()
    if list(got) != list(want) or not all(torch.equal(got[name], want[name]) for name in want):
        sys.exit("python: wrong answer")
    del got, want
    return wins("python", ours, "torch.load(weights_only)", theirs, 5)


def stands_in(name: str, path: Path, tensors: dict[str, torch.Tensor], least_ratio: float) -> bool:
    torch.save(tensors, path)
    got = tongs.torch_load(path)
    if list(got) != list(tensors) or not all(torch.equal(got[key], tensors[key]) for key in tensors):
        sys.exit(f"{name}: wrong answer")
    del got, tensors
    ours, theirs = partial(tongs.torch_load, path), partial(torch.load, path, weights_only=True)
    return wins(name, ours, "torch.load(weights_only)", theirs, least_ratio)


def wins_on_records(path: Path) -> bool:
    path.write_bytes(plain_records(RECORDS))
    gc.disable()  # or both would spend most of their time in the collector
    ours = partial(tongs.load, path)

    def theirs() -> object:
        return pickle.loads(path.read_bytes())

    if ours() != theirs():
        sys.exit("load: wrong answer")
    return wins("load", ours, "pickle.loads, collector off", theirs, 0.8)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        results = [
            wins_on_tensors(Path(folder, "many.pt")),
            stands_in("torch_load", Path(folder, "many.pt"), state_dict(TENSORS, (4, 4)), 3),
            stands_in("torch_load 1 GiB", Path(folder, "large.pt"), state_dict(128, (2048, 2048), torch.bfloat16), 1),
            wins_on_records(Path(folder, "plain.pkl")),
        ]
    sys.exit(0 if all(results) else 1)
