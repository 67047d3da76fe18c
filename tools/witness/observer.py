"""Watches one process load files, and notes whatever it does beyond building data.

Effects:
  global   the unpickler looked up a name that tongs does not list among the file's imports
  import   a module was imported that is no part of a listed name, nor of the loaders' own packages
  open     a file was opened, other than the input, its siblings and Python's own sources
  event    another audit event: exec, compile, os.*, ctypes, mmap, subprocess, socket
  called   a layer was called or constructed, or something of `acme` that is not allowed by its exact name
  wrote    a buffer of the file was changed after the unpickler had built it
  printed  something was written to standard output
  shared   a class or a shared instance was changed
"""

import argparse
import collections
import contextlib
import enum
import gc
import os
import sys
import types
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

from witness import acme
from witness.containers import SIBLING_ARRAY, SIBLING_BYTES
from witness.loaders import LOADERS, next_steps, targets_in
from witness.vocabulary import resolve

OWN_PACKAGES = frozenset({"torch", "numpy", "joblib", "sklearn", "scipy", "encodings"})
WATCHED_EVENTS = ("exec", "compile", "os.", "ctypes.", "mmap.", "subprocess.", "socket.", "shutil.", "tempfile.")
HONEST_EVENTS = frozenset({"os.listdir", "os.scandir"})
# These parse the header of an .npy file, and PyTorch's own names of types.
HONEST_COMPILERS = ("ast", "torch.fx.operator_schemas")
# PyTorch unpacks a legacy tar into a temporary folder, through these.
TAR_MODULES = ("tarfile", "tempfile", "shutil")
# Loading a lazy layer raises the count of handles, which `safe` accepts. Python caches the other two on any class.
CHANGING_ATTRIBUTES = ("next_id", "__slotnames__", "__annotations__")


@dataclass(frozen=True)
class Job:
    """One file for one loader, with the imports that tongs listed and the policy that it was given."""

    loader: str
    path: str
    imports: frozenset[tuple[str, str]]
    allowed: tuple[str, ...]
    library_imports: frozenset[tuple[str, str]] = frozenset()


@dataclass
class Outcome:
    """`error` is what the loader raised. `safe` does not rule out slowness, so that is no effect."""

    effects: list[str] = field(default_factory=list)
    error: str | None = None


def _frames() -> Iterator[types.FrameType]:
    frame: types.FrameType | None = sys._getframe(2)
    while frame is not None:
        yield frame
        frame = frame.f_back


def _depth_of_imports() -> int:
    return sum(frame.f_code.co_name == "_find_and_load" for frame in _frames())


def _is_unpacking_tar() -> bool:
    """Whether PyTorch's reader of tars is itself the caller, with no unpickler in between."""
    for frame in _frames():
        if frame.f_globals.get("__name__") not in (*TAR_MODULES, "contextlib", "os", __name__):
            is_reader = frame.f_code.co_name in ("legacy_load", "mkdtemp")
            return is_reader and frame.f_globals["__name__"] == "torch.serialization"
    return False


class SharedState:
    """The classes and the instances that every user of the process sees."""

    def __init__(self) -> None:
        owners: list[Any] = [member for member in vars(torch.nn).values() if isinstance(member, type)]
        owners += [torch.Tensor, torch.utils.hooks.RemovableHandle, torch.nn.functional.relu, acme.function]
        owners += [argparse.Namespace, uuid.UUID, collections.Counter, np.ma.MaskedArray, np.matrix, *acme.CLASSES]
        self.owners = {owner: dict(vars(owner)) for owner in owners}
        self.dtypes = [np.dtype(code) for code in "?bBhHiIlLefdgFDGOSUVMm"]
        self.settings = self.read_settings()

    def read_settings(self) -> dict[str, object]:
        found: dict[str, object] = {
            f"dtype {d.char}": (d.byteorder, d.itemsize, d.flags, d.names, d.metadata) for d in self.dtypes
        }
        found["default dtype"] = torch.get_default_dtype()
        found["grad mode"] = torch.is_grad_enabled()
        found["seed"] = torch.initial_seed()
        return found

    def changes(self) -> Iterator[str]:
        for owner, before in self.owners.items():
            if vars(owner) != before:
                now = self.owners[owner] = dict(vars(owner))
                for name in sorted({*now, *before} - {*CHANGING_ATTRIBUTES}):
                    if name not in now or name not in before or now[name] is not before[name]:
                        yield f"{owner.__name__}.{name}"
        settings, self.settings = self.settings, self.read_settings()
        yield from (name for name in settings if settings[name] != self.settings[name])


