"""Checkpoints in several files, inside other files, compressed, and through a pipe."""

import base64
import gzip
import io
import itertools
import json
import lzma
import os
import pickle
import random
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import numpy
import safetensors.torch
import torch
from torch import nn
from torch.distributed.checkpoint.filesystem import SerializationFormat

import two_ranks
from layers import small_network
from multipart import Box, Chunked, save_distributed, save_sharded
from reference import ReferenceTest, named


def random_tiling(pick: random.Random, box: Box, cuts: int) -> list[Box]:
    axis = pick.randrange(len(box))
    start, stop = box[axis]
    if cuts == 0 or stop - start < 2:
        return [box]
    middle = pick.randrange(start + 1, stop)
    halves = ([*box[:axis], ends, *box[axis + 1 :]] for ends in ((start, middle), (middle, stop)))
    return [tile for half in halves for tile in random_tiling(pick, half, cuts - 1)]


class SeveralFiles(ReferenceTest):
    def test_shards(self) -> None:
        state = small_network().state_dict()
        index = save_sharded(self.folder, state, 3)
        self.assert_lists_exactly(index, state)
        self.assert_verdict(index, "safe")

    def test_a_distributed_training_state(self) -> None:
        model = nn.Linear(2, 3)
        optimizer = torch.optim.Adam(model.parameters())
        model(torch.randn(2)).sum().backward()
        optimizer.step()
        state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "step": 7, "none": torch.zeros(0, 2)}
        writers: dict[str, Any] = {"one": {}, "threads": {"thread_count": 3}, "many": {"single_file_per_rank": False}}
        as_safetensors = {"serialization_format": SerializationFormat.SAFETENSORS}
        writers |= {f"{name}-safetensors": options | as_safetensors for name, options in writers.items()}
        for name, options in writers.items():
            with self.subTest(name):
                folder = save_distributed(self.folder / name, state, **options)
                self.assert_lists_exactly(folder, state)
                self.assertEqual(self.shown(folder)["step"], 7)
                self.assert_verdict(folder, "safe")

    def test_each_dtype_of_a_safetensors_slice(self) -> None:
        names = "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64"
        names += " float8_e5m2 float8_e4m3fn"
        state = {name: (torch.rand(2, 3) * 9).to(getattr(torch, name)) for name in names.split()}
        folder = save_distributed(self.folder / "all", state, serialization_format=SerializationFormat.SAFETENSORS)
        self.assert_lists_exactly(folder, state)

    def test_chunks_that_the_safetensors_writer_loses(self) -> None:
        halves = {"w": Chunked(torch.randn(4), [[(0, 2)], [(2, 4)]])}
        folder = save_distributed(self.folder / "lost", halves, serialization_format=SerializationFormat.SAFETENSORS)
        self.assertIn("keeps only the last", self.refusal("ls", folder))

    def test_files_that_an_earlier_save_left(self) -> None:
        save_distributed(self.folder / "twice", {**small_network().state_dict(), "step": 1}, thread_count=3)
        state = small_network().state_dict()
        folder = save_distributed(self.folder / "twice", state)
        self.assertEqual(len(list(folder.glob("*.distcp"))), 3)
        self.assert_lists_exactly(folder, state)
        self.assert_verdict(folder, "safe")

    def test_a_folder_opens_as_its_one_index_or_checkpoint(self) -> None:
        state = small_network().state_dict()
        index = save_sharded(shards := self.folder / "shards", state, 3)
        index.rename(shards / "diffusion_pytorch_model.bin.index.fp16.json")
        torch.save({"step": 1}, shards / "optimizer.pt")
        (single := self.folder / "single").mkdir()
        torch.save(state, single / "weights")
        for folder in (shards, single):
            (folder / "config.json").write_text("{}")
            self.assert_lists_exactly(folder, state)
        (single / "notes.txt").write_bytes(pickle.dumps(os.getcwd, 0))
        self.assert_lists_exactly(single, state)
        self.assertIn("notes.txt", self.tongs("scan", single, exits=[1])[0])
        safetensors.torch.save_file(state, single / "model.safetensors")
        self.assertIn("`model.safetensors` or `weights`", self.refusal("ls", single))

    def test_tensors_in_random_chunks(self) -> None:
        pick = random.Random(0)
        state, chunked = {}, {}
        for name in map(str, range(60)):
            shape = [pick.randint(1, 9) for _ in range(pick.randint(1, 4))]
            state[name] = (torch.randn(shape) * 50).to(pick.choice((torch.int8, torch.half, torch.complex128)))
            tiles = random_tiling(pick, [(0, size) for size in shape], 4)
            chunked[name] = Chunked(state[name], pick.sample(tiles, len(tiles)))
        self.assert_lists_exactly(save_distributed(self.folder / "chunks", chunked), state)

    def test_two_processes(self) -> None:
        folder, on_loopback = self.folder / "ranks", {**os.environ, "GLOO_SOCKET_IFNAME": "lo"}
        ranks = [subprocess.Popen([sys.executable, two_ranks.__file__, rank, folder], env=on_loopback) for rank in "01"]
        for rank in ranks:
            self.addCleanup(rank.kill)
        self.assertEqual([rank.wait(300) for rank in ranks], [0, 0])
        whole = two_ranks.whole_state()
        self.assert_lists_exactly(folder, whole)
        self.assert_verdict(folder, "safe")
        self.assert_lists_exactly(self.folder / "ranks.safetensors", whole)
        first, second = two_ranks.own_state(0), two_ranks.own_state(1)
        apart = self.folder / "ranks.apart"
        self.assert_lists_exactly(apart, {**whole, **second, **first, "__1": {"seed": second["seed"]}})
        self.assertEqual([self.shown(apart)["step"], self.shown(apart)["__1"]["step"]], [0, 1])
        self.assert_verdict(apart, "safe")
        self.assert_drops_nothing(self.folder / "ranks.rank0.pt", whole["rows"][:3])


