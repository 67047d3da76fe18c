"""Modules that use each feature of TorchScript which leaves a mark in the saved file."""

import enum
import warnings
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn


class Colour(enum.Enum):
    RED = 1
    GREEN = -2


class Mode(enum.Enum):
    FAST = "fast"
    EXACT = "it's exact"
    FINE = "tr\u00e8s fin"


class Share(enum.Enum):
    WHOLE = 1.0
    LOST = -1e-05


class Pair(NamedTuple):
    left: Tensor
    right: int = 3


@torch.jit.script
class Box:
    def __init__(self, content: Tensor) -> None:
        self.content = content

    def doubled(self) -> Tensor:
        return self.content * 2

    @property
    def size(self) -> int:
        return int(self.content.numel())

    @staticmethod
    def unit() -> int:
        return 1


@torch.jit.interface
class Stage(nn.Module):
    def forward(self, input: Tensor) -> Tensor:
        pass


class WithEnums(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.colour, self.mode = Colour.GREEN, Mode.EXACT
        self.finest, self.most, self.least = Mode.FINE, Share.WHOLE, Share.LOST

    def forward(self, x: Tensor) -> Tensor:
        return x + self.colour.value if self.mode == Mode.FAST else x


class WithNamedTuple(nn.Module):
    pair: Pair

    def __init__(self) -> None:
        super().__init__()
        self.pair = Pair(torch.randn(2))

    def forward(self, x: Tensor) -> Pair:
        return Pair(x + self.pair.left, self.pair.right)


class WithClass(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.box = Box(torch.randn(2))

    def forward(self, x: Tensor) -> Tensor:
        return self.box.doubled() + Box(x).size + Box.unit()


class WithInterface(nn.Module):
    stage: Stage

    def __init__(self) -> None:
        super().__init__()
        self.stage = nn.Linear(2, 2)

    def forward(self, x: Tensor) -> Tensor:
        return self.stage.forward(x)


class WithDefaults(nn.Module):
    def forward(
        self,
        x: Tensor,
        count: int = -1,
        tiny: float = 1e-5,
        text: str = 'a "b"\n\\',
        mask: Tensor | None = None,
        sizes: tuple[int, int] = (1, 2),
        either: int | str = 0,
        flag: bool = True,
    ) -> Tensor:
        return x * tiny + count


class WithUnusualDefaults(nn.Module):
    def forward(
        self,
        x: Tensor,
        low: float = float("-inf"),
        turn: complex = 1 + 2j,
        device: torch.device = torch.device("cpu"),  # noqa: B008
        bias: Tensor = torch.ones(2),  # noqa: B008
    ) -> Tensor:
        return x.clamp(low).to(device) + bias


class WithConstants(nn.Module):
    __constants__ = ("count", "scale", "label", "shape", "nothing", "limit", "place", "kind", "nested")

    def __init__(self) -> None:
        super().__init__()
        self.count, self.scale, self.label, self.shape, self.nothing = -3, 1e20, "a\tb", (1, 2.5), None
        self.limit, self.place, self.kind, self.nested = float("inf"), torch.device("cpu"), torch.half, ((1,), ())

    def forward(self, x: Tensor) -> Tensor:
        return x * self.scale + self.count


class WithAttributes(nn.Module):
    missing: Tensor | None

    def __init__(self) -> None:
        super().__init__()
        self.table = {"a": torch.randn(2), "b": torch.randn(3)}
        self.by_number = {1: [torch.randn(1)], -5: [torch.randn(2, 2).t()]}
        self.lists = ([1, 1 << 40], [0.5], [True], ["é"], [[1], [2]], [1j])
        self.missing, self.place, self.kind, self.turn = None, torch.device("cpu"), torch.half, 2j
        self.complex = torch.randn(2, dtype=torch.complex64).conj()
        self.eight = torch.randn(4).to(torch.float8_e4m3fn)
        self.unsigned = torch.arange(3).to(torch.uint16)
        self.coo, self.csr = torch.eye(2).to_sparse(), torch.eye(3).to_sparse_csr()
        self.quantized = torch.quantize_per_tensor(torch.randn(3), 0.1, 0, torch.qint8)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.table["a"]


def halve(x: Tensor, by: float = 2.0) -> Tensor:
    return x / by


class WithControlFlow(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = nn.ModuleDict({"a-b": nn.Linear(2, 2), "0": nn.Linear(2, 2)})

    @torch.jit.export
    def describe(self, x: Any) -> str:
        return "def __setstate__(self): # class X:" if isinstance(x, int) else "'''"

    @torch.jit.unused
    def untranslated(self, x: Tensor) -> Tensor:
        return x

    def forward(self, x: Tensor) -> Tensor:
        assert x.dim() > 0, "a scalar"
        for block in self.blocks.values():
            with torch.no_grad():
                x = block(x)
        while x.sum() > 1:
            x = torch.jit.wait(torch.jit.fork(halve, x))
        return self.untranslated(x) if self.training else x


class WithEffects(nn.Module):
    """Uses the operators that have an effect when a model runs, and none when it loads."""

    def _print(self, x: Tensor) -> Tensor:
        print(f"shape {x.shape}", "%d" % x.dim())  # noqa: UP031
        return x

    def forward(self, x: Tensor) -> Tensor:
        if x.dim() == 0:
            raise ValueError("a scalar")
        warnings.warn("this is slow", stacklevel=2)
        with torch.autograd.profiler.record_function("noise"):
            x = nn.functional.dropout(self._print(x)).add_(torch.randn_like(x))
        sizes: list[float] = x.tolist()
        slope = torch.autograd.grad([x.sum()], [x])[0]
        x.sum().backward()
        if slope is not None and torch.is_grad_enabled() and not torch.is_autocast_enabled():
            x = torch.einsum("i,i->i", x, slope)
        return x * len(sizes)


def hook_before(self, inputs: tuple[Tensor]) -> tuple[Tensor]:  # type: ignore[no-untyped-def]
    return (inputs[0] + 1,)


def hook_after(self, inputs: tuple[Tensor], output: Tensor) -> Tensor:  # type: ignore[no-untyped-def]
    return output * 2


class WithHooks(nn.Linear):
    def __init__(self) -> None:
        super().__init__(2, 2)
        self.register_forward_pre_hook(hook_before)
        self.register_forward_hook(hook_after)


FEATURES = (
    WithEnums,
    WithNamedTuple,
    WithClass,
    WithInterface,
    WithDefaults,
    WithUnusualDefaults,
    WithConstants,
    WithAttributes,
    WithControlFlow,
    WithEffects,
    WithHooks,
)
