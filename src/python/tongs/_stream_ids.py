"""Lists the persistent ids of a pickle without making its objects.

A legacy stream says how large each storage is in its pickle, and in which order they lie only after it. So this pass
comes first, and each storage then has its bytes, or its mapping, from the moment that it is made.
"""

import _pickle
from typing import Any


def _ignore(*arguments: object) -> None:
    pass


class _BlankType(type):
    __setitem__ = _ignore


class _Blank(metaclass=_BlankType):
    """Stands for every global and every object. Calling it gives itself, and it drops whatever is put into it."""

    def __new__(cls, /, *arguments: object, **keywords: object) -> Any:
        return cls

    __setstate__ = append = extend = add = staticmethod(_ignore)


class _Lister(_pickle.Unpickler):
    def __init__(self, file: Any) -> None:
        super().__init__(file, encoding="latin1")
        self.ids: list[Any] = []
        self._globals: dict[str, type] = {}

    def find_class(self, module: str, name: str, /) -> Any:
        if not name.endswith("Storage"):
            return _Blank
        if name not in self._globals:
            self._globals[name] = _BlankType(name, (_Blank,), {})
        return self._globals[name]

    def persistent_load(self, saved_id: Any, /) -> Any:
        self.ids.append(saved_id)
        return _Blank


def persistent_ids(file: Any) -> list[Any]:
    """Reads one pickle. In an id, a class of storages is a blank class with the same `__name__`."""
    lister = _Lister(file)
    lister.load()
    return lister.ids
