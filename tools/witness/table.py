"""The table of src/verify/rows/, as print_table.c prints it. src/verify/schema.h explains the fields."""

from __future__ import annotations

import json
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

SURVEYED_ROWS_PER_LIBRARY = 16


@dataclass(eq=False, repr=False)
class Type:
    label: str = ""  # only the types that print_table.c lists have one
    is_inert: bool = False
    is_container: bool = False
    is_keepable: bool = False
    is_a: Type | None = None
    state: Schema | None = None
    item: Schema | None = None
    entry: Schema | None = None

    def lineage(self) -> Iterator[Type]:
        """Yields this type, and each wider one whose slots it fits."""
        yield self
        if self.is_a is not None:
            yield from self.is_a.lineage()


@dataclass(eq=False, repr=False)
class Slot:
    kind: str
    name: str
    holds: Schema | None
    among: frozenset[str]

    def stands_for(self, name: str, methods: frozenset[str]) -> bool:
        if self.kind == "named":
            return name == self.name
        is_dunder = name.startswith("__") and name.endswith("__")
        listed = methods if self.kind == "own method" else self.among
        return not is_dunder and (self.kind == "other names" or name in listed)


@dataclass(eq=False, repr=False)
class Schema:
    alternatives: list[Schema] = field(default_factory=list)
    type: Type | None = None
    words: list[str] = field(default_factory=list)
    range: list[int] | None = None
    items: list[Slot] | None = None
    attributes: list[Slot] | None = None
    each: Schema | None = None
    reach: str = ""
    needs_exact_name: bool = False
    makes: Type | None = None

    def forms(self) -> list[Schema]:
        """Returns the schemas without alternatives that this one chooses among."""
        return [form for one in self.alternatives for form in one.forms()] or [self]

    def form_of(self, label: str) -> Schema | None:
        """Returns the first form whose type has this label."""
        return next((form for form in self.forms() if form.type is not None and form.type.label == label), None)


@dataclass(eq=False, repr=False)
class Row:
    globals: list[tuple[str, str]]
    named_as: Type
    call: Schema | None
    instantiation: Schema | None
    library: str  # empty for the rows of Python, PyTorch, NumPy and joblib
    is_surveyed: bool
    methods: frozenset[str]

    def __str__(self) -> str:
        return ".".join(self.globals[0])


class Table:
    """Of the surveyed rows it keeps a sample, which the seed chooses, since importing them all takes minutes."""

    def __init__(self, printer: str, with_libraries: bool, seed: int) -> None:
        self.has_libraries = with_libraries
        printed = subprocess.run([printer, *["--libraries"] * with_libraries], capture_output=True, check=True).stdout
        entries: dict[str, list[dict[str, Any]]] = {kind: [] for kind in ("type", "schema", "words", "row", "label")}
        for entry in map(json.loads, printed.splitlines()):
            entries[entry["entry"]].append(entry)
        # The entries refer to each other in cycles, so all are made before any is filled in.
        self._types = {entry["id"]: Type() for entry in entries["type"]}
        self._schemas = {entry["id"]: Schema() for entry in entries["schema"]}
        self._words = {entry["id"]: frozenset(entry["words"]) for entry in entries["words"]}
        for entry in entries["type"]:
            self._fill_type(entry)
        for entry in entries["schema"]:
            self._fill_schema(entry)
        labels = {entry["name"]: entry["id"] for entry in entries["label"]}
        self.key = self._schemas[labels.pop("key")]
        self.labelled = {label: self._types[address] for label, address in labels.items()}
        for label, labelled in self.labelled.items():
            labelled.label = label
        self.rows = [self._row(entry) for entry in _sampled(entries["row"], seed)]
        self.row_of = {name: row for row in reversed(self.rows) for name in row.globals}

    def _fill_type(self, entry: dict[str, Any]) -> None:
        made = self._types[entry["id"]]
        made.is_inert = bool(entry["is_inert"])
        made.is_container = bool(entry["is_container"])
        made.is_keepable = bool(entry["is_keepable"])
        made.is_a = self._types.get(entry["is_a"])
        made.state, made.item, made.entry = (self._schemas.get(entry[key]) for key in ("state", "item", "value"))

    def _fill_schema(self, entry: dict[str, Any]) -> None:
        made = self._schemas[entry["id"]]
        made.alternatives = [self._schemas[address] for address in entry["alternatives"]]
        made.type = self._types.get(entry["type"])
        made.words = entry["words"].split()
        made.range = entry.get("range")
        made.items = self._slots(entry.get("items"))
        made.attributes = self._slots(entry.get("attributes"))
        made.each = self._schemas.get(entry["each"])
        made.reach = entry["reach"]
        made.needs_exact_name = bool(entry["needs_exact_name"])
        made.makes = self._types.get(entry["makes"])

    def _slots(self, slots: list[dict[str, Any]] | None) -> list[Slot] | None:
        if slots is None:
            return None
        return [
            Slot(
                slot["kind"],
                slot["name"],
                self._schemas.get(slot["holds"]),
                self._words.get(slot["among"], frozenset()),
            )
            for slot in slots
        ]

    def _row(self, entry: dict[str, Any]) -> Row:
        names = [(module, name) for module in entry["modules"].split() for name in entry["names"].split()]
        call, instantiation = self._schemas.get(entry["call"]), self._schemas.get(entry["instantiation"])
        methods = frozenset(" ".join(entry["methods"]).split())
        named_as = self._types[entry["named_as"]]
        return Row(names, named_as, call, instantiation, entry["library"], bool(entry["is_surveyed"]), methods)


def _sampled(rows: list[dict[str, Any]], seed: int) -> list[dict[str, Any]]:
    dice = random.Random(seed)
    kept = [row for row in rows if not row["is_surveyed"]]
    for library in sorted({row["library"] for row in rows}):
        surveyed = [row for row in rows if row["is_surveyed"] and row["library"] == library]
        kept += dice.sample(surveyed, min(len(surveyed), SURVEYED_ROWS_PER_LIBRARY))
    return kept
