"""tongs.load on honest files, against the values that were pickled."""

import argparse
import collections
import datetime
import gc
import io
import pickle
import sys
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

import builders as b
import tongs
from helpers import CASES, SAMPLES, cases, checkpoint

PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)


def through(value: object, protocol: int = 4) -> Any:
    return tongs.load(pickle.dumps(value, protocol))


class Values(unittest.TestCase):
    def test_built_in_values_in_every_protocol(self) -> None:
        values: list[object] = [
            None, True, False, 0, -1, 2**63 - 1, -(2**63), 2**63, -(7**300), -0.0, 1.5, float("inf"),
            "", "é\0\U0001f600\udc80", b"", b"\xff" * 300, bytearray(b"ab"),
            (), (1, (2,)), [], {}, {1: 2, (3, "a"): None, None: 2.5}, set(), {1, 2},
            frozenset([(1, 2)]), {frozenset([1]): 1}, 1 - 2j, range(1, 9, 2), slice(1, None), ...,
            collections.OrderedDict(b=1, a=2), collections.Counter("aab"), collections.defaultdict(list, a=[1]),
        ]  # fmt: skip
        for protocol in PROTOCOLS:
            with self.subTest(protocol):
                self.assertEqual(repr(through(values, protocol)), repr(values))

    def test_a_deque_is_a_list(self) -> None:
        self.assertEqual(through(collections.deque([1, 2], 5)), [1, 2])

    def test_sharing_and_cycles(self) -> None:
        ring: Any = ([], collections.OrderedDict(), argparse.Namespace())
        ring[0].append(ring)
        ring[1]["ring"] = ring[1].attribute = ring[2].ring = ring
        for protocol in PROTOCOLS:
            got, again = through([ring, ring], protocol)
            for same in (again, got[0][0], got[1]["ring"], got[1].attribute, got[2].state["ring"]):
                self.assertIs(same, got)

    def test_a_long_chain_that_pickle_wrote_link_by_link(self) -> None:
        links: list[Any] = [None]
        for _ in range(50_000):
            links.append(argparse.Namespace(before=(links[-1],)))
        got = through(links)
        self.assertIs(got[-1].state["before"][0], got[-2])

    def test_many_honest_keys_need_no_spare_work(self) -> None:
        table = {key: i for i in range(30_000) for key in (i, i << 32 | 1 << 60, (i, "a"), i + 0.5)}
        self.assertEqual(tongs.load(pickle.dumps(table), max_work="1M"), table)

    def test_other_objects_are_inert(self) -> None:
        body = b.symbol("this", "Net") + b.row(b.number(1)) + b.mapping(k=b.number(2)) + b"\x92"
        got = tongs.load(b.program(body + b"K\3aK\4K\5s" + b.mapping(w=b.number(6)) + b"b", 4))
        self.assertEqual(
            (got.class_name, got.args, got.kwargs, got.items, got.entries, got.state, got.callable),
            ("this.Net", (1,), {"k": 2}, [3], {4: 5}, {"w": 6}, None),
        )
        self.assertNotIn("this", sys.modules)
        self.assertEqual(through(datetime.timedelta(1, 2, 3)).args, (1, 2, 3))
        self.assertEqual((through(len).class_name, through(len).args), ("builtins.len", None))
        self.assertEqual(tongs.load(b.program(b.call(b.call(b.symbol("a", "f"), b.number(1))))).callable.args, (1,))

    def test_key_and_state_dict(self) -> None:
        self.assertEqual(tongs.load(pickle.dumps({"a": {"b.c": 1, "d": 2}}), key="a.b"), {"c": 1})
        with self.assertRaisesRegex(tongs.Error, "no key `x`") as caught:
            tongs.load(SAMPLES / "checkpoint.pt", key="x")
        self.assertEqual(caught.exception.status, "not-found")
        weights = tongs.load(SAMPLES / "script.pt", state_dict=True)
        self.assertEqual({type(array) for array in weights.values()}, {np.ndarray})

    def test_a_wrong_framework(self) -> None:
        with self.assertRaisesRegex(ValueError, "framework"):
            tongs.load(b"N.", framework="jax")  # type: ignore[arg-type]

    def test_nothing_is_kept_after_a_load_or_a_refusal(self) -> None:
        good = (CASES / "core/training.pt").read_bytes()
        bad = b.program(b.row(b.text("kept"), b"]" * 3000 + b"a" * 2999))

        def blocks_after(rounds: int) -> int:
            for _ in range(rounds):
                tongs.scan(io.BytesIO(good), allow="a.b")
                tongs.load(io.BytesIO(good))
                self.assertRaises(tongs.Error, tongs.load, bad)
            gc.collect()
            # A cache keeps the name of each attribute that C code looks up.
            (sys._clear_internal_caches if sys.version_info >= (3, 13) else sys._clear_type_cache)()
            return sys.getallocatedblocks()

        before = blocks_after(100)
        self.assertLess(blocks_after(200) - before, 100)


