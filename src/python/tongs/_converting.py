"""`convert`, which is the command of that name."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal, Unpack

from tongs import _native
from tongs._destinations import INDEX_NAME, SHARD_NAME, Destination, Note, WritableFile, at_path
from tongs._options import OpenOptions, limit, settle, texts
from tongs._reading import warn_of_damage
from tongs._sources import Source, adapt
from tongs._types import Error

# The numbers of tongs.h.
DTYPES = {None: 0, "float16": 5, "float32": 6, "bfloat16": 15}
STRICT, SKIP_UNWRITABLE, TIED_ONCE, KEEP_VALUES = 1, 2, 4, 8

FORMAT_OF_SUFFIX = {".safetensors": "safetensors"} | dict.fromkeys((".pt", ".pth", ".ckpt", ".bin", ".pkl"), "torch")
STEPS_FOR_A_MATCH, COMPARISONS_IN_A_STEP = 50, 8


@dataclass(frozen=True)
class Conversion:
    """What `convert` wrote. `path` is None for a file object, and `size` counts all the files."""

    path: str | None
    size: int
    shards: tuple[str, ...]
    notes: tuple[Note, ...]


def _require_among(name: str, given: object, choices: Iterable[object]) -> None:
    if given not in (choices := list(choices)):
        raise ValueError(f"{name} must be one of {choices}, and not {given!r}")


def _chosen(
    document: _native.Handle, include: tuple[str, ...], exclude: tuple[str, ...], rename: Mapping[str, str]
) -> tuple[tuple[int, bytes], ...] | None:
    if not (include or exclude or rename):
        return None
    if "" in rename:
        raise ValueError("rename cannot replace empty text")
    chosen, length = [], sum(map(len, (*include, *exclude, *rename, *rename.values())))
    for index, (name, *_) in enumerate(_native.tensors(document)):
        _native.charge(document, STEPS_FOR_A_MATCH + len(name) * length // COMPARISONS_IN_A_STEP)
        if include and not any(fnmatchcase(name, pattern) for pattern in include):
            continue
        if any(fnmatchcase(name, pattern) for pattern in exclude):
            continue
        for old, new in rename.items():
            name = name.replace(old, new)
        chosen.append((index, name.encode(errors="surrogatepass")))
    return tuple(chosen)


def _may_be_input(source: Path, format: str, output: Path, is_sharded: bool) -> bool:
    """Any file inside an unzipped checkpoint, or beside an index of shards, may be a part of it."""
    if not output.exists():
        return False
    if source.samefile(output):
        return True
    if is_sharded:
        real = source.resolve()
        return real.parent.samefile(output) and bool(real.name == INDEX_NAME or SHARD_NAME.fullmatch(real.name))
    folder = source.parent if format == "sharded" and not source.is_dir() else source
    return output.suffix != ".safetensors" and output.resolve().is_relative_to(folder.resolve())


def _note_on_suffix(path: Path, to: str, strict: bool) -> list[Note]:
    named = FORMAT_OF_SUFFIX.get(path.suffix, to)
    if named == to:
        return []
    message = f"the output is written for {to}, but its name ends in {path.suffix}; to={named!r} writes that"
    if strict:
        raise Error("refused", f"a strict conversion met a warning: {message}")
    return [Note("suffix", True, message, None)]


def convert(
    source: Source,
    output: str | os.PathLike[str] | WritableFile,
    *,
    to: Literal["safetensors", "torch"] = "safetensors",
    dtype: Literal["float32", "float16", "bfloat16"] | None = None,
    max_shard_size: int | str | None = None,
    tied: Literal["each", "once"] = "each",
    keep_values: bool = False,
    skip_unwritable: bool = False,
    strict: bool = False,
    force: bool = False,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    rename: Mapping[str, str] | None = None,
    **options: Unpack[OpenOptions],
) -> Conversion:
    """Writes safetensors, or a checkpoint for PyTorch's safe mode, without running anything or holding a tensor."""
    _require_among("to", to, ("safetensors", "torch"))
    _require_among("dtype", dtype, DTYPES)
    _require_among("tied", tied, ("each", "once"))
    shard_size = 0 if max_shard_size is None else limit("max_shard_size", max_shard_size)
    if to == "torch" and (shard_size or keep_values or tied == "once"):
        raise ValueError("max_shard_size, keep_values and tied are for safetensors; a checkpoint keeps values and ties")
    path = Path(output) if isinstance(output, str | os.PathLike) else None
    if path is None and (shard_size or not hasattr(output, "write")):
        raise TypeError("output must be a path, or else without shards a binary file")
    settings, native = settle(options, OpenOptions), adapt(source)
    flags = STRICT * strict | TIED_ONCE * (tied == "once")
    flags |= KEEP_VALUES * keep_values | SKIP_UNWRITABLE * (skip_unwritable and to == "safetensors")
    notes = [] if path is None else _note_on_suffix(path, to, strict)

    document = _native.open(native, settings)
    if settings.salvage:
        warn_of_damage(document)
    chosen = _chosen(document, texts(include), texts(exclude), dict(rename or {}))
    opened: AbstractContextManager[Destination]
    if path is None:
        opened = nullcontext(Destination(output))  # type: ignore[arg-type]
    elif isinstance(native, str) and _may_be_input(Path(native), _native.report(document)[0], path, shard_size > 0):
        raise Error("io", f"{str(path)!a} is the input, or may be part of it, which is never replaced")
    else:
        opened = at_path(path, shard_size > 0, force)
    with opened as destination:
        _native.write(document, to == "torch", flags, shard_size, DTYPES[dtype], chosen, destination)

    notes += destination.notes
    for note in notes:
        if note.is_warning:
            warnings.warn(note.message, RuntimeWarning, stacklevel=2)
    shards = tuple(name for name in destination.names if SHARD_NAME.fullmatch(name))
    return Conversion(None if path is None else str(path), destination.size, shards, tuple(notes))
