"""`./dev coverage`: the lines and branches of the library that corpus/fuzz/ reaches, by Clang's source-based counts."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engines import SWEPT, execute
from targets import JOBS, ROOT, TARGETS, WORK, Target

NOT_THE_LIBRARY = ("include", "export", "cli", "python")
KINDS = ("lines", "branches")


def replay(target: Target) -> Path:
    profile = target.folder("logs") / "profile"
    command: list[str | Path] = [
        target.program("coverage"),
        "-runs=0",
        "-entropic=0",
        f"-artifact_prefix={target.folder('findings')}/",
    ]
    log = target.folder("logs") / "coverage"
    run = execute([*command, target.corpus], log, LLVM_PROFILE_FILE=str(profile), **SWEPT)
    if run.status != 0:
        sys.exit(f"{target.name} failed on its corpus; see {run.log}")
    return profile


def llvm_cov(verb: str, profile: Path, *flags: str) -> str:
    """Each target holds the whole library, so any one of them has the map of it."""
    folders = [path for path in sorted((ROOT / "src").iterdir()) if path.name not in NOT_THE_LIBRARY]
    command: list[str | Path] = ["llvm-cov", verb, TARGETS["file"].program("coverage"), f"-instr-profile={profile}"]
    return subprocess.run([*command, *flags, *folders], check=True, capture_output=True, text=True).stdout


def share(summaries: list[dict[str, dict[str, int]]], kind: str) -> str:
    """Rounded down, so that a figure is never claimed before it is reached."""
    covered, count = (sum(summary[kind][field] for summary in summaries) for field in ("covered", "count"))
    return f"{1000 * covered // max(count, 1) / 10:.1f}%"


def main() -> None:
    profile, listing = WORK / "coverage.profdata", WORK / "coverage.txt"
    with ThreadPoolExecutor(JOBS) as pool:
        subprocess.run(["llvm-profdata", "merge", "-o", profile, *pool.map(replay, TARGETS.values())], check=True)
    listing.write_text(llvm_cov("show", profile, "-show-branches=count"))
    files = json.loads(llvm_cov("export", profile, "-summary-only"))["data"][0]["files"]
    print(f"{'':16}{'lines':>8}{'branches':>10}")
    folder_of = {file["filename"]: file["filename"].rpartition("/src/")[2].split("/")[0] for file in files}
    for folder in sorted(set(folder_of.values())):
        inside = [file["summary"] for file in files if folder_of[file["filename"]] == folder]
        print(f"src/{folder:12}{share(inside, 'lines'):>8}{share(inside, 'branches'):>10}")
    print(f"each line's count is in {listing}")
    lines, branches = (share([file["summary"] for file in files], kind) for kind in KINDS)
    print(f"fuzz corpus: {lines} of lines, {branches} of branches")


if __name__ == "__main__":
    main()
