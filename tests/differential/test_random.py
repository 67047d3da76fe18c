"""Random nested values and views, saved in every format and protocol. The seed is in each subtest's name."""

import collections
import gzip
import json
import math
import os
import pickle
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import joblib
import torch
from torch.package import PackageExporter

from reference import ReferenceTest

SEEDS = range(int(os.environ.get("TONGS_SEEDS", "40")))
DTYPES = (
    *(torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64),
    *(torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.complex64, torch.complex128),
)
TEXT_KEYS = ("w", "bias", "_x", "0", "a b", "é", "层", "\n", "keys", "state")
KEYS = (*TEXT_KEYS, 7, -1, 1 << 40)


class Inventor:
    """Makes values in which tensors share storages and repeat, but containers form a tree."""

    def __init__(self, seed: int, keys: tuple[object, ...] = KEYS) -> None:
        self.keys = keys
        self.random = random.Random(seed)
        self.made: list[Any] = []
        torch.manual_seed(seed)

    def fresh_tensor(self) -> Any:
        shape = [self.random.choice((0, 1, 2, 3, 3, 4, 5, 5, 17)) for _ in range(self.random.randrange(5))]
        dtype = self.random.choice(DTYPES)
        if dtype.is_floating_point or dtype.is_complex:
            return torch.randn(shape, dtype=dtype)
        return torch.randint(0, 2 if dtype == torch.bool else 128, shape, dtype=dtype)

    def view(self, tensor: Any) -> Any:
        if tensor.dim() == 0 or tensor.numel() == 0:
            return tensor.unsqueeze(0)
        pick = self.random
        axis = pick.randrange(tensor.dim())
        size = tensor.shape[axis]
        start, step = pick.randrange(size), pick.randint(1, 3)
        views = [
            tensor.permute(pick.sample(range(tensor.dim()), tensor.dim())),
            tensor[(slice(None),) * axis + (slice(start, pick.randint(start + 1, size), step),)],
            tensor.select(axis, start),
            tensor.conj(),
        ]
        if tensor.numel() < 2000:
            views += [tensor.unfold(axis, size - start, step), tensor.unsqueeze(0).expand(3, *tensor.shape)]
        if tensor.dim() > 1:
            views.append(tensor.diagonal(pick.randint(-1, 1)))
        if tensor.is_floating_point() or tensor.is_complex():
            views.append(tensor._neg_view())
        return pick.choice(views)

    def tensor(self) -> Any:
        tensor = self.random.choice(self.made) if self.made and self.random.random() < 0.5 else self.fresh_tensor()
        for _ in range(self.random.randrange(4)):
            tensor = self.view(tensor)
        self.made.append(tensor)
        return torch.nn.Parameter(tensor, False) if self.random.random() < 0.2 else tensor

    def array(self) -> Any:
        tensor = self.tensor().detach().resolve_conj().resolve_neg()
        array = (tensor.float() if tensor.dtype == torch.bfloat16 else tensor).numpy()
        return array.astype(array.dtype.newbyteorder()) if self.random.random() < 0.3 else array

    def primitive(self) -> object:
        pick = self.random
        integer = pick.choice((1, -1)) * (2 ** pick.choice((0, 7, 8, 15, 16, 31, 32, 62, 63, 64, 2100))) + pick.randint(
            -1, 1
        )
        real = math.ldexp(pick.uniform(-1, 1), pick.randint(-1074, 1023))
        text = "".join(pick.choices("a \\'\"\n\r\0\x1aé\u2028层\U0001f600", k=pick.choice((0, 1, 5, 300))))
        return pick.choice((None, True, False, integer, real, text))

    def value(self, depth: int, leaves: tuple[Any, ...]) -> Any:
        if depth == 0 or (depth < 4 and self.random.random() < 0.3):
            return self.random.choice(leaves)()
        items = [self.value(depth - 1, leaves) for _ in range(self.random.randrange(depth // 4, 6))]
        kind: Any = self.random.choice((list, tuple, dict, collections.OrderedDict))
        if kind in (list, tuple):
            return kind(items)
        return kind(zip(self.random.sample(self.keys, len(items)), items, strict=True))


class RandomValues(ReferenceTest):
    def in_every_form(self, name: str, value: object) -> Iterator[Path]:
        for protocol in range(6):
            yield self.write(f"{name}-{protocol}.pkl", pickle.dumps(value, protocol))
        for protocol in range(1, 6):
            yield self.save(name, value, protocol=protocol)
            yield self.save(name, value, protocol=protocol, as_zip=False)
        yield self.write(f"{name}.gz", gzip.compress(self.save(name, value).read_bytes()))
        joblib.dump(value, path := self.folder / f"{name}.joblib")
        yield path

    def test_names_and_bytes(self) -> None:
        for seed in SEEDS:
            inventor = Inventor(seed)
            value = inventor.value(4, (inventor.tensor, inventor.tensor, inventor.array, inventor.primitive))
            for path in self.in_every_form(str(seed), value):
                with self.subTest(path.name):
                    self.assert_lists_exactly(path, value)
                    self.assert_verdict(path, "safe")

    def test_names_and_bytes_in_a_package(self) -> None:
        for seed in SEEDS:
            inventor = Inventor(seed)
            values = {name: [inventor.value(3, (inventor.tensor,))] for name in ("a.pkl", "b")}
            with PackageExporter(path := self.folder / f"{seed}.pt") as exporter:
                exporter.extern("**")
                for name, value in values.items():
                    exporter.save_pickle("saved", name, value, pickle_protocol=3 + seed % 2)
            with self.subTest(path.name):
                self.assert_lists_exactly(path, {f"saved/{name}": value for name, value in values.items()})
                self.assert_verdict(path, "safe")

    def test_plain_values_are_shown_as_json(self) -> None:
        for seed in SEEDS[:10]:
            inventor = Inventor(seed, TEXT_KEYS)
            value = inventor.value(4, (inventor.primitive,))
            for path in self.in_every_form(str(seed), value):
                with self.subTest(path.name):
                    self.assertEqual(json.dumps(self.shown(path)), json.dumps(value))
