"""`convert --to torch`, as far as it can be checked without PyTorch."""

import io
import os
import pickle
import pickletools
import re
import tarfile
import zipfile
from pathlib import Path
from typing import Any

from support import (
    CASES,
    DANGEROUS_PICKLE,
    HOSTILE,
    ROOT,
    SAFE_PICKLE,
    UNKNOWN_PICKLE,
    CommandTest,
    View,
    expected,
    floats,
    opcodes,
    write_checkpoint,
)


class Rewrite(CommandTest):
    def rewrite(self, *words: object) -> dict[str, Any]:
        """Returns the names of the changes by kind. The output is safe."""
        report = self.answer("convert", "--to=torch", "--force", *words, "out.pt")
        self.assertEqual(report["bytes"], (self.folder / "out.pt").stat().st_size)
        self.assertEqual(self.answer("scan", "out.pt")["verdict"], "safe")
        return {change["kind"]: change["names"] for change in report["changes"]}

    def pickled(self, body: bytes) -> Path:
        return self.write("in.pkl", b"\x80\x02" + body + b".")

    def test_tensors_are_those_that_pytorch_reads(self) -> None:
        for case in "core/views.pt", "core/big-endian.pt", "core/tar-pax.pth", "wild/gzipped.pt.gz", "wild/sparse.pt":
            with self.subTest(case):
                self.rewrite(CASES / case)
                listed = {t["name"]: t for t in self.answer("ls", "--checksum", "--offsets", "out.pt")["tensors"]}
                for want in expected(case)["tensors"]:
                    self.assertEqual(listed[want["name"]]["crc32"], want["crc32"])
                self.assertEqual({(t["file_offset"] - t["byte_offset"]) % 64 for t in listed.values()}, {0})
                self.assertIsNone(zipfile.ZipFile(self.folder / "out.pt").testzip())

    def test_equal_input_gives_equal_bytes_and_a_second_rewrite_changes_nothing(self) -> None:
        source = CASES / "wild/lightning-style.pt"
        self.rewrite(source)
        self.output("convert", "--to=torch", "-", "piped.pt", input=source.read_bytes())
        self.assertEqual((self.folder / "out.pt").read_bytes(), (self.folder / "piped.pt").read_bytes())
        self.assertEqual(self.rewrite("piped.pt"), {})
        self.assertEqual(self.output("diff", "piped.pt", "out.pt")[:13], "no difference")

    def test_it_says_what_it_changed(self) -> None:
        path = self.pickled(b"}(" + opcodes(HOSTILE) + UNKNOWN_PICKLE[2:-1] + b"u")
        self.assertIn(
            "1 object became a dict of its attributes: a\\x1b", self.run_both("convert", "--to=torch", path, "o")[1]
        )
        self.assertIn("device", self.rewrite(CASES / "core/cuda-location.pt"))
        self.assertEqual({t["device"] for t in self.answer("ls", "out.pt")["tensors"]}, {"cpu"})

    def test_code_is_left_out_with_its_arguments(self) -> None:
        path = self.pickled(b"]" + DANGEROUS_PICKLE[2:-1] + b"acos\nsystem\na" + opcodes(7) + b"a")
        self.assertEqual(self.rewrite(path), {"code": ["0", "1"]})
        self.assertEqual(self.answer("show", "out.pt"), [None, None, 7])

    def test_a_hidden_pickle_is_left_out_unless_it_is_safe(self) -> None:
        view = View("0", [len(DANGEROUS_PICKLE)], storage="ByteStorage", itemsize=1)
        entries = {"a._extra_state": view, "b._extra_state": [UNKNOWN_PICKLE], "c._extra_state": SAFE_PICKLE}
        path = write_checkpoint(self.folder / "in.pt", {**entries, "d": DANGEROUS_PICKLE}, {"0": DANGEROUS_PICKLE})
        self.assertEqual(self.rewrite(path), {"hidden-pickle": ["a._extra_state", "b._extra_state", "d"]})
        self.assertEqual(list(self.answer("show", "out.pt")), ["c._extra_state"])
        self.assertNotIn(b"system", (self.folder / "out.pt").read_bytes())

    def test_the_rewrite_makes_no_new_hiding_place(self) -> None:
        view = View("0", [len(DANGEROUS_PICKLE)], storage="ByteStorage", itemsize=1)
        path = write_checkpoint(self.folder / "in.pt", {"blob": view}, {"0": DANGEROUS_PICKLE})
        self.assertEqual(self.rewrite("--rename", "blob=_extra_state", path)["hidden-pickle"], ["_extra_state"])
        by_path = b"}cpathlib\nPosixPath\n" + opcodes(("_extra_state",)) + b"R" + opcodes(DANGEROUS_PICKLE) + b"s"
        self.assertEqual(self.rewrite(self.pickled(by_path)), {"hidden-pickle": ["0"]})

    def test_text_cannot_make_the_pickle_a_zip_too(self) -> None:
        for filler in range(999):
            inner = io.BytesIO()
            with zipfile.ZipFile(inner, "w") as archive:
                entry = zipfile.ZipInfo("a")
                entry.external_attr = 1
                archive.writestr(entry, f"cos\nsystem\n(S'true {filler}'\ntR.")
            if inner.getvalue().isascii():
                break
        # Escapes hide it in the input.
        self.rewrite(self.pickled(b"V" + "".join(f"\\u{byte:04x}" for byte in inner.getvalue()).encode() + b"\n"))
        self.assertEqual(self.answer("show", "out.pt"), inner.getvalue().decode())

    def test_text_cannot_make_the_pickle_a_tar_too(self) -> None:
        start = b"\x80\x02X\x00\x04\x00\x00"
        header = bytearray(start + tarfile.TarInfo("a").tobuf(tarfile.USTAR_FORMAT)[len(start) :])
        header[148:156] = b" " * 8
        header[148:156] = b"%06o\0 " % sum(header)
        text = header[len(start) :].decode().ljust(1024, "\0")
        self.rewrite(self.write("in.pkl", pickle.dumps(text, 0)))
        self.assertEqual(self.answer("show", "out.pt"), text)

    def test_no_attribute_reaches_a_setter_of_a_tensor(self) -> None:
        rows = (ROOT / "src/verify/rows/torch_names.c").read_text()
        setters = set(re.findall(r'"(\w+)"', re.findall(r"sorted_tensor_setters\[\] = \{(.*?)\}", rows, re.DOTALL)[0]))
        state = dict.fromkeys([*sorted(setters - {"data", "real", "imag"}), "__class__", "kept"], 1)
        tensor = b"ctorch\nFloatTensor\n" + opcodes(([1.0],)) + b"R"
        call = b"ctorch._utils\n_rebuild_parameter_with_state\n(" + tensor + b"\x89N" + opcodes(state) + b"tR"
        self.rewrite(self.pickled(call))
        self.assertEqual(self.answer("show", "out.pt")["state"], {"kept": 1})

    def test_depth_and_sharing_cost_no_more_than_in_the_input(self) -> None:
        for case in "deep-lists.pkl", "doubling-lists.pkl":
            self.rewrite(CASES / "broken" / case)
        written = zipfile.ZipFile(self.folder / "out.pt").read("archive/data.pkl")
        self.assertLess(len(list(pickletools.genops(written))), 2 * (CASES / "broken" / case).stat().st_size)

    def test_a_choice_of_tensors_gives_a_flat_dict(self) -> None:
        entries = {"module.w": View("0", [2]), "step": View("0", [1]), "epoch": 3}
        path = write_checkpoint(self.folder / "in.pt", entries, {"0": floats(1, 2)})
        self.assertEqual(list(self.rewrite("--exclude=step", "--rename=module.=", path)), ["flattened"])
        self.assertEqual(list(self.answer("show", "out.pt")), ["w"])

    def test_a_failure_leaves_nothing(self) -> None:
        self.assertIn("CRC", self.refusal("convert", "--to=torch", CASES / "broken/zip-flipped-bit.pt", "out.pt"))
        for flag in "--tied=once", "--keep-values", "--max-shard-size=1G":
            self.assertIn("is for safetensors", self.refusal("convert", "--to=torch", flag, "absent", "out.pt"))
        self.assertEqual(os.listdir(self.folder), [])
