"""`diff`, and the table of `ls --stats`."""

import math
import struct
from pathlib import Path

from support import CASES, HOSTILE, CommandTest, View, floats, write_checkpoint


class Diff(CommandTest):
    def checkpoint(self, name: str, tensors: dict[str, tuple[View, bytes]]) -> Path:
        records = {view.key: content for view, content in tensors.values()}
        return write_checkpoint(self.folder / name, {key: view for key, (view, _) in tensors.items()}, records)

    def rows(self, a: bytes, b: bytes, storage: str = "FloatStorage", itemsize: int = 4) -> list[Path]:
        view = View("0", [len(a) // itemsize], storage=storage, itemsize=itemsize)
        return [self.checkpoint("a.pt", {"w": (view, a)}), self.checkpoint("b.pt", {"w": (view, b)})]

    def test_formats_do_not_matter(self) -> None:
        paths = CASES / "core/views.pt", CASES / "core/views-stream.pt"
        self.assertRegex(self.output("diff", *paths), r"^no difference in \d+ tensors\n$")

    def test_each_kind_of_difference(self) -> None:
        row = View("0", [2]), floats(1, 2)
        first = self.checkpoint("a.pt", {"same": row, HOSTILE: row, "shape": row, "dtype": row, "values": row})
        others = {"values": (View("1", [2]), floats(1, 2.5)), "shape": (View("0", [2, 1], [1, 1]), row[1])}
        others["dtype"] = View("2", [2], storage="CharStorage", itemsize=1), b"\1\2"
        second = self.checkpoint("b.pt", {"new": row, "same": row, **others})
        report = self.answer("diff", first, second, status=1)
        self.assertEqual((report["same"], report["tensors"], report["max_difference"]), (False, 6, 0.5))
        kinds = {HOSTILE: "only-in-a", "shape": "shape", "dtype": "dtype", "values": "values", "new": "only-in-b"}
        self.assertEqual({row["name"]: row["kind"] for row in report["differences"]}, kinds)
        self.assertEqual(
            self.output("diff", "a.pt", "b.pt", status=1).splitlines()[1:],
            [
                "shape: float32 [2] against float32 [2, 1]",
                "dtype: float32 [2] against int8 [2]",
                "values: 1 value of 2 differs, by up to 0.5",
                "new: only in b.pt",
                "5 of 6 tensors differ; the largest difference is 0.5, in values",
            ],
        )
        self.output("diff", "--include=same", first, second)

    def test_tolerance(self) -> None:
        paths = self.rows(floats(1, 2), floats(1.25, 2))
        self.assertEqual(self.answer("diff", "--atol=0.25", *paths)["max_difference"], 0.25)
        self.output("diff", "--atol=0.24", *paths, status=1)
        for wrong in "-1", "nan", "inf", "", "1x":
            self.assertIn("--atol wants", self.refusal("diff", "--atol", wrong, *paths))

    def test_nan_equals_only_nan(self) -> None:
        self.output("diff", *self.rows(floats(math.nan, math.inf, 0.0), floats(-math.nan, math.inf, -0.0)))
        paths = self.rows(floats(math.nan, math.inf, 1), floats(1, -math.inf, 1))
        (row,) = self.answer("diff", "--atol=1e300", *paths, status=1)["differences"]
        self.assertEqual((row["differing"], row["not_finite"]), (2, 2))

    def test_large_integers_are_compared_exactly(self) -> None:
        paths = self.rows(
            struct.pack("<2q", 2**62, -(2**63)), struct.pack("<2q", 2**62 + 1, 1 - 2**63), "LongStorage", 8
        )
        (row,) = self.answer("diff", *paths, status=1)["differences"]
        self.assertEqual((row["differing"], row["max_difference"]), (2, 1))

    def test_trouble_names_its_file(self) -> None:
        good, damaged = self.rows(floats(1, 2), floats(3, 4))
        damaged.write_bytes(damaged.read_bytes().replace(floats(3, 4), floats(1, 2)))
        for paths in (good, damaged), (damaged, good):
            self.assertRegex(self.refusal("diff", *paths), r"b\.pt: .*CRC")
        self.assertIn("absent", self.refusal("diff", good, "absent"))
        self.assertIn("only once", self.refusal("diff", "-", "-"))

    def test_the_table_of_statistics(self) -> None:
        path = self.checkpoint("a.pt", {"w": (View("0", [5]), floats(-1, 0.5, 2, math.nan, math.inf))})
        heading, row, _ = (line.split() for line in self.output("ls", "--stats", path).splitlines())
        self.assertEqual((heading[-5:], row[-5:]), (["MIN", "MAX", "MEAN", "NAN", "INF"], ["-1", "2", "0.5", "1", "1"]))
