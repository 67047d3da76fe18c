"""Runs the command on files that the reference software has just written, and compares it with the live values."""

import io
import json
import os
import pickle
import subprocess
import tempfile
import unittest
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy
import torch

from answers import describe

TONGS = os.path.abspath(os.environ["TONGS"])
KEPT = os.environ.get("TONGS_KEEP")  # a folder in which the files are left, to look at a failure
SPARSE_PARTS = {
    torch.sparse_coo: ("_indices", "_values"),
    torch.sparse_csr: ("crow_indices", "col_indices", "values"),
    torch.sparse_bsr: ("crow_indices", "col_indices", "values"),
    torch.sparse_csc: ("ccol_indices", "row_indices", "values"),
    torch.sparse_bsc: ("ccol_indices", "row_indices", "values"),
}

Description = dict[str, Any]

torch.set_num_threads(1)


def is_dense(value: object) -> bool:
    if isinstance(value, numpy.ndarray):
        kind, size = value.dtype.kind, value.dtype.itemsize
        return type(value) is numpy.ndarray and kind in "biufc" and size <= (16 if kind == "c" else 8)
    return (
        isinstance(value, torch.Tensor)
        and value.layout == torch.strided
        and not value.is_nested
        and not torch.nn.parameter.is_lazy(value)
    )


def named(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Description]]:
    """The tensors in a tree of dicts, lists and tuples, under the names that docs/formats.md gives them."""
    if is_dense(value):
        yield ".".join(path) if path else "tensor", describe(value)
    elif isinstance(value, torch.Tensor):
        for part in SPARSE_PARTS.get(value.layout, ()):
            yield from named(getattr(value, part)(), (*(path or ["tensor"]), part.lstrip("_")))
    elif isinstance(value, Mapping | list | tuple):
        for step, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from named(item, (*path, str(step)))


def reachable(value: object) -> list[Description]:
    """Every dense tensor and numeric array that pickling `value` meets."""
    found = []

    class Finder(pickle.Pickler):
        def persistent_id(self, item: Any) -> int | None:
            if is_dense(item):
                found.append(describe(item))
            return 0 if is_dense(item) or torch.is_storage(item) else None

    Finder(io.BytesIO(), 4).dump(value)
    return found


class ReferenceTest(unittest.TestCase):
    maxDiff = 2000

    def setUp(self) -> None:
        warnings.simplefilter("ignore")
        torch.manual_seed(0)
        if KEPT:
            self.folder = Path(KEPT, self.id())
            self.folder.mkdir(parents=True, exist_ok=True)
        else:
            folder = tempfile.TemporaryDirectory()
            self.addCleanup(folder.cleanup)
            self.folder = Path(folder.name)

    def write(self, name: str, content: bytes) -> Path:
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def save(self, name: str, value: object, *, as_zip: bool = True, protocol: int = 2) -> Path:
        path = self.folder / f"{name}-{'zip' if as_zip else 'stream'}-{protocol}.pt"
        torch.save(value, path, pickle_protocol=protocol, _use_new_zipfile_serialization=as_zip)
        return path

    def tongs(self, *words: object, exits: Iterable[int] = (0,), piped: bytes = b"") -> tuple[str, str]:
        done = subprocess.run([TONGS, *map(str, words)], input=piped, capture_output=True, timeout=300, check=False)
        self.assertIn(done.returncode, exits, done.stderr)
        return done.stdout.decode(), done.stderr.decode()

    def refusal(self, *words: object) -> str:
        return self.tongs(*words, exits=[2])[1]

    def listing(self, *words: object, piped: bytes = b"") -> dict[str, Description]:
        tensors = json.loads(self.tongs("ls", "--json", "--checksum", *words, piped=piped)[0])["tensors"]
        return {t["name"]: {key: t[key] for key in ("dtype", "shape", "crc32")} for t in tensors}

    def shown(self, path: Path) -> Any:
        return json.loads(self.tongs("show", "--json", path)[0])

    def assert_verdict(self, path: Path, *verdicts: str) -> None:
        report = json.loads(self.tongs("scan", "--json", path, exits=(0, 1, 2))[0])
        self.assertIn(report["verdict"], verdicts, [finding["message"] for finding in report["findings"][:3]])

    def assert_lists_exactly(self, path: Path, value: object, *flags: object) -> None:
        self.assertEqual(self.listing(*flags, path), dict(named(value)))

    def assert_lists_by_name(self, path: Path, value: object) -> None:
        listed, wanted = self.listing(path), dict(named(value))
        self.assertEqual({name: listed.get(name) for name in wanted}, wanted, list(listed))

    def assert_drops_nothing(self, path: Path, value: object) -> None:
        listed = list(self.listing(path).values())
        self.assertEqual([wanted for wanted in reachable(value) if wanted not in listed], [])
