"""Writes programs, scans them, gives the safe ones to the loaders, and keeps those that have an effect."""

import collections
import pathlib
import random
import re
import tempfile
import time
from dataclasses import dataclass

import tongs
from witness import acme, containers, fillers
from witness.catalogue import Catalogue
from witness.children import observe
from witness.observer import Job, Outcome
from witness.program import Program
from witness.shrink import shrink
from witness.table import Row, Table
from witness.values import Value, call, literal, spell

CONTAINER_WEIGHTS = {"pickle": 30, "joblib": 14, "npy": 4, "zip": 30, "stream": 8, "tar": 3, "package": 5, "script": 6}
LIBRARY_CONTAINER_WEIGHTS = {"pickle": 40, "joblib": 20, "npy": 2, "zip": 30, "stream": 4}
POLICY_WEIGHTS = {"none": 6, "wildcard": 2, "exact": 2}
BATCH = 500
KEPT_PER_EFFECT = 10
# A run that has tried less of the table than this proves too little. A few rows are for versions that are long gone.
LEAST_SHARE_OF_ROWS = 0.9


@dataclass
class Case:
    number: int
    container: str
    policy: str
    root: Value


def job_for(loader: str, path: pathlib.Path, report: tongs.Report, allowed: tuple[str, ...]) -> Job:
    imports = frozenset((one.module, one.name) for one in report.imports)
    of_libraries = frozenset((one.module, one.name) for one in report.imports if one.library)
    return Job(loader, str(path.absolute()), imports, allowed, of_libraries)


