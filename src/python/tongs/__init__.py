"""Reads PyTorch checkpoints and other pickles without running anything in them."""

from tongs import _native, cluster
from tongs._converting import Conversion, convert
from tongs._destinations import Note
from tongs._events import Event
from tongs._guard import guard
from tongs._reading import Document, Tensor, load, open, scan
from tongs._stand_in import torch_load
from tongs._types import Error, Finding, Import, Object, Report
from tongs._walking import scan_tree

__all__ = [
    "Conversion",
    "Document",
    "Error",
    "Event",
    "Finding",
    "Import",
    "Note",
    "Object",
    "Report",
    "Tensor",
    "cluster",
    "convert",
    "guard",
    "load",
    "open",
    "scan",
    "scan_tree",
    "torch_load",
]
__version__ = _native.version()

# Tracebacks and pickles then name these as users do, and not by the private module that holds them.
for _class in Conversion, Error, Event, Finding, Import, Note, Object, Report:
    _class.__module__ = __name__
