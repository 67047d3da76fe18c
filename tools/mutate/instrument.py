"""Wraps the conditions of a copy of the source in the macros of switch.h, and lists the mutants in mutants.json."""

import json
import sys
from pathlib import Path

from .conditions import BOUNDS, Mutation, mutations_of

# The parsers, tensor/ and verify/.
SUBJECTS = ("source", "container", "pickle", "tensor", "rebuild", "verify", "format", "report/policy.c")


def name_of(file: str, text: bytes, mutation: Mutation) -> str:
    offset = mutation.operator[0] if mutation.kind == "bound" else mutation.start
    line, column = text.count(b"\n", 0, offset) + 1, offset - text.rfind(b"\n", 0, offset)
    return f"{file}:{line}:{column}:{mutation.kind}"


def describe(text: bytes, mutation: Mutation) -> str:
    condition = " ".join(text[mutation.start : mutation.end].decode().split())
    if mutation.kind != "bound":
        return f"`{condition}` is always {mutation.kind}"
    operator = next(word for word in text[slice(*mutation.operator)].decode().split() if word in BOUNDS)
    return f"`{condition}` has {BOUNDS[operator]} for {operator}"


def wrap(text: bytes, mutants: dict[str, Mutation]) -> bytes:
    """Where wrappers meet, the inner ones close first and open last. A forced value goes around a moved bound."""
    insertions: list[tuple[int, int, str]] = []
    for name, mutation in mutants.items():
        reach = 2 * (mutation.end - mutation.start) + (mutation.kind != "bound")
        insertions.append((mutation.start, -reach, f'MUTANT_{mutation.kind.upper()}("{name}", ('))
        insertions.append((mutation.end, reach, "))"))
        if mutation.kind == "bound":
            insertions += [(mutation.operator[0], reach, "),"), (mutation.operator[1], -reach, ", (")]
    for offset, _, words in sorted(insertions, reverse=True):
        text = text[:offset] + words.encode() + text[offset:]
    return text


def main() -> None:
    work = Path(sys.argv[1])
    plain = work / "plain"
    flags = [f"-I{plain}/src", f"-I{plain}/src/include"]
    flags += [f"-DTONGS_HAVE_{library}" for library in ("LIBDEFLATE", "LZMA", "BZIP2", "LZ4", "ZSTD")]
    listing: dict[str, str] = {}
    for path in sorted((plain / "src").rglob("*.[ch]")):
        if not any(path.is_relative_to(plain / "src" / subject) for subject in SUBJECTS):
            continue
        file, text = str(path.relative_to(plain)), path.read_bytes()
        mutants = {name_of(file, text, mutation): mutation for mutation in mutations_of(path, flags)}
        (work / "next" / file).write_bytes(wrap(text, mutants))
        listing |= {name: describe(text, mutation) for name, mutation in mutants.items()}
    (work / "mutants.json").write_text(json.dumps(listing, indent=0))


if __name__ == "__main__":
    main()
