"""--salvage on files that are cut or damaged, and the reading of safetensors."""

import io
import json
import struct
import zipfile
import zlib

import builders as b
from support import CommandTest

CONTENT = {name: b.floats(i, 7, 8, 9) for i, name in enumerate("abc", 1)}
STORAGES = [(name, 4, raw) for name, raw in CONTENT.items()]
BODY = b.mapping(**{name: b.tensor(b.storage(name)) for name in CONTENT})
STREAM = b.torch_stream(b.mapping(**{name: b.tensor(b.storage(name, view=b"N")) for name in CONTENT}), STORAGES)
TAR = b.raw_tar(
    b.tar_members(
        b.mapping(**{name: b.tar_ref(10 + i) for i, name in enumerate(CONTENT)}),
        [(i, "Float", 4, raw) for i, raw in enumerate(CONTENT.values())],
        tensors=[(10 + i, i, "Float", [4], [1], 0) for i in range(3)],
    )
)


class Unseekable(io.BytesIO):
    """Makes zipfile put each record's sizes after its data, as PyTorch does."""

    def seek(self, *_):
        raise OSError


def zipped(out, method=zipfile.ZIP_STORED, zip64=False, body=BODY, more=()):
    records = [("data.pkl", b.program(body)), *more, *((f"data/{k}", v) for k, v in CONTENT.items()), ("version", b"3")]
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in records:
            with archive.open(f"m/{name}", "w", force_zip64=zip64) as record:
                record.write(content)
    return out.getvalue()


def safetensors(content, dtype="F32", shape=(4,)):
    header = {
        name: {"dtype": dtype, "shape": shape, "data_offsets": [16 * i, 16 * i + 16]} for i, name in enumerate(content)
    }
    text = json.dumps({"__metadata__": {"format": "pt"}, **header}).encode()
    return struct.pack("<Q", len(text)) + text + b"".join(content.values())


def flipped(raw, wanted):
    at = raw.index(wanted)
    return raw[:at] + bytes([raw[at] ^ 1]) + raw[at + 1 :]