class Arrays(unittest.TestCase):
    def test_every_case_loads_with_the_tensors_that_pytorch_reads(self) -> None:
        compared = 0
        for path, expected in cases("core", "archives", "wild"):
            if "tensors" not in expected:
                continue
            with self.subTest(path.name):
                root = tongs.load(path)
                for want in expected["tensors"]:
                    array = root.get(want.get("name")) if isinstance(root, dict) else None
                    if isinstance(array, np.ndarray) and array.dtype.name == want.get("dtype") and "crc32" in want:
                        self.assertEqual(f"{zlib.crc32(array.tobytes()):08x}", want["crc32"], want["name"])
                        compared += 1
        self.assertGreater(compared, 100)

    def test_views_share_a_writable_copy(self) -> None:
        whole, column = b.tensor(b.storage()), b.tensor(b.storage(), 1, (2,), (2,))
        content = b.torch_zip(b.mapping(whole=whole, column=column), b.floats(1, 2, 3, 4))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "views.pt")
            path.write_bytes(content)
            got = tongs.load(path)
            got["column"][:] = 0
            self.assertEqual(path.read_bytes(), content)
        self.assertEqual(got["whole"].tolist(), [1, 0, 3, 0])

    def test_bfloat16_is_widened_once_for_all_its_views(self) -> None:
        storage = b.storage("0", 4, "BFloat16Storage")
        body = b.mapping(whole=b.tensor(storage), last=b.tensor(storage, 3, (), ()))
        content = b.torch_zip(body, bytes.fromhex("803f 00c0 003f 4940"))
        got = tongs.load(content)
        self.assertEqual(got["whole"].tolist(), [1, -2, 0.5, 3.140625])
        self.assertEqual(tongs.open(content).tensors["whole"].numpy().tolist(), [1, -2, 0.5, 3.140625])
        self.assertTrue(np.shares_memory(got["whole"], got["last"]))

    def test_a_tensor_as_a_key(self) -> None:
        got = tongs.load(b.torch_zip(b"}" + b.tensor(b.storage()) + b"q\1K\7sh\1\x86"))
        ((key, value),) = got[0].items()
        self.assertIs(key.args[0], got[1])
        self.assertEqual(value, 7)

    def test_numpy_arrays_from_pickles_and_npy_files(self) -> None:
        structure = np.dtype([("a", "<i2"), ("b", [("c", ">f4", (2,)), ("d", "M8[3ms]")]), ("e", "U2")], align=True)
        mixed = np.empty((2, 2), object)
        mixed[0, 0], mixed[0, 1], mixed[1, 0] = [1, 2], "a", (3,)
        arrays = [
            np.arange(6.0).reshape(2, 3).T, np.zeros((0, 3), "i1"), np.array(True), np.array(["a", "bcé"]),
            np.array([[b"a", b"b"], [b"c", b"d"]]).T, np.array(["2020-01-02"], "M8[D]"), np.ones(2, np.longdouble),
            np.array([(1, ([2, 3], 4), "x")], structure), mixed, mixed.T,
            np.ones(2, [(("Title", "Ã©"), "<f4"), ("b", ("<i2", (3,)), (2,))]),
        ]  # fmt: skip
        for array in arrays:
            np.save(npy := io.BytesIO(), array)
            for got in (tongs.load(npy), *(through(array, protocol) for protocol in PROTOCOLS)):
                with self.subTest(repr(array)):
                    self.assertEqual((got.dtype, got.shape), (array.dtype, array.shape))
                    self.assertTrue((got == array).all() and got.flags.writeable)
        self.assertEqual(through(structure), structure)

    def test_a_masked_array_keeps_its_mask(self) -> None:
        got = through(np.ma.MaskedArray([1, 2, 3], [False, True, False], fill_value=9))
        self.assertEqual((got.tolist(), got.fill_value), ([1, None, 3], 9))

    def test_a_cycle_through_an_array_of_objects(self) -> None:
        array = np.empty(1, object)
        array[0] = [array]
        got = through(array)
        self.assertIs(got[0][0], got)

    def test_a_structure_with_objects_stays_inert(self) -> None:
        got = through(np.array([(1, "a")], [("n", "i4"), ("o", "O")]))
        self.assertEqual((got.class_name, got.items), ("numpy.ndarray", [(1, "a")]))

    def test_weights_do_not_count_against_max_memory(self) -> None:
        content = checkpoint(2, 4 << 20)
        with tempfile.TemporaryDirectory() as folder:
            zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
            Path(folder, "shard.bin").write_bytes(content)
            index = Path(folder, "pytorch_model.bin.index.json")
            index.write_text('{"weight_map": {"w0": "shard.bin", "w1": "shard.bin"}}')
            for source in (content, Path(folder, "m"), index):
                self.assertEqual(tongs.load(source, max_memory="1M")["w1"].nbytes, 4 << 20)
