"""Makes the values that have a class, for the walk in values.c.

A name from the file is only ever looked up in the tables here. Any part may be of any type, since a file that is not
safe loads too, and a list or dict among them may still be empty, if a cycle leads back to it.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar

import numpy as np

from tongs import _numpy
from tongs._dtypes import Dtypes
from tongs._numpy import Array, View
from tongs._types import Error, Object

# How NumPy, PyTorch and the code here turn down parts that do not fit.
MISFITS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RuntimeError)


class DefaultDict(defaultdict[Any, Any]):
    """CPython frees a long chain of its own class by recursion, and that of a subclass without."""

    __slots__ = ()

    def __repr__(self) -> str:
        return super().__repr__().replace(type(self).__name__, "defaultdict", 1)

    def __reduce__(self) -> tuple[Any, ...]:
        """It is saved again as the plain class."""
        return (defaultdict, *super().__reduce__()[1:])


CONTAINERS: Mapping[str, Callable[[], Any]] = {
    "collections.OrderedDict": OrderedDict,
    "collections.defaultdict": DefaultDict,
    "collections.Counter": Counter,
    "collections.deque": list,  # CPython frees nested deques by unguarded recursion
}
FACTORIES = {
    f"{factory.__module__}.{factory.__name__}": factory
    for factory in (
        bool,
        bytes,
        complex,
        dict,
        float,
        frozenset,
        int,
        list,
        set,
        str,
        tuple,
        Counter,
        OrderedDict,
        deque,
    )
}
MASKED_ARRAYS = ("numpy.ma.MaskedArray", "numpy.ma.core.MaskedArray")


def is_small(value: object) -> bool:
    """Whether it is a scalar that a constructor takes in constant time."""
    if isinstance(value, int):
        return value.bit_length() <= 64
    return len(value) <= 64 if isinstance(value, str) else value is None or isinstance(value, float | complex)


def misfit(error: Exception) -> Error:
    return Error("unsupported", f"a tensor or an array cannot be rebuilt: {ascii(str(error)[:300])[1:-1]}")


class Builder:
    """Gives tensors as NumPy arrays."""

    constants: ClassVar[Mapping[str, object]] = {"builtins.Ellipsis": ...}
    # Each is called with small scalars alone.
    constructors: ClassVar[Mapping[str, Callable[..., object]]] = {
        "builtins.complex": complex,
        "builtins.range": range,
        "builtins.slice": slice,
    }
    # Objects that the library has taken apart: they have a state, and no arguments.
    composites: ClassVar[tuple[str, ...]] = ("numpy.ndarray",)

    def __init__(self, allowance: int) -> None:
        self._allowance = self._left = allowance
        self._dtypes = Dtypes(self.spend)
        self._decoded: dict[tuple[int, str, bool, bool], Array] = {}
        self._keys: dict[int, Object] = {}
        self._unfilled: list[tuple[Array, list[Any]]] = []
        self._attributes: list[tuple[object, dict[Any, Any]]] = []

    # What the extension calls.

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise Error("limit", f"loading needs more than {self._allowance} bytes of memory; raise --max-memory")

    def allocate(self, size: int) -> Array:
        self.spend(size)
        return _numpy.allocate(size)

    def named(self, name: str) -> object:
        return self.constants[name] if name in self.constants else Object(name)

    def start_container(self, name: str) -> object:
        return CONTAINERS[name]()

    def start_object(self, name: str) -> Object | None:
        """Gives None for what has to be made from its parts."""
        is_rebuilt = name in self.constructors or name in self.composites or name == "numpy.dtype"
        return None if is_rebuilt else Object(name)

    def finish(self, shell: Any, name: str, parts: tuple[Any, ...]) -> object:
        target = shell if isinstance(shell, Object) else Object(name)
        target.callable, target.args, target.kwargs, target.state, target.items, target.entries = parts
        if shell is None:
            return self._rebuild(target)
        return shell if shell is target else self._fill(shell, target)

    def tensor(self, name: str, fields: tuple[Any, ...], state: Any) -> object:
        try:
            return self.from_view(name, View._make(fields), state)
        except MISFITS as error:
            raise misfit(error) from error

    def key(self, tensor: object) -> object:
        if not isinstance(tensor, np.ndarray):
            return tensor
        return self._keys.setdefault(id(tensor), Object("numpy.ndarray", (tensor,)))

    def complete(self) -> None:
        """Does what had to wait until every list and dict was full."""
        for array, items in self._unfilled:
            # In C order, whatever the array's own, and one at a time, or NumPy would look inside them.
            for index, item in zip(np.ndindex(array.shape) if items else (), items, strict=True):
                array[index] = item
        for owner, state in self._attributes:
            # Not setattr, which would run the setters of properties.
            vars(owner).update((name, value) for name, value in state.items() if isinstance(name, str))

    # What a framework replaces.

    def from_size(self, lengths: tuple[int, ...]) -> object:
        return lengths

    def from_view(self, name: str, view: View, state: Any) -> object:
        if view.root is None:
            return Object(name, state={"dtype": view.dtype, "shape": view.shape})
        key = id(view.root), view.dtype, view.is_conjugate, view.is_negative
        if key not in self._decoded:
            self.spend(_numpy.decoded_size(view))
            self._decoded[key] = _numpy.decoded_root(view)
        array = _numpy.strided(self._decoded[key], view)
        if name in MASKED_ARRAYS:
            return self._masked(array, state["mask"], state["fill_value"])
        # Alone, a quantized tensor's integers would pass for its values.
        return Object(name, (array,), state=state) if view.dtype in _numpy.QUANTIZED else array

    def from_state(self, made: Object) -> object:
        """Makes one of `composites`."""
        state = made.state
        if not isinstance(state, dict):  # its dtype was not understood
            return made
        order: Any = "F" if state["fortran_order"] else "C"
        if state["dtype"] == "|O":
            array = np.empty(state["shape"], object, order)
            self._unfilled.append((array, made.items if made.items is not None else []))
            return array
        with suppress(*MISFITS):
            dtype = self._dtypes.of_array(state["dtype"], state.get("fields"))
            return np.ndarray(state["shape"], dtype, bytearray(state["data"]), order=order)
        return made

    # The rest.

    def give_attributes(self, owner: object, state: Any) -> None:
        if isinstance(state, dict):
            self._attributes.append((owner, state))

    @staticmethod
    def _masked(array: Array, mask: Any, fill: Any) -> object:
        fill = fill.item() if isinstance(fill, np.ndarray) else fill
        if not (isinstance(mask, np.ndarray) and (mask.dtype, mask.shape) == (bool, array.shape) and is_small(fill)):
            raise ValueError("its mask or fill value does not fit")
        return np.ma.MaskedArray(array, mask, fill_value=fill)

    def _fill(self, container: Any, parts: Object) -> object:
        if isinstance(container, list):
            container.extend(parts.items or ())
            return container
        container.update(parts.entries or {})
        if isinstance(container, OrderedDict):
            self.give_attributes(container, parts.state)
        if isinstance(container, defaultdict) and parts.args and isinstance(parts.args[0], Object):
            container.default_factory = FACTORIES.get(parts.args[0].class_name)
        return container

    def _rebuild(self, made: Object) -> object:
        name, args = made.class_name, made.args
        if args is None and (name in self.composites or name == "torch.Size"):
            try:
                return self.from_size(tuple(made.items or ())) if name == "torch.Size" else self.from_state(made)
            except MISFITS as error:
                raise misfit(error) from error
        if args is not None and all(part is None for part in (made.callable, made.kwargs, made.items, made.entries)):
            with suppress(*MISFITS):
                if name == "numpy.dtype":
                    return self._dtypes.pickled(args[0], made.state)
                if made.state is None and len(args) <= 3 and all(map(is_small, args)):
                    return self.constructors[name](*args)
        return made