class Salvage(CommandTest):
    def assert_gives(self, raw, whole, status=1):
        """Returns what was said."""
        printed, said = self.run_both("ls", "--salvage", "--json", "--checksum", self.write("m", raw), status=status)
        listed = {tensor["name"]: tensor["crc32"] for tensor in json.loads(printed)["tensors"]}
        self.assertEqual(listed, {name: f"{zlib.crc32(CONTENT[name]):08x}" for name in whole})
        self.assertEqual([name for name in CONTENT if f"lost `{name}`" not in said], list(whole), said)
        return said

    def test_a_sound_file_is_given_whole(self):
        self.assertEqual(self.assert_gives(zipped(io.BytesIO()), "abc", status=0), "")

    def test_a_zip_of_each_writer_is_cut_inside_its_last_tensor(self):
        for out in io.BytesIO, Unseekable:
            for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
                for zip64 in False, True:
                    with self.subTest(out=out, method=method, zip64=zip64):
                        raw = zipped(out(), method, zip64)
                        cut = raw[: raw.index(b"m/data/c") + (32 if zip64 else 12)]
                        self.assertNotIn("checksum", self.assert_gives(cut, "ab"))
                        self.assert_gives(raw[:-1], "abc")

    def test_a_download_that_was_padded_with_zeros(self):
        for out in io.BytesIO, Unseekable:
            raw = zipped(out())
            self.assert_gives(raw[: raw.index(CONTENT["b"]) + 8].ljust(len(raw), b"\0"), "a")

    def test_bytes_that_are_missing_from_the_middle(self):
        raw = zipped(Unseekable())
        self.assert_gives(raw.replace(CONTENT["b"], CONTENT["b"][:5]), "ac")

    def test_a_directory_that_differs_from_the_headers_is_not_followed(self):
        raw = zipped(Unseekable())
        at = raw.rindex(b"m/data/b")
        for name in b"m/data/a", b"m/dXta/b":
            self.assert_gives(raw[:at] + name + raw[at + len(name) :], "abc")

    def test_holes_of_zeros_cost_one_search_between_them(self):
        more = [(f"data/{i}", bytes([1]) * 2000) for i in range(2000)]
        raw = zipped(Unseekable(), more=more).replace(b"\1PK\7\10", bytes(5))
        printed = self.output("ls", "--salvage", "--max-expansion=1M", self.write("m", raw[:-1]), status=1)
        self.assertIn("3 tensors", printed)

    def test_an_archive_that_has_lost_its_pickle_gives_nothing(self):
        raw = zipped(Unseekable())
        self.assertIn("no tensor", self.refusal("convert", "--salvage", self.write("m", raw[:20]), "out"))
        self.assertFalse((self.folder / "out").exists())

    def test_a_package(self):
        saved = b.program(b.mapping(a=b.tensor(b.storage("0"))))
        records = ("m/.data/0.storage", CONTENT["a"]), ("m/w/w.pkl", saved), ("m/.data/extern_modules", b"torch\n")
        raw = b.raw_zip([*records, ("m/.data/version", b"6\n")])
        listed = self.answer("ls", "--salvage", self.write("m", raw[: raw.index(b"m/.data/ext") - 30]), status=1)
        self.assertEqual([tensor["name"] for tensor in listed["tensors"]], ["w/w.pkl.a"])
        reshaped = raw.replace(b"(K\4t", b"(K\3t")
        self.assertIn("wrong CRC", self.refusal("ls", "--salvage", self.write("m", reshaped)))

    def test_a_wrong_crc(self):
        raw = flipped(zipped(io.BytesIO()), CONTENT["b"])
        self.assertIn("wrong CRC", self.assert_gives(raw, "ac"))
        self.assertRegex(self.refusal("convert", "m", "out"), "(?s)tensor `b` is damaged.*--salvage")
        self.assertIn("tensor `b`", self.refusal("verify", "m"))
        self.assertIn("wrote 2 tensors", self.output("convert", "--salvage", "m", "out", status=1))
        self.assertEqual([tensor["name"] for tensor in self.answer("ls", "out")["tensors"]], ["a", "c"])
        self.assertIn("tongs.Lost", self.output("show", "--salvage", "m", status=1))

    def test_a_rewrite_leaves_a_lost_tensor_out(self):
        a, lost = b.tensor(b.storage("a")), b.tensor(b.storage("b"))
        layer = b.instance("mine", "Net") + b.mapping(_parameters=b.mapping(w=lost), _modules=b"}") + b"b"
        body = b.mapping(a=a, b=lost, pair=b.row(lost, b.number(1)), model=layer)
        self.write("m", flipped(zipped(io.BytesIO(), body=body), CONTENT["b"]))
        report = self.answer("convert", "--salvage", "--to=torch", "m", "out.pt", status=1)
        self.assertEqual([loss["name"] for loss in report["lost"]], ["b", "pair.0", "model.w"])
        self.assertEqual(report["changes"][-1], {"kind": "lost", "count": 3, "names": ["b", "pair.0", "model.w"]})
        shown = self.answer("show", "out.pt")
        self.assertEqual((shown.pop("a")["value"], shown), ([1, 7, 8, 9], {"pair": [None, 1], "model": {}}))

    def test_json_names_what_is_lost_and_what_is_unchecked(self):
        listed = self.answer("ls", "--salvage", self.write("m", STREAM[:-1]), status=1)
        self.assertEqual(([loss["name"] for loss in listed["lost"]], listed["without_checksum"]), (["c"], ["a", "b"]))

    def test_each_name_of_a_lost_tensor_is_said(self):
        body = b.mapping(a=b.tensor(b.storage("a")), b=b.tensor(b.storage("b")) + b"q\1", c=b"h\1")
        self.assert_gives(flipped(zipped(io.BytesIO(), body=body), CONTENT["b"]), "a")

    def test_formats_without_checksums_say_so(self):
        for raw in STREAM, TAR, safetensors(CONTENT):
            with self.subTest(raw=raw[:9]):
                cut = raw[: raw.index(CONTENT["c"]) + 15]
                self.assertIn("none of the tensors that are given has a checksum", self.assert_gives(cut, "ab"))
                self.assertIn("--salvage", self.refusal("ls", "m"))
                self.assertEqual(self.answer("scan", "m", status=2)["verdict"], "invalid")

    def test_a_stream_that_goes_astray_loses_the_storage_before(self):
        self.assert_gives(STREAM.replace(CONTENT["b"], CONTENT["b"][:12]), "a")

    def test_a_tar_that_goes_astray_loses_the_storage_before(self):
        start, end = TAR.index(CONTENT["b"]) + 8, TAR.index(CONTENT["c"])
        self.assert_gives(TAR[:start].ljust(end, b"\0") + TAR[end:], "a")

    def test_nothing_is_guessed(self):
        raw = zipped(io.BytesIO(), more=[("byteorder", b"big")])
        self.assert_gives(flipped(raw, b"big"), "")
        header = raw.index(b"m/byteorder") - 30
        self.assert_gives(raw[:header] + raw[header + 20 :], "")
        twice = zipped(io.BytesIO(), more=[("DATA/a", bytes(16))])
        for damaged in raw.replace(b"cpu", b"cpv", 1), twice:
            self.assertIn("no tensor can be salvaged", self.refusal("ls", "--salvage", self.write("m", damaged)))
            self.assertEqual(self.run_raw("cat", "--salvage", "m", "data/c", status=1).stdout, CONTENT["c"])
        self.assertIn("nothing can be salvaged", self.refusal("ls", "--salvage", self.write("m", STREAM[:200])))

    def test_a_record_that_is_cut_is_not_printed(self):
        raw = zipped(Unseekable())
        self.write("m", raw[: raw.index(CONTENT["c"]) + 8])
        self.assertIn("truncated", self.refusal("cat", "--salvage", "m", "data/c"))

    def test_limits_and_safe_only_still_refuse(self):
        self.write("m", zipped(Unseekable())[:-1])
        self.assertIn("--max-records", self.refusal("ls", "--salvage", "--max-records", 2, "m"))
        self.assertIn("invalid", self.refusal("ls", "--salvage", "--safe-only", "m"))


