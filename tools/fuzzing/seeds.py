"""Takes the test cases apart into inputs for each target. Given a folder, it writes them there."""

import io
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from targets import ROOT, TARGETS

HONEST = ("samples", "cases/core", "cases/archives", "cases/wild")
HOSTILE = ("cases/scan", "cases/broken", "cases/states")
CUT = b"\n--8<--"

# The first of these records that an archive has decides its target.
MARKERS = {
    "storages": "torch_tar",
    "archive_format": "pt2",
    ".metadata": "distributed",
    "model.json": "model_json",
    ".data/extern_modules": "package",
    "constants.pkl": "script",
    "data.pkl": "torch_zip",
}
STREAM_HEAD = re.compile(rb"\x80\x02\x8a\nl\xfc.*?uu\.", re.DOTALL)
STREAM_KEYS = re.compile(rb"(?<=\.)\x80\x02\]")

Seed = tuple[str, bytes]  # a target, and an input for it


def multipart(parts: dict[str, bytes], first: bytes = b"") -> bytes:
    """As fuzz/support/multipart.h describes it."""
    return first + b"".join(CUT + name.encode() + b"\n" + data for name, data in parts.items())


def folder_records(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def archive_records(data: bytes) -> dict[str, bytes]:
    """Nothing if it is no sound zip or tar."""
    try:
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                small = [info for info in archive.infolist() if info.file_size < 1 << 16]
                return {info.filename.split("/", 1)[-1]: archive.read(info) for info in small}
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            files = {info.name: tar.extractfile(info) for info in tar if info.isfile()}
            return {name: file.read() for name, file in files.items() if file is not None}
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        return {}


def from_npy(data: bytes) -> Iterator[Seed]:
    header, _, rest = data[10:].partition(b"\n")
    yield "npy", multipart({"data": rest}, header.rstrip())
    yield "literal", header.rstrip()


def from_records(records: dict[str, bytes]) -> Iterator[Seed]:
    yield next((target for marker, target in MARKERS.items() if marker in records), "bundle"), multipart(records)
    for name, data in records.items():
        if name.endswith(".py"):
            yield "script_source", data
        elif name.endswith(".json"):
            yield "literal", data
        elif name.endswith(".npy"):
            yield from from_npy(data)


def from_file(path: Path) -> Iterator[Seed]:
    data = path.read_bytes()
    yield "file", data
    yield "writers", data
    yield "rewrite", data
    yield "gate", data
    yield "salvage", data[: len(data) * 3 // 4]
    if records := archive_records(data):
        yield from from_records(records)
    if data.startswith(b"PK"):
        yield "zip", data
    elif data[257:262] == b"ustar":
        yield "tar", data.rstrip(b"\0") + bytes(1536)
    elif (head := STREAM_HEAD.match(data)) and (keys := STREAM_KEYS.search(data, head.end() + 1)):
        parts = {"head": head[0], "object": data[head.end() : keys.start()], "storages": data[keys.start() :]}
        yield "torch_stream", multipart(parts)
    elif path.suffix == ".npy":
        yield from from_npy(data)
    elif path.suffix in (".pkl", ".joblib"):
        yield "pickle" if path.suffix == ".pkl" else "joblib", data


def write_seeds(out: Path, groups: tuple[str, ...] = HONEST + HOSTILE) -> None:
    for name in TARGETS:
        (out / name).mkdir(parents=True, exist_ok=True)
    for group in groups:
        for path in sorted((ROOT / "corpus" / group).iterdir()):
            if path.name == "expected.json" or (path.name == "flagged.pkl" and groups == HONEST):
                continue
            for i, (name, data) in enumerate(from_records(folder_records(path)) if path.is_dir() else from_file(path)):
                if len(data) <= TARGETS[name].longest:
                    (out / name / f"{Path(group).name}-{path.name}-{i}").write_bytes(data)


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
