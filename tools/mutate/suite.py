"""The tests that judge a mutant: the cmocka programs, and the fuzz replays and the cases in small batches."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BATCH = 48
ASAN = "symbolize=0:hard_rss_limit_mb=4096:malloc_context_size=0:quarantine_size_mb=8:intercept_strstr=0"


@dataclass(frozen=True)
class Test:
    name: str
    command: tuple[str, ...]
    program: Path  # the one that holds the library
    folder: Path

    def identity(self) -> str:
        """It changes with the program, and with each file that the command names."""
        files = [self.program, *(self.folder / word for word in self.command)]
        stamps = [(str(file), file.is_file() and file.stat().st_mtime_ns) for file in files]
        return hashlib.sha1(repr(stamps).encode()).hexdigest()

    def run(self, seconds: float, **variables: str) -> tuple[bool, float]:
        """Returns whether it passed within that much CPU time, and how much it took."""
        with tempfile.TemporaryDirectory() as scratch:
            # The limit on wall time is for a deadlock, and is wide enough that a busy machine kills no mutant.
            limits = ["timeout", "-sKILL", str(int(seconds * 30)), "prlimit", f"--cpu={int(seconds)}:", "--core=0"]
            settings = {
                "TMPDIR": scratch,
                "CMOCKA_TEST_ABORT": "1",
                "ASAN_OPTIONS": ASAN,
            }
            child = subprocess.Popen(
                [*limits, *self.command],
                cwd=self.folder,
                env={**os.environ, **settings, **variables},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            _, child.returncode, usage = os.wait4(child.pid, 0)
        return child.returncode == 0, usage.ru_utime + usage.ru_stime


def batches(items: list[str]) -> Iterator[list[str]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def registered_tests(programs: Path, corpus: Path) -> Iterator[Test]:
    """Those that CTest has. A replay's arguments are folders of the corpus."""
    listing = subprocess.run(["ctest", "--show-only=json-v1"], cwd=programs, check=True, capture_output=True).stdout
    for test in json.loads(listing)["tests"]:
        program, *folders = test["command"]
        if not folders:
            yield Test(test["name"], (program,), Path(program), programs)
        paths = (path for folder in folders for path in (corpus / folder).rglob("*") if path.is_file())
        for batch in batches(sorted(str(path.relative_to(corpus)) for path in paths)):
            swept = ("env", "TONGS_TEST_ALL=1") if batch[0].startswith("fuzz/") else ()  # see fuzz/support/survey.h
            yield Test(f"{test['name']} from {batch[0]}", (*swept, program, *batch), Path(program), corpus)


def case_tests(programs: Path, corpus: Path) -> Iterator[Test]:
    """The traps for time are left to the replays: the command would take minutes over them, under the sanitizers."""
    tongs = programs / "tongs"
    for book in sorted(corpus.glob("cases/*/expected.json")):
        files = [file for file, wanted in json.loads(book.read_text()).items() if "survive" not in wanted]
        for batch in batches([f"{book.parent.name}/{file}" for file in files]):
            command = (sys.executable, "check.py", "--instrumented", str(tongs), *batch)
            yield Test(f"cases from {batch[0]}", command, tongs, corpus)


def all_tests(work: Path) -> list[Test]:
    programs, corpus = work / "programs", work / "source/corpus"
    return [*registered_tests(programs, corpus), *case_tests(programs, corpus)]
