"""Prints, a line each and sorted, the names that users rely on. Usage: names.py BUILD_FOLDER"""

import ast
import ctypes
import json
import pickle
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
GROUPS = ("core", "archives", "wild", "exports")
HONEST = [path for group in GROUPS for path in (ROOT / "corpus/cases" / group).iterdir()]
SAMPLES = ROOT / "corpus/samples"
# What `show` can print and no honest case has: cut bytes, a huge integer, keywords, entries, a call of an object,
# and settings.
RARE = [
    pickle.dumps([bytes(70000), bytearray(70000), 1 << 15000], 5),
    b"\x80\x04cm\nC\n)}Vk\nNs\x92Vk\nNs.",
    b"\x80\x04cm\nf\n)R)R.",
    b"\x80\x04comegaconf\nDictConfig\n)\x81}V_content\n}sb.",
]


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

    def spelt(user: ElementTree.Element) -> str:
        node = types[user.get("type-id")]
        if node.tag == "function-type":
            return f"{spelt(node[-1])}({', '.join(map(spelt, node[:-1]))})"
        if node.tag == "array-type-def":
            return f"{spelt(node)}[{node[0].get('length')}]"
        return node.get("name") or spelt(node) + ("*" if node.tag == "pointer-type-def" else " const")

    for struct in types.values():
        for member in struct.iterfind("data-member"):
            name, bit = member[0].get("name"), member.get("layout-offset-in-bits")
            yield f"field {struct.get('name')}.{name} at bit {bit}: {spelt(member[0])}"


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


def formats() -> Iterator[str]:
    yield from (f"format {json.loads(line)['format']}" for line in tongs("scan", "--json", *HONEST).splitlines())


def fields(value: Any, path: str = "") -> Iterator[str]:
    """The path of every field, as jq would write it, with its type."""
    if path:
        yield f"{path}: {type(value).__name__}"
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, f"{path}.{key}")


def reports() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "notes.txt").write_text("No model.")
        Path(folder, "library.pkl").write_bytes(b"\x80\x04csklearn.svm._classes\nSVC\n)\x81.")
        Path(folder, "raw.pkl").write_bytes(pickle.dumps({"shape": (1,), "dtype": "int8", "data": b"a"}))
        calls: list[tuple[str | Path, ...]] = [
            ("scan", SAMPLES / "flagged.pkl", ROOT / "corpus/cases/archives/datapipe.pkl", folder),
            ("ls", "--checksum", "--offsets", "--stats", SAMPLES / "checkpoint.pt"),
            ("ls", Path(folder, "raw.pkl")),
            ("ls", "--salvage", ROOT / "corpus/cases/broken/stream-cut.pt"),
            ("convert", Path(folder, "raw.pkl"), Path(folder, "raw.safetensors")),
            ("graph", "--primitives", SAMPLES / "script.pt"),
            ("records", SAMPLES / "checkpoint.pt"),
            ("verify", SAMPLES / "checkpoint.pt"),
            ("convert", SAMPLES / "checkpoint.pt", Path(folder, "out.safetensors")),
            ("convert", "--to", "torch", SAMPLES / "legacy.pth", Path(folder, "out.onnx")),
            ("convert", "--max-shard-size", "1K", "--dtype", "float16", SAMPLES / "legacy.pth", Path(folder, "shards")),
            ("convert", "--tied", "once", SAMPLES / "checkpoint.pt", Path(folder, "tied.safetensors")),
            ("convert", "--salvage", ROOT / "corpus/cases/broken/stream-cut.pt", Path(folder, "cut.safetensors")),
            ("diff", SAMPLES / "legacy.pth", Path(folder, "shards")),
            ("dis", SAMPLES / "flagged.pkl"),
        ]
        for command, *words in calls:
            for line in tongs(command, "--json", *words).splitlines():
                yield from (f"json {command} {path}" for path in fields(json.loads(line)))


def tagged_values() -> Iterator[str]:
    """The fields of each kind of object that `show` marks with a `$`. All other keys are the file's own."""
    found: list[str] = []

    def note(value: dict[str, Any]) -> dict[str, Any]:
        if "$" in value:
            found.extend(f"json show {value['$']}.{key}" for key in value if key != "$")
            found.extend(f"json show method.{key}" for method in value.get("methods", {}).values() for key in method)
        return value

    with tempfile.TemporaryDirectory() as folder:
        for index, content in enumerate(RARE):
            Path(folder, str(index)).write_bytes(content)
        for path in *HONEST, *Path(folder).iterdir():
            json.loads(tongs("show", "--json", path) or "null", object_hook=note)
    yield from found


def python_parameters(name: str, given: ast.arguments) -> Iterator[str]:
    """The required ones share a line, so that one more of them is a change and no addition."""
    positional = [a.arg for a in given.posonlyargs + given.args if a.arg != "self"]
    required = positional[: len(positional) - len(given.defaults)]
    for index, default in enumerate(given.defaults, len(required)):
        yield f"{name}({index}: {positional[index]}={ast.unparse(default)})"
    for keyword, fallback in zip(given.kwonlyargs, given.kw_defaults, strict=True):
        if fallback is None:
            required.append(f"{keyword.arg}=")
        else:
            yield f"{name}({keyword.arg}={ast.unparse(fallback)})"
    yield f"{name}({', '.join(required)})"


def python_members(body: list[ast.stmt], owner: str) -> Iterator[str]:
    declared = [node.target for node in body if isinstance(node, ast.AnnAssign) and owner]
    for index, target in enumerate(declared):
        yield f"{owner}{ast.unparse(target)}" + ("" if owner.endswith("Options.") else f" at {index}")
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from python_members(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef) and node.name == "__init__":  # users call none, but read what it sets
            yield from (f"{owner}{name}" for name in re.findall(r"self\.(\w+)(?::.*?)? = ", ast.unparse(node)))
        elif isinstance(node, ast.FunctionDef):
            yield from python_parameters(f"{owner}{node.name}", node.args)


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
    kinds = (constants, layouts, rules, formats, flags, reports, tagged_values, python_names)
    print("\n".join(sorted({name for kind in kinds for name in kind()})))
