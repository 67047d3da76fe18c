"""`torch_load`, which takes the place of torch.load. PyTorch is imported once it is called."""

import codecs
import io
import re
from collections.abc import Callable
from functools import partial
from typing import Any, Unpack

from tongs._admission import admit
from tongs._options import ScanOptions, Settings, settle
from tongs._snapshot import snapshot_of
from tongs._sources import Source

# In these, ASCII stays itself and nothing else becomes ASCII. Another could turn a harmless key into `_modules`.
ENCODINGS = re.compile(r"ascii|utf-8|iso8859-\d+|cp125\d|cp949|koi8-[ru]|mac-roman|gb2312|gbk|gb18030|big5|euc_kr")


def _checked_encoding(encoding: str) -> str:
    if encoding != "bytes" and not ENCODINGS.fullmatch(codecs.lookup(encoding).name):
        raise ValueError(f"the verdict does not hold under the encoding {encoding!r}; use 'latin1' or 'bytes'")
    return encoding


def torch_load(
    f: Source,
    map_location: Any = None,
    pickle_module: Any = None,
    *,
    weights_only: bool | None = None,
    mmap: bool | None = None,
    encoding: str = "utf-8",
    errors: str = "strict",
    fix_imports: bool = True,
    **options: Unpack[ScanOptions],
) -> Any:
    """Gives what torch.load would, if the file is safe under the policy. Any other file raises `tongs.Error`.

    `pickle_module`, `weights_only`, `errors` and `fix_imports` are accepted and change nothing, since the verdict is
    about one way to load the file.
    """
    return torch_load_with(settle(options, ScanOptions), f, map_location, mmap=mmap, encoding=encoding)


def torch_load_with(
    settings: Settings,
    f: Source,
    map_location: Any = None,
    pickle_module: Any = None,
    *,
    weights_only: bool | None = None,
    mmap: bool | None = None,
    encoding: str = "utf-8",
    errors: str = "strict",
    fix_imports: bool = True,
) -> Any:
    """Takes only torch.load's own arguments, so that guarded code cannot widen the policy."""
    from tongs._checkpoints import load_checkpoint

    encoding = _checked_encoding(encoding)
    with snapshot_of(f, settings.max_stream) as snapshot:
        if mmap and snapshot.path is None:
            raise ValueError("f must be the path of a file in order to use the mmap argument")
        return load_checkpoint(admit(snapshot, settings), map_location, mmap, encoding, nested_loaders(settings))


def nested_loaders(settings: Settings) -> dict[tuple[str, str], Callable[..., Any]]:
    """A tensor in a plain pickle holds a checkpoint, which PyTorch would give to an unrestricted torch.load."""
    return {("torch.storage", "_load_from_bytes"): partial(_load_from_bytes, settings)}


def _load_from_bytes(settings: Settings, content: bytes) -> Any:
    """A string of Python 2 may arrive as text. That raises here as in PyTorch, and is not taken for a path."""
    return torch_load_with(settings, io.BytesIO(content))
