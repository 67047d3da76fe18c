"""Runs one target under one engine."""

import contextlib
import hashlib
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from targets import WORK, Target

SLOW_SECONDS = 10  # an input that takes this long, instrumented, is a finding
REPLAYED_AT_ONCE = 500
AFL_INPUTS_PER_SECOND = 10  # AFL++ calibrates each input before it starts, so a short run takes a sample

THOROUGH = {"TONGS_FUZZ_THOROUGH": "1"}  # see fuzz/support/depth.h
SWEPT = THOROUGH | {"TONGS_TEST_ALL": "1"}  # and survey.h

# A replay of a finding, without these, says where its memory was allocated and freed. The two kinds of search that are
# left unchecked run over the table's constant lists of names.
QUICK_ASAN = "quarantine_size_mb=4:malloc_context_size=0:intercept_strstr=0:intercept_strspn=0"
# What afl-fuzz sets if it is given nothing.
AFL_ASAN = (
    "abort_on_error=1:symbolize=0:detect_leaks=0:allocator_may_return_null=1:detect_odr_violation=0:"
    "handle_segv=0:handle_sigbus=0:handle_abort=0:handle_sigfpe=0:handle_sigill=0"
)


@dataclass
class Run:
    log: Path
    status: int
    wall: float
    cpu: float
    executions: int = 0
    edges: int = 0
    finding: Path | None = None

    def number_after(self, label: str) -> int:
        """The last such number in the log."""
        return int([0, *re.findall(label + r" *(\d+)", self.log.read_text(errors="replace"))][-1])


def name_of(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()[:12]


def keep(path: Path, folder: Path) -> Path:
    return Path(shutil.copyfile(path, folder / name_of(path.read_bytes())))


def execute(command: list[str | Path], log: Path, **environment: str) -> Run:
    """Targets write their folders under $TMPDIR, which is in memory where the system offers that."""
    start = time.monotonic()
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as scratch:
        variables = {**os.environ, "TMPDIR": scratch, "LLVM_PROFILE_FILE": os.devnull, **environment}
        with log.open("w") as out:
            child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=out, env=variables)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    return Run(log, child.returncode, time.monotonic() - start, usage.ru_utime + usage.ru_stime)


def run_libfuzzer(target: Target, seconds: int, inputs: list[Path], variant: str = "libfuzzer") -> Run:
    """New inputs go to the first folder of `inputs`."""
    command: list[str | Path] = [target.program(variant), *inputs, f"-max_total_time={seconds}"]
    command += [f"-max_len={target.longest}", "-len_control=0", f"-timeout={SLOW_SECONDS}", "-print_final_stats=1"]
    command += [f"-artifact_prefix={target.folder('findings')}/"]
    # Longer chains of edits seldom leave a file sound, and the entropic schedule costs more time than it saves.
    command += ["-mutate_depth=2", "-entropic=0", "-reload=0", "-print_funcs=0"]
    if target.is_multipart:  # counting an edge's hits would fill the corpus with long inputs that repeat themselves
        command.append("-use_counters=0")
    if target.dictionary:
        command.append(f"-dict={target.dictionary}")
    log = target.folder("logs") / variant
    run = execute(command, log, ASAN_OPTIONS=QUICK_ASAN, UBSAN_OPTIONS="print_stacktrace=1")
    run.executions, run.edges = run.number_after("number_of_executed_units:"), run.number_after("cov:")
    if written := re.search(r"Test unit written to (.*)", log.read_text(errors="replace")):
        run.finding = Path(written[1])
    return run


def check_thoroughly(target: Target, engine: str, inputs: list[Path]) -> Path | None:
    """Gives inputs that an engine has kept all the checks, and returns the first that fails."""
    log = target.folder("logs") / "kept"
    for start in range(0, len(inputs), REPLAYED_AT_ONCE):
        batch = inputs[start : start + REPLAYED_AT_ONCE]
        if execute([target.program(engine), *batch], log, **THOROUGH).status != 0:
            failing = (path for path in batch if execute([target.program(engine), path], log, **THOROUGH).status != 0)
            return keep(next(failing, batch[-1]), target.folder("findings"))
    return None


def run_afl(target: Target, seconds: int, inputs: list[Path]) -> Run:
    """New inputs go to the first folder of `inputs`."""
    shutil.rmtree(target.folder("afl-state"))
    state = target.folder("afl-state")
    (state / "in").mkdir()
    files = [path for folder in inputs for path in folder.iterdir()]
    for path in random.sample(files, min(len(files), AFL_INPUTS_PER_SECOND * seconds)):
        with contextlib.suppress(FileNotFoundError):  # a libFuzzer beside this run replaces inputs by shorter ones
            keep(path, state / "in")
    command: list[str | Path] = [sys.executable, Path(__file__).with_name("reaper.py"), "afl-fuzz"]
    command += [
        "-i",
        state / "in",
        "-o",
        state,
        "-V",
        str(seconds),
        "-G",
        str(target.longest),
        "-t",
        f"{SLOW_SECONDS}000",
    ]
    if target.dictionary:
        command += ["-x", target.dictionary]
    switches = (
        "NO_UI NO_AFFINITY SKIP_CPUFREQ I_DONT_CARE_ABOUT_MISSING_CRASHES FAST_CAL DISABLE_TRIM BENCH_UNTIL_CRASH"
    )
    environment = {f"AFL_{switch}": "1" for switch in switches.split()}
    environment["ASAN_OPTIONS"] = f"{AFL_ASAN}:{QUICK_ASAN}"
    if target.is_multipart:
        environment["AFL_CUSTOM_MUTATOR_LIBRARY"] = str(WORK / "afl" / "mutator.so")
    run = execute([*command, "--", target.program("afl")], target.folder("logs") / "afl", **environment)
    for path in state.glob("default/queue/id:*,src:*"):
        keep(path, inputs[0])
    # AFL++ only warns of a given input that fails.
    failed = re.findall(r"orig:(\w+)' results in a", run.log.read_text(errors="replace"))
    for path in [
        *state.glob("default/crashes/id*"),
        *state.glob("default/hangs/id*"),
        *(state / "in" / n for n in failed),
    ]:
        run.finding = keep(path, target.folder("findings"))
    for path in state.glob("default/fuzzer_stats"):
        figures = dict(re.findall(r"(\w+) *: (\d+)", path.read_text()))
        run.executions, run.edges = int(figures["execs_done"]), int(figures["edges_found"])
    return run
