"""Times tongs.load beside torch.load, in turns and in one process, on the checkpoint of the `list` race."""

import statistics
import sys
import tempfile
from pathlib import Path

import torch

import tongs
from measure import seconds
from races import TENSORS, state_dict

ROUNDS, LEAST_RATIO = 5, 5


def wins(path: Path) -> bool:
    got, want = tongs.load(path, framework="torch"), torch.load(path, weights_only=True)
    if list(got) != list(want) or not all(torch.equal(got[name], want[name]) for name in want):
        sys.exit("python: wrong answer")
    del got, want
    pairs = [
        (seconds(lambda: torch.load(path, weights_only=True)), seconds(lambda: tongs.load(path, framework="torch")))
        for _ in range(ROUNDS)
    ]
    ratio = statistics.median(theirs / mine for theirs, mine in pairs)
    milliseconds = statistics.median(mine for _, mine in pairs) * 1000
    print(
        f"python: {ratio:.2f}x the speed of torch.load(weights_only) (wanted {LEAST_RATIO}x), {milliseconds:.1f} ms"
        f"{'' if ratio >= LEAST_RATIO else '  FAILED'}"
    )
    return ratio >= LEAST_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        torch.save(state_dict(TENSORS, (4, 4)), many := Path(folder, "many.pt"))
        sys.exit(0 if wins(many) else 1)
