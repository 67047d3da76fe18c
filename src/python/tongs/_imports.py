"""Holds an unpickler to the imports of a report, should CPython ever read a file differently from tongs."""

import _pickle  # Lightning, for one, puts a class of its own in the place of pickle.Unpickler while it loads
from _compat_pickle import IMPORT_MAPPING, NAME_MAPPING
from typing import Any

from tongs._types import Error, Report


class Imports:
    def __init__(self, report: Report) -> None:
        self._names = {(it.module, it.name) for it in report.imports}

    def listed_as(self, module: str, name: str) -> tuple[str, str]:
        """The name as the report has it, which is Python 3's. The unpickler must not rename it again."""
        renamed = NAME_MAPPING.get((module, name), (IMPORT_MAPPING.get(module, module), name))
        for candidate in (module, name), renamed:
            if candidate in self._names:
                return candidate
        raise Error("refused", f"loading asks for {f'{module}.{name}'[:200]!a}, which the scan did not report")


class Unpickler(_pickle.Unpickler):
    """Gives `substitutes` in place of the globals that they name."""

    def __init__(self, file: Any, imports: Imports, encoding: str, substitutes: dict[tuple[str, str], Any]) -> None:
        super().__init__(file, fix_imports=False, encoding=encoding)
        self._imports = imports
        self._substitutes = substitutes

    def find_class(self, module: str, name: str, /) -> Any:
        listed = self._imports.listed_as(module, name)
        return self._substitutes[listed] if listed in self._substitutes else self.look_up(*listed)

    def look_up(self, module: str, name: str) -> Any:
        return super().find_class(module, name)
