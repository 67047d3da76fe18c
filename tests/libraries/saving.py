"""Saves objects as users do, and holds tongs to a verdict on each file."""

import pickle
import tempfile
import unittest
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import joblib
import numpy as np

import tongs

Writer = Callable[[Any, Path], object]

# The command tries its suggested lines this many times.
TRIALS = 4


def with_pickle(value: Any, path: Path) -> None:
    path.write_bytes(pickle.dumps(value))


def with_pickle_2(value: Any, path: Path) -> None:
    path.write_bytes(pickle.dumps(value, 2))


def with_pickle_5(value: Any, path: Path) -> None:
    path.write_bytes(pickle.dumps(value, 5))


def with_joblib(value: Any, path: Path) -> None:
    joblib.dump(value, path)


def with_compressed_joblib(value: Any, path: Path) -> None:
    joblib.dump(value, path, compress=3)


def with_torch(value: Any, path: Path) -> None:
    import torch

    torch.save(value, path)


FOR_DATA = (with_pickle, with_pickle_2, with_pickle_5, with_joblib, with_compressed_joblib)
FOR_MODELS = (with_torch, with_pickle)


def findings_of(report: tongs.Report) -> str:
    return "\n".join(dict.fromkeys(f"{finding.rule}: {finding.message}" for finding in report.findings))


def report_under_suggestions(path: Path) -> tongs.Report:
    report = tongs.scan(path)
    allowed: set[str] = set()
    for _ in range(TRIALS):
        allowed |= {finding.allow for finding in report.findings if finding.allow is not None}
        report = tongs.scan(path, allow=allowed)
    return report


class LibraryTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(warnings.catch_warnings(action="ignore"))

    def saved(self, value: Any, writer: Writer) -> Path:
        path = self.folder / "saved"
        writer(value, path)
        return path

    def check_safe_file(self, path: Path, *libraries: str) -> None:
        """Each of these libraries vouched for an import, and without them the file would not pass."""
        report = tongs.scan(path)
        self.assertEqual(report.verdict, "safe", findings_of(report))
        self.assertLessEqual(set(libraries), {it.library for it in report.imports})
        if libraries:
            self.assertEqual(tongs.scan(path, no_libraries=True).verdict, "unknown")

    def check_allowable_file(self, path: Path) -> None:
        """The file is `unknown`, and becomes `safe` under the lines that its findings suggest."""
        report = tongs.scan(path)
        self.assertEqual(report.verdict, "unknown", findings_of(report))
        report = report_under_suggestions(path)
        self.assertEqual(report.verdict, "safe", findings_of(report))

    def check_safe(self, values: Mapping[str, Any], writers: Iterable[Writer], *libraries: str) -> None:
        for writer in writers:
            for name, value in values.items():
                with self.subTest(name, writer=writer.__name__):
                    self.check_safe_file(self.saved(value, writer), *libraries)

    def check_allowable(self, values: Mapping[str, Any], writers: Iterable[Writer]) -> None:
        for writer in writers:
            for name, value in values.items():
                with self.subTest(name, writer=writer.__name__):
                    self.check_allowable_file(self.saved(value, writer))

    def check_unknown(self, values: Mapping[str, Any], writers: Iterable[Writer]) -> None:
        """The manual says that no policy helps these."""
        for writer in writers:
            for name, value in values.items():
                with self.subTest(name, writer=writer.__name__):
                    self.assertEqual(report_under_suggestions(self.saved(value, writer)).verdict, "unknown")

    def check_arrays(self, path: Path, wanted: Iterable[Any]) -> None:
        """Each array is among the file's tensors, with its dtype, its shape and its values."""
        with tongs.open(path) as document:
            found = [(it.dtype, it.shape, it.numpy().tolist()) for it in document.tensors.values()]
        for array in map(np.asarray, wanted):
            self.assertIn((array.dtype.name, array.shape, array.tolist()), found)

    def check_weights(self, path: Path, wanted: Mapping[str, Any], key: str | None = None) -> None:
        """Each tensor of a state_dict is in the file, under its name."""
        with tongs.open(path, key=key, state_dict=True) as document:
            for name, tensor in wanted.items():
                np.testing.assert_array_equal(document.tensors[name].numpy(), tensor.numpy(), name, strict=True)