class Safetensors(CommandTest):
    def write_shards(self, weight_map, **shards):
        for name, keys in shards.items():
            self.write(f"model/{name}", safetensors({key: CONTENT[key] for key in keys}))
        self.write("model/model.safetensors.index.json", json.dumps({"weight_map": weight_map}).encode())

    def test_shards_are_one_state_dict(self):
        self.write_shards({"a": "one", "b": "one", "c": "two"}, one="ab", two="c")
        self.output("diff", "model", self.write("whole.pt", zipped(io.BytesIO())))
        self.assertEqual(self.answer("verify", "model")["storages"], 3)
        self.assertEqual(self.answer("show", "--details", "model")["metadata"], {"format": "pt"})
        self.assertIn('format: "pt"', self.output("records", "model"))

    def test_shards_must_agree_with_their_index(self):
        self.write_shards({"a": "one", "b": "two"}, one="a", two="c")
        self.assertIn("`two` lacks `b`", self.refusal("ls", "model"))
        self.write_shards({"a": "one", "b": "two"}, one="a", two="ab")
        self.assertIn("two shards hold `a`", self.refusal("ls", "model"))

    def test_salvage_names_the_tensors_of_a_shard_that_is_gone(self):
        self.write_shards({"a": "one", "b": "two", "c": "three"}, two="b")
        self.write("model/three", safetensors(CONTENT)[:20])
        self.assertIn("--salvage", self.refusal("ls", "model"))
        listed = self.answer("ls", "--salvage", "model", status=1)
        self.assertEqual(
            [[each["name"] for each in listed[field]] for field in ("tensors", "lost")], [["b"], ["a", "c"]]
        )

    def test_a_checkpoint_is_compared_with_a_part_of_itself(self):
        self.write("whole.pt", zipped(io.BytesIO(), body=b.mapping(model=BODY, ema=b.tensor(b.storage("a")))))
        self.write("part", safetensors(CONTENT))
        for operands in ("whole.pt", "part"), ("part", "whole.pt"):
            self.assertIn("no difference in 3 tensors", self.output("diff", "--key=model", *operands))
        self.assertIn("no key `modle`", self.refusal("diff", "--key=modle", "whole.pt", "part"))

    def test_a_shape_must_fill_its_bytes(self):
        for shape in (3,), (5,):
            self.assertIn("wrong size", self.refusal("ls", self.write("m", safetensors(CONTENT, shape=shape))))

    def test_four_bit_values_are_counted_in_pairs(self):
        listed = self.answer("ls", self.write("m", safetensors(CONTENT, "F4", (2, 16))))["tensors"][0]
        self.assertEqual((listed["dtype"], listed["shape"]), ("float4_e2m1fn_x2", [2, 8]))
