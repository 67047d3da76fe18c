"""Parts of a tensor, and DLPack, against NumPy's own indexing."""

import pickle
import random
import unittest

import numpy as np

import builders as b
import tongs
from helpers import CASES, CountingFile, checkpoint


def tensor_of(source):
    (tensor,) = tongs.open(source).tensors.values()
    return tensor


def random_step(rng, length):
    def bound():
        return rng.choice([None, rng.randint(-length - 2, length + 2)])

    if length and rng.random() < 0.3:
        return rng.randrange(-length, length)
    return slice(bound(), bound(), rng.choice([None, 1, 2, 3, -1, -2]))


class Slicing(unittest.TestCase):
    def test_random_indices(self):
        rng = random.Random(1)
        for _ in range(100):
            shape = [rng.randint(0, 5) for _ in range(rng.randint(0, 4))]
            whole = np.arange(np.prod(shape)).astype(rng.choice(["<i2", ">f8", "<c8", "?"])).reshape(shape)
            whole = whole.copy(order=rng.choice("CF"))
            tensor = tensor_of(pickle.dumps(whole))
            for _ in range(20):
                index = [random_step(rng, length) for length in shape]
                start = rng.randint(0, len(shape))
                index[start : rng.randint(start, len(shape))] = [...]
                index.insert(rng.randint(0, len(index)), None)
                got, expected = tensor[tuple(index)], whole[tuple(index)]
                self.assertEqual((got.shape, got.dtype.name), (expected.shape, expected.dtype.name), index)
                self.assertEqual(got.tolist(), expected.tolist(), index)

    def test_short_and_wrong_indices(self):
        whole = np.arange(12).reshape(3, 4)
        tensor = tensor_of(pickle.dumps(whole))
        for index in (1, -1, np.int64(2), slice(1, None), (), ..., None, (2, 3)):
            self.assertEqual(tensor[index].tolist(), whole[index].tolist())
        for index in (3, -4, (0, 0, 0), (..., ...)):
            self.assertRaises(IndexError, tensor.__getitem__, index)
        for index in (True, "a", 1.0, [0, 1], np.arange(2)):
            self.assertRaises(TypeError, tensor.__getitem__, index)

    def test_only_that_part_is_read(self):
        file = CountingFile(checkpoint(2, 16 << 20))
        self.assertEqual(tongs.open(file).tensors["w1"][1 << 21 : (1 << 21) + 2].tobytes(), b"\1" * 8)
        self.assertLess(file.bytes_read, 1 << 20)

    def test_an_expanded_tensor_is_held_to_the_limits(self):
        tensor = tensor_of(b.torch_zip(b.tensor(b.storage(), 0, (1 << 40, 4), (0, 1))))
        for index in (slice(None), slice(1 << 27)):
            self.assertRaises(tongs.Error, tensor.__getitem__, index)

    def test_a_closed_document_and_a_meta_tensor(self):
        with tongs.open(checkpoint(1, 16)) as document:
            tensor = document.tensors["w0"]
        self.assertRaisesRegex(ValueError, "closed", tensor.__getitem__, 0)
        meta = next(it for it in tongs.open(CASES / "wild/meta.pt").tensors.values() if it.device == "meta")
        self.assertRaisesRegex(tongs.Error, "no data", meta.__getitem__, 0)

    def test_dlpack(self):
        whole = np.arange(6.0).reshape(2, 3).T
        tensor = tensor_of(pickle.dumps(whole))
        np.testing.assert_array_equal(np.from_dlpack(tensor), whole, strict=True)
        self.assertRaises(BufferError, tensor.__dlpack__, copy=False)
