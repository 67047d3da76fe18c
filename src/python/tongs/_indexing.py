"""Turns NumPy's basic indexing into the block to read, and what is left to take from that block."""

import operator
from types import EllipsisType
from typing import NamedTuple, SupportsIndex, TypeAlias

Step: TypeAlias = SupportsIndex | slice | EllipsisType | None
Index: TypeAlias = Step | tuple[Step, ...]


class Block(NamedTuple):
    starts: list[int]
    counts: list[int]
    rest: list[Step]


def _spelt_out(index: Index, rank: int) -> list[Step]:
    """One step for each dimension, beside those that add one."""
    steps = list(index) if isinstance(index, tuple) else [index]
    gaps = [at for at, step in enumerate(steps) if step is ...]
    unnamed = rank - sum(step is not None and step is not ... for step in steps)
    if len(gaps) > 1:
        raise IndexError("an index can have only one ellipsis")
    if unnamed < 0:
        raise IndexError(f"too many indices for a tensor of {rank} dimensions")
    at = gaps[0] if gaps else len(steps)
    return [*steps[:at], *[slice(None)] * unnamed, *steps[at + 1 :]]


def _position(step: object, length: int) -> int:
    if isinstance(step, bool) or not isinstance(step, SupportsIndex):
        raise TypeError(f"an index must be made of integers, slices, ... and None, not {type(step).__name__}")
    position = operator.index(step)
    if not -length <= position < length:
        raise IndexError(f"index {position} is out of range for a dimension of {length}")
    return position % length


def block_of(index: Index, shape: tuple[int, ...]) -> Block:
    block = Block([], [], [])
    for step in _spelt_out(index, len(shape)):
        if step is None:
            block.rest.append(None)
            continue
        length = shape[len(block.starts)]
        if isinstance(step, slice):
            taken = range(length)[step]
            first, last = sorted((taken[0], taken[-1])) if taken else (0, -1)
            block.rest.append(slice(None, None, taken.step))
        else:
            first = last = _position(step, length)
            block.rest.append(0)
        block.starts.append(first)
        block.counts.append(last + 1 - first)
    return block
