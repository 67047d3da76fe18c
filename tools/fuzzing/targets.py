"""The fuzz targets and their folders. Run as a program, it fails if a parser has no target."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = Path(os.environ.get("TONGS_BUILD", ROOT / "build")) / "fuzz"
JOBS = int(os.environ.get("TONGS_JOBS", os.cpu_count() or 1))

# Every file that reads a part of the input.
PARSERS = (
    "format/**/*.c",
    "container/*.c",
    "pickle/*.c",
    "rebuild/*.c",
    "verify/**/*.c",
    "source/engine_*.c",
    "report/policy.c",
    "cli/pattern.c",
    "base/windows_text.h",
)


@dataclass(frozen=True)
class Target:
    name: str
    is_multipart: bool
    dictionary: Path | None
    longest: int
    parsers: tuple[str, ...]

    @property
    def corpus(self) -> Path:
        return ROOT / "corpus" / "fuzz" / self.name

    def program(self, variant: str) -> Path:
        return WORK / variant / "fuzz" / f"fuzz_{self.name}"

    def folder(self, purpose: str) -> Path:
        """`seeds` are made from the cases, `found` inputs reached something new, and `findings` broke a promise."""
        path = WORK / purpose / self.name
        path.mkdir(parents=True, exist_ok=True)
        return path


def read_targets() -> dict[str, Target]:
    targets = {}
    for line in (ROOT / "fuzz" / "targets.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            name, kind, words, longest, *parsers = line.split()
            dictionary = None if words == "-" else ROOT / "fuzz" / "dictionaries" / f"{words}.dict"
            targets[name] = Target(name, kind == "parts", dictionary, int(longest), tuple(parsers))
    return targets


TARGETS = read_targets()


def sources(patterns: tuple[str, ...]) -> set[Path]:
    return {path for pattern in patterns for path in (ROOT / "src").glob(pattern)}


def complaints() -> list[str]:
    claimed = {path for target in TARGETS.values() for path in sources(target.parsers)}
    programs = {path.stem.removeprefix("fuzz_") for path in (ROOT / "fuzz").glob("fuzz_*.c")}
    found = [f"{path.relative_to(ROOT)} has no fuzz target" for path in sorted(sources(PARSERS) - claimed)]
    found += [f"{name} needs both a row and fuzz/fuzz_{name}.c" for name in sorted(programs ^ set(TARGETS))]
    for target in TARGETS.values():
        found += [f"{target.name} names {name}, which is gone" for name in target.parsers if not sources((name,))]
        if not any(target.corpus.glob("*")):
            found.append(f"{target.name} has no input in corpus/fuzz/")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(f"fuzz/targets.txt: {complaint}" for complaint in complaints()) or None)
