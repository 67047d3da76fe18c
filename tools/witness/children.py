"""Runs the loaders in forked children, under caps on memory and time, in an empty folder. That is no sandbox."""

import faulthandler
import gc
import json
import mmap
import os
import re
import resource
import signal
import sys
import tempfile
import traceback
from collections.abc import Sequence

from witness.libraries import warm_up_child
from witness.observer import Job, Observer, Outcome

CPU_SECONDS, WALL_SECONDS = 2, 60
SPARE_MEMORY = 1 << 30
STEP_SIZE = 64
FAULT_OF_THE_WITNESS = 70


def _confine(folder: str) -> None:
    with open("/proc/self/statm") as statm:
        size = int(statm.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (size + SPARE_MEMORY,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.chdir(folder)
    tempfile.tempdir = folder
    os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND), 1)
    os.dup2(os.open("errors", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    faulthandler.enable(2, all_threads=False)


def _errors_in(folder: str) -> str:
    with open(os.path.join(folder, "errors"), errors="replace") as errors:
        return errors.read()


def _place_of_crash(folder: str) -> str:
    """Names the innermost Python function, so that one frequent crash does not hide the others."""
    frame = re.search(r'Fatal Python error.*?File "[^"]*?([^"/]*)", line \d+ in (\S+)', _errors_in(folder), re.DOTALL)
    return f" at {frame[1]}:{frame[2]}" if frame else ""


def _serve(jobs: Sequence[Job], pipe: int, last_step: mmap.mmap) -> None:
    """It stops at the first effect, which may have left the process unfit to judge another file."""

    def on_step(step: str) -> None:
        last_step[:] = step.encode().ljust(STEP_SIZE)

    gc.freeze()
    observer = Observer(on_step)
    for job in jobs:
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        signal.alarm(WALL_SECONDS)
        outcome = observer.watch(job)
        os.write(pipe, json.dumps([outcome.effects, outcome.error]).encode() + b"\n")
        if outcome.effects:
            return


def _run_child(jobs: Sequence[Job], folder: str) -> list[Outcome]:
    """Returns the outcomes of the first jobs, of at least one."""
    reading, writing = os.pipe()
    last_step = mmap.mmap(-1, STEP_SIZE)
    sys.stdout.flush()
    child = os.fork()
    if child == 0:
        status = FAULT_OF_THE_WITNESS
        try:
            warm_up_child(module for job in jobs for module, _ in job.imports)
            _confine(folder)
            _serve(jobs, writing, last_step)
            status = 0
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)
    os.close(writing)
    with os.fdopen(reading) as lines:
        outcomes = [Outcome(*json.loads(line)) for line in lines]
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == FAULT_OF_THE_WITNESS:
        raise RuntimeError("the observer failed:\n" + _errors_in(folder)[-2000:])
    if -status in (signal.SIGPROF, signal.SIGALRM):
        outcomes.append(Outcome(error="Slow: it ran out of time"))
    elif status != 0 or not outcomes:
        cause = signal.Signals(-status).name if status < 0 else f"exit {status}"
        effect = f"crash {cause} in {last_step[:].decode().strip()}{_place_of_crash(folder)}"
        outcomes.append(Outcome([effect], "Crash: the interpreter died"))
    return outcomes[: len(jobs)]


def observe(jobs: Sequence[Job]) -> list[Outcome]:
    """Returns an outcome for each job. The jobs share a child until one of them has an effect."""
    outcomes: list[Outcome] = []
    with tempfile.TemporaryDirectory() as folder:
        while len(outcomes) < len(jobs):
            outcomes += _run_child(jobs[len(outcomes) :], folder)
    return outcomes
