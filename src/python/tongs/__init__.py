"""Reads PyTorch checkpoints and other pickles without running anything in them."""

from tongs import _native, cluster
from tongs._guard import guard
from tongs._reading import Document, Tensor, load, open, scan
from tongs._stand_in import torch_load
from tongs._types import Error, Finding, Import, Object, Report

__all__ = [
    "Document",
    "Error",
    "Finding",
    "Import",
    "Object",
    "Report",
    "Tensor",
    "cluster",
    "guard",
    "load",
    "open",
    "scan",
    "torch_load",
]
__version__ = _native.version()

# Tracebacks and pickles then name these as users do, and not by the private module that holds them.
for _class in Error, Finding, Import, Object, Report:
    _class.__module__ = __name__
