"""Gives tensors as torch.load(map_location="cpu") does."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import torch

from tongs import _costs
from tongs._builder import Builder
from tongs._numpy import QUANTIZED, View, first_element
from tongs._types import Object

if sys.byteorder != "little":
    raise ImportError("framework='torch' needs a little-endian machine")


def _instances(*kinds: type) -> dict[str, Any]:
    return {f"torch.{name}": value for name, value in vars(torch).items() if type(value) in kinds}


DTYPES = _instances(torch.dtype)
LAYOUTS = {str(layout): layout for layout in _instances(torch.layout).values()}
SPARSE = "torch._utils._rebuild_sparse_tensor"
NESTED = "torch._utils._rebuild_nested_tensor"
JAGGED = "torch.nested._internal.nested_tensor._rebuild_njt"
# Checking or copying an index allocates about this much.
BYTES_PER_INDEX = 8


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _coordinates(indices: Any, values: Any, size: Any, is_coalesced: bool | None) -> Any:
    """A COO tensor. One that wrongly claims to be coalesced loses the claim, on which PyTorch's kernels rely."""
    build = partial(torch.sparse_coo_tensor, indices, values, size, device=values.device, check_invariants=True)
    try:
        return build(is_coalesced=is_coalesced)
    except RuntimeError:
        return build(is_coalesced=False)


def _positions_in_groups(compressed: Any, plain: Any) -> Any:
    """Sorted indices to stand in for `plain`: each element's position in its row or column."""
    _require(
        compressed.dim() == plain.dim() >= 1 and compressed.shape[:-1] == plain.shape[:-1] and compressed.numel(),
        "its indices differ in shape",
    )
    _require(plain.dtype in (torch.int32, torch.int64), "its indices are not integers")
    total, bounds = plain.shape[-1], compressed.long()
    starts, ends = bounds[..., :-1], bounds[..., 1:]
    is_sound = (bounds[..., 0] == 0).all() and (starts <= ends).all() and (bounds[..., -1] == total).all()
    _require(is_sound, "its compressed indices do not rise from 0 to the number of values")
    start_of_each = starts.flatten().repeat_interleave((ends - starts).flatten()).view(plain.shape)
    return (torch.arange(total, device="cpu") - start_of_each).to(plain.dtype)


