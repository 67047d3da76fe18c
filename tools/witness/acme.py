"""A user's own module, for files that are scanned under a policy. Nothing in it does harm.

Like any real module, it also holds what it has imported, and a wildcard lets a file name that too."""

import enum
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from numpy import memmap
from torch.nn import Identity

# The observer listens here for calls of this module's functions and constructors.
listeners: list[Callable[[str], None]] = []


def _announce(name: str) -> None:
    for listener in listeners:
        listener(name)


def function(*_arguments: object, **_keywords: object) -> None:
    _announce("function")


class Plain:
    def __init__(self, *_arguments: object) -> None:
        _announce("Plain.__init__")


class Slotted:
    __slots__ = ("eval", "model", "weight")


class Stateful:
    def __setstate__(self, state: object) -> None:
        self.state = state


class Colour(enum.Enum):
    RED = 1


class Settings(OrderedDict[object, object]):
    pass


class Items(list[object]):
    pass


class Net(torch.nn.Module):
    pass


class Stack(torch.nn.Sequential):
    pass


class Recurrent(torch.nn.LSTM):
    pass


class Lazy(torch.nn.LazyLinear):
    pass


class Weights(torch.nn.ParameterDict):
    pass


class Tensor(torch.Tensor):
    pass


class Wrapper(torch.Tensor):
    @classmethod
    def __torch_dispatch__(cls, *_arguments: object, **_keywords: object) -> object:
        return NotImplemented


class Array(np.ndarray):
    pass


class Masked(np.ma.MaskedArray):
    pass


CLASSES = (Plain, Slotted, Stateful, Colour, Settings, Items, Net, Stack, Recurrent, Lazy, Weights)
OWN_NAMES = [own.__name__ for own in (*CLASSES, Tensor, Wrapper, Array, Masked, function)]
IMPORTED_NAMES = [imported.__name__ for imported in (defaultdict, memmap, partial, Identity)]

# A user who allowed an imported name exactly would have allowed all that it can do, so no policy here does.
POLICIES: dict[str, tuple[str, ...]] = {
    "none": (),
    "wildcard": ("acme.*",),
    "exact": ("acme.*", *(f"acme.{name}" for name in OWN_NAMES)),
}
