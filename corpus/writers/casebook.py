"""Where cases are written (the variable CASES names another folder), and each group's expected.json."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

ROOT = Path(os.environ.get("CASES") or Path(__file__).resolve().parent.parent / "cases")

# The verdicts that a case may get.
SAFE, UNKNOWN, DANGEROUS = ["safe"], ["unknown"], ["dangerous"]
NOT_SAFE = ["unknown", "dangerous", "invalid"]


def load_book(group: str) -> dict[str, Any]:
    index = ROOT / group / "expected.json"
    return dict(json.loads(index.read_text())) if index.exists() else {}


def save_book(group: str, book: dict[str, Any]) -> None:
    rows = (f" {json.dumps(file)}: {json.dumps(book[file], sort_keys=True)}" for file in sorted(book))
    (ROOT / group / "expected.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")


def case(name: str, data: bytes | None = None, **expected: Any) -> str:
    """Records what GROUP/FILE must give, writes `data` if given, and returns the file's path."""
    group, file = name.split("/", 1)
    (ROOT / group).mkdir(parents=True, exist_ok=True)
    save_book(group, {**load_book(group), file: expected})
    if data is not None:
        (ROOT / name).write_bytes(data)
    return str(ROOT / name)
