"""The plain data that the package hands out."""

import re
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Verdict: TypeAlias = Literal["safe", "unknown", "invalid", "dangerous"]


class Error(Exception):
    """A file that cannot be read. Its text is safe to print.

    `status` is "malformed", "checksum", "unsupported", "limit", "io", "refused" or "not-found". `offset` counts in the
    uncompressed bytes of `record`, or in the file if that is empty. Where `torch_load` or a guard refuses a file for
    its verdict, `report` has the findings, and `policy_lines` would allow what they can.
    """

    def __init__(self, status: str, cause: str, record: str = "", offset: int = 0) -> None:
        super().__init__(status, cause, record, offset)
        self.status = status
        self.cause = cause
        self.record = record
        self.offset = offset
        self.report: Report | None = None
        self.policy_lines: tuple[str, ...] = ()

    def __str__(self) -> str:
        record = f"{self.record}: " if self.record else ""
        offset = f"byte {self.offset}: " if self.offset else ""
        flag = re.search(r"--(max-\w+|follow-links)", self.cause)
        keyword = f" (in Python, {flag[1].replace('-', '_')})" if flag else ""
        place = record + offset if self.report is None else ""  # each finding has its own
        return place + self.cause + keyword


class MissingFile(Error, FileNotFoundError):
    """Code that was written for `torch.load` catches the one base, and code for tongs the other."""


@dataclass(frozen=True)
class Import:
    """A global that a file names, with the verdict on its worst use, and the library that vouched for it if any."""

    module: str
    name: str
    verdict: Verdict
    library: str | None = None


@dataclass(frozen=True)
class Finding:
    """A reason why a file is not safe. `allow` is the narrowest name whose allowance lifts it, if any does."""

    rule: str
    verdict: Verdict
    record: str
    offset: int
    message: str
    allow: str | None


@dataclass(frozen=True)
class Report:
    """The judgement of one file. `path` is None for bytes and file objects.

    Only a walk over a folder gives the verdict "skipped", and `reason` then says what the file is.
    """

    path: str | None
    format: str
    verdict: Verdict | Literal["skipped"]
    imports: tuple[Import, ...]
    findings: tuple[Finding, ...]
    reason: str | None = None


@dataclass(eq=False, repr=False, slots=True)
class Object:
    """What a file asked Python to import or make, as data alone. A part that the file did not give is None."""

    class_name: str
    args: tuple[Any, ...] | None = None
    kwargs: dict[str, Any] | None = None
    state: Any = None
    items: list[Any] | None = None
    entries: dict[Any, Any] | None = None
    callable: Any = None

    def __repr__(self) -> str:
        # The parts are left out: shared values can take any amount of room to print.
        return f"<tongs.Object {self.class_name!r}>"
