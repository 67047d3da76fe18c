"""Writes to corpus/fuzz/ honest inputs of the kinds that the test cases lack. Run it with a Python that has PyTorch."""

import base64
import io
import json
import pickle
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import joblib
import numpy
import safetensors.numpy
import torch
import torch.distributed.checkpoint

sys.path.insert(0, str(Path(__file__).parents[2] / "tools" / "fuzzing"))
from seeds import archive_records, folder_records, multipart
from targets import TARGETS

Seeds = Iterator[tuple[str, str, bytes]]  # a target, a name and an input


def written(write: Any) -> bytes:
    out = io.BytesIO()
    write(out)
    return out.getvalue()


def saved(value: object, **options: bool) -> bytes:
    return written(lambda out: torch.save(value, out, **options))


def distributed() -> Seeds:
    """One process writes each tensor whole, so four of its tensors are then described as the chunks of one."""
    whole = torch.arange(24.0).reshape(4, 6)
    corners = {"a": (0, 0), "b": (0, 3), "c": (2, 0), "d": (2, 3)}
    state = {name: whole[row : row + 2, column : column + 3].clone() for name, (row, column) in corners.items()}
    with tempfile.TemporaryDirectory() as folder:
        torch.distributed.checkpoint.save({**state, "step": 7}, checkpoint_id=folder, no_dist=True)
        records = folder_records(Path(folder))
    metadata = pickle.loads(records[".metadata"])
    metadata.storage_meta = metadata.planner_data = None
    yield "distributed", "whole", multipart({**records, ".metadata": pickle.dumps(metadata, 2)})
    for index in [index for index in metadata.storage_data if index.fqn in corners]:
        metadata.storage_data[type(index)("w", corners[index.fqn])] = metadata.storage_data.pop(index)
        metadata.state_dict_metadata["w"] = metadata.state_dict_metadata.pop(index.fqn)
    metadata.state_dict_metadata["w"].size = whole.shape
    yield "distributed", "chunks", multipart({**records, ".metadata": pickle.dumps(metadata, 2)})


def exported() -> Seeds:
    model = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.BatchNorm1d(2, affine=False)).eval()
    records = archive_records(
        written(lambda out: torch.export.save(torch.export.export(model, (torch.ones(1, 2),)), out))
    )
    kept = {name: data for name, data in records.items() if not name.startswith(("models/", "data/sample_inputs/"))}
    yield "pt2", "linear", multipart(kept)
    yield "pt2", "state-dict", multipart({"data/weights/other.pt": saved({"w": torch.ones(2)})})
    config = {"config": {"w": {"path_name": "w", "use_pickle": True}}}
    yield "pt2", "pickled", multipart({"data/weights/w": saved(torch.ones(2))}, json.dumps(config).encode())


def sharded() -> Seeds:
    index = json.dumps({"metadata": {"total_size": 16}, "weight_map": {"a": "1.bin", "b": "2.bin"}}).encode()
    second = saved({"b": torch.ones(2)}, _use_new_zipfile_serialization=False)
    yield "shard_index", "two", multipart({"1.bin": saved({"a": torch.ones(2)}), "2.bin": second}, index)
    shards = {f"{i + 1}.bin": safetensors.numpy.save({name: numpy.ones(2)}) for i, name in enumerate("ab")}
    yield "shard_index", "safetensors", multipart(shards, index)


def arrays() -> Seeds:
    values = {
        "fortran": numpy.asfortranarray(numpy.arange(6, dtype=">i2").reshape(2, 3)),
        "objects": numpy.array([1, "a"], dtype=object),
        "records": numpy.zeros(2, dtype=[("a", "<f4", (2,)), ("b", [("c", "<M8[ns]"), ("d", "<U2")])]),
    }
    for name, array in values.items():
        header, _, data = written(lambda out, array=array: numpy.save(out, array))[10:].partition(b"\n")
        yield "npy", name, multipart({"data": data}, header.rstrip())
        yield "joblib", name, written(lambda out, array=array: joblib.dump([array, array[:1]], out, protocol=2))
        yield "pickle", name, pickle.dumps(array, 2)


def texts() -> Seeds:
    data = {"space": {":type:": "Box", ":serialized:": base64.b64encode(pickle.dumps({"low": 0.5})).decode()}}
    yield "json", "stable-baselines", json.dumps(data).encode()
    header, brace, weights = safetensors.numpy.save({"w": numpy.ones(2)}, {"format": "pt"})[8:].rpartition(b"}")
    yield "json", "safetensors", multipart({"data": weights.lstrip()}, header + brace)
    yield "literal", "json", json.dumps({"a": [1, -2.5e3, None, True], "\u00e9\U0001f600\n": {}}).encode()
    yield "policy", "rules", b"# ours\nallow m.*\nallow m.f\r\ndeny numpy.load # never\n"
    yield "policy", "packages", b"instantiate m.C\nallow m.**\nInstantiate m.C.D\ndeny numpy.**\n"


if __name__ == "__main__":
    torch.manual_seed(0)
    for writer in distributed, exported, sharded, arrays, texts:
        for target, seed_name, seed in writer():
            (TARGETS[target].corpus / f"honest-{seed_name}").write_bytes(seed)
