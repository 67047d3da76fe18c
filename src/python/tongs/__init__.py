"""Reads PyTorch checkpoints and other pickles without running anything in them."""

from tongs import _native, cluster
from tongs._reading import Document, Tensor, load, open, scan
from tongs._types import Error, Finding, Import, Object, Report

__all__ = ["Document", "Error", "Finding", "Import", "Object", "Report", "Tensor", "cluster", "load", "open", "scan"]
__version__ = _native.version()
