"""Cases in several files, and others that a current PyTorch and joblib export."""

import io
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import joblib
import numpy
import torch
from torch import nn
from torch.ao import quantization

import models
from answers import describe
from builders import drop_debug_records
from casebook import ROOT, SAFE, UNKNOWN, case
from multipart import INDEX, Box, Chunked, save_distributed, save_sharded

torch.manual_seed(0)
shutil.rmtree(ROOT / "exports", ignore_errors=True)


def listed(tensors: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [{"name": name, **describe(tensor)} for name, tensor in tensors.items()]


def whole(name: str, tensors: Mapping[str, Any], data: bytes | None = None, **expected: Any) -> Path:
    """A case that holds exactly `tensors`."""
    expected = {"verdict": SAFE, "exact": True, "convert": True, **expected}
    return Path(case("exports/" + name, data, tensors=listed(tensors), **expected))


def damaged(name: str, cause: str) -> Path:
    """A case that must be refused, with `cause` in the message."""
    return Path(case("exports/" + name, verdict=["invalid"], refused=cause))


def save_script(script: Any, path: Path) -> None:
    script.save(str(path))
    drop_debug_records(str(path))


state = models.Net().state_dict()

# Shards
save_sharded(whole(f"sharded/{INDEX}", state, format="sharded").parent, state, 2)
lost = "pytorch_model-00002-of-00002.bin"
save_sharded(damaged(f"shard-missing/{INDEX}", lost).parent, state, 2).with_name(lost).unlink()

# Distributed checkpoints
table = torch.randn(4, 6)
left: Box = [(0, 4), (0, 2)]
upper: Box = [(0, 1), (2, 6)]
lower: Box = [(1, 4), (2, 6)]
folder = whole(
    "distributed",
    {"model.table": table, "model.steps": state["steps"]},
    format="torch-distributed",
    values=[[["epoch"], 3]],
)
parts = {"model": {"table": Chunked(table, [lower, left, upper]), "steps": state["steps"]}, "epoch": 3}
save_distributed(folder, parts, thread_count=2)
save_distributed(damaged("distributed-gap", "[0, 2]"), {"table": Chunked(table, [left, lower])})
# These hold as many elements as the whole.
save_distributed(damaged("distributed-overlap", "[1, 1]"), {"table": Chunked(table, [left, upper, [(1, 4), (1, 5)]])})
lost = "__0_1.distcp"
folder = damaged("distributed-file-missing", lost)
(save_distributed(folder, {"table": Chunked(table, [left, upper, lower])}, thread_count=2) / lost).unlink()

# .pt2
model = nn.Sequential(nn.Linear(3, 2))
model.register_buffer("view", table.t()[1:, ::2])
model.register_buffer("narrow", table.bfloat16())
model.register_buffer("passing", torch.arange(3), persistent=False)
program = torch.export.export(model, (torch.randn(1, 3),))
for node in program.graph.nodes:
    node.meta.pop("stack_trace", None)  # it holds the paths of source files
torch.export.save(program, exported := io.BytesIO())
whole("model.pt2", {**model.state_dict(), "passing": model.passing}, exported.getvalue(), format="pt2", verdict=UNKNOWN)

# joblib
arrays = {"weights": numpy.asfortranarray(table.numpy()), "counts": numpy.arange(500, dtype=">i4")}
for compressor in ("lz4", "lzma"):
    joblib.dump(arrays, whole(f"joblib.{compressor}", arrays, format="joblib"), compress=compressor)
labelled = {"first": numpy.arange(3.0), "labels": numpy.array(["cat", "dog"], object), "last": numpy.ones(2)}
numeric = {name: labelled[name] for name in ("first", "last")}
joblib.dump(labelled, whole("joblib-labels.joblib", numeric, format="joblib", shows=["cat", "dog"]))

# TorchScript. A trace also saves its inputs, with empty records for their data.
traced = torch.jit.trace(model := nn.Sequential(nn.Linear(3, 2), nn.ReLU()), torch.randn(1, 3))
save_script(traced, whole("script-traced-inputs.pt", model.state_dict(), format="torchscript"))

model = nn.Sequential(quantization.QuantStub(), nn.Conv2d(1, 2, 2), nn.Flatten(), nn.Linear(2, 3)).eval()
model.qconfig = quantization.get_default_qconfig()
quantization.prepare(model, inplace=True)(torch.randn(4, 1, 2, 2))
model = quantization.convert(model)
packed = [(layer.weight(), layer.weight().q_per_channel_scales(), layer.bias()) for layer in (model[1], model[3])]
path = case(
    "exports/script-quantized.pt",
    format="torchscript",
    verdict=UNKNOWN,
    tensors=[describe(tensor) for tensors in packed for tensor in tensors],
)
save_script(torch.jit.script(model), Path(path))
