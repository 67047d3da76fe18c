"""Writes checkpoints that lie in several files. The differential tests use it too."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import torch
import torch.distributed.checkpoint as dcp
from torch.distributed.checkpoint import default_planner
from torch.distributed.checkpoint.metadata import ChunkStorageMetadata, MetadataIndex, TensorProperties
from torch.distributed.checkpoint.planner import TensorWriteData, WriteItem, WriteItemType

INDEX = "pytorch_model.bin.index.json"

Box = Sequence[tuple[int, int]]  # the start and stop in each dimension


def save_sharded(folder: Path, state: Mapping[str, Any], count: int) -> Path:
    """Lays out shards as transformers does, and returns the index."""
    folder.mkdir(parents=True, exist_ok=True)
    files = {key: f"pytorch_model-{1 + i * count // len(state):05}-of-{count:05}.bin" for i, key in enumerate(state)}
    for file in set(files.values()):
        torch.save({key: state[key] for key in state if files[key] == file}, folder / file)
    index = {"metadata": {"total_size": sum(tensor.nbytes for tensor in state.values())}, "weight_map": files}
    (folder / INDEX).write_text(json.dumps(index, indent=2, sort_keys=True) + "\n")
    return folder / INDEX


class Chunked:
    """A tensor that torch.distributed.checkpoint saves as the given boxes, as if each were on a rank of its own."""

    def __init__(self, whole: Any, boxes: Sequence[Box]) -> None:
        self.whole = whole
        self.chunks = {
            torch.Size(start for start, _ in box): whole[tuple(slice(*ends) for ends in box)].clone() for box in boxes
        }

    def __create_chunk_list__(self) -> list[Any]:
        return [ChunkStorageMetadata(corner, chunk.shape) for corner, chunk in self.chunks.items()]

    def __create_write_items__(self, name: str, _self: object) -> list[Any]:
        properties = TensorProperties.create_from_tensor(self.whole)
        return [
            WriteItem(
                MetadataIndex(name, chunk.offsets),
                WriteItemType.SHARD,
                tensor_data=TensorWriteData(chunk, properties, self.whole.shape),
            )
            for chunk in self.__create_chunk_list__()
        ]

    def __get_tensor_shard__(self, index: Any) -> Any:
        return self.chunks[index.offset]


class ChunkPlanner(dcp.DefaultSavePlanner):
    def lookup_object(self, index: Any) -> Any:
        found = self.state_dict[index.fqn]
        return found.__get_tensor_shard__(index) if isinstance(found, Chunked) else found


def save_distributed(folder: Path, state: Mapping[str, Any], **options: Any) -> Path:
    """Does not validate the plan, so that chunks may overlap or leave a gap."""
    with (
        contextlib.chdir(folder.parent),  # the metadata holds the path
        mock.patch.object(default_planner, "_validate_global_plan", lambda *_: []),
    ):
        dcp.save(
            state, storage_writer=dcp.FileSystemWriter(folder.name, **options), planner=ChunkPlanner(), no_dist=True
        )
    return folder
