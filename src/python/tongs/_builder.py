"""Makes the values that have a class, for the walk in values.c.

A name from the file is only ever looked up in the tables here. Any part may be of any type, since a file that is not
safe loads too, and a list or dict among them may still be empty, if a cycle leads back to it.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import prod
from typing import Any, ClassVar

import numpy as np

from tongs import _costs, _numpy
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


class Builder(_costs.Costs):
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
    object_class: ClassVar = Object

    def __init__(self, allowance: int, charge_work: Callable[[int], None]) -> None:
        super().__init__(allowance, charge_work)
        # The extension makes an `object_class` by itself for every other name.
        self.rebuilt_names = frozenset((*self.constructors, *self.composites, "numpy.dtype"))
        self._dtypes = Dtypes(self.pay)
        self._decoded: dict[tuple[int, str, bool, bool], Array] = {}
        self._keys: dict[int, Object] = {}
        self._unfilled: list[tuple[Array, list[Any]]] = []
        self._attributes: dict[int, tuple[dict[Any, Any], list[object]]] = {}  # by id: a state, and its owners

    # What the extension calls.

    def allocate(self, size: int) -> Array:
        self.pay(_costs.ROOT, 1, size)
        return _numpy.allocate(size)

    def named(self, name: str) -> object:
        self.pay(_costs.NAME)
        return self.constants[name] if name in self.constants else Object(name)

    def start_container(self, name: str) -> object:
        self.pay(_costs.CONTAINER)
        return CONTAINERS[name]()

    def finish_container(self, container: object, args: Any, state: Any) -> object:
        """The extension has filled it."""
        if isinstance(container, OrderedDict):
            self.give_attributes(container, state)
        if isinstance(container, defaultdict) and args and isinstance(args[0], Object):
            container.default_factory = FACTORIES.get(args[0].class_name)
        return container

    def rebuild(self, name: str, parts: tuple[Any, ...]) -> object:
        """Makes a torch.Size, or one of `rebuilt_names`. If the parts do not fit, it stays an Object."""
        self.pay(_costs.REBUILT)
        function, args, kwargs, state, items, entries = parts
        made = Object(name, args, kwargs, state, items, entries, function)
        if args is None and (name in self.composites or name == "torch.Size"):
            try:
                return self.from_size(tuple(items or ())) if name == "torch.Size" else self.from_state(made)
            except MISFITS as error:
                raise misfit(error) from error
        if args is not None and function is kwargs is items is entries is None:
            with suppress(*MISFITS):
                if name == "numpy.dtype":
                    return self._dtypes.pickled(args[0], state)
                if state is None and len(args) <= 3 and all(map(is_small, args)):
                    return self.constructors[name](*args)
        return made

    def tensor(self, name: str, fields: tuple[Any, ...], state: Any) -> object:
        view = View._make(fields)
        if len(view.shape) > 2:  # the price of a tensor covers two
            self.pay(_costs.DIMENSION, len(view.shape))
        try:
            return self.from_view(name, view, state)
        except MISFITS as error:
            raise misfit(error) from error

    def key(self, tensor: object) -> object:
        self.pay(_costs.KEY)
        if not isinstance(tensor, np.ndarray):
            return tensor
        if id(tensor) not in self._keys:
            self._keys[id(tensor)] = Object("numpy.ndarray", (tensor,))
        return self._keys[id(tensor)]

    def complete(self) -> None:
        """Does what had to wait until every list and dict was full."""
        for array, items in self._unfilled:
            self.borrow(array.nbytes)
            # In C order, whatever the array's own. Any constructor but fromiter would look inside the items.
            array[...] = np.fromiter(items, object, len(items)).reshape(array.shape)
        for state, owners in self._attributes.values():
            # Any number of owners may share one state, and each gets a copy.
            self.pay(_costs.ATTRIBUTE, len(state) * len(owners))
            attributes = {name: value for name, value in state.items() if isinstance(name, str)}
            for owner in owners:
                vars(owner).update(attributes)  # not setattr, which would run the setters of properties

    # What a framework replaces.

    def from_size(self, lengths: tuple[int, ...]) -> object:
        return lengths

    def from_view(self, name: str, view: View, state: Any) -> object:
        self.pay(_costs.ARRAY)
        if view.root is None:
            self.pay(_costs.ATTRIBUTES)
            return Object(name, state={"dtype": view.dtype, "shape": view.shape})
        array = _numpy.strided(self._decode(view) if _numpy.needs_decoding(view) else None, view)
        if name in MASKED_ARRAYS:
            self.pay(_costs.MASKED_ARRAY)
            return self._masked(array, state["mask"], state["fill_value"])
        if view.dtype not in _numpy.QUANTIZED:
            return array
        # Alone, a quantized tensor's integers would pass for its values.
        self.pay(_costs.REBUILT)
        return Object(name, (array,), state=state)

    def from_state(self, made: Object) -> object:
        """Makes one of `composites`."""
        state = made.state
        if not isinstance(state, dict):  # its dtype was not understood
            return made
        order: Any = "F" if state["fortran_order"] else "C"
        self.pay(_costs.ARRAY)
        self.pay(_costs.DIMENSION, len(state["shape"]))
        if state["dtype"] == "|O":
            self.pay(_costs.ELEMENT, prod(state["shape"]))
            array = np.empty(state["shape"], object, order)
            self._unfilled.append((array, made.items if made.items is not None else []))
            return array
        with suppress(*MISFITS):
            dtype = self._dtypes.of_array(state["dtype"], state.get("fields"))
            self.spend(len(state["data"]))
            return np.ndarray(state["shape"], dtype, bytearray(state["data"]), order=order)
        return made

    # The rest.

    def give_attributes(self, owner: object, state: Any) -> None:
        if isinstance(state, dict):
            self.pay(_costs.ATTRIBUTES)
            self._attributes.setdefault(id(state), (state, []))[1].append(owner)

    def _decode(self, view: View) -> Array:
        key = id(view.root), view.dtype, view.is_conjugate, view.is_negative
        if key not in self._decoded:
            self.pay(_costs.DECODED, 1, _numpy.decoded_size(view))
            self._decoded[key] = _numpy.decoded_root(view)
        return self._decoded[key]

    @staticmethod
    def _masked(array: Array, mask: Any, fill: Any) -> object:
        fill = fill.item() if isinstance(fill, np.ndarray) else fill
        if not (isinstance(mask, np.ndarray) and (mask.dtype, mask.shape) == (bool, array.shape) and is_small(fill)):
            raise ValueError("its mask or fill value does not fit")
        return np.ma.MaskedArray(array, mask, fill_value=fill)
