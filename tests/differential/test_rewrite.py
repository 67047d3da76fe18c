"""What `convert --to torch` writes, as torch.load reads it in safe mode."""

import argparse
import collections
import datetime
import enum
import json
import pathlib
import random
import zipfile
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import nn

from layers import network_input, small_network
from reference import ReferenceTest, named

LEGACY = Path(__file__).resolve().parents[2] / "corpus" / "cases" / "core"


class Phase(enum.Enum):
    TRAIN = "train"


class Settings(dict[str, Any]):
    """Has each value as an entry and as an attribute, as EasyDict does."""

    def __init__(self, **values: Any) -> None:
        super().__init__(values)
        self.__dict__.update(values)


class Marked(torch.Tensor):
    pass


def layout_of(tensor: Any) -> tuple[Any, ...]:
    bits = tensor.requires_grad, tensor.is_conj(), tensor.is_neg()
    return type(tensor), tensor.dtype, tensor.shape, tensor.stride(), tensor.storage_offset(), bits


def random_value(rng: random.Random, made: list[Any], depth: int) -> Any:
    """Plain values that safe mode has, with sharing."""
    leaves = [None, True, rng.getrandbits(rng.choice([7, 15, 31, 32, 63, 64, 900])) * rng.choice([1, -1])]
    leaves += [rng.random(), "é\ud800\x00" * rng.randrange(20), rng.randbytes(rng.randrange(99)), bytearray(b"\xff")]
    leaves += [complex(1, -2), torch.Size([2, 3]), torch.bfloat16, torch.device("cuda", 1), {1, "a", (2, None)}]
    if depth == 0 or rng.random() < 0.3:
        return rng.choice(leaves + made)
    items = [random_value(rng, made, depth - 1) for _ in range(rng.randrange(5))]
    keys = rng.sample([0, -1, 2.5, None, "a", "", b"a", (1, ("b",)), 2**70], len(items))
    entries = list(zip(keys, items, strict=True))
    made.append(rng.choice([items, tuple(items), dict(entries), collections.OrderedDict(entries)]))
    return made[-1]


class Training:
    def __init__(self) -> None:
        self.model = small_network()
        self.optimizer = torch.optim.AdamW(self.model.parameters(), lr=0.1)
        self.schedule = torch.optim.lr_scheduler.MultiStepLR(self.optimizer, [2, 5])

    def run(self, steps: int) -> None:
        for _ in range(steps):
            self.optimizer.zero_grad()
            self.model(network_input()).square().mean().backward()
            self.optimizer.step()
            self.schedule.step()


