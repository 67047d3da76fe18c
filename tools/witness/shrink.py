"""Makes a program smaller for as long as it keeps its effect."""

import time
from collections.abc import Callable

from witness.values import Value, count_uses, literal

SECONDS = 20


def shrink(root: Value, still_acts: Callable[[Value], bool]) -> Value:
    """Changes the program in place, and returns the part of it that is enough."""
    deadline = time.monotonic() + SECONDS

    def acts(candidate: Value) -> bool:
        return time.monotonic() < deadline and still_acts(candidate)

    def try_instead(parts: list[Value], start: int, end: int, others: list[Value]) -> bool:
        before = parts[:]
        parts[start:end] = others
        if acts(root):
            return True
        parts[:] = before
        return False

    for part in list(count_uses(root))[1:40]:
        if part.form in ("call", "new") and len(count_uses(part)) < len(count_uses(root)) and acts(part):
            root = part
    waiting, seen = [root], {root}
    while waiting:
        value = waiting.pop(0)
        for change in value.changes:
            width = 2 if change.verb == "assign" else 1
            if change.verb != "build" and len(change.parts) < 100 and not try_instead(change.parts, 0, 100, []):
                for start in reversed(range(0, len(change.parts), width)):
                    try_instead(change.parts, start, start + width, [])
        value.changes = [change for change in value.changes if change.parts]
        for parts in [change.parts for change in value.changes] + [value.parts] * (value.form in ("tuple", "first")):
            for position, part in enumerate(parts):
                if part.children():
                    try_instead(parts, position, position + 1, [literal(None)])
        waiting += [child for child in value.children() if child not in seen]
        seen.update(waiting)
    return root
