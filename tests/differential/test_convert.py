"""What convert writes, as the safetensors package and load_state_dict see it."""

import copy
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from torch import distributed, nn
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Replicate, Shard
from torch.testing._internal.distributed.fake_pg import FakeStore

from layers import small_network
from reference import ReferenceTest, named

CASTS = (torch.float32, torch.float16, torch.bfloat16)
FLOAT8 = (torch.float8_e4m3fn, torch.float8_e5m2, torch.float8_e4m3fnuz, torch.float8_e5m2fnuz, torch.float8_e8m0fnu)


def awkward_model() -> Any:
    """Has tied weights, a shared submodule, and tensors that a state dict leaves out."""
    shared = nn.Linear(4, 4)
    parts = {"embed": nn.Embedding(5, 4), "head": nn.Linear(4, 5), "a": shared, "b": shared}
    model = nn.ModuleDict({**parts, "rnn": nn.LSTM(4, 2), "net": small_network()})
    model.head.weight = model.embed.weight
    model.register_buffer("passing", torch.randn(2), persistent=False)
    model.register_buffer("absent", None)
    model.cache = [torch.randn(3)]
    return model


def hard_numbers() -> dict[str, Any]:
    """Every 8-bit and 16-bit pattern, and wider numbers at and beside each tie between two 16-bit ones."""
    patterns = torch.arange(1 << 16).to(torch.int16)
    numbers = {str(dtype): torch.arange(256).to(torch.uint8).view(dtype) for dtype in FLOAT8}
    for narrow in (torch.float16, torch.bfloat16):
        numbers[str(narrow)] = exact = patterns.clone().view(narrow)
        ties = (exact[:-1].double() + exact[1:].double()) / 2
        for wide, bits in ((torch.float32, torch.int32), (torch.float64, torch.int64)):
            numbers[f"{wide} near {narrow}"] = (
                ties.to(wide).view(bits) + torch.tensor([[-1], [0], [1]], dtype=bits)
            ).view(wide)
    numbers["any float32"] = torch.randint(-(1 << 31), 1 << 31, (300, 200), dtype=torch.int32).view(torch.float32).t()
    numbers["any float64"] = torch.randint(-(1 << 63), (1 << 63) - 1, (50_000,)).view(torch.float64)
    numbers["negated"] = torch.randn(9)._neg_view()
    return numbers


class Convert(ReferenceTest):
    def converted(self, path: Path, *flags: object) -> Any:
        self.tongs("convert", "--force", *flags, path, out := self.folder / "out.safetensors")
        with safetensors.safe_open(out, "pt") as file:
            self.assertEqual(file.metadata()["format"], "pt")
        return safetensors.torch.load(out.read_bytes())

    def assert_restores(self, model: Any, state: Any) -> None:
        blank = copy.deepcopy(model)
        for tensor in blank.state_dict().values():
            tensor.fill_(9)
        blank.load_state_dict(state, strict=True)
        self.assertEqual(dict(named(blank.state_dict())), dict(named(model.state_dict())))

    def test_key_gives_a_strict_state_dict(self) -> None:
        model = awkward_model()
        checkpoint = {"epoch": 3, "state_dict": nn.DataParallel(model).state_dict(), "ema": [model.state_dict()]}
        for key in ("state_dict.module", "ema.0"):
            with self.subTest(key):
                self.assert_restores(model, self.converted(self.save("c", checkpoint), "--key", key))

    def test_a_whole_model_gives_a_strict_state_dict(self) -> None:
        model = awkward_model()
        for as_zip in (True, False):
            self.assert_restores(model, self.converted(self.save("m", model, as_zip=as_zip), "--state-dict"))
        path = self.save("c", {"model": nn.DataParallel(model), "epoch": 3})
        self.assert_restores(model, self.converted(path, "--key", "model.module", "--state-dict"))

    def test_a_scripted_model_gives_a_strict_state_dict(self) -> None:
        model = small_network()
        torch.jit.save(torch.jit.script(model), path := self.folder / "script.pt")
        self.assert_restores(model, self.converted(path, "--state-dict"))

    def test_tied_once_is_what_save_model_writes(self) -> None:
        model = awkward_model()
        model.register_buffer("row", model.embed.weight.detach()[1])
        safetensors.torch.save_model(model, str(reference := self.folder / "reference"), {"format": "pt"})
        written = self.converted(self.save("m", model), "--state-dict", "--tied=once")
        self.assertEqual(dict(named(written)), dict(named(safetensors.torch.load_file(reference))))
        out = self.folder / "out.safetensors"
        with safetensors.safe_open(out, "pt") as ours, safetensors.safe_open(reference, "pt") as theirs:
            self.assertEqual(ours.metadata(), theirs.metadata())
        blank = awkward_model()
        blank.register_buffer("row", blank.embed.weight.detach()[1])
        safetensors.torch.load_model(blank, out)
        self.assertEqual(dict(named(blank.state_dict())), dict(named(model.state_dict())))

    def test_only_a_part_of_a_dtensor_gives_a_warning(self) -> None:
        distributed.init_process_group("fake", rank=0, world_size=2, store=FakeStore())
        self.addCleanup(distributed.destroy_process_group)
        mesh = DeviceMesh("cpu", [0, 1])
        for placement, is_part in (Shard(0), True), (Partial(), True), (Replicate(), False):
            path = self.save("rank", {"w": DTensor.from_local(torch.ones(2, 2), mesh, [placement])})
            for to in ("safetensors", "torch"):
                said = self.tongs("convert", "--force", "--to", to, path, self.folder / "out")[1]
                self.assertEqual("warning: 'w._local_tensor' is only one rank's part" in said, is_part, placement)

    def test_every_dtype_that_safetensors_has(self) -> None:
        names = "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 half bfloat16 float double complex64"
        dtypes = [getattr(torch, name) for name in names.split()] + [torch.float8_e4m3fn, torch.float8_e5m2]
        value = {str(dtype): (torch.rand(3, 5) * 9).to(dtype).t() for dtype in dtypes} | {'é\n"': torch.tensor(1)}
        self.assertEqual(dict(named(self.converted(self.save("all", value)))), dict(named(value)))

    def test_casts_are_pytorchs_bit_for_bit(self) -> None:
        numbers, integers = hard_numbers(), torch.arange(5)
        path = self.save("numbers", {**numbers, "integers": integers})
        for dtype in CASTS:
            result = self.converted(path, "--dtype", str(dtype)[6:])
            self.assertEqual(dict(named(result["integers"])), dict(named(integers)))
            for name, source in numbers.items():
                with self.subTest(name, dtype=dtype):
                    got, wanted = result[name], source.resolve_neg().to(dtype)
                    self.assertEqual((got.dtype, got.shape), (dtype, wanted.shape))
                    is_same = (got == wanted) & (got.signbit() == wanted.signbit()) | got.isnan() & wanted.isnan()
                    self.assertEqual(source.double()[~is_same][:5].tolist(), [])
