"""The names that the installed loaders define, and those that their code asks objects for."""

import contextlib
import functools
import importlib
import inspect
import types
from collections.abc import Iterator

import joblib.numpy_pickle
import numpy as np
import torch

NEXT_STEPS = ("eval", "train", "to", "state_dict", "load_state_dict", "backward")
# The methods that loading and the next steps run.
METHODS = (*NEXT_STEPS, "__setstate__", "__setattr__", "__getattr__", "__repr__", "__len__", "__iter__", "extra_repr")
# Native code asks for these, so no Python code mentions them.
PROTOCOLS = (
    *("__array_interface__", "__array__", "__array_finalize__", "__class__", "__dict__", "__setstate__", "__call__"),
    *("__torch_function__", "__torch_dispatch__", "__index__", "items", "keys", "get", "append", "extend", "add"),
)


@functools.cache
def resolve(module: str, name: str) -> object:
    """Returns the global, or None if the installed versions lack it."""
    with contextlib.suppress(ImportError, AttributeError):
        return functools.reduce(getattr, name.split("."), importlib.import_module(module))
    return None


def _names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names_in(constant)
        elif isinstance(constant, str) and constant.isidentifier():
            yield constant


def _mentioned_by(function: object) -> set[str]:
    if isinstance(function, property):
        function = function.fget
    elif isinstance(function, classmethod):
        function = function.__func__
    inner = inspect.unwrap(function) if callable(function) else None
    return set(_names_in(inner.__code__)) if isinstance(inner, types.FunctionType) else set()


@functools.cache
def asked_of(owner: object) -> list[str]:
    """Returns the names that a class's METHODS mention, or the methods that those call."""
    found: set[str] = set()
    waiting = list(METHODS)
    while waiting:
        name = waiting.pop()
        for base in getattr(owner, "__mro__", ()):
            new = _mentioned_by(vars(base).get(name)) - found
            found |= new
            waiting += new
    return sorted(found)


@functools.cache
def settings_of(owner: object) -> list[str]:
    """Returns the plain attributes without which a layer of this class can hardly be loaded or printed."""
    found: set[str] = set(getattr(owner, "__constants__", ()))
    for method in "__setstate__", "extra_repr":
        if getattr(owner, method, None) is not getattr(torch.nn.Module, method):
            found |= _mentioned_by(getattr(owner, method, None))
    return sorted(name for name in found if not hasattr(owner, name) and not name.startswith("__"))


@functools.cache
def methods_of(owner: object) -> list[str]:
    """Returns the class's methods and properties, of which the table may lack some, if its METHODS mention them."""
    return [name for name in asked_of(owner) if any(name in vars(base) for base in getattr(owner, "__mro__", ()))]


@functools.cache
def parameters_of(owner: object) -> dict[str, object]:
    """Returns a plain value for each parameter of the constructor, since a library's `repr` often reads them all."""
    if not isinstance(owner, type):
        return {}
    with contextlib.suppress(ValueError, TypeError):
        defaults = {name: one.default for name, one in inspect.signature(owner).parameters.items()}
        return {name: one if type(one) in (bool, int, float, str) else None for name, one in defaults.items()}
    return {}


@functools.cache
def asked_by_loaders() -> list[str]:
    """Returns the names that the loaders mention, of which any might be asked of any object."""
    classes = (
        torch.nn.RNNBase,
        torch.nn.ParameterDict,
        resolve("torch.nested._internal.nested_tensor", "NestedTensor"),
        joblib.numpy_pickle.NumpyArrayWrapper,
    )
    functions = [member for owner in classes for member in vars(owner).values()]
    functions += [member for name, member in vars(torch._utils).items() if name.startswith("_rebuild")]
    functions += [torch._tensor_str._str_intern, torch._dynamo.mark_dynamic, torch.Tensor.__setstate__]
    functions += [np.ma.MaskedArray._comparison, np.ma.MaskedArray._update_from, np.ma.filled, np.ma.getdata]
    return sorted({*asked_of(torch.nn.Module), *(name for function in functions for name in _mentioned_by(function))})
