"""Keyword arguments, and the form in which the extension takes them."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from tongs import _native

DEFAULT_MAX_MEMORY = _native.default_max_memory()
_MOST_POLICY_BYTES = 16 << 20


class ScanOptions(TypedDict, total=False):
    """The command's flags of the same names. A limit is a number, or text such as "64M"."""

    allow: Iterable[str]
    instantiate: Iterable[str]
    deny: Iterable[str]
    policy: str | os.PathLike[str] | None
    no_libraries: bool
    follow_links: bool
    max_memory: int | str
    max_work: int | str
    max_expansion: int | str
    max_nesting: int | str
    max_records: int | str
    max_dimensions: int | str
    max_name: int | str
    max_findings: int | str
    max_stream: int | str
    timeout: float | None


class OpenOptions(ScanOptions, total=False):
    key: str | None
    safe_only: bool
    salvage: bool
    state_dict: bool


class Settings(NamedTuple):
    """In the order that input.c reads. A limit of 0 selects the library's default; `load` needs to know one."""

    allow: tuple[str, ...] = ()
    instantiate: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    policy: bytes = b""  # the file's content, so that a worker needs no copy of it
    key: str | None = None
    safe_only: bool = False
    follow_links: bool = False
    state_dict: bool = False
    no_libraries: bool = False
    salvage: bool = False
    finds_sharing: bool = False
    max_memory: int = DEFAULT_MAX_MEMORY
    max_work: int = 0
    max_expansion: int = 0
    max_nesting: int = 0
    max_records: int = 0
    max_dimensions: int = 0
    max_name: int = 0
    max_findings: int = 0
    max_stream: int = 0
    timeout: int = 0  # in milliseconds
    temporary_folder: bytes = b"/tmp"
    events: int = 0
    listener: object = None


def limit(name: str, given: object) -> int:
    match = re.fullmatch(r"([0-9]+)(?:([KMGT])(?:I?B)?|B?)", str(given).upper())
    number = int(match[1]) * 1024 ** "_KMGT".index(match[2] or "_") if match else 0
    if not 0 < number < 2**64:
        raise ValueError(f"{name} must be a positive whole number, or text such as '64M', and not {given!r}")
    return number


def _milliseconds(seconds: object) -> int:
    if seconds is None:
        return 0
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < 2**40:
        raise ValueError(f"timeout must be a positive number of seconds, or None, and not {seconds!r}")
    return math.ceil(seconds * 1000)


def texts(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _policy(path: str | os.PathLike[str] | None) -> bytes:
    if path is None:
        return b""
    with open(os.fspath(path), "rb") as file:
        content = file.read(_MOST_POLICY_BYTES + 1)
    if len(content) > _MOST_POLICY_BYTES:
        raise ValueError("a policy file may hold 16 MiB at most")
    return content


def settle(options: Mapping[str, Any], accepted: type) -> Settings:
    """Checks keyword arguments against ScanOptions or OpenOptions."""
    settings = dict(options)
    for name, given in options.items():
        if name not in accepted.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if name.startswith("max_"):
            settings[name] = limit(name, given)
        elif name in ("allow", "instantiate", "deny"):
            settings[name] = texts(given)
        elif name == "timeout":
            settings[name] = _milliseconds(given)
        elif name == "policy":
            settings[name] = _policy(given)
    return Settings(**settings, temporary_folder=os.fsencode(os.environ.get("TMPDIR") or "/tmp"))
