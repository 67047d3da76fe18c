"""Checks the includes of src/.

Each folder includes only from those above it in the table of docs/architecture.md. The files of a folder form no cycle
either, where x.c, x.h and x_private.h count as one file and subfolders count with their folder.
"""

import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = "docs/architecture.md"
# This folder and those below it use the library through tongs.h alone.
FIRST_CLIENT = "export"
# The files that match a pattern share one header, and count as one file with it.
SHARED_HEADERS = {
    "base/os_*": "base/os",  # each platform implements it in a file of its own
    "cli/system_*": "cli/system",
    "verify/rows/*": "verify/rows/rows",  # the rows are data, and refer to one another
}
# The one include that reaches past tongs.h: the spelling of paths, which holds no state and calls nothing of ours.
SHARED_INCLUDE = ("src/cli/system_windows.c", "base/os_windows.h")
# The C library declares these, and a program defines them.
KNOWN_TO_THE_SYSTEM = ("main", "wmain", "_dowildcard")

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')
# A function or a variable that is defined at the left margin, and that other files can use.
DEFINITION = re.compile(
    r"^(?!.*\b(?:static|typedef|extern)\b)\w[\w *]*[ *](\w+)(?:\([^;{]*\{|(?:\[\w*\])? =)", re.MULTILINE
)


def includes(file: Path) -> Iterator[tuple[int, str, bool]]:
    """The line and the name of each include but that of tongs.h, and whether the name is in quotes."""
    for number, line in enumerate(file.read_text().splitlines(), 1):
        match = INCLUDE.match(line)
        if match and match[2] != "tongs.h":
            yield number, match[2], match[1] == '"'


def layer_faults() -> Iterator[str]:
    layers = re.findall(r"^\| `(\w+)/`", (ROOT / PAGE).read_text(), re.MULTILINE)
    clients = layers.index(FIRST_CLIENT)
    for file in sorted((ROOT / "src").glob("*/**/*.[ch]")):
        name = file.relative_to(ROOT)
        folder = name.parts[1]
        if folder == "include":
            continue
        if folder not in layers:
            yield f"{name}: {folder}/ is not in {PAGE}"
            continue
        rank = layers.index(folder)
        visible = layers[clients if rank >= clients else 0 : rank + 1]
        for number, included, is_quoted in includes(file):
            steps = included.split("/")
            is_ours = (is_quoted or steps[0] in layers) and (name.as_posix(), included) != SHARED_INCLUDE
            if is_ours and (steps[0] not in visible or ".." in steps):
                yield f"{name}:{number}: {folder}/ may not include {included}"


def unit_of(file: Path) -> str:
    """The name that x.c and x.h share, such as format/torch/zip."""
    unit = file.relative_to(ROOT / "src").with_suffix("").as_posix().removesuffix("_private")
    return next((header for pattern, header in SHARED_HEADERS.items() if fnmatchcase(unit, pattern)), unit)


def declaration_faults(folder: str) -> Iterator[str]:
    """Includes show who calls whom only if whatever a file defines is declared in its own header."""
    for file in sorted((ROOT / "src" / folder).rglob("*.c")):
        header = ROOT / "src" / f"{unit_of(file)}.h"
        text = "".join(h.read_text() for h in header.parent.glob("*.h") if unit_of(h) == unit_of(file))
        declared = {*KNOWN_TO_THE_SYSTEM, *re.findall(r"\w+", re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL))}
        for name in DEFINITION.findall(file.read_text()):
            if name not in declared and not name.startswith(("tongs_", "PyInit_")):
                yield f"{file.relative_to(ROOT)}: {name} is not declared in {header.relative_to(ROOT)}"


def cycle_faults(folder: str) -> Iterator[str]:
    graph: TopologicalSorter[str] = TopologicalSorter()
    for file in sorted((ROOT / "src" / folder).rglob("*.[ch]")):
        used = {unit_of(ROOT / "src" / included) for _, included, _ in includes(file)}
        graph.add(unit_of(file), *sorted(used - {unit_of(file)}))
    try:
        graph.prepare()
    except CycleError as cycle:
        yield f"src/{folder}: these files include each other: {' -> '.join(reversed(cycle.args[1]))}"


def faults() -> Iterator[str]:
    yield from layer_faults()
    for folder in sorted(path.name for path in (ROOT / "src").iterdir() if path.is_dir()):
        yield from declaration_faults(folder)
        yield from cycle_faults(folder)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
