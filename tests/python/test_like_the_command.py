"""convert and scan_tree, against the command that the package holds."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

import builders as b
import tongs
from helpers import CASES, SAMPLES
from tongs.__main__ import COMMAND


def flags_of(options):
    for name, given in options.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(given, dict):
            given = [f"{old}={new}" for old, new in given.items()]
        for word in given if isinstance(given, list) else [given]:
            yield from [flag] if word is True else [flag, word]


def command(*words, **options):
    return subprocess.run([COMMAND, *words, *flags_of(options)], capture_output=True, text=True)


def content_of(path):
    return {it.name: it.read_bytes() for it in path.iterdir()} if path.is_dir() else path.read_bytes()


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(warnings.catch_warnings(action="ignore"))


class Converting(InFolder):
    def test_the_same_bytes_under_each_option(self):
        training, views = CASES / "core/training.pt", CASES / "core/views.pt"
        for index, (source, options) in enumerate(
            (
                (training, {}),
                (training, {"to": "torch"}),
                (training, {"dtype": "bfloat16", "keep_values": True}),
                (training, {"to": "torch", "dtype": "float16"}),
                (CASES / "wild/quantized.pt", {"dtype": "float16"}),
                (training, {"dtype": "float32", "max_shard_size": "100"}),
                (training, {"include": ["*weight*", "*.[0-9].*"], "exclude": ["*sq"], "rename": {".": "/", "e": ""}}),
                (training, {"include": ["nothing"], "to": "torch"}),
                (views, {"tied": "once"}),
                (CASES / "core/whole-stock-model.pt", {"state_dict": True, "to": "torch"}),
                (CASES / "wild/quantized.pt", {"state_dict": True, "to": "torch"}),
                (CASES / "core/dtypes.pt", {"skip_unwritable": True}),
                (SAMPLES / "legacy.pth", {"key": "rnn"}),
            )
        ):
            ours, theirs = self.folder / f"ours-{index}", self.folder / f"theirs-{index}"
            with self.subTest(source.name, **options):
                printed = json.loads(command("convert", "--json", source, theirs, **options).stdout)
                made = tongs.convert(source, ours, **options)
                self.assertEqual(content_of(ours), content_of(theirs))
                self.assertEqual(ours.stat().st_mode, theirs.stat().st_mode)
                self.assertEqual((made.size, list(made.shards)), (printed["bytes"], printed.get("shards", [])))
                self.assertEqual(
                    [it.kind for it in made.notes if it.is_warning], [it["kind"] for it in printed["warnings"]]
                )
                self.assertEqual(
                    [it.name for it in made.notes if it.kind == "skipped-tensor"], printed["skipped_tensors"]
                )
                if "changes" in printed:
                    self.assertEqual(
                        [it.kind for it in made.notes if not it.is_warning], [it["kind"] for it in printed["changes"]]
                    )

    def test_file_objects(self):
        source = SAMPLES / "checkpoint.pt"
        command("convert", source, self.folder / "theirs")
        made = tongs.convert(io.BytesIO(source.read_bytes()), output := io.BytesIO())
        self.assertEqual((made.path, output.getvalue()), (None, content_of(self.folder / "theirs")))
        output.close()
        self.assertRaisesRegex(ValueError, "closed", tongs.convert, source, output)

    def test_a_failure_leaves_the_folder_as_it_was(self):
        source = Path(shutil.copy(SAMPLES / "checkpoint.pt", self.folder))
        (older := self.folder / "older").write_bytes(b"older")
        before, damaged = content_of(self.folder), CASES / "broken/zip-flipped-bit.pt"
        for cause, arguments, options in (
            ("exists already", (source, older), {}),
            ("never replaced", (source, source), {"force": True, "to": "torch"}),
            ("CRC", (damaged, older), {"force": True}),
            ("CRC", (damaged, self.folder / "shards"), {"max_shard_size": 1}),
            ("not a folder", (source, older), {"force": True, "max_shard_size": 1}),
            ("not a regular file", (source, self.folder), {"force": True}),
            ("No such file", (source, self.folder / "absent/new"), {}),
            ("strict", (source, self.folder / "new.pt"), {"strict": True}),
            ("strict", (b"N.", self.folder / "new"), {"strict": True}),
            ("refused", (SAMPLES / "flagged.pkl", self.folder / "new"), {"safe_only": True}),
        ):
            with self.subTest(cause):
                self.assertRaisesRegex(tongs.Error, cause, tongs.convert, *arguments, **options)
                self.assertEqual(content_of(self.folder), before)

    def test_force_keeps_permissions_and_other_files(self):
        source, file, shards = SAMPLES / "legacy.pth", self.folder / "file", self.folder / "shards"
        file.touch(0o600)
        tongs.convert(source, file, force=True)
        self.assertEqual((file.stat().st_mode & 0o777, tongs.scan(file).format), (0o600, "safetensors"))
        self.assertGreater(len(tongs.convert(source, shards, max_shard_size=1).shards), 1)
        (shards / "config.json").touch()
        self.assertRaisesRegex(tongs.Error, "exists already", tongs.convert, source, shards, max_shard_size="1G")
        tongs.convert(source, shards, max_shard_size="1G", force=True)
        self.assertCountEqual(
            content_of(shards), ["config.json", "model-00001-of-00001.safetensors", "model.safetensors.index.json"]
        )

    def test_warnings_and_wrong_calls(self):
        source, output = SAMPLES / "legacy.pth", self.folder / "new.pt"
        clashing = {"rename": {"weight_ih": "w", "weight_hh": "w"}}
        for wrong in (
            {"to": "onnx"},
            {"dtype": "int8"},
            {"to": "torch", "tied": "once"},
            {"rename": {"": "a"}},
            clashing,
        ):
            self.assertRaises(ValueError, tongs.convert, source, output, **wrong)
        self.assertRaises(TypeError, tongs.convert, source, io.BytesIO(), max_shard_size="1G")
        with self.assertWarnsRegex(RuntimeWarning, "to='torch'"):
            tongs.convert(source, output)


class Walking(InFolder):
    def same(self, root, **options):
        lines = map(json.loads, command("scan", "--json", root, **options).stdout.splitlines())
        expected = [(it["path"], it["verdict"], [f["rule"] for f in it.get("findings", ())]) for it in lines]
        reports = list(tongs.scan_tree(root, **options))
        self.assertEqual([(it.path, it.verdict, [f.rule for f in it.findings]) for it in reports], expected)
        return reports

    def test_the_cases(self):
        for group in ("archives", "wild"):
            self.assertGreater(len(self.same(CASES / group)), 10)

    def test_an_untidy_folder(self):
        for name in ("a/model.pt", "a/b::c/d.pt", "a-b/\udcff.pt", "z/deep/er.ckpt"):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(b.torch_zip(b.tensor(b.storage())))
        for name, content in {"README.md": b"# Hi\n", "empty.pt": b"", "m.gguf": b"GGUF\3\0\0\0" + bytes(64)}.items():
            (self.folder / name).write_bytes(content)
        links = {"loop": "loop", "gone.pt": "absent", "up": ".", "link.pt": "a/model.pt"}
        for name, target in {**links, "unzipped": CASES / "archives/checkpoint-unzipped"}.items():
            (self.folder / name).symlink_to(target)
        for name in ("pipe", "pipe.pt"):
            os.mkfifo(self.folder / name)
        reports = {Path(it.path).name: it for it in tongs.scan_tree(self.folder)}
        self.assertEqual((reports["README.md"].verdict, reports["empty.pt"].verdict), ("skipped", "invalid"))
        self.assertIn("link to a folder", reports["up"].reason)
        self.assertEqual(len(reports), 14)
        shutil.rmtree(self.folder / "a-b")  # JSON spells that name in its own way
        for options in (
            {},
            {"skip_other_formats": True, "deny": ["collections.*"]},
            {"include": ["*.pt"], "exclude": ["a/"]},
            {"exclude": ["**/deep", "a/*.pt", "*.md"]},
        ):
            with self.subTest(**options):
                expected = self.same(self.folder, **options)
                self.assertCountEqual(tongs.cluster.scan(None, [self.folder], **options), expected)
        for name in ("README.md", "absent", "up/", "unzipped"):
            self.same(f"{self.folder}/{name}")


class Command(unittest.TestCase):
    def test_python_runs_it_with_its_exit_code(self):
        done = subprocess.run([sys.executable, "-m", "tongs", "scan", SAMPLES / "flagged.pkl"], capture_output=True)
        self.assertEqual((done.returncode, done.stdout.split()[0]), (1, b"dangerous"))
