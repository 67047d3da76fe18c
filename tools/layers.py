"""Checks that each folder of src/ includes only from those above it in the table of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = "docs/architecture.md"
# This folder and those below it use the library through tongs.h alone.
FIRST_CLIENT = "export"


def faults() -> Iterator[str]:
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
        for number, line in enumerate(file.read_text().splitlines(), 1):
            match = re.match(r'\s*#\s*include\s*(["<])([^">]+)', line)
            if not match or match[2] == "tongs.h":
                continue
            steps = match[2].split("/")
            is_ours = match[1] == '"' or steps[0] in layers
            if is_ours and (steps[0] not in visible or ".." in steps):
                yield f"{name}:{number}: {folder}/ may not include {match[2]}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
