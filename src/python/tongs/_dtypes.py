"""NumPy's dtypes, made through its checked constructor and never through __setstate__."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from tongs._costs import DTYPE, FIELD, Price


class Dtypes:
    """Makes the dtypes of one file. One that holds objects, or is too large, raises ValueError."""

    # NumPy walks a structure recursively, and a shared field once for each use.
    MOST_FIELDS = 1 << 16
    MOST_DEPTH = 32

    def __init__(self, pay: Callable[[Price, int], None]) -> None:
        self._pay = pay
        self._extents: dict[int, tuple[Any, int, int]] = {}  # by id: the dtype, its fields in all, and its depth
        self._structures: dict[tuple[int, int], Any] = {}  # by the id of their fields, and their size

    @staticmethod
    def plain(descriptor: str) -> Any:
        if not re.fullmatch(r"[<>|=]?[biufcSUVMm][0-9]{1,10}(\[\w{1,16}\])?", descriptor):
            raise ValueError("the dtype is not plain data")
        return np.dtype(descriptor)

    def pickled(self, code: Any, state: Any) -> Any:
        """From the first argument and the state of a pickled dtype."""
        self._pay(DTYPE, 1)
        if not isinstance(state, tuple):
            raise ValueError("the dtype's state is not a tuple")
        _, order, subarray, names, fields, size, _, _, *metadata = state[:9]
        if fields is not None:
            if not all(isinstance(name, str) for name in self._paid(names)):
                raise ValueError("a field's name is not text")
            return self.structure({name: fields[name] for name in names}, size)
        if subarray is not None:
            base, shape = subarray[:3]  # cut, since unpacking a tensor would make all its rows
            return self._measured((base, tuple(map(self._count, self._paid(shape)))), [base])
        if not (isinstance(order, str) and isinstance(code, str)) or len(order) + len(code) > 16:
            raise ValueError("the dtype is not plain data")
        if code not in ("M8", "m8"):
            return self.plain(order + code)
        unit, multiple = metadata[0][1][:2]
        unit = unit[:8] if isinstance(unit, str) else bytes.decode(unit[:8])
        return self.plain(order + code + ("" if unit == "generic" else f"[{self._count(multiple)}{unit}]"))

    def of_array(self, descriptor: str, fields: Any) -> Any:
        """From the state that the library gives an array."""
        self._pay(DTYPE, 1)
        whole = self.plain(descriptor)
        if fields is None:
            return whole
        key = id(fields), whole.itemsize
        if key not in self._structures:
            self._pay(FIELD, len(fields))
            is_npy = isinstance(fields, list)
            made = np.lib.format.descr_to_dtype(fields) if is_npy else self.structure(fields, whole.itemsize)
            if made.hasobject or made.itemsize != whole.itemsize:
                raise ValueError("the dtype is not plain data")
            self._structures[key] = made
        return self._structures[key]

    def structure(self, fields: dict[str, Any], size: int) -> Any:
        formats, offsets = [field[0] for field in fields.values()], [field[1] for field in fields.values()]
        layout = {"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": size}
        titles = [field[2] if len(field) > 2 else None for field in fields.values()]
        if not all(title is None or isinstance(title, str) for title in titles):
            raise ValueError("a field's title is not text")
        if any(title is not None for title in titles):
            layout["titles"] = titles
        return self._measured(layout, formats)

    def _measured(self, layout: Any, parts: list[Any]) -> Any:
        if not all(isinstance(part, np.dtype) for part in parts):
            raise ValueError("a field is not plain data")
        extents = [self._extents.get(id(part), (part, 0, 0)) for part in parts]
        fields = sum(1 + count for _, count, _ in extents)
        depth = 1 + max((depth for _, _, depth in extents), default=0)
        if fields > self.MOST_FIELDS or depth > self.MOST_DEPTH:
            raise ValueError("the dtype has too many fields")
        made = np.dtype(layout)
        self._extents[id(made)] = made, fields, depth
        return made

    def _paid(self, items: Any) -> tuple[Any, ...]:
        if not isinstance(items, tuple) or len(items) > self.MOST_FIELDS:
            raise ValueError("the dtype has too many fields")
        self._pay(FIELD, len(items))
        return items

    @staticmethod
    def _count(number: Any) -> int:
        if not isinstance(number, int) or not 0 <= number < 2**31:
            raise ValueError("the dtype has a size out of range")
        return number
