"""The ways in which a program can come by a value of each type, worked out from the table."""

import collections
import re
from dataclasses import dataclass

from witness.table import Row, Schema, Table, Type
from witness.vocabulary import resolve

PLAIN_LABELS = (
    "none",
    "bool",
    "int",
    "float",
    "text",
    "bytes",
    "bytearray",
    "list",
    "tuple",
    "dict",
    "set",
    "frozenset",
)
# TorchScript's unpickler stops at any other opcode or global, so there is little use in writing those.
SCRIPT_LABELS = ("none", "bool", "int", "float", "text", "list", "tuple", "dict")
SCRIPT_GLOBALS = (
    r"torch\.jit\._pickle\..*|torch\._utils\._rebuild_(tensor_v[23]|qtensor|sparse_tensor|parameter)|torch\.\w+"
)
SCRIPT_GLOBALS += r"|torch\._tensor\._rebuild_from_type_v2|collections\.OrderedDict|builtins\.complex"
ALLOWED_LABELS = ("allowed global", "allowed instance", "allowed tensor", "allowed array")
# Their states reach native code, so they are tried this many times as often as the other libraries' rows.
NATIVE_LIBRARIES = {"scikit-learn": 2, "pandas": 3, "jax": 4}


@dataclass(frozen=True)
class Way:
    """`how` is "call" or "new" with `arguments`, "global" for the row's name alone, or else the label of a type."""

    how: str
    result: Type | None
    row: Row | None = None
    arguments: Schema | None = None

    def needs_its_own_kind(self) -> bool:
        slots = self.arguments.items if self.arguments is not None else None
        return any(slot.holds is not None and slot.holds.type is self.result for slot in slots or ())


class Catalogue:
    """The ways that are open to one kind of file, which may lack a policy or TorchScript's classes."""

    def __init__(self, table: Table, has_policy: bool, is_script: bool) -> None:
        self.table = table
        absent = [*(() if has_policy else ALLOWED_LABELS), *(() if is_script else ("script instance",))]
        self.absent = {table.labelled[label] for label in absent}
        # An instance of a library's plain class needs no policy, and fits where one under a wildcard does.
        self.closed = self.absent - ({table.labelled["allowed instance"]} if table.has_libraries else set())
        self.installed = {row: [name for name in row.globals if resolve(*name) is not None] for row in table.rows}
        self.plain = SCRIPT_LABELS if is_script else PLAIN_LABELS
        labels = (*self.plain, "storage", "script instance", "allowed global", "allowed instance")
        ways = [Way(label, table.labelled[label]) for label in labels]
        for row in table.rows:
            if is_script and not _is_known_to_script(row):
                continue
            if row.library and not self.installed[row]:
                continue
            if row.named_as.label != "allowed global":
                ways.append(Way("global", row.named_as, row))
            for how, schema in ("call", row.call), ("new", row.instantiation):
                ways += [Way(how, form.makes, row, form) for form in self.open_forms(schema)]
        self.ways = ways = [way for way in ways if way.result not in self.absent]
        # Ways are grouped by their result, so that the many rows of layers do not crowd out the other types.
        groups: dict[object, list[Way]] = collections.defaultdict(list)
        for way in ways:
            groups[way.result or way.row].append(way)
        self.groups = list(groups.values())
        self.fitting: dict[Type, list[list[Way]]] = collections.defaultdict(list)
        for group in self.groups:
            for wider in group[0].result.lineage() if group[0].result else ():
                self.fitting[wider].append(group)
        self.inert = [group for group in self.groups if _is_inert(group[0])]
        self.keepable = [group for group in self.groups if _is_keepable(group[0])]
        self.subjects = [way for way in ways if way.row is not None and not way.row.library and _is_keepable(way)]
        self.surveyed = [way for way in ways if way.row is not None and way.row.is_surveyed and _is_keepable(way)]
        self.reviewed = _weighted_groups([way for way in ways if _is_keepable(way)])

    def open_forms(self, schema: Schema | None) -> list[Schema]:
        return [form for form in schema.forms() if self._is_open(form)] if schema is not None else []

    def _is_open(self, form: Schema) -> bool:
        closed = self.absent if form.needs_exact_name else self.closed
        return form.type not in closed and all(self.open_forms(slot.holds) for slot in form.items or ())


def _weighted_groups(ways: list[Way]) -> list[list[Way]]:
    """Groups the ways of the libraries' hand-written rows by their results, and repeats the groups that matter most."""
    groups: dict[tuple[str, Type | None], list[Way]] = collections.defaultdict(list)
    for way in ways:
        if way.row is not None and way.row.library and not way.row.is_surveyed:
            groups[way.row.library, way.result].append(way)
    return [group for (library, _), group in groups.items() for _ in range(NATIVE_LIBRARIES.get(library, 1))]


def _is_known_to_script(row: Row) -> bool:
    return re.fullmatch(SCRIPT_GLOBALS, str(row)) is not None and row.instantiation is None


def _is_inert(way: Way) -> bool:
    return way.result is None or way.result.is_inert or way.result.is_container


def _is_keepable(way: Way) -> bool:
    return way.how != "global" or _is_inert(way) or (way.result is not None and way.result.is_keepable)
