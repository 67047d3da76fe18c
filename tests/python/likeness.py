"""Describes a loaded value, with its types and its sharing, in a form that == compares exactly."""

import copyreg
import enum
import types

import numpy as np
import torch

ATOMS = (type(None), bool, int, str, bytes, type, enum.Enum, types.FunctionType, types.BuiltinFunctionType, torch.dtype)


class Likeness:
    def __init__(self):
        self.seen = {}  # by id: a number, and the value, so that its id stays its own
        self.storages = {}

    def of(self, value):
        if isinstance(value, ATOMS):
            return type(value), value
        if isinstance(value, float | complex | np.generic | np.dtype):
            return type(value), repr(value)
        if type(value) is tuple:
            return tuple, [self.of(item) for item in value]
        if id(value) in self.seen:
            return "again", self.seen[id(value)][0]
        self.seen[id(value)] = len(self.seen), value
        return type(value), self.content(value)

    def content(self, value):
        if type(value) is list:
            return [self.of(item) for item in value]
        if type(value) is dict:
            return [(self.of(key), self.of(item)) for key, item in value.items()]
        if type(value) in (set, frozenset):
            return sorted(repr(self.of(item)) for item in value)
        if type(value) is np.ndarray:
            elements = self.of(value.tolist()) if value.dtype.hasobject or value.dtype.names else value.tobytes()
            return value.dtype, value.shape, value.strides, value.flags.writeable, elements
        if isinstance(value, torch.storage.TypedStorage):
            return value.dtype, self.storage(value._untyped_storage)
        if isinstance(value, torch.Tensor) and not torch.nn.parameter.is_lazy(value):
            kind = value.dtype, value.layout, value.device, value.requires_grad, value.is_conj(), value.is_neg()
            attributes = {name: item for name, item in vars(value).items() if name not in ("_size", "_strides")}
            return kind, self.tensor(value), self.of(attributes), self.of(value._backward_hooks)
        if isinstance(value, torch.jit.ScriptModule):
            return repr(value), getattr(value, "code", None), self.of(value.state_dict())
        reduced = copyreg.dispatch_table.get(type(value), lambda it: it.__reduce_ex__(4))(value)
        if isinstance(reduced, str):
            return reduced
        return [self.of(part if index < 3 or part is None else list(part)) for index, part in enumerate(reduced[:5])]

    def tensor(self, value):
        if value.is_nested:
            return [piece.tolist() for piece in value.unbind()]
        if value.layout is not torch.strided:
            return value.is_meta or value.to_dense().tolist(), value.is_sparse and value.is_coalesced()
        quantized = value.is_quantized and (value.qscheme(), value.dequantize().tolist())
        return value.shape, value.stride(), value.storage_offset(), self.storage(value.untyped_storage()), quantized

    def storage(self, storage):
        if storage.device.type == "meta" or storage.nbytes() == 0:
            return storage.device, storage.nbytes()
        number = self.storages.setdefault(storage.data_ptr(), (len(self.storages), storage))[0]
        return number, torch.empty(0, dtype=torch.uint8).set_(storage).numpy().tobytes()


def likeness(value):
    return Likeness().of(value)
