"""What `show` says in a handier way than the file does: tiny tensors, dates, paths and omegaconf's settings."""

import datetime
import gzip
import math
import pathlib
import pickle
import struct

import builders as b
from support import DANGEROUS_PICKLE, HOSTILE, CommandTest


def tensor_file(kind, code, numbers, shape, stride):
    body = b.tensor(b.storage(count=len(numbers), kind=kind), shape=shape, stride=stride)
    return b.torch_zip(b.mapping(t=body), struct.pack(f"<{len(numbers)}{code}", *numbers))


def node(name, **state):
    return b.instance("omegaconf", name) + b.mapping(_metadata=b"N", **state) + b"b"


def setting(value):
    return node("AnyNode", _val=value)


def dict_config(**settings):
    return node("DictConfig", _content=b.mapping(**settings))


def list_config(*settings):
    return node("ListConfig", _content=b"(" + b"".join(settings) + b"l")


class TinyTensors(CommandTest):
    def test_values_are_nested_as_by_tolist(self):
        tenth = struct.unpack("<f", b.floats(0.1))[0]
        for kind, code, numbers, shape, stride, value, said in [
            ("FloatStorage", "f", [0.1], (), (), tenth, "0.1"),
            ("DoubleStorage", "d", [tenth], (1,), (1,), [tenth], f"[{tenth}]"),
            ("HalfStorage", "e", [1.5, -2], (2, 1), (1, 1), [[1.5], [-2]], "[[1.5], [-2.0]]"),
            ("LongStorage", "q", [-(2**63), 2], (2,), (1,), [-(2**63), 2], f"[{-(2**63)}, 2]"),
            ("IntStorage", "i", [1, 2, 3, 4], (2, 2), (1, 2), [[1, 3], [2, 4]], "[[1, 3], [2, 4]]"),
            ("BoolStorage", "?", [True, False], (2,), (1,), [True, False], "[True, False]"),
            ("FloatStorage", "f", [-math.inf], (), (), {"$": "float", "value": "-inf"}, "-inf"),
        ]:
            with self.subTest(said):
                self.write("m", tensor_file(kind, code, numbers, shape, stride))
                self.assertEqual(self.answer("show", "m")["t"]["value"], value)
                self.assertEqual(self.output("show", "m").splitlines()[1].partition(" = ")[2], said)

    def test_a_complex_number_is_written_as_pythons_is(self):
        body = b.mapping(t=b.tensor(b.storage(count=1, kind="ComplexFloatStorage"), shape=(), stride=()))
        self.write("m", b.torch_zip(body, b.floats(1, -2)))
        wanted = self.answer("show", self.write("c", pickle.dumps(1 - 2j, 2)))
        self.assertEqual(self.answer("show", "m")["t"]["value"], wanted)
        self.assertIn("= 1.0-2.0j", self.output("show", "m"))

    def test_a_line_is_cut_between_numbers(self):
        line = self.output("show", self.write("m", tensor_file("DoubleStorage", "d", [1 / 3] * 8, (8,), (1,))))
        self.assertTrue(line.endswith(f"[{1 / 3}, {1 / 3}, ...\n"), line)

    def test_a_larger_tensor_and_a_view_of_a_large_storage_are_only_described(self):
        for count, shape in (9, (9,)), (2**20 + 1, (1,)):
            self.write("m", tensor_file("ByteStorage", "B", bytes(count), shape, (1,)))
            self.assertNotIn("value", self.answer("show", "m")["t"])

    def test_a_damaged_value_is_not_shown(self):
        self.write("m", tensor_file("FloatStorage", "f", [7], (), ()).replace(b.floats(7), b.floats(8)))
        shown = self.answer("show", "m")["t"]
        self.assertEqual((shown["damaged"], "value" in shown), (True, False))
        self.assertIn("[] (damaged)", self.output("show", "m"))

    def test_values_do_not_turn_a_repeat_into_a_reference(self):
        body = b"(" + b"".join([b.tensor(b.storage(kind="DoubleStorage"))] * 5) + b"lq\1"
        shown = self.answer("show", self.write("m", b.torch_zip(b.mapping(a=body, b=b"h\1"), b"\x55" * 32)))
        self.assertEqual(shown["a"], shown["b"])

    def test_a_compressed_file_is_read_in_its_own_order(self):
        names = [str(i) for i in range(200)]
        storages = [
            each for name in names for each in ((name, 1, b.floats(int(name))), (f"w{name}", 2**15, bytes(2**17)))
        ]
        tensors = {key: b.tensor(b.storage(key, n, view=b"N"), shape=(n,)) for key, n, _ in reversed(storages)}
        shown = self.answer(
            "show", self.write("m.gz", gzip.compress(b.torch_stream(b.mapping(**tensors), storages), 1))
        )
        self.assertEqual([shown[name]["value"] for name in names], [[int(name)] for name in names])


