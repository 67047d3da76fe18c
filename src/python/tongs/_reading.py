"""scan, open and load. NumPy and PyTorch are imported only once they are needed."""

from __future__ import annotations

import io
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack

from tongs import _native
from tongs._events import DEFAULT_KINDS, Event, EventKind, Listener, bits_of
from tongs._indexing import Index
from tongs._options import OpenOptions, ScanOptions, Settings, settle
from tongs._sources import NativeSource, Source, adapt, stored_size
from tongs._types import Error, Finding, Import, Report

if TYPE_CHECKING:
    from numpy.typing import NDArray

# What `load` may allocate for each stored byte, beside max_memory. A float8 takes 1 as stored and 4 more as float32.
MEMORY_PER_STORED_BYTE = 5
MOST_LOSSES_NAMED = 20
DLPACK_CPU = 1


def _path_of(source: NativeSource) -> str | None:
    return source if isinstance(source, str) else None


def make_report(path: str | None, fields: _native.ReportFields) -> Report:
    format, verdict, imports, findings, _ = fields
    return Report(path, format, verdict, tuple(Import(*i) for i in imports), tuple(Finding(*f) for f in findings))


def _faults(handle: _native.Handle) -> list[Finding]:
    return [finding for finding in make_report(None, _native.report(handle)).findings if finding.verdict == "invalid"]


def _losses(handle: _native.Handle, most: int = sys.maxsize) -> tuple[tuple[str, str], ...]:
    has_root, losses = _native.salvage(handle, most)
    if not has_root:
        faults = _faults(handle) or [Finding("malformed", "invalid", "", 0, "the file holds no value", None)]
        raise Error("malformed", f"nothing can be salvaged: {faults[0].message}", faults[0].record, faults[0].offset)
    return losses


def warn_of_damage(handle: _native.Handle) -> None:
    losses = _losses(handle, MOST_LOSSES_NAMED + 1)
    damage = [f"lost {name!r}: {cause}" for name, cause in losses[:MOST_LOSSES_NAMED]]
    if len(losses) > MOST_LOSSES_NAMED:
        damage.append("lost more tensors, which Document.lost names")
    damage += [fault.message for fault in _faults(handle)[:1]]
    if damage:
        warnings.warn("the file is damaged: " + "; ".join(damage), RuntimeWarning, stacklevel=3)


def scan(
    source: Source,
    *,
    on_event: Callable[[Event], object] | None = None,
    events: Iterable[EventKind] = DEFAULT_KINDS,
    **options: Unpack[ScanOptions],
) -> Report:
    """Judges whether Python could safely load a file. A damaged or unreadable one is "invalid", and raises nothing.

    `on_event` is called with each event of the kinds in `events`.
    """
    settings, bits = settle(options, ScanOptions), bits_of(events)
    if on_event is not None and bits:
        settings = settings._replace(events=bits, listener=Listener(on_event))
    return scan_with(source, settings)


def scan_with(source: Source, settings: Settings) -> Report:
    native = adapt(source)
    return make_report(_path_of(native), _native.scan(native, settings))


class _OpenFile:
    """What a document shares with its tensors, so that they form no cycle with it."""

    def __init__(self, handle: _native.Handle) -> None:
        self._handle: _native.Handle | None = handle

    def handle(self) -> _native.Handle:
        if (handle := self._handle) is None:
            raise ValueError("the document is closed")
        return handle

    def close(self) -> None:
        self._handle = None


