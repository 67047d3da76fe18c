"""`ls`, `records`, `cat`, `verify` and `graph`."""

import json
import pickle
import random
import shutil
import subprocess
import unittest
import zipfile
import zlib
from pathlib import Path

from support import CASES, HOSTILE, CommandTest, View, expected, floats, opcodes, write_checkpoint


class Listing(CommandTest):
    def large_checkpoint(self) -> tuple[Path, dict[str, bytes]]:
        """Large enough for two threads, and for several pieces a tensor."""
        chance = random.Random(3)
        records = {str(i): chance.randbytes(4 * 200001) for i in range(8)}
        return write_checkpoint(self.folder / "a.pt", {key: View(key, [200001]) for key in records}, records), records

    def test_the_table_is_aligned_and_has_totals(self) -> None:
        entries = {"w": View("0", [2, 300], [300, 1]), "名前": View("1", [2], storage="ShortStorage", itemsize=2)}
        path = write_checkpoint(self.folder / "a.pt", entries, {"0": bytes(2400), "1": bytes(4)})
        self.assertEqual(
            self.output("ls", path).splitlines(),
            [
                "NAME  DTYPE    SHAPE        SIZE",
                "w     float32  [2, 300]  2.3 KiB",
                "名前  int16    [2]           4 B",
                "2 tensors, 602 elements, 2.3 KiB (torch-zip)",
            ],
        )

    def test_like_rows_keep_their_own_names_and_dtypes(self) -> None:
        short = View("1", [2], storage="ShortStorage", itemsize=2)
        entries = {"a": View("0", [2]), "b\n": View("0", [2]), "c": short, "d": short, "e": View("0", [1])}
        path = write_checkpoint(self.folder / "a.pt", entries, {"0": bytes(8), "1": bytes(4)})
        self.assertEqual(
            self.output("ls", path).splitlines()[:-1],
            [
                "NAME  DTYPE    SHAPE  SIZE",
                "a     float32  [2]     8 B",
                "b\\n   float32  [2]     8 B",
                "c     int16    [2]     4 B",
                "d     int16    [2]     4 B",
                "e     float32  [1]     4 B",
            ],
        )

    def test_a_negative_stride_is_blamed_on_a_tensor(self) -> None:
        self.assertIn("a tensor's sizes or strides", self.refusal("ls", CASES / "broken/negative-stride.pt"))

    def test_checksums_and_offsets_lead_to_the_bytes(self) -> None:
        path, records = self.large_checkpoint()
        raw = path.read_bytes()
        self.assertEqual(
            {
                t["name"]: (t["crc32"], t["file_offset"])
                for t in self.answer("ls", "--checksum", "--offsets", path)["tensors"]
            },
            {key: (f"{zlib.crc32(content):08x}", raw.index(content)) for key, content in records.items()},
        )

    def test_what_has_no_place_or_no_data_is_null(self) -> None:
        self.assertIsNone(self.answer("ls", "--offsets", CASES / "core/deflated.pt")["tensors"][0]["file_offset"])
        tensors = self.answer("ls", "--checksum", CASES / "wild/meta.pt")["tensors"]
        self.assertEqual({(t["crc32"], t["storage"]) for t in tensors if t["device"] == "meta"}, {(None, None)})

    def test_the_first_damaged_record_is_named(self) -> None:
        path, records = self.large_checkpoint()
        self.assertEqual(self.answer("verify", path)["storages"], 8)
        raw = bytearray(path.read_bytes())
        for key in "45":
            raw[raw.index(records[key]) + 500000] ^= 1
        path.write_bytes(raw)
        for words in ("verify", path), ("ls", "--checksum", path), ("cat", path, "data/4"), ("convert", path, "out"):
            with self.subTest(words[0]):
                self.assertRegex(self.refusal(*words), "CRC.*data/4")

    def test_verify_reads_records_that_no_tensor_uses(self) -> None:
        path = write_checkpoint(
            self.folder / "a.pt", {"w": View("0", [1])}, {"0": floats(1), "9": b"\xffspare" * 50000}
        )
        path.write_bytes(path.read_bytes().replace(b"sparePK", b"spirePK"))
        self.assertRegex(self.refusal("verify", path), "CRC.*data/9")

    def test_verify_reads_a_file_without_records(self) -> None:
        self.assertGreater(self.answer("verify", CASES / "core/state-dict-stream.pt")["bytes"], 0)

    def test_records_and_cat_agree_with_zipfile(self) -> None:
        path = CASES / "archives/package-model.pt"
        listing = self.answer("records", path)
        with zipfile.ZipFile(path) as archive:
            members = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        self.assertEqual({r["name"]: r["size"] for r in listing["records"]}, {k: len(v) for k, v in members.items()})
        for name, content in members.items():
            self.assertEqual(self.run_raw("cat", path, name).stdout, content)
        externs = members[".data/extern_modules"].decode().split()
        self.assertEqual(listing["details"]["extern_modules"], externs)
        self.assertIn(f'  "{externs[-1]}"\n', self.output("records", path))
        self.assertIn("no record 'absent'", self.refusal("cat", path, "absent"))


class Graph(CommandTest):
    def test_a_shared_node_appears_once_and_cycles_end(self) -> None:
        child = b"cm\nB\n)\x81q\xf1}" + opcodes("up") + b"h\xf0sb"
        path = self.write("a.pkl", b"\x80\x02cm\nA\n)\x81q\xf0}(" + opcodes("x") + child + opcodes("y") + b"h\xf1ub.")
        lines = self.output("graph", path).splitlines()
        self.assertEqual(lines[0], "m.A #0")
        self.assertRegex(lines[1], r"  x: m\.B")
        self.assertEqual(lines[2], "    up: same as #0")
        self.assertEqual(sum("m.B" in line for line in lines), 1)

    def test_json_and_dot_have_the_same_edges(self) -> None:
        want = expected("archives/datapipe.pkl")["graph"]
        words = ("--only", want["only"], CASES / "archives/datapipe.pkl")
        graph, dot = self.answer("graph", *words), self.output("graph", "--dot", *words)
        classes = {node["id"]: node["class"] for node in graph["nodes"]}
        self.assertEqual(
            {(classes[e["from"]], classes[e["to"]]) for e in graph["edges"]}, set(map(tuple, want["edges"]))
        )
        self.assertEqual(dot.count(" -> "), len(graph["edges"]))

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_graphviz_draws_hostile_text_as_it_is(self) -> None:
        dot = self.output("graph", "--dot", "--primitives", self.write("a.pkl", pickle.dumps([HOSTILE])))
        drawn = json.loads(subprocess.check_output(["dot", "-Tjson"], input=dot, text=True))
        texts = [step["text"] for node in drawn["objects"] for step in node["_ldraw_"] if step["op"] == "T"]
        self.assertEqual(texts, ['"a\\x1b[2J\\u009b\\u202e"\\N&lt;\\n\\x00z"'])
