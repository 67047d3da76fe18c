"""Small model classes for the cases. They exist at write time only."""

from typing import Any, Tuple

import torch
from torch import Tensor


class Dense(torch.nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = torch.nn.Parameter(torch.randn(outputs, inputs))
        self.bias = torch.nn.Parameter(torch.randn(outputs))

    def forward(self, x: Tensor) -> Tensor:
        return torch.matmul(x, self.weight.t()) + self.bias


class Net(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = Dense(3, 4)
        self.second = Dense(4, 2)
        self.register_buffer("steps", torch.tensor([5]))

    def forward(self, x: Tensor) -> Tensor:
        return self.second(torch.relu(self.first(x)))


class Stateful(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.table = torch.arange(6.0).reshape(2, 3)
        self.label = "kept-by-getstate"

    def forward(self, x: Tensor) -> Tensor:
        return x + self.table

    def __getstate__(self) -> Tuple[Tensor, str, bool]:
        return (self.table, self.label, self.training)

    def __setstate__(self, state: Tuple[Tensor, str, bool]) -> None:
        self.table = state[0]
        self.label = state[1]
        self.training = state[2]


class Packaged:
    def __init__(self, weight: Tensor) -> None:
        self.weight = weight

    def __reduce_package__(self, exporter: Any) -> Tuple[Any, ...]:
        return (unpack, (self.weight,))


def unpack(importer: Any, weight: Tensor) -> Packaged:
    return Packaged(weight)


def double(x: int) -> int:
    return 2 * x
