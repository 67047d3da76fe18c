"""Prints, a line each and sorted, the names that users rely on. Usage: names.py BUILD_FOLDER"""

import ast
import ctypes
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1])
HONEST = [path for group in ("core", "archives", "wild") for path in (ROOT / "corpus/cases" / group).iterdir()]
SAMPLES = ROOT / "corpus/samples"


class Rule(ctypes.Structure):
    _fields_ = (("id", ctypes.c_char_p), ("verdict", ctypes.c_int))


def tongs(*words: str | Path) -> str:
    return subprocess.run([BUILD / "tongs", *words], capture_output=True, text=True).stdout


def constants() -> Iterator[str]:
    header = (ROOT / "src/include/tongs.h").read_text()
    yield from (f"constant {match}" for match in re.findall(r"\bTONGS_\w+ = \w+", header))
    yield from (f"macro {name}" for name in re.findall(r"^#define (TONGS_\w+) ", header, re.MULTILINE))


def layouts() -> Iterator[str]:
    """Once abidiff is told to let a struct grow, it overlooks changes to the older fields too. So they are listed."""
    types = {node.get("id"): node for node in ElementTree.parse(BUILD / "libtongs.abi").iter() if node.get("id")}
    for struct in types.values():
        for member in struct.iterfind("data-member"):
            field, bit = member[0].attrib, member.get("layout-offset-in-bits")
            kind = types[field["type-id"]].get("name", field["type-id"])  # a pointer or array has a hash for a name
            yield f"field {struct.get('name')}.{field['name']} at bit {bit}: {kind}"


def rules() -> Iterator[str]:
    rule_at = ctypes.CDLL(str(BUILD / "libtongs.so")).tongs_rule_at
    rule_at.restype = ctypes.POINTER(Rule)
    for index in count():
        if not (rule := rule_at(ctypes.c_size_t(index))):
            return
        yield f"rule {rule.contents.id.decode()}"


def flags() -> Iterator[str]:
    commands = tongs("--help").split("Commands:\n")[1].split("\n\n")[0]
    for command in re.findall(r"^  (\w+)", commands, re.MULTILINE):
        for flag, value in re.findall(r"^  (--[\w-]+)( \S+)?", tongs(command, "--help"), re.MULTILINE):
            choices = value.strip().split("|") if "|" in value else ["VALUE"] if value else [""]
            yield from (f"flag {command} {flag} {choice}".strip() for choice in choices)


def fields(value: Any, path: str = "") -> Iterator[str]:
    """The path of every field, as jq would write it."""
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from fields(item, f"{path}.{key}")


def reports() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        calls: list[tuple[str | Path, ...]] = [
            ("scan", SAMPLES / "flagged.pkl"),
            ("ls", "--checksum", "--offsets", SAMPLES / "checkpoint.pt"),
            ("graph", SAMPLES / "script.pt"),
            ("records", SAMPLES / "checkpoint.pt"),
            ("verify", SAMPLES / "checkpoint.pt"),
            ("convert", SAMPLES / "checkpoint.pt", Path(folder, "out.safetensors")),
        ]
        for command, *words in calls:
            answer = json.loads(tongs(command, "--json", *words) or "null")
            yield from (f"json {command} {path}" for path in fields(answer))


def tagged_values() -> Iterator[str]:
    """The fields of each kind of object that `show` marks with a `$`. All other keys are the file's own."""
    found: list[str] = []

    def note(value: dict[str, Any]) -> None:
        found.extend(f"json show {value['$']}.{key}" for key in value if "$" in value and key != "$")

    for path in HONEST:
        json.loads(tongs("show", "--json", path) or "null", object_hook=note)
    yield from found


def python_members(body: list[ast.stmt], owner: str) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name) and owner:
            yield f"{owner}{node.target.id}"
        elif isinstance(node, ast.ClassDef):
            yield from python_members(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield f"{owner}{node.name}"
            yield from (f"{owner}{node.name}({i}: {a.arg})" for i, a in enumerate(node.args.args))
            yield from (f"{owner}{node.name}({a.arg}=)" for a in node.args.kwonlyargs)


def python_names() -> Iterator[str]:
    """What the package exports, with the members and parameters of each; and the keyword options."""
    package = ROOT / "src/python/tongs"
    exported = re.findall(r'"(\w+)"', (package / "__init__.py").read_text().split("__all__")[1].split("]")[0])
    yield from (f"python {name}" for name in exported)
    for path in package.glob("*.py"):
        for name in python_members(ast.parse(path.read_text()).body, ""):
            owner = re.split(r"[.(]", name)[0]
            if (owner in exported or owner.endswith("Options")) and not re.search(r"\._(?!_)", name):
                yield f"python {'cluster.' if path.stem == 'cluster' else ''}{name}"


if __name__ == "__main__":
    kinds = (constants, layouts, rules, flags, reports, tagged_values, python_names)
    print("\n".join(sorted({name for kind in kinds for name in kind()})))