@dataclass(frozen=True, eq=False)
class Tensor:
    """A tensor of a document, not yet read. `dtype` is PyTorch's name, and `device` is where it was saved from."""

    name: str
    dtype: str
    shape: tuple[int, ...]
    device: str
    role: str
    _file: _OpenFile = field(repr=False)
    _index: int = field(repr=False)

    @property
    def has_checksum(self) -> bool:
        """Whether the file has a CRC for its bytes. Without one, damage inside it cannot be noticed."""
        return _native.has_checksum(self._file.handle(), self._index)

    def numpy(self) -> NDArray[Any]:
        """Reads it into a new array, and checks its CRC."""
        from tongs import _numpy

        as_float32 = self.dtype in _numpy.WIDENED
        content = _native.read(self._file.handle(), self._index, as_float32, _numpy.allocate)
        return _numpy.dense(content, "float32" if as_float32 else self.dtype, self.shape)

    def torch(self, index: Index = ...) -> Any:
        """Reads it, or a part as `[]` does, into a new torch.Tensor of its own dtype."""
        from tongs._exchange import to_torch

        return to_torch(self._stored(index), self.dtype)

    def __getitem__(self, index: Index) -> NDArray[Any]:
        """Reads only the block that holds this part, into a new array. No CRC covers a part."""
        from tongs._exchange import to_numpy

        return to_numpy(self._stored(index), self.dtype)

    def __dlpack__(self, *, copy: bool | None = None, **arguments: Any) -> Any:
        from tongs._exchange import to_dlpack

        if copy is False:
            raise BufferError("a tensor in a file can be given only as a copy")
        return to_dlpack(self._stored(...), self.dtype, arguments)

    def __dlpack_device__(self) -> tuple[int, int]:
        return DLPACK_CPU, 0

    def _stored(self, index: Index) -> NDArray[Any]:
        from tongs._exchange import read_stored

        return read_stored(self._file.handle(), self._index, self.dtype, self.shape, index)


class Document:
    """An open file, from `tongs.open`. Any number of threads may read its tensors."""

    def __init__(self, handle: _native.Handle, path: str | None) -> None:
        self._file = _OpenFile(handle)
        self.report = make_report(path, _native.report(handle))
        self.lost: Mapping[str, str] = MappingProxyType(dict(_losses(handle)))
        """Under `salvage`, the cause of each lost tensor, by its name."""

    @cached_property
    def tensors(self) -> Mapping[str, Tensor]:
        """Every tensor by its dotted name, in stored order."""
        listed = enumerate(_native.tensors(self._file.handle()))
        return MappingProxyType({fields[0]: Tensor(*fields, self._file, index) for index, fields in listed})

    def close(self) -> None:
        """Lets go of the source once the reads under way are done. A file object is left open."""
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def open(source: Source, **options: Unpack[OpenOptions]) -> Document:
    """Reads a file's metadata, and none of its weights."""
    settings, native = settle(options, OpenOptions), adapt(source)
    return Document(_native.open(native, settings), _path_of(native))


def load(source: Source, *, framework: Literal["numpy", "torch"] = "numpy", **options: Unpack[OpenOptions]) -> Any:
    """Gives the saved object as built-in values, arrays, tensors and Objects, without running anything in it."""
    from tongs._builder import Builder

    builder_class = Builder
    if framework == "torch":
        from tongs._torch import TorchBuilder

        builder_class = TorchBuilder
    elif framework != "numpy":
        raise ValueError(f"framework must be 'numpy' or 'torch', and not {framework!r}")
    settings, native = settle(options, OpenOptions), adapt(source)
    with ExitStack() as stack:
        if isinstance(native, str) and Path(native).is_fifo():  # only reading it tells its size, which earns memory
            native = adapt(stack.enter_context(io.FileIO(native)))
        handle = _native.open(native, settings._replace(finds_sharing=True))
    if settings.salvage:
        warn_of_damage(handle)
    is_index = isinstance(native, str) and native.endswith(".index.json")  # of safetensors, whose format it has
    stored = stored_size(native, is_sharded=_native.report(handle)[0] == "sharded" or is_index)
    builder = builder_class(settings.max_memory + MEMORY_PER_STORED_BYTE * stored, partial(_native.charge, handle))
    root = _native.build(handle, builder)
    builder.complete()
    return root
