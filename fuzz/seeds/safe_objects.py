"""Writes to corpus/fuzz/ honest objects with a state, all of which are safe. Run it with a Python that has PyTorch.

They are where the check of the rules could raise a false alarm, and where a small mutation breaks a rule.
"""

import argparse
import array
import collections
import datetime
import io
import pickle
import random
import struct
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

import joblib
import numpy
import torch
from torch import nn
from torch.nn.utils import prune

sys.path.insert(0, str(Path(__file__).parents[2] / "tools" / "fuzzing"))
from seeds import archive_records, multipart
from targets import TARGETS

WITH_POLICY = {"!": struct.pack("<3xB", 8)}  # as fuzz/support/multipart.h lays conditions out


class Net(nn.Module):
    """The trials' policy allows it by the wildcard `__main__.*`."""

    def __init__(self) -> None:
        super().__init__()
        self.act = nn.ReLU()
        self.steps = [self.act]
        self.type = "Net"


def plain_objects() -> dict[str, object]:
    ordered = collections.OrderedDict(cast=int)
    vars(ordered)["_metadata"] = {"": {"version": 1}}
    names = ["a"]
    layer = nn.Identity()
    vars(layer).update(names=names, __overloads__={"forward": names})
    return {
        "array": [array.array("f", [1.5]), array.array("u", "a")],
        "bytes-io": io.BytesIO(b"abc"),
        "settings": argparse.Namespace(cast=int, dtype=numpy.float32, train=True, to=[float], __private=1),
        "containers": [ordered, collections.defaultdict(list, a=[1]), collections.Counter("ab"), slice(1, None)],
        "keys": {(1, ("a", frozenset([2]))): 1, int: 2, datetime.date(2020, 1, 1): 3, torch.float16: 4},
        "shared-list": [layer, names, [int]],
        "python-generator": random.Random(0),
        "numpy-generators": [numpy.random.default_rng(0), numpy.random.RandomState(numpy.random.Philox(0))],
    }


def models() -> dict[str, object]:
    pruned = nn.Linear(2, 2)
    prune.l1_unstructured(pruned, "weight", 1)
    prune.random_unstructured(pruned, "weight", 1)
    scripted = nn.GRU(1, 1)
    torch.jit.script(scripted)
    tagged = nn.Parameter(torch.ones(1))
    vars(tagged)["tags"] = ["a"]
    return {
        "lazy-layer": nn.LazyLinear(1),
        "weight-norm": nn.utils.weight_norm(nn.Linear(1, 1)),
        "spectral-norm": nn.utils.spectral_norm(nn.Linear(1, 1)),
        "pruned": pruned,
        "once-scripted": scripted,
        "activation": nn.TransformerEncoderLayer(1, 1, 1, activation="gelu"),
        "tensor-attributes": [tagged, int],
        "torch-generator": torch.Generator(),
    }


def checkpoint(value: object) -> dict[str, bytes]:
    out = io.BytesIO()
    torch.save(value, out)
    return archive_records(out.getvalue())


def seeds() -> Iterator[tuple[str, str, bytes]]:
    """A target, a name and an input."""
    for name, value in plain_objects().items():
        yield "pickle", name, pickle.dumps(value, 4)
    yield "pickle", "array-protocol-2", pickle.dumps(array.array("i", [1]), 2)
    yield "pickle", "layers", pickle.dumps(nn.Sequential(nn.ReLU()), 2)
    yield "pickle", "own-class", multipart(WITH_POLICY, pickle.dumps(Net(), 2))
    for name, value in models().items():
        yield "torch_zip", name, multipart(checkpoint(value))
    yield "torch_zip", "own-class", multipart(checkpoint(Net()) | WITH_POLICY)
    out = io.BytesIO()
    joblib.dump(argparse.Namespace(weights=numpy.ones(2), rng=numpy.random.default_rng(0), cast=int), out)
    yield "joblib", "settings", out.getvalue()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    torch.manual_seed(0)
    for target, seed_name, seed in seeds():
        (TARGETS[target].corpus / f"honest-{seed_name}").write_bytes(seed)