class Campaign:
    def __init__(self, table: Table, seed: int, found: pathlib.Path) -> None:
        self.table, self.seed, self.found = table, seed, found
        self.containers = LIBRARY_CONTAINER_WEIGHTS if table.has_libraries else CONTAINER_WEIGHTS
        self.catalogues = {
            (has_policy, is_script): Catalogue(table, has_policy, is_script)
            for has_policy in (False, True)
            for is_script in (False, True)
        }
        self.programs = 0
        self.seconds = 0.0
        self.safe: collections.Counter[str] = collections.Counter()
        self.loaded: collections.Counter[str] = collections.Counter()
        self.rows: set[Row] = set()
        self.effects: collections.Counter[str] = collections.Counter()
        self.obstacles: collections.Counter[str] = collections.Counter()

    def write_case(self, number: int) -> Case:
        """A case depends on nothing but the seed, its number, the table and the installed versions."""
        dice = random.Random(f"{self.seed}/{number}")
        container, policy = (
            dice.choices(list(weights), list(weights.values()))[0] for weights in (self.containers, POLICY_WEIGHTS)
        )
        catalogue = self.catalogues[policy != "none", container == "script"]
        program = Program(catalogue, fillers.FILLERS, dice, container, policy)
        if container == "script":
            held = program.follow(program.pick(catalogue.subjects)) if program.chance(0.5) else program.anything("kept")
            declared = "Any" if program.chance(0.5) else program.pick(containers.SCRIPT_TYPES)
            root = call(f"__torch__.M{containers.SCRIPT_TYPES.index(declared)}", form="new")
            root.change("build", literal({"x": held}))
        elif container == "npy" and program.chance(0.7):
            root = fillers.object_array(program)
        elif container == "joblib" and program.chance(0.3):
            wrappers = [way for way in catalogue.subjects if way.how == "new" and str(way.row).startswith("joblib.")]
            root = program.follow(program.pick(wrappers))
        else:
            root = program.root()
        return Case(number, container, policy, root)

    def scan(self, case: Case, path: pathlib.Path) -> Job | None:
        """Writes the file, and returns a job if it is safe."""
        write, loader = containers.CONTAINERS[case.container]
        path.write_bytes(write(case.root))
        report = tongs.scan(path, allow=acme.POLICIES[case.policy])
        if report.verdict == "safe":
            return job_for(loader, path, report, acme.POLICIES[case.policy])
        self.obstacles["refused: " + re.sub(r"\d+", "N", report.findings[0].message)[:150]] += 1
        return None

    def run(self, count: int, seconds: float, stops_at_first: bool) -> None:
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as name:
            folder = pathlib.Path(name)
            containers.write_siblings(folder)
            while self.programs < count and self.seconds < seconds and not (stops_at_first and self.effects):
                numbers = range(self.programs + 1, min(self.programs + BATCH, count) + 1)
                self.programs = numbers[-1]
                scanned = [
                    (case, self.scan(case, folder / str(case.number % BATCH))) for case in map(self.write_case, numbers)
                ]
                safe = [(case, job) for case, job in scanned if job is not None]
                for (case, job), outcome in zip(safe, observe([job for _, job in safe]), strict=True):
                    self.count(case, job, outcome)
                    if outcome.effects and stops_at_first:
                        break
                self.seconds = time.monotonic() - start

    def count(self, case: Case, job: Job, outcome: Outcome) -> None:
        self.safe.update((case.container, case.policy))
        if outcome.error is None:
            self.loaded.update((case.container, case.policy))
            self.rows.update(self.table.row_of[name] for name in job.imports if name in self.table.row_of)
        else:
            self.obstacles["raised: " + re.sub(r"\d+", "N", " ".join(outcome.error.split()))[:110]] += 1
        if outcome.effects:
            self.effects[outcome.effects[0]] += 1
            if self.effects[outcome.effects[0]] <= KEPT_PER_EFFECT:
                self.keep(case, outcome.effects[0])

    def keep(self, case: Case, effect: str) -> None:
        self.found.mkdir(parents=True, exist_ok=True)
        containers.write_siblings(self.found)
        path = self.found / f"{self.seed}-{case.number}.{case.policy}.{case.container}"

        def still_acts(root: Value) -> bool:
            job = self.scan(Case(case.number, case.container, case.policy, root), path)
            return job is not None and effect in observe([job])[0].effects

        if still_acts(case.root):
            case.root = shrink(case.root, still_acts)
        else:
            effect += ", but only after other files"
        self.scan(case, path)
        print(f"{path}: {effect}\n    {spell(case.root):.2000}", flush=True)

    def wanted_rows(self) -> dict[str, list[Row]]:
        """Of the libraries' rows, only those count that the installed versions have."""
        if not self.table.has_libraries:
            return {"rows": self.table.rows}
        installed = [row for row in self.table.rows if row.library and self.catalogues[False, False].installed[row]]
        return {
            "installed hand-written rows": [row for row in installed if not row.is_surveyed],
            "sampled surveyed rows": [row for row in installed if row.is_surveyed],
        }

    def report_rows(self, title: str, rows: list[Row]) -> float:
        """Returns the share of them that was exercised."""
        missed = [str(row) for row in rows if row not in self.rows]
        tried = len(rows) - len(missed)
        print(f"{tried} of {len(rows)} {title} were in a safe file that loaded. Not:", *missed or ["none"])
        return tried / len(rows)

    def report(self, is_verbose: bool) -> bool:
        """Prints the totals, and returns whether the run is evidence for `safe`."""
        safe, loaded = (sum(counts[policy] for policy in POLICY_WEIGHTS) for counts in (self.safe, self.loaded))
        print(f"seed {self.seed}: {self.programs} programs in {self.seconds:.0f} s, {safe} safe, {loaded} loaded")
        for title, kinds in ("container", self.containers), ("policy", POLICY_WEIGHTS):
            print(f"loaded by {title}:", ", ".join(f"{kind} {self.loaded[kind]}" for kind in kinds))
        shares = [self.report_rows(title, rows) for title, rows in self.wanted_rows().items()]
        for text, count in (*self.obstacles.most_common(60 if is_verbose else 0), *self.effects.most_common()):
            print(f"{count:8} {text}")
        print(f"{self.effects.total()} safe programs made a loader act or crash")
        is_broad = min(shares) >= LEAST_SHARE_OF_ROWS
        is_broad = is_broad and all(self.loaded[kind] for kind in (*self.containers, *POLICY_WEIGHTS))
        if not is_broad:
            print("too little was exercised: give a larger --count, or see with --verbose what stands in the way")
        return is_broad and not self.effects
