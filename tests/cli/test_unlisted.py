"""What `ls` and `convert` say about bytes that look like an array and are no tensor."""

import json
import pickle
from typing import Any

from support import CommandTest, View, floats, write_checkpoint


def opcodes(value: object) -> bytes:
    return pickle.dumps(value, 3)[2:-1]


def numpy_dtype(code: str, order: str, size: int = -1) -> bytes:
    state = (3, order, None, None, None, size, 1 if size > 0 else -1, 0)
    return b"cnumpy\ndtype\n" + opcodes((code, False, True)) + b"R" + opcodes(state) + b"b"


def array(dtype: bytes, length: int, size: int) -> bytes:
    """As ndarray.__reduce__ gives it."""
    start = b"cnumpy.core.multiarray\n_reconstruct\n(cnumpy\nndarray\n" + opcodes((0,)) + opcodes(b"b") + b"tR"
    return start + b"(K\x01" + opcodes((length,)) + dtype + b"\x89" + opcodes(bytes(size)) + b"tb"


def made(*arguments: object) -> bytes:
    return b"cacme\nPacked\n" + opcodes(arguments) + b"R"


class Unlisted(CommandTest):
    def unlisted(self, content: bytes, *flags: str) -> Any:
        """Both commands must agree, and say on standard error what their JSON holds."""
        path = self.write("a.pkl", content)
        printed, said = self.run_both("ls", "--json", *flags, path)
        found = json.loads(printed)["unlisted_arrays"]
        self.assertEqual(self.answer("convert", "--force", *flags, path, "out")["unlisted_arrays"], found)
        self.assertEqual(self.run_both("ls", *flags, path)[1], said)
        self.assertIn(said, self.run_both("convert", "--force", *flags, path, "out")[1])
        self.assertEqual(said == "", found["count"] == 0 and found["complete"])
        for each in found["first"]:
            self.assertIn(f"left out {each['path']}: its {each['bytes']} bytes", said)
        return found

    def under_w(self, body: bytes) -> list[tuple[str, int]]:
        found = self.unlisted(b"\x80\x03}" + opcodes("w") + body + b"s.")
        return [(each["path"], each["bytes"]) for each in found["first"]]

    def test_what_looks_like_an_array(self) -> None:
        for name, body, size in [
            ("void", array(numpy_dtype("V2", "|", 2), 3, 6), 6),
            ("long double", array(numpy_dtype("f16", "<"), 2, 32), 32),
            ("unknown dtype", array(b"cnumpy\ndtype\n(cacme\nposit16\n\x89\x88tR", 3, 6), 6),
            ("shape among the arguments", made((16, 16), bytes(512)), 512),
            ("two to a byte", made((32, 32), bytes(512)), 512),
            ("dtype among the arguments", made("float16", bytes(301)), 301),
            ("shape given, bytes in the state", made((16, 16)) + opcodes(bytes(256)) + b"b", 256),
            ("attributes", made() + opcodes({"_shape": None, "raw": bytes(300)}) + b"b", 300),
            ("plain dict", opcodes({"shape": [2], "dtype": "<f4", "data": bytes(8)}), 8),
        ]:
            with self.subTest(name):
                self.assertEqual(self.under_w(body), [("w", size)])

    def test_a_layer_is_searched(self) -> None:
        state = {"training": True, "_parameters": {}, "_buffers": {}, "_modules": {}, "packed": ("int8", bytes(256))}
        layer = b"ctorch.nn.modules.linear\nLinear\n)\x81" + opcodes(state) + b"b"
        self.assertEqual(self.under_w(layer), [("w.packed", 256)])

    def test_what_does_not(self) -> None:
        for name, body in [
            ("a tensor", array(numpy_dtype("f4", "<"), 100, 400)),
            ("text", array(numpy_dtype("S4", "|", 4), 100, 400)),
            ("an empty array", array(numpy_dtype("V2", "|", 2), 0, 0)),
            ("bytes alone", made("name", bytes(4096))),
            ("few bytes", made((2, 2), bytes(4))),
            ("a version", made((3, 11), bytes(4096))),
        ]:
            with self.subTest(name):
                self.assertEqual(self.under_w(body), [])

    def test_an_ordinary_checkpoint_has_none(self) -> None:
        path = write_checkpoint(self.folder / "a.pt", {"w": View("0", [1]), "epoch": 7}, {"0": floats(1)})
        self.assertEqual(self.unlisted(path.read_bytes()), {"count": 0, "bytes": 0, "complete": True, "first": []})

    def test_all_are_counted_and_a_key_narrows_the_search(self) -> None:
        content = pickle.dumps({"a": [("int8", bytes(300 + i)) for i in range(10)], "b\x1b": ("int8", bytes(256))}, 3)
        found = self.unlisted(content)
        self.assertEqual((found["count"], found["bytes"], len(found["first"])), (11, 3301, 8))
        self.assertIn("3 more like that, with 873 bytes", self.run_both("ls", "a.pkl")[1])
        self.assertEqual(self.unlisted(content, "--key=a")["count"], 10)

    def test_a_value_after_the_first_is_searched(self) -> None:
        found = self.unlisted(pickle.dumps(1, 3) + pickle.dumps(("int8", bytes(256)), 3))
        self.assertEqual(found["first"], [{"path": "appended.0", "bytes": 256}])

    def test_sharing_and_cycles_end(self) -> None:
        value: list[Any] = [("int8", bytes(256))]
        value.append(value)
        for _ in range(60):
            value = [value, value]
        found = self.unlisted(pickle.dumps(value, 3))
        self.assertTrue(found["complete"] and found["count"] > 0)

    def test_a_search_that_is_given_up_says_so(self) -> None:
        deep = b"\x80\x02N" + b"\x85" * 50000 + b"."
        self.assertFalse(self.unlisted(deep, "--max-memory=16M")["complete"])
