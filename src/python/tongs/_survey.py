"""Tells from a package's own classes which of them load plainly.

Plain loading is NEWOBJ without arguments, and one dict of attributes. For most classes that is `object.__new__` and an
update of `__dict__`, in which none of their code runs. The package is imported, so it must be trusted.
"""

import abc
import contextlib
import enum
import importlib
import io
import os
import pkgutil
import sys
import types
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

# What pickle calls, or what is called because an instance was loaded.
LOADING_HOOKS = ("__new__", "__setstate__", "__setattr__", "__getattr__", "__getattribute__", "__del__", "__class__")

# Classes whose hooks were read, and do nothing with a state that the rules for allowed classes do not cover. Those of
# torch.nn's own layers belong here too.
REVIEWED = {
    "sklearn.base.BaseEstimator": {"__setstate__"},
    "sklearn.linear_model._passive_aggressive.PassiveAggressiveClassifier": {"__new__"},
    "sklearn.linear_model._passive_aggressive.PassiveAggressiveRegressor": {"__new__"},
    "torchmetrics.metric.Metric": {"__setstate__", "__setattr__"},
    "accelerate.state.PartialState": {"__getattr__"},
    "transformers.configuration_utils.PreTrainedConfig": {"__setattr__", "__getattribute__"},
    "transformers.configuration_utils.PretrainedConfig": {"__setattr__", "__getattribute__"},
    "transformers.integrations.heterogeneity.configuration_utils.HeterogeneousConfigMixin": {"__getattribute__"},
}

# A decorator gives each configuration of transformers' this __setattr__, which only checks the value's type.
STRICT_SETTER = ("huggingface_hub.dataclasses", "__strict_setattr__")

# Audit events by which an import does more than define things.
EFFECTS = ("subprocess.", "os.system", "os.exec", "os.posix_spawn", "os.fork", "socket.connect", "socket.bind",
           "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "os.mkdir", "os.remove", "os.rename",
           "os.rmdir", "os.chmod", "os.symlink", "os.link", "shutil.", "webbrowser.", "builtins.input")  # fmt: skip

# Importing one of these runs a program or its tests.
NOT_LIBRARY_CODE = {"__main__", "setup", "conftest", "test", "tests"}


def full_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def is_stock_layer(cls: type) -> bool:
    return cls.__module__.startswith("torch.nn.modules.")


def is_layer(cls: type) -> bool:
    return any(full_name(base) == "torch.nn.modules.module.Module" for base in cls.__mro__)


def is_named_tuple(cls: type) -> bool:
    return cls.__bases__ == (tuple,) and hasattr(cls, "_fields")


def is_reviewed(base: type, hook: str) -> bool:
    if is_stock_layer(base) or hook in REVIEWED.get(full_name(base), ()):
        return True
    function = vars(base)[hook]
    return isinstance(function, types.FunctionType) and (function.__module__, function.__name__) == STRICT_SETTER


def why_not_plain(cls: type) -> str | None:
    """None if loading an instance plainly runs no code but what has been reviewed."""
    if issubclass(cls, enum.Enum):
        return "it is an enum, whose members are loaded by a call"
    if type(cls) not in (type, abc.ABCMeta):
        return f"it has the metaclass {full_name(type(cls))}"
    for base in cls.__mro__[:-1]:
        for hook in LOADING_HOOKS:
            if hook in vars(base) and not is_reviewed(base, hook):
                return f"it has {hook}" if base is cls else f"it has the {hook} of {full_name(base)}"
    if not any(isinstance(vars(base).get("__dict__"), types.GetSetDescriptorType) for base in cls.__mro__):
        return "its instances have no __dict__"
    return None


class ForbiddenEffect(BaseException):
    """Raised into an import that tries to have an effect. Few handlers catch what is not an Exception."""


class ImportWatch:
    """Stops, and notes, what the package's modules do on their import beyond defining things.

    What another package does on its own import is that package's business, and is left alone.
    """

    def __init__(self, package: str) -> None:
        self.top = package.partition(".")[0]
        self.effect: str | None = None
        self.is_watching = False
        sys.addaudithook(self.audit)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self.is_watching:
            return
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_writing or event.startswith(EFFECTS)) and self.is_done_by_the_package():
            self.effect = "open for writing" if is_writing else event
            raise ForbiddenEffect

    def is_done_by_the_package(self) -> bool:
        """Whether the innermost module that is being run is the package's, and not Python's importer at work for it."""
        frame: types.FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_name != "<module>":
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return False
            frame = frame.f_back
        return frame is not None and frame.f_globals.get("__name__", "").partition(".")[0] == self.top

    def load(self, name: str) -> types.ModuleType | str:
        """The module, or why it was left out."""
        before = set(sys.modules)
        self.effect, self.is_watching = None, True
        try:
            with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
                result: types.ModuleType | str = importlib.import_module(name)
        except (Exception, SystemExit, ForbiddenEffect) as error:
            result = f"importing it raised {type(error).__name__}"
        finally:
            self.is_watching = False
        if self.effect is None:
            return result
        # The next module that imports the same ones must show the effect again.
        for added in set(sys.modules) - before:
            if added.partition(".")[0] == self.top:
                del sys.modules[added]
        return f"importing it does more than importing its package ({self.effect})"


@dataclass
class Survey:
    classes: list[type] = field(default_factory=list)
    omitted: dict[str, str] = field(default_factory=dict)  # the reason for each module that was left out


def modules_beneath(
    name: str, watch: ImportWatch, is_wanted: Callable[[str], bool], omitted: dict[str, str]
) -> Iterator[types.ModuleType]:
    module = watch.load(name)
    if isinstance(module, str):
        omitted[name] = module
        return
    yield module
    for entry in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if entry.name not in NOT_LIBRARY_CODE and is_wanted(f"{name}.{entry.name}"):
            yield from modules_beneath(f"{name}.{entry.name}", watch, is_wanted, omitted)


def survey(package: str, is_wanted: Callable[[str], bool] = lambda _: True) -> Survey:
    """Imports a package and its wanted modules, and finds the classes that a pickle would name in them."""
    with contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module(package.partition(".")[0])
    found = Survey()
    for module in modules_beneath(package, ImportWatch(package), is_wanted, found.omitted):
        for name, member in sorted(vars(module).items()):
            if issubclass(type(member), type) and (member.__module__, member.__qualname__) == (module.__name__, name):
                found.classes.append(member)
    return found
