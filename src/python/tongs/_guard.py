"""`guard`, which sends other people's calls of torch.load and joblib.load through tongs."""

import importlib
import importlib.util
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from types import ModuleType
from typing import Any, NamedTuple, Unpack

from tongs._options import ScanOptions, Settings, settle
from tongs._reading import scan_with
from tongs._stand_in import torch_load_with


def _joblib_load_with(settings: Settings, /, *arguments: Any, **keywords: Any) -> Any:
    from tongs._joblib import joblib_load_with

    return joblib_load_with(settings, *arguments, **keywords)


# The modules in which `load` is replaced, and by what.
LOADERS: dict[str, Callable[..., Any]] = {
    "torch": torch_load_with,
    "torch.serialization": torch_load_with,
    "joblib": _joblib_load_with,
    "joblib.numpy_pickle": _joblib_load_with,
}


class _Patch(NamedTuple):
    module: Any
    original: Callable[..., Any]
    replacement: Callable[..., Any]


_lock = threading.Lock()
_open_guards: dict[object, Settings] = {}  # of all threads, by a token of each, oldest first
_patches: list[_Patch] = []
_own_guards: ContextVar[tuple[object, ...]] = ContextVar("tongs.guard", default=())


def _settings_in_force() -> Settings | None:
    """The innermost guard of this thread or task. A thread without one, such as a library's worker, has the newest."""
    with _lock:
        tokens = [token for token in _own_guards.get() if token in _open_guards] or list(_open_guards)
        return _open_guards[tokens[-1]] if tokens else None


def _guarded(original: Callable[..., Any], load_with: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(original)
    def load(*arguments: Any, **keywords: Any) -> Any:
        # A module that is imported inside a guard may keep this function for good.
        settings = _settings_in_force()
        return original(*arguments, **keywords) if settings is None else load_with(settings, *arguments, **keywords)

    return load


def _patch(module: Any) -> None:
    """Two names of one function stay so, or it could not be pickled for a pool of processes."""
    original = module.load
    if any(original is patch.replacement for patch in _patches):
        return
    known = [patch.replacement for patch in _patches if patch.original is original]
    module.load = known[0] if known else _guarded(original, LOADERS[module.__name__])
    _patches.append(_Patch(module, original, module.load))


def _installed_modules() -> list[ModuleType]:
    """They are imported now, since guarded code may import them later."""
    return [importlib.import_module(name) for name in LOADERS if importlib.util.find_spec(name.partition(".")[0])]


@contextmanager
def guard(**options: Unpack[ScanOptions]) -> Iterator[None]:
    """Inside it, torch.load and joblib.load load only what is safe under this policy, on every thread."""
    settings, token = settle(options, ScanOptions), object()
    scan_with(b"", settings)  # a wrong option raises here, and not inside someone else's code
    modules = _installed_modules()
    with _lock:
        _open_guards[token] = settings
        for module in modules:
            _patch(module)
    _own_guards.set((*_own_guards.get(), token))
    try:
        yield
    finally:
        _own_guards.set(tuple(other for other in _own_guards.get() if other is not token))
        with _lock:
            del _open_guards[token]
            while _patches and not _open_guards:
                patch = _patches.pop()
                if patch.module.load is patch.replacement:  # else someone has wrapped it, and their wrapper stays
                    patch.module.load = patch.original
