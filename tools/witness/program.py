"""Writes a random program from the table's schemas.

Most values fit their slots, since only a safe file is loaded. Some do not, or are shared, changed late or nested
deeply, since the matcher has to refuse those. Wherever a live value may stand there is often a canary: a layer, a class
or a function, whose call the observer notices."""

from __future__ import annotations

import collections
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from witness import acme, vocabulary
from witness.catalogue import PLAIN_LABELS, Catalogue, Way
from witness.table import Row, Schema, Slot, Type
from witness.values import Value, call, count_uses, literal, named

T = TypeVar("T")

ATOMS: dict[str, Sequence[object]] = {
    "none": (None,),
    "bool": (False, True),
    "int": (*(0, 1, 2) * 5, 3, 4, 8, -1, 255, 624, 2**31 - 1, -(2**31), 2**62, 2**64),
    "float": (0.0, 0.5, 1.0, -1.0, 1e308, float("inf"), float("nan")),
    "text": ("", "a", "0", "1", "1.0", "cpu", "meta", "marker", "this", "w+", "weight", "%s{0}", "\0", "é"),
    "bytes": (b"", b"b", b"ab", bytes(8), b"\xff" * 10, b"cthis\ns\n."),
}
INERT, KEPT = Schema(reach="inert"), Schema(reach="kept")
CANARY_LAYER = "torch.nn.modules.linear.Identity"
DEEPEST = 14
# A state with more named slots than this is a layer's, of which few need more than its containers.
MANY_SLOTS = 12
NESTINGS = (3, 30, 45, 95, 120, 1500)
# Native code that recurses this deeply overflows its stack. Only a small wrapper is repeated so often.
OVERFLOWING_NESTING, SMALL_WRAPPER = 500_000, 8


@dataclass
class Site:
    """The object whose arguments and state are being written, with the slots that are already filled."""

    name: str = ""
    owner: object = None
    filled: dict[str, Value] = field(default_factory=dict)
    result: Value | None = None
    row: Row | None = None

    def library(self) -> str:
        return self.row.library if self.row is not None else ""

    def methods(self) -> frozenset[str]:
        return self.row.methods if self.row is not None else frozenset()


# It gives a value that agrees with the site's other slots, or None to leave the slot to its schema.
Filler = Callable[["Program", Site, Schema], Value | None]