class Bundles(ReferenceTest):
    def setUp(self) -> None:
        super().setUp()
        self.state = small_network().state_dict()
        self.weights = self.save("weights", self.state).read_bytes()

    def zipped(self, name: str, members: dict[str, Any], method: int = zipfile.ZIP_DEFLATED) -> Path:
        with zipfile.ZipFile(self.folder / name, "w", method) as archive:
            for member, content in members.items():
                archive.writestr(member, content)
        return self.folder / name

    def test_nemo(self) -> None:
        members = {"./model_config.yaml": b"sample_rate: 16000\n", "./model_weights.ckpt": self.weights}
        members["./vocab.txt"] = b"cat\ndog\n##s\n(\n.\n"
        modes: tuple[Any, ...] = ("w:", "w:gz", "w:bz2", "w:xz")
        for mode in modes:
            with tarfile.open(path := self.folder / f"{mode[2:]}.nemo", mode) as archive:
                archive.add(self.folder, ".", recursive=False)
                for name, content in members.items():
                    (header := tarfile.TarInfo(name)).size = len(content)
                    archive.addfile(header, io.BytesIO(content))
            with self.subTest(mode):
                self.assert_lists_exactly(path, {"model_weights.ckpt": self.state})
                self.assert_verdict(path, "safe")

    def test_hard_links(self) -> None:
        names = ("best" * 30, "last.pt")
        os.link(self.write(names[0], self.weights), self.folder / names[1])
        for style in ("gnu", "pax"):
            with self.subTest(style):
                path = self.folder / f"{style}.tar"
                subprocess.run(["tar", "-cf", path, f"--format={style}", "-C", self.folder, *names], check=True)
                with tarfile.open(path) as archive:
                    self.assertTrue(archive.getmember(names[1]).islnk())
                self.assert_lists_exactly(path, dict.fromkeys(names, self.state))
                self.assert_verdict(path, "safe")

    def test_zstd(self) -> None:
        state = {"large": torch.randint(0, 9, (5_000_000,), dtype=torch.int16), **self.state}
        plain = self.save("plain", state)
        for command in (["zstd"], ["zstd", "--long=28", "--no-check"], ["zstd", "--fast=9"], ["pzstd", "-1", "-p2"]):
            with self.subTest(command):
                done = subprocess.run([*command, "-c"], input=plain.read_bytes(), capture_output=True, check=True)
                self.assert_lists_exactly(path := self.write("packed.zst", done.stdout), state)
                self.assert_verdict(path, "safe")

    def test_xz_streams_with_padding(self) -> None:
        for zeros in (4, 36, 100_000):
            with self.subTest(zeros):
                parts = (self.weights[:500], self.weights[500:900], self.weights[900:])
                path = self.write("padded.xz", b"".join(lzma.compress(part) + bytes(zeros) for part in parts))
                self.assertEqual(subprocess.check_output(["xz", "-dc", path]), self.weights)
                self.assert_lists_exactly(path, self.state)
                self.assert_verdict(path, "safe")

    def test_torchserve(self) -> None:
        members = {"MAR-INF/MANIFEST.json": '{"runtime": "python"}', "model.pth": self.weights}
        path = self.zipped("model.mar", {**members, "handler.py": "import torch\n"})
        self.assert_lists_exactly(path, {"model.pth": self.state})
        self.assert_verdict(path, "unknown")

    def test_stable_baselines(self) -> None:
        for held, verdict in ((numpy.zeros(3), "safe"), (Bundles, "unknown")):
            field = {":type:": str(type(held)), ":serialized:": base64.b64encode(pickle.dumps(held)).decode()}
            members = {"data": json.dumps({"_last_obs": field}, indent=4), "policy.pth": self.weights}
            path = self.zipped(f"{verdict}.zip", {**members, "_stable_baselines3_version": "2.3.0"}, zipfile.ZIP_STORED)
            with self.subTest(verdict):
                self.assert_lists_by_name(path, {"policy.pth": self.state})
                self.assert_verdict(path, verdict)

    def test_a_checkpoint_that_was_unzipped_and_zipped_again(self) -> None:
        with zipfile.ZipFile(io.BytesIO(self.weights)) as archive:
            members = {name: archive.read(name) for name in sorted(archive.namelist())}
        path = self.zipped("again.zip", members)
        self.assert_lists_exactly(path, self.state)
        self.assert_verdict(path, "safe")

    def test_a_pipe(self) -> None:
        stream = self.save("weights", self.state, as_zip=False).read_bytes()
        for content in (self.weights, stream, gzip.compress(stream)):
            self.assertEqual(self.listing("/dev/stdin", piped=content), dict(named(self.state)))

    def test_compressed_checkpoints_larger_than_the_budget(self) -> None:
        state = {f"layer{i}": torch.randint(0, 4, (256, 512)).float() for i in range(96)}
        state |= {f"tied{i}": state[f"layer{i}"] for i in (95, 0, 40)} | {"part": state["layer7"][100:]}
        packers: dict[str, Any] = {
            "gz": lambda raw: gzip.compress(raw, 1),
            "xz": lambda raw: lzma.compress(raw, preset=0),
        }
        for (ending, pack), as_zip in itertools.product(packers.items(), (True, False)):
            with self.subTest(ending, as_zip=as_zip):
                path = self.write(f"{as_zip}.{ending}", pack(self.save("large", state, as_zip=as_zip).read_bytes()))
                self.assert_lists_exactly(path, state, "--max-memory", "16M")
                self.tongs("convert", "--force", "--max-memory", "16M", path, out := self.folder / "out.safetensors")
                self.assertEqual(dict(named(safetensors.torch.load_file(out))), dict(named(state)))
