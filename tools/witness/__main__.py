"""`./dev witness`. Its exit status is 1 if a safe file had an effect, or if too little of the table was tried."""

import argparse
import importlib
import math
import os
import pathlib
import sys

import tongs
from witness import acme
from witness.campaign import Campaign, job_for
from witness.children import observe
from witness.libraries import warm_up_libraries
from witness.loaders import loaders_for, warm_up
from witness.table import Table

BRIEF_COUNT, BRIEF_COUNT_WITH_LIBRARIES = 8_000, 24_000


def watch_file(path: pathlib.Path, allowed: tuple[str, ...]) -> bool:
    """Loads the file whatever its verdict, and returns whether that verdict held."""
    report = tongs.scan(path, allow=allowed)
    loaders = loaders_for(str(path))
    outcomes = observe([job_for(loader, path, report, allowed) for loader in loaders])
    for loader, outcome in zip(loaders, outcomes, strict=True):
        ending = "loaded" if outcome.error is None else outcome.error.partition("\n")[0]
        print(path, report.verdict, loader, "; ".join(outcome.effects) or "quiet", ending, sep="\t")
    return report.verdict != "safe" or not any(outcome.effects for outcome in outcomes)


def main() -> int:
    build = pathlib.Path(os.environ["TONGS_BUILD"])
    # tools/witness.sh isolates the libraries when it sees their flag, so that may not be abbreviated.
    epilog = "./dev witness --loosen [NAME...] tests the witness."
    parser = argparse.ArgumentParser(prog="./dev witness", epilog=epilog, allow_abbrev=False)
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--count", type=int, metavar="N", help="programs to write: a brief run without --seconds")
    parser.add_argument("--seconds", type=float, metavar="N", help="time after which to stop")
    parser.add_argument("--libraries", action="store_true", help="try the libraries' rows, with them installed")
    parser.add_argument("--first", action="store_true", help="stop at the first effect")
    parser.add_argument("--verbose", action="store_true", help="list the commonest refusals and exceptions")
    parser.add_argument("--found", type=pathlib.Path, default=build / "witness", metavar="FOLDER", help="for findings")
    parser.add_argument("--policy", choices=acme.POLICIES, default="none", help="under which to scan each FILE")
    parser.add_argument("files", nargs="*", type=pathlib.Path, metavar="FILE", help="really loaded: give only your own")
    given = parser.parse_intermixed_args()
    if missing := [path for path in given.files if not path.is_file()]:
        parser.error(f"there is no file {missing[0]}")
    warm_up()
    table = Table(str(build / "tongs_table"), given.libraries, given.seed)
    if given.libraries:
        warm_up_libraries(table)
        importlib.import_module("witness.library_fillers")
    if given.files:
        held = [watch_file(path, acme.POLICIES[given.policy]) for path in given.files]
        return 0 if all(held) else 1
    campaign = Campaign(table, given.seed, given.found)
    brief = BRIEF_COUNT_WITH_LIBRARIES if given.libraries else BRIEF_COUNT
    campaign.run(given.count or (sys.maxsize if given.seconds else brief), given.seconds or math.inf, given.first)
    return 0 if campaign.report(given.verbose) else 1


if __name__ == "__main__":
    sys.exit(main())