class Rewrite(ReferenceTest):
    def rewritten(self, path: Path, *flags: object) -> Any:
        self.out = self.folder / "out.pt"
        report = json.loads(self.tongs("convert", "--to=torch", "--json", "--force", *flags, path, self.out)[0])
        self.changes = {change["kind"] for change in report["changes"]}
        self.assert_verdict(self.out, "safe")
        return torch.load(self.out, weights_only=True, mmap=True)

    def assert_same_tensors(self, got: Any, wanted: Any) -> None:
        self.assertEqual(list(named(got)), list(named(wanted)))

    def test_training_resumes_as_if_it_had_never_stopped(self) -> None:
        first = Training()
        first.run(3)
        parts = {name: part.state_dict() for name, part in vars(first).items()}
        extras = {"args": argparse.Namespace(out=pathlib.Path("runs/a")), "best": numpy.float64(0.25)}
        path = self.save("run", {**parts, **extras, "epoch": 3, "rng": torch.get_rng_state()}, as_zip=False, protocol=4)
        first.run(4)

        second = Training()
        saved = self.rewritten(path)
        for name, part in vars(second).items():
            part.load_state_dict(saved[name])
        torch.set_rng_state(saved["rng"])
        second.run(4)
        self.assertEqual((saved["epoch"], saved["args"], saved["best"]), (3, {"out": "runs/a"}, 0.25))
        self.assertEqual(saved["model"]._metadata, parts["model"]._metadata)
        self.assertEqual(second.schedule.state_dict(), first.schedule.state_dict())
        self.assertIs(type(second.schedule.milestones), collections.Counter)
        self.assert_same_tensors(second.model.state_dict(), first.model.state_dict())
        self.assert_same_tensors(second.optimizer.state_dict(), first.optimizer.state_dict())

    def test_views_keep_their_strides_and_their_sharing(self) -> None:
        base, waves = torch.randn(4, 6), torch.randn(3, dtype=torch.complex64)
        value = {"base": base, "again": base, "t": base.t(), "row": base[2], "wide": base[0, :1].expand(9)}
        value |= {"p": nn.Parameter(base[1:]), "frozen": nn.Parameter(waves, False), "conj": waves.conj()}
        value |= {"neg": base._neg_view(), "empty": base[:0], "leaf": torch.ones(()).requires_grad_()}
        for as_zip in (True, False):
            got = self.rewritten(self.save("views", value, as_zip=as_zip))
            self.assertEqual({k: layout_of(t) for k, t in got.items()}, {k: layout_of(t) for k, t in value.items()})
            self.assert_same_tensors(got, value)
            self.assertIs(got["base"], got["again"])
            self.assertEqual(len({t.untyped_storage().data_ptr() for t in got.values()}), 3)
            self.assertEqual(self.changes, set())

    def test_every_dtype(self) -> None:
        names = "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 half bfloat16 float double chalf cfloat cdouble"
        names += " float8_e4m3fn float8_e5m2 float8_e8m0fnu"
        value = {name: (torch.rand(3, 5) * 9).to(getattr(torch, name))[1:].t() for name in names.split()}
        got = self.rewritten(self.save("dtypes", {**value, "meta": torch.empty(2, 3, device="meta").t()}))
        meta = got.pop("meta")
        self.assertEqual((meta.is_meta, meta.shape, meta.stride()), (True, (3, 2), (1, 3)))
        self.assert_same_tensors(got, value)

    def test_a_legacy_view_lies_on_its_roots_storage(self) -> None:
        expected = json.loads((LEGACY / "expected.json").read_text())
        for case in ("tar-view-of-view.pth", "stream-tensor-on-view.pt", "stream-storage-slices.pt"):
            with self.subTest(case):
                got = self.rewritten(LEGACY / case)
                found = dict(named(got))
                for wanted in expected[case]["tensors"]:
                    self.assertEqual(found[wanted["name"]]["crc32"], wanted["crc32"])
                self.assertIn("view", self.changes)
                tensors = dict(got.items() if isinstance(got, dict) else enumerate(got))
                storages = {str(name): tensor.untyped_storage().data_ptr() for name, tensor in tensors.items()}
                for group in expected[case].get("share", [found]):
                    self.assertEqual(len({storages[name] for name in group}), 1)

    def test_sparse_quantized_and_nested_tensors(self) -> None:
        dense = torch.randn(4, 4).relu()
        value = {"coo": dense.to_sparse(), "hybrid": dense.to_sparse(1), "csr": dense.to_sparse_csr()}
        value |= {"csc": dense.to_sparse_csc(), "bsr": dense.to_sparse_bsr(2), "bsc": dense.to_sparse_bsc(2)}
        for dtype in (torch.qint8, torch.quint8, torch.qint32, torch.quint4x2):
            value[str(dtype)] = torch.quantize_per_tensor(dense, 0.1, 2, dtype)
        value["channels"] = torch.quantize_per_channel(dense, torch.rand(4) + 1, torch.arange(4), 1, torch.qint8)
        value["real zeros"] = torch.quantize_per_channel(dense, torch.rand(4) + 1, torch.rand(4), 0, torch.quint8)
        value["nested"] = torch.nested.nested_tensor([dense[:1], dense])
        path = self.save("parts", value)
        got = self.rewritten(path)
        self.assertEqual((self.listing(self.out), self.changes), (self.listing(path), set()))
        self.assert_same_tensors(got.pop("nested").unbind(), value.pop("nested").unbind())
        self.assertTrue(got["coo"].is_coalesced())
        for name, tensor in value.items():
            with self.subTest(name):
                self.assertEqual((got[name].layout, got[name].dtype), (tensor.layout, tensor.dtype))
                resolve = torch.dequantize if tensor.is_quantized else torch.Tensor.to_dense
                self.assertTrue(torch.equal(resolve(got[name]), resolve(tensor)))

    def test_a_state_dict_keeps_a_quantized_buffer_whole(self) -> None:
        model = nn.Linear(2, 2)
        model.register_buffer("q", torch.quantize_per_tensor(torch.ones(2), 0.5, 0, torch.qint8))
        got = self.rewritten(self.save("model", model), "--state-dict")
        self.assertEqual((list(got), got["q"].q_scale()), (list(model.state_dict()), 0.5))

    def test_plain_values_are_unchanged(self) -> None:
        rng = random.Random(0)
        made: list[Any] = []
        value = [random_value(rng, made, 3) for _ in range(300)]
        got = self.rewritten(self.save("plain", value, protocol=4))
        self.assertEqual((got, self.changes), (value, set()))
        self.assertEqual(list(map(type, got)), list(map(type, value)))

    def test_cycles_stay(self) -> None:
        inner: list[Any] = []
        value: dict[str, Any] = {"tuple": (inner,), "owner": argparse.Namespace()}
        inner.append(value["tuple"])
        value["owner"].root = value
        got = self.rewritten(self.save("cycles", value))
        self.assertIs(got["owner"]["root"], got)
        self.assertIs(got["tuple"][0][0][0], got["tuple"][0])

    def test_other_values_become_plain(self) -> None:
        moment = datetime.datetime(2020, 2, 29, 1, 2, 3, 4)
        pairs = [
            (numpy.int16(-3), -3),
            (numpy.str_("a"), "a"),
            (numpy.array(["cat", "é"]), ["cat", "é"]),
            (numpy.array([None, "a"]), [None, "a"]),
            (pathlib.PureWindowsPath("C:/a/b"), "C:\\a\\b"),
            (pathlib.PurePosixPath(), "."),
            (Phase.TRAIN, "train"),
            (torch.__version__, str(torch.__version__)),
            (moment, moment.isoformat()),
            (moment.date(), "2020-02-29"),
            (collections.deque([1], 5), [1]),
            (collections.defaultdict(list, a=[]), {"a": []}),
            (frozenset([1]), {1}),
            ({Phase.TRAIN}, ["train"]),
            (Settings(lr=0.5, name="a"), {"lr": 0.5, "name": "a"}),
            ({"train": 1, Phase.TRAIN: 2}, {"train": 1, "train#2": 2}),
            ({frozenset([7]): 1}, {"0": 1, "keys.0": {7}}),
            (1 << 4000, (1 << 4000).to_bytes(501, "little")),
            (torch.relu, None),
            (nn.ReLU, None),
        ]
        got = self.rewritten(self.save("others", [saved for saved, _ in pairs], protocol=4))
        self.assertEqual(got, [wanted for _, wanted in pairs])

    def test_arrays_become_tensors(self) -> None:
        grid = numpy.arange(12).reshape(3, 4)
        value = {"c": grid, "fortran": numpy.asfortranarray(grid / 2), "big": grid.astype(">u2"), "0-d": numpy.ones(())}
        got = self.rewritten(self.save("arrays", value))
        self.assert_same_tensors(got, value)
        self.assertEqual((got["fortran"].stride(), self.changes), ((1, 3), {"array"}))

    def test_a_model_becomes_a_dict_of_its_tensors(self) -> None:
        shared = nn.Linear(2, 2)
        model = nn.ModuleDict({"net": small_network(), "a": shared, "b": shared})
        wanted = dict(named(model.state_dict()))
        self.assertEqual(dict(named(self.rewritten(self.save("model", model), "--state-dict"))), wanted)
        model.cache = [torch.ones(1)]
        path = self.save("model", {"model": model, "optimizer": torch.optim.SGD(model.parameters())})
        got = self.rewritten(path)
        self.assertEqual(dict(named(got["model"])), wanted | dict(named({"cache.0": model.cache[0]})))
        self.assertIs(got["model"]["a.weight"], got["optimizer"]["param_groups"][0]["params"][-2])
        self.assertEqual(self.listing(self.out), self.listing(path))

    def test_frozen_weights_of_torchscript_join_the_root(self) -> None:
        torch.jit.save(torch.jit.freeze(torch.jit.script(nn.Linear(2, 3).eval())), path := self.folder / "frozen.pt")
        got = dict(named(self.rewritten(path)))
        self.assertEqual((got, len(got)), (self.listing(path), 2))

    def test_attributes_stay_if_they_are_plain_and_their_tensors_in_any_case(self) -> None:
        plain, parameter = torch.ones(2).as_subclass(Marked), nn.Parameter(torch.ones(1))
        plain.tag = {"scale": torch.tensor(2.0)}
        parameter.split = (1, "rows")
        parameter.state = argparse.Namespace(absmax=torch.tensor(3.0))
        got = self.rewritten(self.save("attributes", [plain, parameter]))
        self.assertEqual([vars(tensor) for tensor in got["value"]], [plain.__dict__, {"split": (1, "rows")}])
        self.assertEqual(got["1.state.absmax"], 3)
        self.assertEqual(self.changes, {"subclass", "attribute", "moved", "wrapped"})

    def test_a_cast_keeps_ties(self) -> None:
        weight = torch.randn(300, 500).t()
        value = {"w": weight, "tied": weight.detach(), "steps": torch.arange(3), "epoch": 2}
        got = self.rewritten(self.save("cast", value), "--dtype=bfloat16")
        self.assert_same_tensors(got, {**value, "w": weight.bfloat16(), "tied": weight.bfloat16()})
        self.assertEqual((got["w"].data_ptr(), got["epoch"]), (got["tied"].data_ptr(), 2))

    def test_more_records_than_a_plain_zip_holds(self) -> None:
        value = [numpy.array([i]) for i in range(66_000)]
        self.assertEqual(torch.cat(self.rewritten(self.save("many", value))).tolist(), list(range(66_000)))

    def test_past_4_gib(self) -> None:
        size = 2**32 + 5
        with torch.serialization.skip_data():
            hollow = self.save("hollow", {"large": torch.empty(size, dtype=torch.uint8), "after": torch.empty(3)})
        # Unzipped, the zeros take no room.
        with zipfile.ZipFile(hollow) as archive:
            for entry in archive.infolist():
                record = self.folder / "large" / entry.filename.split("/", 1)[1]
                record.parent.mkdir(parents=True, exist_ok=True)
                with record.open("wb") as file:
                    if record.parent.name == "data":
                        file.seek(entry.file_size - 4)
                        file.write(b"\0\0\x80\x3f")
                    else:
                        file.write(archive.read(entry))
        got = self.rewritten(self.folder / "large")
        self.assertEqual(
            (len(got["large"]), got["large"][-2:].tolist(), got["after"].tolist()), (size, [128, 63], [0, 0, 1])
        )
        with zipfile.ZipFile(self.out) as archive:
            self.assertGreater(archive.getinfo("archive/data/1").header_offset, 2**32)
            self.assertEqual(archive.read("archive/data/1"), got["after"].numpy().tobytes())