class DatesAndPaths(CommandTest):
    def test_dates_are_written_as_python_does(self):
        west = datetime.timezone(-datetime.timedelta(hours=3, minutes=30), "NST")
        odd = datetime.timezone(datetime.timedelta(seconds=61))
        for when in [
            datetime.date(1, 12, 31),
            datetime.time(23, 59, 1, fold=1),
            datetime.time(1, 2, 3, 4, odd),
            datetime.datetime(2024, 2, 29, 1, 2, 3, 999999, fold=1),
            datetime.datetime(9999, 1, 2, tzinfo=datetime.UTC),
            datetime.datetime(2024, 1, 2, tzinfo=west),
        ]:
            for protocol in 0, 2, 4:
                with self.subTest(when=when, protocol=protocol):
                    self.write("m", pickle.dumps(when, protocol))
                    self.assertEqual(self.output("show", "m"), f"{when}\n")
                    self.assertEqual(self.answer("show", "m")["text"], when.isoformat())
                    self.assertIn("arguments", self.answer("show", "m"))
                    self.output("convert", "--to=torch", "--force", "m", "out.pt")
                    self.assertEqual(self.answer("show", "out.pt"), when.isoformat())

    def test_python_2_packed_the_fields_in_a_string(self):
        for fields, wanted in (b"\7\xe0\1\2", "2016-01-02\n"), (b"\7\x6c\1\2", "1900-01-02\n"):
            self.write("m", b.program(b.call(b.symbol("datetime", "date"), b"U\4" + fields)))
            self.assertEqual(self.output("show", "m"), wanted)

    def test_a_wrong_date_and_an_unknown_zone_are_not_guessed(self):
        wrong = b.call(b.symbol("datetime", "date"), b.blob(b"\7\xe0\15\2"))
        zoned = b.call(b.symbol("datetime", "time"), b.blob(bytes(6)), b.instance("mine", "Zone"))
        for body in wrong, zoned:
            self.assertNotIn("text", self.answer("show", self.write("m", b.program(body))))

    def test_paths(self):
        for path in pathlib.PurePosixPath("/a/b c"), pathlib.PurePosixPath(), pathlib.PureWindowsPath("C:/a/b"):
            self.assertEqual(self.answer("show", self.write("m", pickle.dumps(path)))["text"], str(path))
        self.write("m", pickle.dumps([pathlib.PurePosixPath("/a/b"), pathlib.PurePosixPath(HOSTILE)]))
        self.assertRegex(self.output("show", "m"), r'^\[path "/a/b", path "a\\x1b')


class Settings(CommandTest):
    SETTINGS = {"lr": 0.5, "model": {"sizes": [1, 2], "name": "x" * 99}, "either": 3, "unset": None}

    def setUp(self):
        super().setUp()
        sizes = list_config(setting(b.number(1)), setting(b.number(2)))
        config = dict_config(
            lr=setting(b.number(0.5)),
            model=dict_config(sizes=sizes, name=setting(b.text("x" * 99))),
            either=node("UnionNode", _content=setting(b.number(3))),
            unset=node("DictConfig", _content=b"N"),
        )
        self.write("m", b.program(b.mapping(cfg=config)))

    def test_the_tree_is_that_of_the_plain_values(self):
        self.write("plain", pickle.dumps({"cfg": self.SETTINGS}))
        self.assertEqual(self.output("show", "m"), self.output("show", "plain"))

    def test_json_has_them_beside_the_state(self):
        shown = self.answer("show", "m")["cfg"]
        self.assertEqual(shown["settings"], self.SETTINGS)
        self.assertEqual(shown["state"]["_content"]["lr"]["state"]["_val"], 0.5)

    def test_a_key_reaches_them(self):
        for key, wanted in ("lr", 0.5), ("model.sizes.1", 2), ("either", 3), ("_content.lr._val", 0.5):
            self.assertEqual(self.answer("show", "--key", f"cfg.{key}", "m"), wanted)
        self.assertEqual(self.answer("show", "--key", "cfg.model", "m")["settings"], self.SETTINGS["model"])
        self.assertIn("`cfg.model` has sizes, name", self.refusal("show", "--key", "cfg.model.size", "m"))

    def test_a_rewrite_has_them_as_plain_values(self):
        self.output("convert", "--to=torch", "m", "out.pt")
        self.assertEqual(self.answer("show", "out.pt"), {"cfg": self.SETTINGS})

    def test_a_rewrite_brings_no_pickle_into_a_hiding_place(self):
        hidden = setting(b.blob(DANGEROUS_PICKLE))
        for state in hidden, list_config(hidden):
            self.write("m", b.program(dict_config(_extra_state=state)))
            self.output("convert", "--to=torch", "--force", "m", "out.pt")
            self.assertEqual(self.answer("show", "out.pt"), {})

    def test_settings_that_hold_themselves(self):
        start = b.instance("omegaconf", "DictConfig") + b"q\1"
        for content in b.mapping(me=b"h\1"), b"h\1", b.row(b"h\1"):
            self.write("m", b.program(start + b.mapping(_content=content) + b"b"))
            self.assertIn("same as the root", self.output("show", "m"))
            self.assertIn('"ref"', self.output("show", "--json", "m"))
            self.output("convert", "--to=torch", "--force", "m", "out.pt")
