"""The option `salvage`."""

import unittest

import builders as b
import tongs

BODY = b.mapping(good=b.tensor(b.storage("0")), bad=b.tensor(b.storage("1")))
SOUND = b.torch_zip(BODY, more=[("m/data/1", b.floats(5, 6, 7, 8))])
DAMAGED = SOUND.replace(b.floats(5, 6), b.floats(5, 0))


class Salvage(unittest.TestCase):
    def test_open_lists_what_is_whole_and_names_the_rest(self):
        with tongs.open(DAMAGED, salvage=True) as document:
            self.assertEqual(list(document.tensors), ["good"])
            self.assertTrue(document.tensors["good"].has_checksum)
            self.assertIn("wrong CRC", document.lost["bad"])

    def test_load_warns_and_gives_no_array_for_a_lost_tensor(self):
        with self.assertWarnsRegex(RuntimeWarning, "lost 'bad'"):
            loaded = tongs.load(DAMAGED, salvage=True)
        self.assertEqual(loaded["good"].tolist(), [1, 2, 3, 4])
        self.assertEqual(loaded["bad"].class_name, "tongs.Lost")

    def test_the_warning_names_only_the_first_losses(self):
        content = b.torch_zip(b"(" + b.tensor(b.storage("absent")) + b"2" * 99 + b"l")
        with self.assertWarnsRegex(RuntimeWarning, "lost '19'.*; lost more") as caught:
            self.assertEqual(len(tongs.load(content, salvage=True)), 100)
        self.assertNotIn("lost '20'", str(caught.warning))
        with tongs.open(content, salvage=True) as document:
            self.assertEqual(len(document.lost), 100)

    def test_a_damaged_pickle_leaves_nothing(self):
        with self.assertRaisesRegex(tongs.Error, "nothing can be salvaged"):
            tongs.load(SOUND.replace(b"good", b"gold"), salvage=True)
