"""Draws mutants at random, and runs the tests on each until one fails."""

import argparse
import functools
import json
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .suite import Test, all_tests


@dataclass
class Baseline:
    """What a test does without a mutant. It can notice only those that would have changed a condition in that run."""

    test: Test
    seconds: float
    meets: frozenset[str]


def measure(test: Test) -> Baseline:
    with tempfile.NamedTemporaryFile("r") as met:
        passed, seconds = test.run(600, TONGS_MUTANTS_MET=met.name, TONGS_MUTANT="")
        if not passed:
            sys.exit(f"{test.name} fails without a mutant: in {test.folder}, run {' '.join(test.command)}")
        return Baseline(test, seconds, frozenset(map(sys.intern, met.read().split())))


def likeliest_first(mutant: str, baselines: list[Baseline]) -> list[Baseline]:
    """By the time that a kill may be expected to take. A replay knows no answers, so it seldom kills."""
    odds = {mutant.split("/")[1]: 8, "replay": 0.25}
    meeting = (baseline for baseline in baselines if mutant in baseline.meets)
    return sorted(meeting, key=lambda baseline: baseline.seconds / odds.get(baseline.test.name.split("/")[0], 1))


@functools.cache
def confirm(test: Test, seconds: float) -> None:
    """A failure counts only if the test passes under the same limits with a mutant that does not exist."""
    if not test.run(seconds, TONGS_MUTANT="none")[0]:
        sys.exit(f"{test.name} passed at first, and now fails without a mutant")


def judge(mutant: str, baselines: list[Baseline]) -> tuple[bool, str]:
    """Returns whether it was killed, and by what. A test that takes many times as long as it did counts as failed."""
    candidates = likeliest_first(mutant, baselines)
    for baseline in candidates:
        seconds = 3 + 3 * baseline.seconds
        if not baseline.test.run(seconds, TONGS_MUTANT=mutant)[0]:
            confirm(baseline.test, seconds)
            return True, f"killed by {baseline.test.name}"
    return False, f"SURVIVED {len(candidates)} tests that meet it"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("work", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--jobs", type=int, default=1, help=argparse.SUPPRESS)
    parser.add_argument("--count", type=int, default=20, help="how many mutants to draw (20)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the draw (a random one)")
    parser.add_argument("--least", type=int, default=0, metavar="PERCENT", help="fail if fewer are killed")
    parser.add_argument("places", nargs="*", metavar="PLACE", help="draw only mutants whose names start so")
    return parser.parse_intermixed_args()


def main() -> None:
    options = parse_arguments()
    listing: dict[str, str] = json.loads((options.work / "mutants.json").read_text())
    names = sorted(name for name in listing if name.startswith(tuple(options.places) or ""))
    if not names or options.count < 1:
        sys.exit("there is no mutant to draw")
    drawn = random.Random(options.seed).sample(names, min(options.count, len(names)))
    print(f"seed {options.seed} draws {len(drawn)} of {len(names)} mutants", flush=True)
    killed = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        baselines = list(pool.map(measure, all_tests(options.work)))
        for mutant, (dead, outcome) in zip(drawn, pool.map(lambda name: judge(name, baselines), drawn), strict=True):
            killed += dead
            print(f"{mutant}: {listing[mutant]}: {outcome}", flush=True)
    print(f"mutants: {killed} of {len(drawn)} killed")
    sys.exit(100 * killed < options.least * len(drawn))


if __name__ == "__main__":
    main()