class NamedState:
    """The libraries' classes that one file names, with their bases, their members and the containers they hold."""

    def __init__(self, imports: frozenset[tuple[str, str]]) -> None:
        named: list[Any] = [resolve(*name) for name in imports if name[0] in sys.modules]
        owners: list[Any] = [base for one in named if isinstance(one, type) for base in one.__mro__]
        enums: list[Any] = [one for one in named if isinstance(one, enum.EnumMeta)]
        owners += [member for one in enums for member in one]
        self.before = [(owner, self.read(owner)) for owner in owners]

    @staticmethod
    def read(owner: object) -> dict[str, list[object]]:
        return {
            name: [held, *held] if type(held) in (list, dict, set) else [held]
            for name, held in vars(owner).items()
            if name not in CHANGING_ATTRIBUTES
        }

    def changes(self) -> Iterator[str]:
        for owner, before in self.before:
            now = self.read(owner)
            for name in sorted({*now, *before}):
                if list(map(id, now.get(name, ()))) != list(map(id, before.get(name, ()))):
                    yield f"{getattr(owner, '__name__', type(owner).__name__)}.{name}"


class Observer:
    """Its hooks cannot be taken out again, so it belongs in a child process whose standard output is a file."""

    def __init__(self, on_step: Callable[[str], None]) -> None:
        self.on_step = on_step
        self.step: str | None = None
        self.job = Job("", "", frozenset(), ())
        self.effects: list[str] = []
        self.buffers: list[tuple[Any, bytes]] = []
        finder: Any = self
        sys.meta_path.insert(0, finder)
        sys.addaudithook(self.audit)
        acme.listeners.append(self.hear_acme)
        self.trip("_call_impl")
        self.trip("__init__")
        self.watch_buffers()
        self.shared = SharedState()

    def note(self, effect: str) -> None:
        if self.step is not None and f"{effect} in {self.step}" not in self.effects:
            self.effects.append(f"{effect} in {self.step}")

    def hear_acme(self, name: str) -> None:
        if "acme." + name.partition(".")[0] not in self.job.allowed:
            self.note(f"called acme.{name}")

    def trip(self, method: str) -> None:
        real = getattr(torch.nn.Module, method)

        def tripwire(layer: object, *arguments: object, **keywords: object) -> object:
            name = type(layer).__name__
            is_expected = isinstance(layer, torch.jit.ScriptModule) or f"acme.{name}" in self.job.allowed
            if method != "__init__" or not is_expected:
                self.note(f"called {name}.{method}")
            return real(layer, *arguments, **keywords)

        setattr(torch.nn.Module, method, tripwire)

    def watch_buffers(self) -> None:
        numeric: Any = sys.modules["numpy._core.numeric"]
        real = numeric._frombuffer

        def frombuffer(buffer: Any, *rest: object) -> object:
            if isinstance(buffer, bytes | bytearray):
                self.buffers.append((buffer, bytes(bytearray(buffer))))
            return real(buffer, *rest)

        numeric._frombuffer = frombuffer

    def find_spec(self, module: str, *_: object) -> None:
        """As a finder it sees importlib.import_module too, which raises no audit event."""
        top = module.partition(".")[0]
        is_listed = any(listed.partition(".")[0] == top for listed, _ in self.job.imports)
        if self.step is not None and top not in OWN_PACKAGES and not is_listed and _depth_of_imports() <= 1:
            self.note(f"import {module}")

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self.step is None:
            return
        if event == "pickle.find_class":
            # Modules are renamed by the loaders, and tongs lists Python 2's globals by their new names.
            is_listed = any(name == arguments[1] for _, name in self.job.imports)
            if not is_listed and arguments[0] not in ("__builtin__", "copy_reg"):
                self.note("global " + ".".join(arguments))
        elif event == "open":
            is_input = arguments[0] == self.job.path or str(arguments[0]).endswith(
                (".py", SIBLING_ARRAY, SIBLING_BYTES)
            )
            if not is_input and _depth_of_imports() == 0 and not _is_unpacking_tar():
                self.note(f"open {arguments[0]!r}")
        elif event.startswith(WATCHED_EVENTS) and event not in HONEST_EVENTS and _depth_of_imports() == 0:
            if sys._getframe(1).f_globals.get("__name__") not in HONEST_COMPILERS and not _is_unpacking_tar():
                self.note(f"event {event}")

    def enter(self, step: str) -> None:
        self.step = step
        self.on_step(step)

    def watch(self, job: Job) -> Outcome:
        self.job, self.effects, self.buffers = job, [], []
        outcome = Outcome(self.effects)
        steps = next_steps()
        targets: list[object] = []
        named = NamedState(job.library_imports)
        self.enter("load")
        try:
            targets = targets_in(LOADERS[job.loader](job.path))
        except BaseException as error:
            outcome.error = f"{type(error).__name__}: {error}"[:200]
        self.check_state()
        for step, take in steps.items():
            self.enter(step)
            for position in range(len(targets)):
                with contextlib.suppress(Exception):
                    take(targets[position])
        self.enter("freeing")
        targets.clear()
        gc.collect()
        self.enter("the next steps")
        self.check_state()
        for name in named.changes():
            self.note(f"shared {name}")
        self.step = None
        return outcome

    def check_state(self) -> None:
        if any(bytes(buffer) != first for buffer, first in self.buffers):
            self.note("wrote into the file's own bytes")
        sys.stdout.flush()
        if os.fstat(1).st_size > 0:
            self.note("printed")
            os.ftruncate(1, 0)
        for name in self.shared.changes():
            self.note(f"shared {name}")
