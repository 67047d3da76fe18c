"""The set-up that the libraries do once in a process, which `safe` does not cover. Honest files bring it about."""

import copy
import datetime
import importlib
import pickle
from collections.abc import Iterable

import numpy as np
import torch

from witness.table import Table
from witness.vocabulary import resolve


def _use(honest: object) -> None:
    repr(pickle.loads(pickle.dumps(honest)))


def warm_up_libraries(table: Table) -> None:
    """Imports the modules of the table's rows, so that no child has to, and loads a few honest objects."""
    found = [resolve(*name) for row in table.rows for name in row.globals]
    for cls in found:
        if isinstance(cls, type) and issubclass(cls, torch.optim.Optimizer):
            _use(cls([torch.ones(1, 1, requires_grad=True)], {} if cls is torch.optim.Optimizer else 0.1))
    pandas = importlib.import_module("pandas")
    # pandas reads the file of the zone UTC when it first meets another zone, to compare the two.
    times = pandas.date_range("2020", periods=2, tz=datetime.timezone(datetime.timedelta(hours=1)))
    _use(pandas.DataFrame({"a": [0.5, 1], "b": ["a", "b"], "c": pandas.array([1, None]), "d": times}, index=times))
    _use(importlib.import_module("sklearn.tree").DecisionTreeClassifier(max_depth=1).fit([[0], [1]], [0, 1]))
    _use(importlib.import_module("omegaconf").OmegaConf.create({"a": [1]}))
    _use(importlib.import_module("transformers").BertConfig())


def warm_up_child(modules: Iterable[str]) -> None:
    """JAX starts threads with its first array, which would not survive a fork. Its first copy imports a compiler."""
    if any(module.startswith("jax.") for module in modules):
        _use(copy.deepcopy(importlib.import_module("jax").device_put(np.ones(1, np.float32))))
