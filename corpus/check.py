#!/usr/bin/env python3
"""Runs the tongs command over the cases, and compares its answers with each group's expected.json."""

import argparse
import contextlib
import json
import os
import re
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

SECONDS, BUDGET, PEAK_MIB = 5, "64M", 96
EXIT_FOR = {"safe": 0, "unknown": 1, "dangerous": 1, "invalid": 2}
STEERS_A_TERMINAL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
OPTIONAL_MAGICS = (b"\xfd7zXZ", b"\x5d\0\0", b"BZh", b"\x04\x22\x4d\x18")
SAFETENSORS = {
    "float64": "F64", "float32": "F32", "float16": "F16", "bfloat16": "BF16", "complex64": "C64", "bool": "BOOL",
    "int64": "I64", "int32": "I32", "int16": "I16", "int8": "I8",
    "uint64": "U64", "uint32": "U32", "uint16": "U16", "uint8": "U8",
    "float8_e4m3fn": "F8_E4M3", "float8_e5m2": "F8_E5M2",
}  # fmt: skip

Expectation = dict[str, Any]


class Wrong(Exception):
    """The command's answer is not the expected one."""


def require(holds: object, message: str) -> None:
    if not holds:
        raise Wrong(message)


def refuse_constant(word: str) -> NoReturn:
    raise Wrong(f"{word} is not JSON")


class Outcome(NamedTuple):
    status: int
    printed: str
    said: str


@dataclass
class Command:
    path: str
    instrumented: bool

    def set_limits(self) -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (256 << 20, 256 << 20))
        seconds = SECONDS * (10 if self.instrumented else 1)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if not self.instrumented:
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

    def run(self, verb: str, *words: str | Path, exits: Collection[int] = (0,)) -> Outcome:
        """Runs it, and makes sure of a clean exit, bounded memory and harmless text."""
        line = ["timeout", str(SECONDS * 20), self.path, verb, "--max-memory", BUDGET, *words]
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            child = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=out, stderr=err, preexec_fn=self.set_limits)
            _, ending, usage = os.wait4(child.pid, 0)
            child.returncode = status = os.waitstatus_to_exitcode(ending)
            require(out.tell() + err.tell() < 32 << 20, f"{verb} printed more than 32 MiB")
            out.seek(0)
            err.seek(0)
            printed, said = out.read().decode(), err.read().decode()
        require(status in exits, f"{verb} ended with {status}: {said.strip()[:160]!r}")
        require("Sanitizer" not in said and "runtime error:" not in said, f"{verb}: sanitizer report")
        peak = usage.ru_maxrss >> 10
        require(self.instrumented or peak < PEAK_MIB, f"{verb} peaked at {peak} MiB")
        require(not STEERS_A_TERMINAL.search(printed + said), f"{verb} printed a control character from the file")
        return Outcome(status, printed, said)

    def answer(self, verb: str, *words: str | Path) -> Any:
        return json.loads(self.run(verb, "--json", *words).printed, parse_constant=refuse_constant)


def check_scan(tongs: Command, path: Path, want: Expectation) -> None:
    allow = ["--allow", want["allow"]] if "allow" in want else []
    status, printed, _ = tongs.run("scan", "--json", *allow, path, exits=(0, 1, 2))
    report = json.loads(printed)
    verdict = report["verdict"]
    require(verdict in want["verdict"], f"verdict {verdict}, wanted {' or '.join(want['verdict'])}")
    require(status == EXIT_FOR[verdict], f"exit {status} with verdict {verdict}")
    require(verdict == "safe" or any(f["message"] for f in report["findings"]), "a verdict without a finding")
    rules = {finding["rule"] for finding in report["findings"]}
    require("rule" not in want or want["rule"] in rules, f"rules {sorted(rules)} lack {want.get('rule')}")
    imports = {f"{i['module']}.{i['name']}" for i in report["imports"]}
    require(imports >= set(want.get("imports", ())), f"imports {sorted(imports)} lack some of {want.get('imports')}")


def check_tensors(tongs: Command, path: Path, want: Expectation) -> None:
    listing = tongs.answer("ls", "--checksum", path)
    got, wanted = listing["tensors"], want["tensors"]
    require(listing["format"] == want.get("format", listing["format"]), f"format {listing['format']}")
    named = {t["name"]: t for t in got}
    require(len(named) == len(got), "two tensors have one name")
    for tensor in wanted:
        candidates = [named.get(tensor["name"], {})] if "name" in tensor else got
        require(any(tensor.items() <= c.items() for c in candidates), f"wanted {tensor}, got {candidates[:2]}")
    require(not want.get("exact") or len(got) == len(wanted), f"{len(got)} tensors, wanted {len(wanted)}")
    for group in want.get("share", ()):
        sharing = {t["name"] for t in got if t["storage"] == named[group[0]]["storage"]}
        require(sharing == set(group), f"exactly {group} must share one root storage")


