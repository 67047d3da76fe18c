"""What WASI does in ways of its own, and the cases do not reach."""

import os
import struct

from support import CASES, DANGEROUS_PICKLE, SAFE_PICKLE, CommandTest, View, floats, write_checkpoint


class Wasi(CommandTest):
    def checkpoint(self, content):
        return write_checkpoint(self.folder / "in.pt", {"w": View("0", [len(content) // 4])}, {"0": content})

    def test_a_file_as_standard_input_is_read_from_its_start(self):
        with self.write("a.pkl", DANGEROUS_PICKLE + SAFE_PICKLE).open("rb", buffering=0) as file:
            file.seek(len(DANGEROUS_PICKLE))
            self.assertEqual(self.answer("scan", "-", stdin=file, status=1)["verdict"], "dangerous")

    def test_a_long_pipe_goes_through_a_file_that_does_not_stay(self):
        content = bytes(range(256)) * 40000
        options = {"input": self.checkpoint(content).read_bytes(), "env": {**os.environ, "TMPDIR": str(self.folder)}}
        self.assertEqual(self.run_raw("cat", "--max-memory=8M", "-", "data/0", **options).stdout, content)
        self.assertEqual(os.listdir(self.folder), ["in.pt"])

    def test_a_walk_finds_every_file(self):
        for number in range(500):
            self.write(f"d/{number:0{number % 90 + 1}}.pkl", SAFE_PICKLE)
        self.assertIn("500 files: 500 safe", self.output("scan", "--jobs=4", "d"))

    def test_output_is_replaced_whole_and_the_input_never(self):
        out = self.write("out", b"old")
        self.assertIn("CRC", self.refusal("convert", "--force", CASES / "broken/zip-flipped-bit.pt", "out"))
        self.assertEqual(out.read_bytes(), b"old")
        self.output("convert", "--force", self.checkpoint(floats(2)), "out")
        raw = out.read_bytes()
        self.assertEqual(raw[8 + struct.unpack_from("<Q", raw)[0] :], floats(2))
        self.assertIn("it is the input", self.refusal("convert", "--force", "in.pt", "./in.pt"))
        self.assertEqual(sorted(os.listdir(self.folder)), ["in.pt", "out"])
