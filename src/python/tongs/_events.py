"""The events of a scan, for a caller's own rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_args

from tongs._options import texts
from tongs._types import Finding, Object, Verdict

# In the order of tongs_event_kind.
EventKind: TypeAlias = Literal["record", "import", "call", "finding", "keywords", "state", "text", "bytes", "opcode"]
KINDS: tuple[EventKind, ...] = get_args(EventKind)
DEFAULT_KINDS = KINDS[:4]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


@dataclass(eq=False)
class Event:
    """Something that a scan has met. `value` is a copy, which is cut short unless `is_whole`."""

    kind: EventKind
    record: str
    offset: int
    name: str
    value: Any
    is_whole: bool
    finding: Finding | None
    _flags: list[tuple[int, str, str]] | None = field(default_factory=list, repr=False)

    def flag(self, verdict: Verdict, rule: str, message: str) -> None:
        """Adds a finding of your own at this place. It can only make the verdict worse."""
        if self._flags is None:
            raise ValueError("an event can be flagged only during its callback")
        if verdict not in VERDICTS[1:]:
            raise ValueError(f"verdict must be 'unknown', 'invalid' or 'dangerous', and not {verdict!r}")
        self._flags.append((VERDICTS.index(verdict), _for_c(rule), _for_c(message)))


def _for_c(text: str) -> str:
    """It may quote the file, and so hold what a C string cannot."""
    return text.replace("\0", "\\x00").encode(errors="backslashreplace").decode()


def bits_of(kinds: Iterable[str]) -> int:
    wanted = set(texts(kinds))
    if strange := wanted.difference(KINDS):
        raise ValueError(f"there is no event {min(strange)!r}; give some of {', '.join(KINDS)}")
    return sum(1 << number for number, kind in enumerate(KINDS) if kind in wanted)


class Listener:
    """What events.c calls."""

    named = Object
    row = tuple

    def __init__(self, on_event: Callable[[Event], object]) -> None:
        self._on_event = on_event

    def hear(
        self, kind: int, record: str, offset: int, name: str, value: Any, is_whole: int, finding: Any
    ) -> tuple[tuple[int, str, str], ...]:
        flags: list[tuple[int, str, str]] = []
        event = Event(KINDS[kind], record, offset, name, value, bool(is_whole), finding and Finding(*finding), flags)
        try:
            self._on_event(event)
        finally:
            event._flags = None
        return tuple(flags)

    @staticmethod
    def integer(content: Any) -> Any:
        return int.from_bytes(content, "little", signed=True) if isinstance(content, bytes) else content

    @staticmethod
    def mapping(keys_and_items: list[Any]) -> dict[Any, Any]:
        made = {}
        for key, item in zip(keys_and_items[::2], keys_and_items[1::2], strict=True):
            try:
                made[key] = item
            except TypeError:  # Python would fail on such a key, or its class has a hash of its own
                made[Object("builtins.object", (key,))] = item
        return made
