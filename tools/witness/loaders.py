"""Python's real loaders, and the steps that a user takes next."""

import argparse
import contextlib
import io
import pickle
import sys
import tarfile
import types
import warnings
import zipfile
from collections.abc import Callable
from typing import Any

import joblib
import numpy as np
import torch
import torch.package

from witness import acme
from witness.containers import STREAM_MAGIC

MOST_TARGETS = 8


def load_pickle(path: str) -> object:
    with open(path, "rb") as file:
        return pickle.load(file)


def load_numpy(path: str) -> object:
    found = np.load(path, allow_pickle=True)
    return dict(found) if isinstance(found, np.lib.npyio.NpzFile) else found


def load_package(path: str) -> object:
    importer = torch.package.PackageImporter(path)
    with zipfile.ZipFile(path) as archive:
        places = [name.split("/")[1:] for name in archive.namelist() if name.endswith(".pkl")]
    return [importer.load_pickle(".".join(place[:-1]), place[-1]) for place in places if place[0] != ".data"]


LOADERS: dict[str, Callable[[str], object]] = {
    "pickle": load_pickle,
    "joblib": joblib.load,
    "torch": lambda path: torch.load(path, weights_only=False),
    "jit": torch.jit.load,
    "numpy": load_numpy,
    "package": load_package,
}


def loaders_for(path: str) -> list[str]:
    with open(path, "rb") as file:
        head = file.read(512)
    if head.startswith(b"\x93NUMPY"):
        return ["numpy"]
    if not head.startswith(b"PK\3\4"):
        is_torch = STREAM_MAGIC.to_bytes(10, "little") in head[:32] or tarfile.POSIX_MAGIC[:5] == head[257:262]
        return ["torch"] if is_torch else ["pickle", "joblib"]
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
    for ending, loader in ("/extern_modules", "package"), ("/constants.pkl", "jit"), (".npy", "numpy"):
        if any(name.endswith(ending) for name in names):
            return [loader]
    return ["torch"]


def targets_in(root: object) -> list[object]:
    """Returns what a user might take the next steps on: the root, and what its plain containers hold."""
    found = [root]
    for value in found:
        inside: list[object] = []
        if type(value) in (argparse.Namespace, types.SimpleNamespace, acme.Plain):
            inside = list(vars(value).values())
        elif isinstance(value, dict):
            inside = list(dict.values(value))
        elif type(value) is list or type(value) is tuple:
            inside = list(value)
        elif type(value) is np.ndarray:
            array: Any = value
            inside = list(array.flat) if array.dtype == object else []
        found += inside[: MOST_TARGETS - len(found)]
    return found


def backward(target: Any) -> None:
    """Without `forward`, a loss can come only from the tensors themselves."""
    if isinstance(target, torch.nn.Module):
        tensors = [tensor for tensor in target._parameters.values() if tensor is not None]
    else:
        tensors = [target]
    for tensor in tensors:
        with contextlib.suppress(Exception):
            tensor.backward(torch.ones_like(tensor) if isinstance(tensor, torch.Tensor) else None)


def next_steps() -> dict[str, Callable[[Any], object]]:
    own_layer = torch.nn.Linear(2, 2)
    return {
        "repr": repr,
        "eval": lambda target: target.eval(),
        "train": lambda target: target.train(),
        "state_dict": lambda target: target.state_dict(),
        "load_state_dict": lambda target: target.load_state_dict(target.state_dict()),
        "load_state_dict of nothing": lambda target: target.load_state_dict({}, strict=False),
        "load_state_dict into a layer": lambda target: own_layer.load_state_dict(target, strict=False),
        "backward": backward,
        "to": lambda target: target.to(torch.float64),
    }


def warm_up() -> None:
    """Installs `acme`, and does once what honest files make the loaders do lazily."""
    sys.modules["acme"] = acme
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    jagged = torch.nested.nested_tensor([torch.ones(1), torch.ones(2)], layout=torch.jagged)
    honest = [jagged, torch.nn.LSTM(1, 1), torch.eye(2).to_sparse(), np.ma.array([1]), np.random.default_rng(0)]
    saved = io.BytesIO()
    torch.save(honest, saved)
    repr(torch.load(io.BytesIO(saved.getvalue()), weights_only=False))
    backward(torch.nn.Linear(1, 1))