def check_convert(tongs: Command, path: Path, want: Expectation) -> None:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.safetensors")
        tongs.run("convert", path, out)
        raw = out.read_bytes()
    start = 8 + struct.unpack_from("<Q", raw)[0]
    header, data = json.loads(raw[8:start]), raw[start:]
    header.pop("__metadata__", None)
    ends = [0, *(end for span in sorted(t["data_offsets"] for t in header.values()) for end in span), len(data)]
    require(ends[::2] == ends[1::2], "safetensors data has a gap or an overlap")
    got = {
        name: (t["dtype"], t["shape"], f"{zlib.crc32(data[slice(*t['data_offsets'])]):08x}")
        for name, t in header.items()
    }
    for t in want["tensors"]:
        candidates = [got.get(t["name"])] if "name" in t else got.values()
        require((SAFETENSORS[t["dtype"]], t["shape"], t["crc32"]) in candidates, f"converted file lacks {t}")


def check_values(tongs: Command, path: Path, want: Expectation) -> None:
    tree = tongs.answer("show", path)
    for steps, value in want.get("values", ()):
        found = tree
        for step in steps:
            found = found[step]
        require(json.dumps(found) == json.dumps(value), f"{steps} is {found!r:.80}, wanted {value!r:.80}")
    for needle in want.get("shows", ()):
        require(needle in json.dumps(tree), f"show lacks {needle!r}")


def check_graph(tongs: Command, path: Path, want: Expectation) -> None:
    want = want["graph"]
    graph = tongs.answer("graph", *(["--only", want["only"]] if "only" in want else []), path)
    kind = {node["id"]: node["class"] for node in graph["nodes"]}
    edges = sorted({(kind[edge["from"]], kind[edge["to"]]) for edge in graph["edges"]})
    require("edges" not in want or edges == sorted(map(tuple, want["edges"])), f"edges {edges}")
    for name, methods in want.get("methods", {}).items():
        found = any(node["class"] == name and set(node["methods"]) >= set(methods) for node in graph["nodes"])
        require(found, f"methods of {name}")


def check_records(tongs: Command, path: Path, want: Expectation) -> None:
    listed = {record["name"] for record in tongs.answer("records", path)["records"]}
    for name, content in want["records"].items():
        require(name in listed and tongs.run("cat", path, name).printed == content, f"record {name}")


def check_refused(tongs: Command, path: Path, want: Expectation) -> None:
    said = tongs.run("ls", "--checksum", path, exits=(2,)).said.replace(str(path), "").replace(path.name, "")
    cause = want["refused"]
    require(len(said) > 20 and cause in said.lower(), f"the message must name {cause or 'a cause'!r}: {said!r}")
    with tempfile.TemporaryDirectory() as folder:
        tongs.run("convert", path, Path(folder, "out.safetensors"), exits=(2,))
        require(not os.listdir(folder), "a failed convert left a file")


def check_survives(tongs: Command, path: Path, _want: Expectation) -> None:
    for verb in ("scan", "ls", "show", "graph"):
        tongs.run(verb, path, exits=(0, 1, 2))
        status, printed, _ = tongs.run(verb, "--json", path, exits=(0, 1, 2))
        if status != 2:
            with contextlib.suppress(RecursionError):
                json.loads(printed, parse_int=str)
    tongs.run("ls", "--checksum", path, exits=(0, 2))
    with tempfile.TemporaryDirectory() as folder:
        tongs.run("convert", path, Path(folder, "out.safetensors"), exits=(0, 2))


# The key in expected.json that calls for each check.
CHECKS: dict[str, Callable[[Command, Path, Expectation], None]] = {
    "verdict": check_scan,
    "tensors": check_tensors,
    "convert": check_convert,
    "values": check_values,
    "shows": check_values,
    "graph": check_graph,
    "records": check_records,
    "refused": check_refused,
    "survive": check_survives,
}


def needs_optional_library(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(OPTIONAL_MAGICS)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tongs", help="the built command")
    parser.add_argument("groups", nargs="*", help="folders under cases/, or GROUP/FILE (default: all)")
    parser.add_argument("--cases", type=Path, default=Path(__file__).resolve().parent / "cases")
    parser.add_argument("--instrumented", action="store_true", help="sanitized or emulated: no cap on memory")
    parser.add_argument("--zlib-only", action="store_true", help="files that need another library must be refused")
    return parser.parse_intermixed_args()


def main() -> int:
    options = parse_arguments()
    tongs = Command(options.tongs, options.instrumented)
    passed = failed = 0
    for selection in options.groups or sorted(os.listdir(options.cases)):
        group, _, only = selection.partition("/")
        book = json.loads((options.cases / group / "expected.json").read_text())
        for file in [only] if only else book:
            path, want = options.cases / group / file, book[file]
            if options.zlib_only and needs_optional_library(path):
                want = {"verdict": ["invalid"], "refused": ""}
            checks = dict.fromkeys(check for key, check in CHECKS.items() if key in want)
            try:
                require(checks, "nothing is expected of it")
                for check in checks:
                    check(tongs, path, want)
                passed += 1
            except (Wrong, ValueError, LookupError, TypeError, OSError, struct.error) as problem:
                failed += 1
                print(f"{group}/{file}: {problem if isinstance(problem, Wrong) else repr(problem)}"[:400])
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