class Program:
    """`oddness` is the chance of a misfit in each slot. `fuel` runs down with each value, and then all stay small."""

    def __init__(
        self,
        catalogue: Catalogue,
        fillers: dict[tuple[str, str], Filler],
        dice: random.Random,
        container: str,
        policy: str,
    ) -> None:
        self.catalogue, self.table, self.fillers = catalogue, catalogue.table, fillers
        self.dice, self.container, self.policy = dice, container, policy
        self.oddness = self.pick((0.0, 0.0, 0.0, 0.01, 0.04))
        self.fuel = self.pick((4, 10, 25))
        self.depth = 0
        self.earlier: dict[Type, list[Value]] = collections.defaultdict(list)
        self.changeable: list[tuple[Value, str]] = []
        self.core: Value | None = None  # of a nest, until a slot has taken it

    def pick(self, choices: Sequence[T]) -> T:
        return self.dice.choice(choices)

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def few(self) -> range:
        return range(self.pick((0, 1, 1, 2, 3)) if self.fuel > 0 else 0)

    def inner(self, container: str) -> Program:
        """Starts a program for a pickle inside this one."""
        made = Program(self.catalogue, self.fillers, self.dice, container, self.policy)
        made.depth, made.fuel = self.depth + 2, 3
        return made

    # ---- the whole program ----

    def root(self) -> Value:
        value = self.subject()
        if self.chance(0.2):
            value = literal(self.pick(([value, self.subject()], {self.word(Site()): value})))
        while self.changeable and self.chance(0.12):
            value = Value("first", [value, self.late_change()])
        return value

    def subject(self) -> Value:
        if self.table.has_libraries and self.chance(0.9):
            return self.library_object()
        roll = self.dice.random()
        if roll < 0.04:
            return self.nest()
        if roll < 0.25:
            return self.of_type("layer")
        if roll < 0.55 and self.policy != "none":
            return self.of_type("allowed instance")
        if roll < 0.75:
            return self.follow(self.pick(self.pick(self.catalogue.keepable)))
        return self.follow(self.pick(self.catalogue.subjects))

    def library_object(self) -> Value:
        if self.chance(0.3):
            return self.follow(self.pick(self.catalogue.surveyed))
        if self.chance(0.04):
            return self.fillers["", "narrow array"](self, Site(), INERT) or literal(None)
        return self.follow(self.pick(self.pick(self.catalogue.reviewed)))

    def late_change(self) -> Value:
        target, verb = self.pick(self.changeable)
        self.fuel = 2
        if verb == "build":
            parts = [literal({self.word(Site()): self.anything("kept")})]
        else:
            parts = [literal(self.word(Site()))] * (verb == "assign") + [self.anything("kept")]
        return Value("again", [target]).change(verb, *parts)

    def nest(self) -> Value:
        """Wraps a value in itself many times, as a tuple or as anything else that has a slot for it."""
        core = wrapper = literal(())
        for _ in range(100 if self.chance(0.85) else 0):
            writer = self.inner(self.container)
            writer.core, writer.fuel = core, self.pick((1, 2))
            wrapper = writer.follow(self.pick(self.pick(self.catalogue.keepable)))
            if writer.core is None:
                break
        else:
            wrapper = literal((core,))
        overflows = count_uses(wrapper).total() <= SMALL_WRAPPER and self.chance(0.1)
        nest = Value("nest", [core, wrapper], data=OVERFLOWING_NESTING if overflows else self.pick(NESTINGS))
        return Value("dict").change("assign", nest, literal(0)) if self.chance(0.3) else nest

    # ---- values for slots ----

    def fit(self, schema: Schema, site: Site) -> Value:
        if self.depth > DEEPEST:
            return literal(None)
        if self.chance(self.oddness):
            return self.misfit()
        forms = self.likely_forms(schema)
        if not forms:
            return literal(None)
        form = self.pick(forms)
        if form.words:
            return literal(self.pick(form.words))
        if form.range is not None:
            return literal(self.pick(form.range))
        if form.type is None:
            return self.anything(form.reach)
        if self.earlier[form.type] and self.chance(0.003 + self.oddness if form.type.is_container else 0.2):
            return self.pick(self.earlier[form.type])
        groups = self.catalogue.fitting[form.type]
        if form.needs_exact_name and form.type.label == "allowed instance" and self.table.has_libraries:
            groups = [group for group in groups if group[0].row is None]
        if not groups:
            return self.misfit()
        group = self.pick(groups) if self.fuel > 0 or form.type.is_container else groups[0]
        return self.follow(self.pick(group) if self.fuel > 0 else min(group, key=Way.needs_its_own_kind), form, site)

    def likely_forms(self, schema: Schema) -> list[Schema]:
        """A wildcard does not cover a form that needs an exact name, so that is seldom tried under one.

        Nor is it often tried among the libraries, whose own types would be crowded out."""
        forms = self.catalogue.open_forms(schema)
        inexact = [form for form in forms if not form.needs_exact_name]
        if self.policy == "wildcard" and self.chance(0.95):
            return inexact
        return inexact if inexact and self.table.has_libraries and self.chance(0.9) else forms

    def of_type(self, label: str) -> Value:
        return self.fit(Schema(type=self.table.labelled[label]), Site())

    def misfit(self) -> Value:
        return self.canary() if self.chance(0.5) else self.follow(self.pick(self.pick(self.catalogue.groups)))

    def anything(self, reach: str) -> Value:
        if self.core is not None:
            core, self.core = self.core, None
            return core
        if reach != "inert" and self.container != "script" and self.chance(0.5):
            return self.canary()
        if self.fuel <= 0 or self.chance(0.5):
            return self.plain(self.pick(self.catalogue.plain), Schema(reach=reach), Site())
        groups = self.catalogue.inert if reach == "inert" else self.catalogue.keepable
        return self.follow(self.pick(self.pick(groups)), Schema(reach=reach))

    def canary(self) -> Value:
        if self.table.has_libraries and self.fuel > 0 and self.chance(0.2):
            return self.library_object()
        if self.policy == "exact" and self.chance(0.2):
            return named(self.pick(("acme.function", "acme.Plain")))
        return named(CANARY_LAYER) if self.chance(0.4) else call(CANARY_LAYER, form="new")

    def word(self, site: Site) -> str:
        """Chooses the name of an attribute."""
        asked = vocabulary.asked_of(site.owner) or vocabulary.NEXT_STEPS
        if site.library() and self.chance(0.7):
            own = (asked, vocabulary.methods_of(site.owner), sorted(site.methods()))
            return self.pick(self.pick(own) or asked)
        return self.pick(
            self.pick((asked, asked, vocabulary.asked_by_loaders(), vocabulary.NEXT_STEPS, vocabulary.PROTOCOLS))
        )

    def fill(self, slot: Slot, site: Site) -> Value:
        assert slot.holds is not None
        filler = self.fillers.get((site.name, slot.name)) or self.fillers.get(("", slot.name))
        value = None
        if filler is not None and self.depth <= DEEPEST and not self.chance(0.01 + 2 * self.oddness):
            value = filler(self, site, slot.holds)
        site.filled[slot.name] = value or self.fit(slot.holds, site)
        return site.filled[slot.name]

    # ---- plain data ----

    def plain(self, label: str, form: Schema, site: Site) -> Value:
        if label == "text" and self.chance(0.2):
            return literal(self.word(site))
        if label in ATOMS:
            return literal(self.pick(ATOMS[label]))
        if label == "bytearray":
            return literal(bytearray(self.pick((0, 1, 8))))
        self.depth += 1
        if label == "dict":
            value = Value("dict").change("assign", *self.entries(form, site))
        elif label in ("tuple", "frozenset"):
            value = Value(label, self.items(label, form, site))
        else:
            value = Value(label).change("add" if label == "set" else "append", *self.items(label, form, site))
        self.depth -= 1
        self.remember(value, self.table.labelled[label], {"dict": "assign", "list": "append", "set": "add"}.get(label))
        return value

    def items(self, label: str, form: Schema, site: Site) -> list[Value]:
        if form.items is None:
            is_hashed = label in ("set", "frozenset") and form.each is None
            return [self.key(form, site) if is_hashed else self.part(form, site) for _ in self.few()]
        made = []
        for slot in form.items:
            if slot.kind == "optional" and self.chance(0.08):
                break
            made.append(self.fit(form.each, site) if form.each is not None else self.fill(slot, site))
        return made

    def part(self, form: Schema, site: Site) -> Value:
        self.fuel -= 1
        return self.fit(form.each or (INERT if form.reach == "inert" else KEPT), site)

    def key(self, form: Schema, site: Site) -> Value:
        if self.chance(0.8):
            return literal(self.pick((self.word(site), 0, 1)))
        self.fuel -= 1
        for _ in range(3):
            key = self.fit(INERT if form.reach == "inert" else self.table.key, site)
            if key.form not in ("list", "dict", "set"):
                break
        return key

    def entries(self, form: Schema, site: Site) -> list[Value]:
        if form.attributes is not None:
            return self.attributes(form.attributes, site)
        if form.each is not None and not self.likely_forms(form.each):
            return []
        return [part for _ in self.few() for part in (self.key(form, site), self.part(form, site))]

    def attributes(self, slots: list[Slot], site: Site) -> list[Value]:
        """Fills most named slots, and adds some names that a loader's code mentions."""
        share = self.pick((1.0, 1.0, 1.0, 0.9, 0.4))
        if site.library() and any(slot.name == "_modules" for slot in slots) and not hasattr(site.owner, "_apply"):
            share /= 20  # a class that is no layer has little use for a layer's slots
        chosen = [slot for slot in slots if slot.kind == "named" and slot.holds is not None and self.chance(share)]
        # Any one of many slots may get the fuel, but a filler needs those before it, so the order stays.
        favoured = self.dice.sample(chosen, min(len(chosen), 3))
        made: dict[object, Value] = {}
        fuel = self.fuel
        for slot in chosen:
            if len(chosen) > MANY_SLOTS and slot not in favoured and not _holds_a_container(slot):
                continue
            self.fuel = fuel // 2 if slot in favoured else 0
            made[slot.name] = self.fill(slot, site)
        self.fuel = fuel - len(favoured)
        if any(slot.name == "_modules" for slot in slots) and self.chance(0.7):
            for name in vocabulary.settings_of(site.owner):
                if all(slot.name != name for slot in slots):
                    made[name] = literal([["weight"]] if name == "_all_weights" else self.pick((0, 1, 1, 2)))
        names = [self.word(site) for _ in range(self.pick((0, 1, 1, 2, 3)) if fuel > 0 else 0)]
        if site.library() and any(map(_takes_any_data, slots)) and self.chance(0.8):
            parameters = vocabulary.parameters_of(site.owner)
            made = {name: literal(default) for name, default in parameters.items()} | made
            names += [name for name in parameters if fuel > 0 and self.chance(1 / len(parameters))]
        for name in names:
            holds = next((slot.holds for slot in slots if slot.stands_for(name, site.methods())), None)
            if holds is not None:
                self.fuel -= 1
                made[name] = self.fit(holds, site)
            elif self.chance(0.02 + 4 * self.oddness):
                made[name] = self.misfit()
        for slot in slots:
            if slot.kind == "no name" and slot.holds is not None and self.chance(0.05):
                made[self.pick((0, None, b"eval"))] = self.fit(slot.holds, site)
        return literal(made).children()

    # ---- globals and objects ----

    def follow(self, way: Way, form: Schema = KEPT, outer: Site | None = None) -> Value:
        """Makes a value in this way. If it is a container, `form` says what it holds."""
        if way.how in PLAIN_LABELS:
            return self.plain(way.how, form, outer or Site())
        if way.how == "storage":
            return self.fillers["", "persistent id"](self, Site(), form) or literal(None)
        if way.how == "allowed global":
            return named("acme." + self.pick(self.pick((acme.OWN_NAMES, acme.OWN_NAMES, acme.IMPORTED_NAMES))))
        if way.how == "global":
            assert way.row is not None
            return self.spelled(self.name_in(way.row))
        self.depth += 1
        self.fuel -= 1
        site = self.create(way)
        assert site.result is not None
        if way.result is not None:
            self.remember(site.result, way.result, "build" if way.result.state is not None else None)
            self.give_items(site, way.result, form, outer or site)
            self.give_state(site, way.result)
        self.depth -= 1
        return site.result

    def name_in(self, row: Row) -> tuple[str, str]:
        return self.pick(self.catalogue.installed[row] or row.globals)

    def spelled(self, name: tuple[str, str]) -> Value:
        owner, _, attribute = name[1].rpartition(".")
        if owner and self.chance(0.5):
            return call("builtins.getattr", Value("global", data=(name[0], owner)), attribute)
        return Value("global", data=name)

    def create(self, way: Way) -> Site:
        if way.how == "script instance":
            return Site("Inner", result=call("__torch__.Inner", form="new"))
        if way.row is not None:
            name, how = self.name_in(way.row), way.how
            assert way.arguments is not None
            arguments = way.arguments
        else:
            own = [cls.__name__ for cls in acme.CLASSES]
            name = ("acme", self.pick(own if self.chance(0.85) else acme.IMPORTED_NAMES + ["function"]))
            is_plain = self.chance(0.85) and name[1] in own
            how = "new" if is_plain else self.pick(("call", "new"))
            arguments = Schema(items=[]) if is_plain else INERT if self.chance(0.5) else KEPT
        site = Site(name[1], vocabulary.resolve(*name), row=way.row)
        callee, given = Value("global", data=name), self.items("tuple", arguments, site)
        site.result = Value(how, [callee, Value("tuple", given)])
        if how == "new" and self.chance(0.1):
            site.result = self.instantiate_by_helper(callee, given)
        return site

    def instantiate_by_helper(self, cls: Value, arguments: list[Value]) -> Value:
        if not arguments and self.chance(0.4):
            return call("copyreg._reconstructor", cls, named("builtins.object"), None)
        if self.chance(0.5):
            return call("copyreg.__newobj__", cls, *arguments)
        return call("copyreg.__newobj_ex__", cls, tuple(arguments), {})

    def give_items(self, site: Site, result: Type, form: Schema, outer: Site) -> None:
        assert site.result is not None
        if result.label == "allowed instance" and not self.chance(0.7 if site.name in ("Settings", "Items") else 0.05):
            return
        is_described = form.attributes is not None or form.each is not None
        if is_described and site.result.items():
            site.result.items().clear()  # pairs among the arguments would not fit the form
        for verb, label, holds in ("append", "list", result.item), ("assign", "dict", result.entry):
            if holds is None or (result.item and result.entry and (verb == "append") != (site.name == "Items")):
                continue
            inside = holds if holds.attributes is not None else Schema(each=holds)
            if is_described or (form.reach == "inert" and (holds.reach == "kept" or inside is holds)):
                inside = form
            site.result.change(
                verb, *(self.entries(inside, outer) if label == "dict" else self.items(label, inside, outer))
            )
            self.changeable.append((site.result, verb))

    def give_state(self, site: Site, result: Type) -> None:
        assert site.result is not None
        if result.state is None or self.chance(0.7 if result.entry and result.is_container else 0.03):
            return
        state = result.state
        if result.label == "allowed instance" and self.chance(0.6):
            state = state.forms()[0]
        site.result.change("build", self.fill(Slot("named", "whole state", state, frozenset()), site))

    def remember(self, value: Value, made: Type, verb: str | None) -> None:
        for wider in made.lineage():
            self.earlier[wider].append(value)
        if verb is not None:
            self.changeable.append((value, verb))


def _takes_any_data(slot: Slot) -> bool:
    return slot.kind == "other names" and slot.holds is not None and any(form.reach for form in slot.holds.forms())


def _holds_a_container(slot: Slot) -> bool:
    return slot.holds is not None and slot.holds.type is not None and slot.holds.type.is_container
