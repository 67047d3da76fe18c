"""`convert`'s shards, ties, choice of tensors, kept values and warnings."""

import fnmatch
import itertools
import json
import os
import resource
import signal
import struct
import subprocess
import time
from pathlib import Path
from typing import Any

from support import (
    CASES,
    DANGEROUS_PICKLE,
    HOSTILE,
    SAFE_PICKLE,
    TONGS,
    CommandTest,
    View,
    floats,
    unix_only,
    write_checkpoint,
)

INDEX = "model.safetensors.index.json"


def header_of(path: Path) -> Any:
    """Each tensor's entry is replaced by its bytes."""
    raw = path.read_bytes()
    start = 8 + struct.unpack_from("<Q", raw)[0]
    header = json.loads(raw[8:start])
    return {k: v if k == "__metadata__" else raw[start:][slice(*v["data_offsets"])] for k, v in header.items()}


class Publishing(CommandTest):
    def checkpoint(self, **contents: bytes) -> Path:
        entries = {name: View(str(i), [len(content) // 4]) for i, (name, content) in enumerate(contents.items())}
        return write_checkpoint(self.folder / "in.pt", entries, {str(i): c for i, c in enumerate(contents.values())})

    def shards(self) -> list[dict[str, bytes]]:
        index = json.loads((self.folder / "out" / INDEX).read_text())
        files = {path.name: header_of(path) for path in sorted((self.folder / "out").glob("*.safetensors"))}
        self.assertEqual(list(files), [f"model-{i + 1:05}-of-{len(files):05}.safetensors" for i in range(len(files))])
        for tensors in files.values():
            self.assertEqual(tensors.pop("__metadata__")["format"], "pt")
        self.assertEqual(index["weight_map"], {name: file for file, tensors in files.items() for name in tensors})
        size = sum(len(content) for tensors in files.values() for content in tensors.values())
        self.assertEqual(index["metadata"], {"total_size": size})
        return list(files.values())

    def test_shards_are_filled_in_order_and_a_large_tensor_is_alone(self) -> None:
        a, b, c, d = floats(1), floats(2, 3), floats(4, 5, 6, 7), floats(8)
        report = self.answer("convert", "--max-shard-size=12", self.checkpoint(a=a, b=b, c=c, d=d), "out/")
        self.assertEqual(self.shards(), [{"a": a, "b": b}, {"c": c}, {"d": d}])
        self.assertEqual(sorted(os.listdir(self.folder / "out")), [*report["shards"], INDEX])
        self.assertEqual(report["bytes"], sum(path.stat().st_size for path in (self.folder / "out").iterdir()))

    def test_there_may_be_more_shards_than_open_files(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16))

        contents = {f"w{i}": floats(i) for i in range(40)}
        self.output("convert", "--max-shard-size=1", self.checkpoint(**contents), "out", preexec_fn=limit_files)
        self.assertEqual(self.shards(), [{name: content} for name, content in contents.items()])

    def test_force_replaces_older_shards_and_nothing_else(self) -> None:
        path = self.checkpoint(a=floats(1), b=floats(2))
        (self.folder / "out").mkdir()
        self.output("convert", "--max-shard-size=4", path, "out")
        config = self.write("out/config.json", b"{}")
        self.assertIn("--force", self.refusal("convert", "--max-shard-size=8", path, "out"))
        self.assertIn(
            "CRC", self.refusal("convert", "--force", "--max-shard-size=8", CASES / "broken/zip-flipped-bit.pt", "out")
        )
        self.assertEqual(len(self.shards()), 2)
        self.output("convert", "--force", "--max-shard-size=8", path, "out")
        self.assertEqual((len(self.shards()), len(os.listdir(config.parent)), config.read_bytes()), (1, 3, b"{}"))

    def test_shards_spare_the_input_and_refuse_to_be_shadowed(self) -> None:
        path = self.checkpoint(a=floats(1))
        self.assertIn(
            "not a folder", self.refusal("convert", "--force", "--max-shard-size=8", path, self.write("file", b""))
        )
        inside = self.write("out/model-00001-of-00009.safetensors", path.read_bytes())
        self.assertIn("input", self.refusal("convert", "--force", "--max-shard-size=8", inside, "out"))
        self.write("out/model.safetensors", b"")
        self.assertIn("in place of the shards", self.refusal("convert", "--force", "--max-shard-size=8", path, "out"))

    def test_a_failure_leaves_no_folder(self) -> None:
        self.assertIn("CRC", self.refusal("convert", "--max-shard-size=8", CASES / "broken/zip-flipped-bit.pt", "out"))
        self.assertEqual(os.listdir(self.folder), [])

    @unix_only
    def test_a_signal_leaves_no_folder(self) -> None:
        entries = {name: View("0", [12000000, 2], [0, 1]) for name in "ab"}
        path = write_checkpoint(self.folder / "in.pt", entries, {"0": floats(1, 2)})
        with subprocess.Popen([TONGS, "convert", "--max-shard-size=1M", path, "out"], cwd=self.folder) as child:
            while True:
                child.send_signal(signal.SIGSTOP)
                self.assertTrue(os.WIFSTOPPED(os.waitpid(child.pid, os.WUNTRACED)[1]))
                is_midway = any(self.folder.glob(f".tongs-*/{INDEX}"))
                if is_midway:
                    child.send_signal(signal.SIGTERM)
                child.send_signal(signal.SIGCONT)
                if is_midway:
                    break
                time.sleep(0.0005)
        self.assertEqual((child.returncode, os.listdir(self.folder)), (-signal.SIGTERM, ["in.pt"]))

    def test_ties_follow_save_model_in_a_file_and_save_pretrained_in_shards(self) -> None:
        entries = {"z": View("0", [2]), "a": View("0", [2]), "part": View("0", [1]), "other": View("1", [2])}
        both = floats(1, 2)
        path = write_checkpoint(self.folder / "in.pt", entries, {"0": both, "1": both})
        self.assertEqual(self.answer("convert", "--tied=once", path, "one")["tied"], {"z": "a", "part": "a"})
        metadata = {"format": "pt", "z": "a", "part": "a"}
        self.assertEqual(header_of(self.folder / "one"), {"__metadata__": metadata, "a": both, "other": both})
        said = self.run_both("convert", "--tied=once", "--max-shard-size=1K", path, "out")[1]
        self.assertIn("left out tensor 'a', which is tied to 'z'", said)
        self.assertEqual(self.shards(), [{"z": both, "part": floats(1), "other": both}])

    def test_a_view_that_repeats_elements_stands_for_no_other(self) -> None:
        path = write_checkpoint(
            self.folder / "in.pt", {"a": View("0", [2], [0]), "b": View("0", [2])}, {"0": floats(1, 2)}
        )
        self.assertEqual(self.answer("convert", "--tied=once", path, "out")["tied"], {"a": "b"})

    def test_include_exclude_and_rename(self) -> None:
        path = self.checkpoint(**dict.fromkeys(["m.0.w", "m.1.w", "m.1.b", "m.m.w", HOSTILE], floats(1)))
        for flags, wanted in {
            ("--include=*.w", "--exclude=m.0.*"): ["m.1.w", "m.m.w"],
            ("--include=m.[0-9].?", "--include=*z", "--exclude=m.1.*"): ["m.0.w", HOSTILE],
            ("--include=m.*.w", "--rename=m.=", "--rename=w=a=b"): ["0.a=b", "1.a=b", "a=b"],
        }.items():
            with self.subTest(flags):
                self.assertEqual([t["name"] for t in self.answer("ls", *flags, path)["tensors"]], wanted)
                self.output("convert", "--force", *flags, path, "out")
                self.assertEqual(list(header_of(self.folder / "out")), ["__metadata__", *wanted])
        self.assertIn("'m.0.w' and 'm.1.w' clash", self.refusal("convert", "--rename=1=0", path, "clash"))
        self.assertIn("--max-name", self.refusal("ls", "--rename=m=" + "m" * 3000, path))
        for rule in "a", "=a":
            self.assertIn("OLD=NEW", self.refusal("ls", "--rename", rule, path))

    def test_patterns_match_as_pythons_do(self) -> None:
        names = ["".join(letters) for size in (1, 2, 3) for letters in itertools.product("ab-][!", repeat=size)]
        path = self.checkpoint(**dict.fromkeys(names, floats(1)))
        patterns = "* ? ?*? *a *a*b **b a*a [ab] [!a]* *[a-b] [b-a]* []] [!]]? []-a] [a-] [-a]? [ [a *[ [] [!]"
        for pattern in patterns.split():
            listed = [t["name"] for t in self.answer("ls", f"--include={pattern}", path)["tensors"]]
            self.assertEqual(listed, [name for name in names if fnmatch.fnmatchcase(name, pattern)], pattern)

    def test_keep_values(self) -> None:
        values = {"epoch": 7, "config": {"name": HOSTILE, "rates": [0.1, None]}}
        path = write_checkpoint(self.folder / "in.pt", {"w": View("0", [1]), **values}, {"0": floats(1)})
        self.assertEqual(self.run_both("convert", "--keep-values", path, "out")[1], "")
        kept = json.loads(header_of(self.folder / "out")["__metadata__"]["values"])
        self.assertEqual((kept.pop("w")["$"], kept), ("tensor", values))

    def assert_warns(self, kind: str, words: str, *call: object) -> None:
        before = os.listdir(self.folder)
        self.assertIn(words, self.refusal("convert", "--strict", *call))
        self.assertEqual(os.listdir(self.folder), before)
        printed, said = self.run_both("convert", "--json", *call)
        (warning,) = json.loads(printed)["warnings"]
        self.assertEqual((warning["kind"], said), (kind, f"tongs: warning: {warning['message']}\n"))
        self.assertIn(words, said)
        os.remove(self.folder / str(call[-1]))

    def test_warnings(self) -> None:
        path = self.checkpoint(mask=floats(float("inf")), w=floats(1, 7e4))
        for to, wrong_name in ("--to=safetensors", "out.pt"), ("--to=torch", "out.safetensors"):
            self.assert_warns("no-tensors", "no tensor", to, "--include=absent", path, "out")
            self.assert_warns("overflow", "1 value infinite, in 'w'", to, "--dtype=float16", path, "out")
            self.assert_warns("no-model", "found no model", to, "--state-dict", path, "out")
            self.assert_warns("suffix", "its name ends in", to, path, wrong_name)
            model = CASES / "core/whole-stock-model.pt"
            self.assertEqual(
                self.answer("convert", to, "--strict", "--force", "--state-dict", model, "m")["warnings"], []
            )
        self.output("convert", "--strict", "--dtype=bfloat16", path, "out.safetensors")

    def test_a_warning_of_a_hidden_pickle(self) -> None:
        def carrying(content: bytes) -> Path:
            view = View("0", [len(content)], storage="ByteStorage", itemsize=1)
            return write_checkpoint(self.folder / "in.pt", {"l._extra_state": view}, {"0": content})

        self.assert_warns("hidden-pickle", "'l._extra_state' carries", carrying(DANGEROUS_PICKLE), "out")
        for harmless in SAFE_PICKLE, bytes(range(256)):
            self.output("convert", "--strict", "--force", carrying(harmless), "out")
