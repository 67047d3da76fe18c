"""`./dev witness --loosen`: builds a copy of the source with each of loosenings.py, and sees the witness notice."""

import argparse
import os
import pathlib
import re
import shutil
import subprocess
import sys

import tongs
from witness.acme import POLICIES
from witness.loosenings import LOOSENINGS, Loosening

COPY = pathlib.Path(os.environ["TONGS_BUILD"]) / "loosened"
RULES, LIBRARY, FOUND = COPY / "source" / "src" / "verify", COPY / "library", COPY / "found"


def loosened(loosening: Loosening) -> str:
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", loosening.strict)))
    text, count = re.subn(pattern, lambda _: loosening.loose, (RULES / loosening.file).read_text())
    if count != 1:
        sys.exit(f"`{loosening.strict}` stands {count} times in {loosening.file}; bring loosenings.py up to date")
    return text


def run_with(loosening: Loosening, options: list[str]) -> str:
    """Returns what the witness printed."""
    path = RULES / loosening.file
    strict = path.read_text()
    path.write_text(loosened(loosening))
    try:
        command = [
            "cmake",
            "--build",
            str(LIBRARY),
            "-j",
            os.environ["TONGS_JOBS"],
            "--target",
            "tongs_python",
            "tongs_table",
        ]
        built = subprocess.run(command, capture_output=True, text=True, check=False)
    finally:
        path.write_text(strict)
    if built.returncode != 0:
        sys.exit(built.stdout + built.stderr)
    search_path = os.pathsep.join((str(LIBRARY / "python"), os.environ["PYTHONPATH"]))
    environment = os.environ | {"TONGS_BUILD": str(LIBRARY), "PYTHONPATH": search_path}
    command = [sys.executable, "-P", "-m", "witness", "--first", "--found", str(FOUND / loosening.name), *options]
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=False).stdout


def is_noticed(loosening: Loosening, options: list[str]) -> bool:
    """A finding counts only if the real table refuses the same file."""
    printed = run_with(loosening, options)
    found = re.search(r"^(.*/\d+-(\d+)\.(\w+)\.\w+): (.*)$", printed, re.MULTILINE)
    if not printed:
        sys.exit(f"the witness failed under {loosening.name}")
    if found is None:
        print(f"{loosening.name:22} MISSED ({printed.splitlines()[0]})", flush=True)
        return False
    path, number, policy, effect = found.groups()
    is_refused = tongs.scan(path, allow=POLICIES[policy]).verdict != "safe"
    outcome = effect if is_refused else f"UNPROVEN: the real table calls {path} safe too"
    print(f"{loosening.name:22} {int(number):7} programs  {outcome}", flush=True)
    return is_refused


def main() -> int:
    known = {loosening.name: loosening for loosening in LOOSENINGS}
    parser = argparse.ArgumentParser(prog="./dev witness --loosen")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--count", type=int, default=100_000, metavar="N", help="programs after which to give up")
    parser.add_argument("names", nargs="*", metavar="NAME", help="some of: " + " ".join(known))
    given = parser.parse_intermixed_args()
    if unknown := [name for name in given.names if name not in known]:
        parser.error(f"there is no loosening '{unknown[0]}': give some of {' '.join(known)}")
    chosen = [known[name] for name in given.names or known]
    for loosening in chosen:
        loosened(loosening)
    shutil.rmtree(FOUND, ignore_errors=True)
    noticed = sum(is_noticed(loosening, [f"--seed={given.seed}", f"--count={given.count}"]) for loosening in chosen)
    print(f"{noticed} of {len(chosen)} loosenings noticed")
    return 0 if noticed == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
