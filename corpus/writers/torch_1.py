"""Cases written by PyTorch 1.1 and by 1.9; run once under each."""

import io
import zlib
from typing import Any, Dict, List

import torch

import models
from builders import (
    drop_debug_records,
)
from casebook import case

torch.manual_seed(0)
version = ".".join(torch.__version__.split(".")[:2])
net = models.Net()
out = io.BytesIO()
torch.save(net.state_dict(), out)
case(f"core/torch-{version}-state-dict.pt", out.getvalue(), oracle=True, exact=True, convert=True, verdict=["safe"])
out = io.BytesIO()
torch.save(net, out)
case(
    f"core/torch-{version}-whole-model.pt",
    out.getvalue(),
    oracle=True,
    exact=True,
    verdict=["unknown"],
    imports=["models.Net"],
)


def listed(name: str, value: torch.Tensor, role: str) -> Dict[str, Any]:
    return {
        "name": name,
        "role": role,
        "dtype": str(value.dtype)[6:],
        "shape": list(value.shape),
        "crc32": f"{zlib.crc32(value.detach().numpy().tobytes()):08x}",
    }


def state(module: torch.nn.Module) -> List[Dict[str, Any]]:
    parameters = dict(module.named_parameters())
    return [listed(n, t, "parameter" if n in parameters else "buffer") for n, t in module.state_dict().items()]


traced = torch.jit.trace(net, torch.ones(3))
path = case(
    f"archives/torch-{version}-traced.pt", format="torchscript", verdict=["safe"], tensors=state(net), convert=True
)
traced.save(path)

if version == "1.1":

    class Attributes(torch.jit.ScriptModule):
        def __init__(self) -> None:
            super().__init__()
            self.weight = torch.nn.Parameter(torch.ones(2))
            self.sizes = torch.jit.Attribute([31337, -3], List[int])
            self.lookup = torch.jit.Attribute({"kept-as-attribute": torch.arange(3.0)}, Dict[str, torch.Tensor])

        @torch.jit.script_method
        def forward(self, x: torch.Tensor) -> torch.Tensor:
            return x * self.weight + self.sizes[0]

    table = listed("lookup.kept-as-attribute", torch.arange(3.0), "")
    del table["role"]
    Attributes().save(
        case(
            "archives/torch-1.1-attributes.pt",
            format="torchscript",
            verdict=["safe"],
            shows=["[31337, -3]"],
            tensors=[listed("weight", torch.ones(2), "parameter"), table],
        )
    )
else:
    from torch.package import PackageExporter

    drop_debug_records(path)
    with PackageExporter(
        case("archives/torch-1.9-package.pt", format="torch-package", oracle=True, exact=True, verdict=["unknown"]),
        verbose=False,
    ) as exporter:
        exporter.intern("models")
        exporter.extern("**")
        exporter.save_pickle("model", "model.pkl", net)
