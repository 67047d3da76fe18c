"""What `load` charges for, and what it still takes."""

import pickle
import random
import tempfile
import tracemalloc
import unittest
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import builders as b
import costly
import tongs
from tongs import _native
from tongs._builder import Builder
from tongs._options import Settings
from tongs._sources import stored_size

KINDS: dict[str, Callable[[int], bytes]] = {
    **{name: kind.pickle for name, kind in costly.PLAIN.items()},
    **{name: partial(costly.checkpoint, kind) for name, kind in costly.TENSORS.items()},
}


def build(content: bytes, allowance: int) -> Any:
    """Loads with a limit on Python's memory alone, so that the library's own cannot be what refuses."""
    handle = _native.open(content, Settings(finds_sharing=True))
    builder = Builder(allowance, partial(_native.charge, handle))
    root = _native.build(handle, builder)
    builder.complete()
    return root


def allocated(content: bytes) -> int:
    """The most that CPython and NumPy held at once."""
    tracemalloc.start()
    try:
        build(content, 1 << 40)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def records(count: int) -> list[dict[str, Any]]:
    return [{"id": i, "name": f"item {i}", "box": (i, i + 0.5), "tags": ["a"]} for i in range(count)]


class Costs(unittest.TestCase):
    def test_memory_is_charged_as_python_spends_it(self) -> None:
        for name, write in KINDS.items():
            with self.subTest(name):
                build(write(1), 1 << 40)  # imports what it needs
                times = 20 if "colliding" in name or "surrogates" in name else 300
                spent = allocated(write(times)) - allocated(write(1))
                with self.assertRaisesRegex(tongs.Error, "loading needs more .* --max-memory"):
                    build(write(times), spent)

    def test_text_is_charged_by_its_widest_character(self) -> None:
        for last, width in (("a", 1), ("\xe9", 1), ("\u20ac", 2), ("\U0001f600", 4)):
            content = pickle.dumps([f"{i:010000}{last}" for i in range(100)])
            with self.subTest(last):
                self.assertEqual(len(build(content, width * 1_050_000)), 100)
                self.assertRaisesRegex(tongs.Error, "max-memory", build, content, width * 1_000_000)

    def test_work_draws_on_the_budget_of_the_file(self) -> None:
        for name in KINDS:
            content = KINDS[name](100 if "colliding" in name and "small" not in name else 3000)
            with self.subTest(name), self.assertRaisesRegex(tongs.Error, "max-work"):
                costly.load_with_steps(content, 1000)

    def test_a_list_that_is_used_again_earns_nothing(self) -> None:
        content = costly.PLAIN["colliding sets"].pickle
        self.assertEqual(tongs.load(content(1), max_work="1M"), [set(costly.COLLIDING[:300])])
        tongs.open(content(1000), max_work="4M").close()
        self.assertRaisesRegex(tongs.Error, "collide", costly.load_with_steps, content(1000), 2 << 20)

    def test_small_records_fit_the_limits_in_proportion(self) -> None:
        """A hundredth of 3 million, under a hundredth of the default limits."""
        expected = records(30_000)
        content = pickle.dumps(expected, 4)
        self.assertEqual(tongs.load(content, max_memory=(1 << 30) // 100, max_work=(64 << 20) // 100), expected)

    def test_small_arrays_fit_the_limits_in_proportion(self) -> None:
        """A hundredth of half a million."""
        content = pickle.dumps([np.full(4, i, "f4") for i in range(5000)], 4)
        loaded = tongs.load(content, max_memory=(1 << 30) // 100, max_work=(64 << 20) // 100)
        self.assertEqual([array[3] for array in loaded], list(range(5000)))

    def test_links_to_one_file_earn_memory_once(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "first").write_bytes(bytes(1000))
            Path(folder, "other").write_bytes(bytes(1000))
            Path(folder, "link").symlink_to("first")
            self.assertEqual(stored_size(folder, is_sharded=False), 2000)

    def test_an_expanded_mask_keeps_its_strides(self) -> None:
        body = b.tensor(b.storage("0", 4, "BoolStorage"), 0, (1 << 29, 4), (0, 1))
        mask = tongs.load(b.torch_zip(body, b"\1\0\0\1"), max_memory="1M")
        self.assertEqual((mask.nbytes, mask.strides, mask[-1].tolist()), (2 << 30, (0, 1), [True, False, False, True]))


def outline(value: object, seen: dict[int, int]) -> object:
    """The value, with a number in the place of each container that has been met before."""
    if not isinstance(value, list | tuple | dict) or value == ():
        return value
    if id(value) in seen:
        return seen[id(value)]
    seen[id(value)] = len(seen)
    return type(value), [outline(item, seen) for item in (value.values() if isinstance(value, dict) else value)]


class Sharing(unittest.TestCase):
    """Only some values are remembered while they are made."""

    def test_random_graphs_keep_their_sharing_and_cycles(self) -> None:
        chance = random.Random(0)
        for _ in range(300):
            mutable: list[Any] = [chance.choice((list, dict))() for _ in range(8)]
            nodes = mutable.copy()
            for _ in range(6):
                nodes.append(tuple(chance.choices(nodes, k=chance.randint(1, 2))))
            for key in range(12):
                holder, item = chance.choice(mutable), chance.choice(nodes)
                holder.append(item) if isinstance(holder, list) else holder.update({key: item})
            root = chance.choice(nodes)
            self.assertEqual(outline(tongs.load(pickle.dumps(root, chance.randint(2, 5))), {}), outline(root, {}))

    def test_items_that_a_call_copies_stay_shared(self) -> None:
        items = costly.listed(b"]", b"}") + b"q\0"
        first, second = tongs.load(b.program(b.row(items, b.call(b.symbol("collections", "deque"), b"h\0"))))
        self.assertEqual(list(map(id, first)), list(map(id, second)))
