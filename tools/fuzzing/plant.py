"""`./dev plant`: sees whether libFuzzer finds each of bugs.py, starting from honest files alone."""

import argparse
import re
import shutil
import subprocess
import sys

from bugs import BUGS, Bug
from engines import Run, execute, run_libfuzzer
from seeds import HONEST, write_seeds
from targets import JOBS, TARGETS, WORK, Target

SOURCE = WORK.parent / "source" / "src"


def with_bug(text: str, bug: Bug) -> str:
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", bug.sound)))
    planted, count = re.subn(pattern, lambda _: bug.broken, text)
    if count != 1:
        sys.exit(f"{bug.name}: `{bug.sound}` stands {count} times in src/{bug.file}; bring bugs.py up to date")
    return planted


def build(target: Target) -> None:
    command = ["cmake", "--build", str(WORK / "libfuzzer"), "-j", str(JOBS), "--target", f"fuzz_{target.name}"]
    built = subprocess.run(command, capture_output=True, text=True, check=False)
    if built.returncode != 0:
        sys.exit(built.stdout + built.stderr)


def hunt(bug: Bug, seconds: int) -> Run:
    """Leaves the target built without the bug."""
    target, path = TARGETS[bug.target], SOURCE / bug.file
    for seed in target.corpus.glob("honest-*"):
        shutil.copy(seed, target.folder("seeds"))
    shutil.rmtree(target.folder("found"))
    sound = path.read_text()
    path.write_text(with_bug(sound, bug))
    try:
        build(target)
        return run_libfuzzer(target, seconds, [target.folder("found"), target.folder("seeds")])
    finally:
        path.write_text(sound)
        build(target)


def is_found(bug: Bug, seconds: int) -> bool:
    """A finding counts only if the sound library passes on the same input."""
    target, run = TARGETS[bug.target], hunt(bug, seconds)
    if run.finding is None:
        outcome = "MISSED"
    elif execute([target.program("libfuzzer"), run.finding], target.folder("logs") / "sound").status != 0:
        outcome = f"UNPROVEN: {run.finding} fails without the bug too"
    else:
        sign = re.search(r"broken promise|runtime error|(?<=Sanitizer: )[\w-]+", run.log.read_text(errors="replace"))
        outcome = f"found ({sign[0] if sign else 'a crash'})"
    print(f"{bug.name:28} {bug.target:14} {run.cpu:4.0f} s of CPU {run.executions:9,} runs  {outcome}", flush=True)
    return outcome.startswith("found")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev plant", add_help=False)
    parser.add_argument("--seconds", type=int, default=300, metavar="N")
    parser.add_argument("bugs", nargs="*", metavar="BUG")
    given = parser.parse_intermixed_args()
    known = {bug.name: bug for bug in BUGS}
    if unknown := [name for name in given.bugs if name not in known]:
        parser.error(f"there is no bug '{unknown[0]}': give some of {' '.join(known)}")
    chosen = [known[name] for name in given.bugs or known]
    for bug in chosen:
        with_bug((SOURCE / bug.file).read_text(), bug)
    write_seeds(WORK / "seeds", HONEST)
    found = sum(is_found(bug, given.seconds) for bug in chosen)
    print(f"{found} of {len(chosen)} planted bugs found")
    return 0 if found == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
