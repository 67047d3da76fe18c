"""One of two processes that save a sharded state together. Usage: two_ranks.py RANK FOLDER"""

import sys
from typing import Any

import torch
import torch.distributed as dist
import torch.distributed.checkpoint as dcp
from torch.distributed.checkpoint.filesystem import SerializationFormat


def whole_state() -> dict[str, Any]:
    torch.manual_seed(0)
    return {"rows": torch.randn(5, 3), "columns": torch.randn(2, 7).bfloat16(), "short": torch.randn(1, 2)}


def own_state(rank: int) -> dict[str, Any]:
    return {"seed": torch.full((2,), rank), "step": rank, "none": torch.zeros(0), f"only{rank}": torch.ones(1)}


def safetensors_writer(folder: str) -> Any:
    return dcp.FileSystemWriter(folder, serialization_format=SerializationFormat.SAFETENSORS)


def main(rank: int, folder: str) -> None:
    from torch.distributed.tensor import Shard, distribute_tensor, init_device_mesh

    dist.init_process_group("gloo", init_method=f"file://{folder}.meeting", rank=rank, world_size=2)
    mesh = init_device_mesh("cpu", (2,))
    state = {name: distribute_tensor(t, mesh, [Shard(int(name == "columns"))]) for name, t in whole_state().items()}
    dcp.save(state, checkpoint_id=folder)
    dcp.save(state, storage_writer=safetensors_writer(f"{folder}.safetensors"))
    dcp.save(state | own_state(rank), checkpoint_id=f"{folder}.apart", use_collectives=False)
    torch.save(state, f"{folder}.rank{rank}.pt")
    dist.destroy_process_group()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
