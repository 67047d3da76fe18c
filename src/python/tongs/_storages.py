"""Makes PyTorch's storages from the bytes of an admitted file, on the devices that `map_location` chooses."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import Any

import torch
from torch import UntypedStorage
from torch.utils.serialization import config

from tongs import _native
from tongs._admission import Admitted
from tongs._read_ahead import ReadAhead
from tongs._types import Error

# The compiler may assume that the widest element, a complex128, is aligned. For the others it does not.
STRICT_ALIGNMENT = 16


def typed(storage: Any, dtype: Any) -> Any:
    """TypedStorage's constructor takes longer than reading a small tensor, and sets just these."""
    made = object.__new__(torch.storage.TypedStorage)
    made.dtype = dtype
    made._untyped_storage = storage
    return made


def part_of(whole: Any, first: int, count: int) -> Any:
    width = whole.dtype.itemsize
    return typed(whole._untyped_storage[first * width : (first + count) * width], whole.dtype)


class Storages:
    """Each method gives a TypedStorage."""

    def __init__(self, admitted: Admitted, map_location: Any, mmap: bool | None) -> None:
        self._snapshot = admitted.snapshot
        self._document = admitted.document
        self._has_judged_extra_state = admitted.has_judged_extra_state
        self._restore: Callable[[Any, str], Any] = torch.serialization._get_restore_location(map_location)
        self.is_fake = torch._guards.detect_fake_mode(None) is not None
        is_meta = isinstance(map_location, str | torch.device) and str(map_location) == "meta"
        self._is_hollow = self.is_fake or is_meta
        self._maps = (config.load.mmap if mmap is None else mmap) and self._snapshot.path is not None

    def at_offset(self, offset: int, size: int, dtype: Any, location: str) -> Any:
        """Of little-endian bytes that lie in the file as they are."""
        if self._is_hollow:
            return self._hollow(offset, size, dtype, location)
        if self._maps and self._can_map(offset, size, dtype):
            return self._placed(self._mapping[offset : offset + size], dtype, location, "little")
        storage = UntypedStorage(size)
        _native.read_snapshot(self._snapshot.handle, offset, self._memory_of(storage, size))
        return self._placed(storage, dtype, location, "little")

    def in_record(self, index: int, size: int, dtype: Any, location: str, byte_order: str) -> Any:
        offset = _native.record_offset(self._document, index) if self._is_hollow or self._maps else None
        if self._is_hollow:
            return self._hollow(offset, size, dtype, location)
        if offset is not None and byte_order == sys.byteorder and self._can_map(offset, size, dtype):
            return self._placed(self._mapping[offset : offset + size], dtype, location, byte_order)
        return self._placed(self._take_record(index, size), dtype, location, byte_order)

    @contextmanager
    def reading_ahead(self, records: Iterable[tuple[int, int]]) -> Iterator[None]:
        """Says which records `in_record` will be asked for. A file object serves one thread alone."""
        is_welcome = self._snapshot.path is not None and not self._maps
        with closing(ReadAhead(UntypedStorage, self._read_record, records if is_welcome else ())) as ahead:
            self._take_record = ahead.take
            try:
                yield
            finally:
                del self._take_record  # the cycle would keep the document until the next collection

    def _read_record(self, storage: Any, index: int, size: int) -> Any:
        try:
            _native.read_record(self._document, index, self._memory_of(storage, size))
        except Error as error:
            if error.status != "checksum":
                raise
            # All the bytes are there, and torch.load would give them without a word.
            warnings.warn(f"the weights are damaged: {error}", RuntimeWarning, stacklevel=1)
        return storage

    def _memory_of(self, storage: Any, size: int) -> memoryview:
        """A compressed record may claim any size, and must not take that memory before its bytes come."""
        return _native.memory_to_fill(storage.data_ptr(), size, size <= self._snapshot.size)

    def _hollow(self, offset: int | None, size: int, dtype: Any, location: str) -> Any:
        storage = UntypedStorage(size, device="meta")
        storage._checkpoint_offset = offset
        if self.is_fake:
            storage._fake_device = location
        return typed(storage, dtype)

    def _placed(self, storage: Any, dtype: Any, location: str, byte_order: str) -> Any:
        if byte_order != sys.byteorder:
            storage.byteswap(dtype)
        restored = self._restore(storage, location)
        if not isinstance(restored, UntypedStorage):
            raise TypeError(f"map_location must give an UntypedStorage or None, not {type(restored).__name__}")
        return typed(restored, dtype)

    def _can_map(self, offset: int, size: int, dtype: Any) -> bool:
        if size == 0 or (dtype.itemsize == STRICT_ALIGNMENT and offset % STRICT_ALIGNMENT != 0):
            return False
        # A mapping follows the file, so weights that were judged as a pickle must be a copy.
        return not (self._has_judged_weights and _native.keeps_some(self._snapshot.handle, offset, size))

    @cached_property
    def _has_judged_weights(self) -> bool:
        """A tensor's name cannot tell, since a shared list is listed only under the first of its keys."""
        return self._has_judged_extra_state and any(row[1] == "uint8" for row in _native.tensors(self._document))

    @cached_property
    def _mapping(self) -> Any:
        if self._snapshot.has_changed():
            raise Error("io", "the file has changed since it was opened")
        is_shared = torch.serialization.get_default_mmap_options() == torch.serialization.MAP_SHARED
        return UntypedStorage.from_file(self._snapshot.descriptor_path(), is_shared, self._snapshot.size)
