from array import array
from collections.abc import Callable
from typing import Any, NewType, TypeAlias, TypeVar

from tongs._builder import Builder
from tongs._destinations import Destination
from tongs._options import Settings
from tongs._sources import NativeSource
from tongs._types import Verdict

Handle = NewType("Handle", object)
SnapshotHandle = NewType("SnapshotHandle", object)
_Buffer = TypeVar("_Buffer")
# The fields of Import, Finding, Report and Tensor, in order.
_Import: TypeAlias = tuple[str, str, Verdict, str | None]
_Finding: TypeAlias = tuple[str, Verdict, str, int, str, str | None]
ReportFields: TypeAlias = tuple[str, Verdict, tuple[_Import, ...], tuple[_Finding, ...], int]  # and the spare scans
_Tensor: TypeAlias = tuple[str, str, tuple[int, ...], str, str]

def version() -> str: ...
def default_max_memory() -> int: ...
def scan(source: NativeSource | SnapshotHandle, settings: Settings, /) -> ReportFields: ...
def scan_in_walk(
    request: tuple[NativeSource, Settings], path: bytes, was_named: bool, skips_other_formats: bool, /
) -> tuple[ReportFields, str | None]:
    """Also says why the command would skip the file, if it would. An empty path stands for none."""

def is_checkpoint_folder(path: str, /) -> bool: ...
def is_named_as_weights(path: str, /) -> bool: ...
def open(source: NativeSource | SnapshotHandle, settings: Settings, /) -> Handle: ...
def report(document: Handle, /) -> ReportFields: ...
def salvage(document: Handle, most: int, /) -> tuple[bool, tuple[tuple[str, str], ...]]: ...
def has_checksum(document: Handle, index: int, /) -> bool: ...
def tensors(document: Handle, /) -> tuple[_Tensor, ...]: ...
def read(document: Handle, index: int, as_float32: bool, allocate: Callable[[int], _Buffer], /) -> _Buffer: ...
def build(document: Handle, builder: Builder, /) -> Any: ...
def charge(document: Handle, steps: int, /) -> None: ...

# snapshot.c

def snapshot(file: int | Callable[[int, int], bytes], size: int, /) -> SnapshotHandle:
    """Over a descriptor, which it borrows, or over a function of offset and size."""

def seal(snapshot: SnapshotHandle, /) -> None:
    """From now on, bytes that it has not kept are read from the file each time."""

def read_afresh(snapshot: SnapshotHandle, /) -> bool:
    """Whether that has happened."""

def keeps_some(snapshot: SnapshotHandle, offset: int, size: int, /) -> bool: ...
def read_snapshot(snapshot: SnapshotHandle, offset: int, into: bytearray | memoryview, /) -> None: ...

# records.c. An offset is in the file, and None if the bytes do not lie there as they are.

def records(document: Handle, /) -> tuple[tuple[bytes, int], ...]:
    """The name and size of each."""

def record_offset(document: Handle, index: int, /) -> int | None: ...
def storage_offset(document: Handle, tensor_index: int, /) -> int | None: ...
def read_record(document: Handle, index: int, into: bytearray | memoryview, /) -> None: ...
def memory_to_fill(address: int, size: int, is_size_sure: bool, /) -> memoryview:
    """A view that does not keep the memory alive. If the size is sure, the system provides all the pages at once."""

# tensor_parts.c

def read_block(document: Handle, index: int, starts_and_counts: array[int], into: Any, /) -> None: ...
def set_dlpack_type(capsule: object, code: int, /) -> None: ...

# writing.c

def write(
    document: Handle,
    as_checkpoint: bool,
    flags: int,
    max_shard_size: int,
    dtype: int,
    indices_and_names: tuple[tuple[int, bytes], ...] | None,
    destination: Destination,
    /,
) -> None: ...
