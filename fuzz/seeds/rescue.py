"""Writes to corpus/fuzz/ the first inputs of the targets `rewrite` and `salvage`, and some for `writers`."""

import datetime
import json
import pickle
import struct
import sys
from collections import Counter, deque
from pathlib import Path, PurePosixPath

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("tools/fuzzing", "corpus/writers")]
from rare import conditions  # noqa: E402

import builders as b  # noqa: E402
from seeds import multipart  # noqa: E402
from targets import TARGETS  # noqa: E402

CASTS, FLATTENS = 1, 2
FLIPS, DEFLATES = 1, 2

# Both targets put the pickle in a zip whose storage is named `s`.
WEIGHT = b.tensor(b.storage("s"))
TRANSPOSED = b.tensor(b.storage("s"), shape=(2, 2), stride=(1, 2))
WEIGHTS = b.program(b.mapping(weight=WEIGHT, transposed=TRANSPOSED))


def settings() -> bytes:
    def node(name: str, **state: bytes) -> bytes:
        return b.instance("omegaconf", name) + b.mapping(**state) + b"b"

    sizes = node("ListConfig", _content=b"(" + node("AnyNode", _val=b.blob(b.program(b"N"))) + b"l")
    zoned = pickle.dumps(datetime.datetime(2020, 1, 2, 3, 4, 5, 6, datetime.UTC), 2)[2:-1]
    content = b.mapping(_extra_state=sizes, when=node("UnionNode", _content=node("AnyNode", _val=zoned)))
    return b.program(node("DictConfig", _content=content))


def rewrites() -> dict[str, bytes]:
    values = [datetime.date(2020, 1, 2), PurePosixPath("/a"), Counter("ab"), deque([1j]), {frozenset([1]): 1 << 2100}]
    layer = b.instance("torch.nn.modules.linear", "Linear")
    layer += b.mapping(_parameters=b.mapping(weight=WEIGHT), _buffers=b"}", _modules=b"}") + b"b"
    code = b.call(b.symbol("os", "system"), b.text("true"))
    return {
        "values": pickle.dumps(values, 2),
        "settings": settings(),
        "cast": multipart(conditions(packing=CASTS), WEIGHTS),
        "flat": multipart(conditions(packing=FLATTENS), WEIGHTS),
        "model": b.program(b.mapping(model=layer)),
        "code": b.program(b.mapping(hook=code, weight=WEIGHT, _extra_state=b.blob(b.program(code)))),
    }


def salvages() -> dict[str, bytes]:
    stream = b.torch_stream(b.mapping(weight=b.tensor(b.storage(view=b"N"))))
    header = json.dumps({"weight": {"dtype": "F32", "shape": [4], "data_offsets": [0, 16]}}).encode()
    damaged_zips = {
        f"zip-{packing}-{distance}": multipart(conditions(amount=distance, packing=packing), WEIGHTS)
        for packing in (0, FLIPS, DEFLATES, FLIPS | DEFLATES)
        for distance in (10, 200)
    }
    return {
        **damaged_zips,
        "cut-stream": stream[:-4],
        "cut-safetensors": struct.pack("<Q", len(header)) + header + b.FOUR_FLOATS[:-4],
    }


if __name__ == "__main__":
    shown = {"settings": multipart(conditions(key=b"when"), settings()), "all-settings": settings()}
    for target, inputs in ("rewrite", rewrites()), ("salvage", salvages()), ("writers", shown):
        TARGETS[target].corpus.mkdir(exist_ok=True)
        for name, seed in inputs.items():
            (TARGETS[target].corpus / f"seed-{name}").write_bytes(seed)