class TorchBuilder(Builder):
    constants: ClassVar = {**Builder.constants, **_instances(torch.dtype, torch.qscheme, torch.memory_format)}
    constructors: ClassVar = {
        **Builder.constructors,
        "torch.device": torch.device,
        "torch.serialization._get_layout": LAYOUTS.__getitem__,
        "torch.torch_version.TorchVersion": torch.torch_version.TorchVersion,
    }
    composites: ClassVar = (*Builder.composites, SPARSE, NESTED, JAGGED)

    def __init__(self, allowance: int, charge_work: Callable[[int], None]) -> None:
        super().__init__(allowance, charge_work)
        self._holders: dict[int, Any] = {}  # by the id of a root: a tensor on its storage

    def from_size(self, lengths: tuple[int, ...]) -> object:
        return torch.Size(lengths)

    def from_view(self, name: str, view: View, state: Any) -> object:
        if name.startswith("numpy."):
            return super().from_view(name, view, state)
        self.pay(_costs.TENSOR)
        dtype = DTYPES["torch." + view.dtype]
        if view.root is None:
            tensor = torch.empty_strided(view.shape, view.strides, dtype=dtype, device="meta")
        elif view.is_storage:
            part = self._storage(view)[view.offset : view.offset + view.size]
            return torch.storage.TypedStorage(wrap_storage=part, dtype=dtype, _internal=True)
        else:
            tensor = self._strided(view, dtype, state)
        if view.is_conjugate or view.is_negative:
            torch._C._set_conj(tensor, view.is_conjugate)
            torch._C._set_neg(tensor, view.is_negative)
        if name == "torch.nn.parameter.Parameter":
            self.pay(_costs.PARAMETER)
            tensor = torch.nn.Parameter(tensor, view.requires_grad)
        elif view.requires_grad:
            tensor.requires_grad = True
        if state and view.dtype not in QUANTIZED:
            self.give_attributes(tensor, state)
        return tensor

    def from_state(self, made: Object) -> object:
        makers = {SPARSE: self._sparse, NESTED: self._nested, JAGGED: self._jagged}
        if made.class_name not in makers:
            return super().from_state(made)
        self.pay(_costs.SPARSE if made.class_name == SPARSE else _costs.NESTED)
        return makers[made.class_name](made.state)

    def _storage(self, view: View) -> Any:
        if id(view.root) not in self._holders:
            self._holders[id(view.root)] = torch.from_numpy(view.root)
        return self._holders[id(view.root)].untyped_storage()

    def _strided(self, view: View, dtype: Any, state: Any) -> Any:
        root, is_quantized = view.root, view.dtype in QUANTIZED
        first = first_element(view, dtype.itemsize)
        if view.size and not (is_quantized or id(root) in self._holders or len(root) % dtype.itemsize):
            # Most tensors are alone on their storage, and this takes half as long as set_.
            tensor = self._holders[id(root)] = torch.frombuffer(root, dtype=dtype)
            return tensor.as_strided_(view.shape, view.strides, first)
        tensor = self._quantized(dtype, state) if is_quantized else torch.empty(0, dtype=dtype, device="cpu")
        return tensor.set_(self._storage(view), first, view.shape, view.strides)

    def _paid(self, state: dict[str, Any], *names: str) -> list[Any]:
        """Parts that are about to be read through. A file can use one in any number of tensors."""
        parts = [state[name] for name in names]
        _require(all(isinstance(part, torch.Tensor) for part in parts), "a part of it is not a tensor")
        self.spend(BYTES_PER_INDEX * sum(part.numel() for part in parts))
        # A check holds a few arrays of that size at once.
        self.borrow(4 * BYTES_PER_INDEX * max(part.numel() for part in parts))
        return parts

    def _quantized(self, dtype: Any, state: dict[str, Any]) -> Any:
        """An empty tensor with the quantization of `state`."""
        self.pay(_costs.QUANTIZED)
        if state["qscheme"] is torch.per_tensor_affine:
            scale, zero_point = (part.item() for part in self._paid(state, "scale", "zero_point"))
            return torch._empty_affine_quantized([0], scale=scale, zero_point=zero_point, dtype=dtype, device="cpu")
        scales, zero_points = self._paid(state, "scales", "zero_points")
        return torch._empty_per_channel_affine_quantized(
            [0], scales=scales, zero_points=zero_points, axis=state["axis"], dtype=dtype, device="cpu"
        )

    # PyTorch trusts the indices and offsets of these tensors, so a wrong one would reach outside their memory.

    def _sparse(self, state: dict[str, Any]) -> Any:
        _require(isinstance(state["layout"], str), "its layout is not a name")
        layout, values, size = LAYOUTS[state["layout"]], state["values"], state["size"]
        self.pay(_costs.DIMENSION, len(size))
        _require(isinstance(values, torch.Tensor), "its values are not a tensor")
        if layout is torch.sparse_coo:
            (indices,) = self._paid(state, "indices")
            return _coordinates(indices, values, size, state.get("is_coalesced"))
        names = ("crow_indices", "col_indices") if "crow_indices" in state else ("ccol_indices", "row_indices")
        compressed, plain = self._paid(state, *names)
        build = partial(torch.sparse_compressed_tensor, values=values, size=size, layout=layout, device=values.device)
        try:
            return build(compressed, plain, check_invariants=True)
        except RuntimeError:
            # Indices in any order, as SciPy leaves them, are sound if sorted ones would be and each is in range.
            self.pay(_costs.NESTED)  # it takes as many operations
            self.spend(4 * BYTES_PER_INDEX * (compressed.numel() + plain.numel()))
            model = build(compressed, _positions_in_groups(compressed, plain), check_invariants=True)
        axis = int("crow_indices" in state)
        is_blocked = layout in (torch.sparse_bsr, torch.sparse_bsc)
        count = model.shape[plain.dim() - 1 + axis] // (values.shape[plain.dim() + axis] if is_blocked else 1)
        _require(((plain >= 0) & (plain.long() < count)).all(), "an index is out of range")
        return build(compressed, plain.contiguous(), check_invariants=False)

    def _nested(self, state: dict[str, Any]) -> Any:
        buffer = state["buffer"]
        sizes, strides, offsets = parts = self._paid(state, "sizes", "strides", "offsets")
        _require(all(part.dtype is torch.int64 and part.is_contiguous() for part in parts), "its layout is not int64")
        _require(
            sizes.dim() == 2 and sizes.shape == strides.shape and offsets.shape == sizes.shape[:1], "its parts differ"
        )
        _require(all(bool((part >= 0).all()) for part in parts), "a size, stride or offset is negative")
        _require(buffer.dim() == 1 and buffer.is_contiguous(), "its buffer is not flat")
        last = offsets.double() + ((sizes.double() - 1) * strides.double()).sum(1)  # in floats, which cannot wrap
        _require(((last < buffer.numel()) | (sizes == 0).any(1)).all(), "a piece lies outside its buffer")
        # Copies, since the checked ones may share their memory with a tensor that the caller writes to.
        return torch._nested_view_from_buffer(buffer, sizes.clone(), strides.clone(), offsets.clone())

    def _jagged(self, state: dict[str, Any]) -> Any:
        values, lengths, axis = state["values"], state.get("lengths"), state.get("_ragged_idx", 1)
        (offsets,) = self._paid(state, "offsets")
        _require(isinstance(axis, int) and 1 <= axis <= values.dim(), "its ragged dimension is out of range")
        _require(offsets.dim() == 1 and len(offsets) > 0, "its offsets are not flat")
        starts = offsets[:-1].double()
        stops = offsets[1:] if lengths is None else starts + self._paid(state, "lengths")[0].reshape(starts.shape)
        inside = (starts >= 0) & (starts <= stops) & (stops <= values.shape[axis - 1])
        _require(inside.all() and 0 <= offsets[-1] <= values.shape[axis - 1], "a piece lies outside its values")
        return torch.nested.nested_tensor_from_jagged(values, offsets, lengths, jagged_dim=axis)
