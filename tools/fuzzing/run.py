"""`./dev fuzz`: runs built targets, several at once, and prints a line for each."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from engines import check_thoroughly, run_afl, run_libfuzzer
from seeds import write_seeds
from targets import JOBS, TARGETS, WORK, Target


def fuzz(target: Target, engine: str, seconds: int) -> bool:
    inputs = [target.folder("found"), target.corpus, target.folder("seeds")]
    known = set(inputs[0].iterdir())
    run = run_afl(target, seconds, inputs) if engine == "afl" else run_libfuzzer(target, seconds, inputs)
    if finding := run.finding or check_thoroughly(target, engine, sorted(set(inputs[0].iterdir()) - known)):
        outcome = f"FINDING; replay it with\n    TONGS_FUZZ_THOROUGH=1 {target.program(engine)} {finding}"
    elif run.status != 0 or run.executions == 0:
        outcome = f"FAILED to run; see {run.log}"
    else:
        outcome = "ok"
    figures = f"{run.wall:5.0f} s {run.cpu:5.0f} s of CPU {run.executions:11,} runs {run.edges:6,} edges"
    print(f"{target.name:14} {engine} {figures}  {outcome}", flush=True)
    return outcome == "ok"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev fuzz", add_help=False)
    parser.add_argument("--engine", choices=("libfuzzer", "afl"), default="libfuzzer")
    parser.add_argument("--seconds", type=int, default=10, metavar="N")
    parser.add_argument("--check-arguments", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    given = parser.parse_intermixed_args()
    names = dict.fromkeys(name.removeprefix("fuzz_") for name in given.targets or TARGETS)
    if unknown := [name for name in names if name not in TARGETS]:
        parser.error(f"there is no target '{unknown[0]}': give some of {' '.join(TARGETS)}")
    if given.seconds < 1:
        parser.error("--seconds must be 1 or more")
    if given.check_arguments:
        print(given.engine)
        return 0
    write_seeds(WORK / "seeds")
    with ThreadPoolExecutor(JOBS) as pool:
        passed = list(pool.map(lambda name: fuzz(TARGETS[name], given.engine, given.seconds), names))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
