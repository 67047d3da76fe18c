"""Draws mutants at random, and runs the tests until each has failed one."""

import argparse
import json
import random
import re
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


def run(test: Test, seconds: float, mutants: list[str]) -> tuple[bool, float, list[str]]:
    """Returns whether it passed with all these mutants, its CPU time, and every mutant that it met, in order."""
    with tempfile.NamedTemporaryFile("r") as met:
        passed, taken = test.run(seconds, TONGS_MUTANTS_MET=met.name, TONGS_MUTANT=" ".join(mutants))
        return passed, taken, list(dict.fromkeys(map(sys.intern, met.read().split())))


def measure(test: Test, records: Path) -> Baseline:
    """The result is kept until the test changes."""
    record = records / test.identity()
    if not record.exists():
        passed, seconds, met = run(test, 600, [])
        if not passed:
            sys.exit(f"{test.name} fails without a mutant: in {test.folder}, run {' '.join(test.command)}")
        record.write_text(" ".join([str(seconds), *met]))
    words = record.read_text().split()
    return Baseline(test, float(words[0]), frozenset(map(sys.intern, words[1:])))


def victims(baseline: Baseline, suspects: list[str]) -> list[str]:
    """Those that fail the test, or make it take many times as long. Most pass, so they are tried together, and singly
    only after a failure. One that another hides counts as a survivor."""
    test, seconds = baseline.test, 3 + 3 * baseline.seconds
    killed: list[str] = []
    if not suspects:
        return killed
    while suspects:
        passed, _, met = run(test, seconds, suspects)
        if passed:
            return killed
        acted = [name for name in met if name in suspects]
        if not acted:
            break
        for name in reversed(acted):
            suspects = [other for other in suspects if other != name]
            if len(acted) == 1 or not run(test, seconds, [name])[0]:
                killed.append(name)
                break
    # A failure counts only if the test passes under the same limits without that mutant.
    if not run(test, seconds, [])[0]:
        sys.exit(f"{test.name} passed at first, and now fails without a mutant")
    return killed


def likeliest_first(baseline: Baseline) -> float:
    """By the time that a kill may be expected to take. A replay knows no answers, so it seldom kills."""
    return baseline.seconds * (4 if baseline.test.name.startswith("replay/") else 1)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("work", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--jobs", type=int, default=1, help=argparse.SUPPRESS)
    parser.add_argument("--count", type=int, default=20, help="how many mutants to draw (20)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the draw (a random one)")
    parser.add_argument("--least", type=int, default=0, metavar="PERCENT", help="fail if fewer are killed")
    parser.add_argument("--tests", default="", metavar="PATTERN", help="run only the tests whose names match")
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
    records = options.work / "baselines"
    records.mkdir(exist_ok=True)
    killers: dict[str, str] = {}

    def try_test(baseline: Baseline) -> None:
        for name in victims(baseline, [name for name in drawn if name in baseline.meets and name not in killers]):
            if killers.setdefault(name, baseline.test.name) == baseline.test.name:
                print(f"{name}: {listing[name]}: killed by {baseline.test.name}", flush=True)

    tests = [test for test in all_tests(options.work) if re.match(options.tests, test.name)]
    with ThreadPoolExecutor(options.jobs) as pool:
        baselines = list(pool.map(lambda test: measure(test, records), tests))
        list(pool.map(try_test, sorted(baselines, key=likeliest_first)))
    for name in sorted(set(drawn) - set(killers)):
        print(f"{name}: {listing[name]}: SURVIVED {sum(name in each.meets for each in baselines)} tests that meet it")
    killed = len(killers)
    print(f"mutants: {killed} of {len(drawn)} killed")
    sys.exit(100 * killed < options.least * len(drawn))


if __name__ == "__main__":
    main()
