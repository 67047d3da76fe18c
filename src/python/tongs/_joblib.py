"""Takes the place of joblib.load, inside a guard."""

import io
from typing import Any

from joblib.numpy_pickle import NumpyUnpickler
from joblib.numpy_pickle_utils import _validate_fileobject_and_memmap

from tongs._admission import admit
from tongs._imports import Imports
from tongs._options import Settings
from tongs._snapshot import snapshot_of
from tongs._sources import Source
from tongs._stand_in import nested_loaders
from tongs._types import Error


class _Unpickler(NumpyUnpickler):
    imports: Imports
    substitutes: dict[tuple[str, str], Any]

    def find_class(self, module: str, name: str) -> Any:
        listed = self.imports.listed_as(module, name)
        return self.substitutes[listed] if listed in self.substitutes else super().find_class(*listed)


def joblib_load_with(
    settings: Settings, filename: Source, mmap_mode: str | None = None, ensure_native_byte_order: bool | str = "auto"
) -> Any:
    if ensure_native_byte_order == "auto":
        ensure_native_byte_order = mmap_mode is None
    if ensure_native_byte_order and mmap_mode is not None:
        raise ValueError("native byte order cannot be enforced together with an mmap_mode")
    with snapshot_of(filename, settings.max_stream) as snapshot:
        report = admit(snapshot, settings).report
        if report.format not in ("joblib", "pickle"):
            raise Error("unsupported", f"the format is {report.format}, which joblib.load cannot read")
        stored: io.BufferedReader = snapshot.reader()
        with _validate_fileobject_and_memmap(stored, "") as (file, _):
            if isinstance(file, str):
                raise Error("unsupported", "the file is compressed as by joblib before 0.10; tongs.load can read it")
            # joblib maps by the path. It maps only numbers, on which no verdict rests.
            can_map = file is stored and snapshot.path is not None
            unpickler = _Unpickler(snapshot.path or "", file, ensure_native_byte_order, mmap_mode if can_map else None)
            unpickler.imports, unpickler.substitutes = Imports(report), nested_loaders(settings)
            unpickler.fix_imports = False
            loaded = unpickler.load()
            snapshot.position = stored.tell()
        return loaded
