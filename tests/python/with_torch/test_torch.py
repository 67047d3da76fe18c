"""framework="torch", against torch.load on files that torch.save has just written."""

import collections
import contextlib
import io
import itertools
import unittest
import warnings
from typing import Any

import numpy as np
import torch

import builders as b
import costly
import tongs
from helpers import cases

FLOAT8 = [dtype for name, dtype in vars(torch).items() if name.startswith("float8_")]
PLAIN = "bool uint8 int8 int16 int32 int64 uint16 uint32 uint64 float16 bfloat16 float32 float64 complex64 complex128"


def saved(value: object, zipped: bool = True) -> bytes:
    torch.save(value, file := io.BytesIO(), _use_new_zipfile_serialization=zipped)
    return file.getvalue()


def facts(value: Any) -> Any:
    """All that can be seen of a loaded value, in a form that == compares exactly."""
    if isinstance(value, dict):
        return type(value), [(key, facts(item)) for key, item in value.items()], getattr(value, "__dict__", None)
    if isinstance(value, list | tuple):
        return type(value), [facts(item) for item in value]
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tolist()
    if isinstance(value, torch.storage.TypedStorage):
        return value.dtype, value.tolist()
    if not isinstance(value, torch.Tensor):
        return type(value), value
    kind = type(value), value.dtype, value.layout, value.device, value.requires_grad, value.is_conj(), value.is_neg()
    if value.is_nested:
        return kind, facts([piece.clone() for piece in value.unbind()])
    if value.layout is not torch.strided:
        return kind, facts(value.to_dense()), value.is_sparse and value.is_coalesced()
    geometry = value.shape, value.stride(), value.storage_offset()
    content = None if value.is_meta else value.untyped_storage().tolist()
    return kind, geometry, content, vars(value), value.is_quantized and (value.qscheme(), value.dequantize().tolist())


class AgainstTorchLoad(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(0)
        self.enterContext(warnings.catch_warnings(action="ignore"))

    def same(self, value: object, formats: tuple[bool, ...] = (True, False)) -> None:
        for zipped in formats:
            content = saved(value, zipped)
            expected = torch.load(io.BytesIO(content), weights_only=False)
            self.assertEqual(facts(tongs.load(content, framework="torch")), facts(expected))

    def test_every_dtype(self) -> None:
        for dtype in [
            *(getattr(torch, name) for name in f"{PLAIN} complex32 bits16 float4_e2m1fn_x2".split()),
            *FLOAT8,
        ]:
            with self.subTest(dtype):
                content = torch.randint(2 if dtype is torch.bool else 256, (3, 32), dtype=torch.uint8)
                self.same([content.view(dtype).T, dtype], formats=(True,))

    def test_views_parameters_and_small_values(self) -> None:
        base, number = torch.randn(4, 6), torch.randn(3, dtype=torch.complex64)
        tagged = torch.nn.Parameter(torch.ones(2), requires_grad=False)
        tagged.note = {"frozen": True}
        self.same([base[1:, ::2], base.T, base[2, 3], base[:0], base[0].expand(5, 6), number.conj()])
        self.same(number.conj().imag)
        self.same(
            [tagged, torch.nn.Parameter(base), torch.ones(2, requires_grad=True), torch.empty(2, 3, device="meta")]
        )
        self.same([base.shape, torch.device("cuda", 1), torch.sparse_coo, torch.per_tensor_affine, torch.__version__])
        self.same({"array": np.arange(3), "storage": base.storage(), "ordered": collections.OrderedDict(a=1)})

    def test_quantized_sparse_and_nested_tensors(self) -> None:
        dense = torch.randn(4, 4).relu()
        for dtype in (torch.qint8, torch.quint8, torch.qint32, torch.quint4x2):
            self.same(torch.quantize_per_tensor(dense, 0.1, 3, dtype))
        self.same(torch.quantize_per_channel(dense, torch.rand(4) + 0.1, torch.arange(4), 1, torch.qint8))
        self.same(torch.quantize_per_channel(dense, torch.rand(4) + 0.1, torch.rand(4), 0, torch.quint8))
        self.same([dense.to_sparse(), dense.to_sparse_csr(), dense.to_sparse_csc(), dense.to_sparse_bsr((2, 2))])
        for layout in (torch.strided, torch.jagged):
            self.same(torch.nested.nested_tensor([dense[:1], dense[1:]], layout=layout), formats=(True,))

    def test_sparse_indices_in_any_order(self) -> None:
        bounds, unsorted = torch.tensor([0, 2, 3]), torch.tensor([2, 0, 1])
        kinds = {torch.sparse_csr: (2, 3), torch.sparse_csc: (3, 2), torch.sparse_bsr: (4, 9), torch.sparse_bsc: (6, 6)}
        for (layout, size), batch in itertools.product(kinds.items(), ((), (2,))):
            values = torch.randn(*batch, 3, *((2, 3) if layout in (torch.sparse_bsr, torch.sparse_bsc) else ()))
            sound, *unsound = (
                torch.sparse_compressed_tensor(
                    compressed.repeat(*batch, 1), plain.repeat(*batch, 1), values, (*batch, *size), layout=layout
                )
                for compressed, plain in (
                    (bounds, unsorted),
                    (bounds, unsorted + 1),
                    (bounds, unsorted - 1),
                    (torch.tensor([0, 4, 3]), unsorted),
                )
            )
            with self.subTest(layout, batch=batch):
                self.same(sound)
                for tensor in unsound:
                    self.assertRaises(tongs.Error, tongs.load, saved(tensor), framework="torch")
        claimed = torch.sparse_coo_tensor(unsorted[None], torch.randn(3), (3,), is_coalesced=True)
        loaded = tongs.load(saved(claimed), framework="torch")
        self.assertEqual((loaded.is_coalesced(), loaded.to_dense().tolist()), (False, claimed.to_dense().tolist()))

    def test_training_resumes_from_a_checkpoint(self) -> None:
        def network() -> Any:
            return torch.nn.Sequential(torch.nn.Linear(3, 4), torch.nn.BatchNorm1d(4))

        model, fresh, batch = network(), network(), torch.randn(5, 3)
        optimizer = torch.optim.Adam(model.parameters())
        model(batch).sum().backward()
        optimizer.step()
        checkpoint = {"state_dict": model.state_dict(), "optimizer": optimizer.state_dict(), "epoch": 3}
        self.same(checkpoint)
        fresh.load_state_dict(tongs.load(saved(checkpoint), key="state_dict", framework="torch"))
        self.assertTrue(torch.equal(fresh.eval()(batch), model.eval()(batch)))
        whole = tongs.load(saved(model), state_dict=True, framework="torch")
        self.assertEqual(facts(dict(whole)), facts(dict(model.state_dict(keep_vars=True))))

    def test_views_share_memory(self) -> None:
        base = torch.zeros(4)
        whole, tail, again = tongs.load(saved([base, base[2:], base]), framework="torch")
        tail += 1
        self.assertIs(whole, again)
        self.assertEqual(whole.tolist(), [0, 0, 1, 1])

    def test_numpy_gets_the_values_that_pytorch_sees(self) -> None:
        number = torch.randn(3, dtype=torch.complex64)
        tensors = [torch.arange(256, dtype=torch.uint8).view(dtype) for dtype in FLOAT8]
        tensors += [torch.randn(5, 4).bfloat16().T[1:], number.conj(), number.conj().imag, number.to(torch.complex32)]
        for tensor in tensors:
            expected = tensor.to(torch.complex64 if tensor.is_complex() else torch.float32).numpy(force=True)
            for got in (tongs.load(saved(tensor)), tongs.open(saved(tensor)).tensors["tensor"].numpy()):
                np.testing.assert_array_equal(got, expected, str(tensor.dtype), strict=True)

    def test_one_tensor_and_its_parts_keep_their_dtype(self) -> None:
        def bits(tensor: Any) -> Any:
            return tensor.dtype, tensor.shape, tensor.contiguous().flatten().view(torch.uint8).tolist()

        for dtype in [*(getattr(torch, name) for name in f"{PLAIN} complex32".split()), *FLOAT8]:
            whole = torch.randint(2 if dtype is torch.bool else 256, (3, 32), dtype=torch.uint8).view(dtype).T
            tensor = tongs.open(saved(whole)).tensors["tensor"]
            with self.subTest(dtype):
                self.assertEqual(bits(tensor.torch()), bits(whole))
                self.assertEqual(bits(torch.from_dlpack(tensor)), bits(whole))
                self.assertEqual(bits(torch.from_dlpack(tensor.__dlpack__())), bits(whole))
                self.assertEqual(bits(tensor.torch(np.s_[1:, ::2])), bits(whole[1:, ::2]))
                self.assertEqual(bits(tensor.torch((1, 2))), bits(whole[1, 2].clone()))
                np.testing.assert_array_equal(tensor[1:, ::2], tensor.numpy()[1:, ::2], strict=True)
        quantized = torch.quantize_per_tensor(torch.randn(4), 0.1, 3, torch.qint8)
        tensor = tongs.open(saved(quantized)).tensors["tensor"]
        self.assertEqual(bits(tensor.torch()), bits(quantized.int_repr()))
        self.assertRaises(BufferError, torch.from_dlpack, tensor)
        number = torch.randn(3, dtype=torch.complex64).conj()
        self.assertEqual(tongs.open(saved(number)).tensors["tensor"].torch(slice(2)).tolist(), number[:2].tolist())

    def test_parts_that_reach_outside_a_tensor_are_refused(self) -> None:
        sparse = torch.sparse_coo_tensor([[0, 99]], [1.0, 2.0], (3,), check_invariants=False)
        compressed = torch.sparse_csr_tensor([0, 99], [0], [1.0], (1, 1), check_invariants=False)
        jagged = torch.nested.nested_tensor_from_jagged(torch.ones(3, 2), torch.tensor([0, 99]))

        class Nested:
            def __reduce__(self) -> tuple[Any, ...]:
                layout = torch.tensor([[2]]), torch.tensor([[99]]), torch.tensor([0])
                return torch._utils._rebuild_nested_tensor, (torch.ones(2), *layout)

        for value in (sparse, compressed, jagged, Nested()):
            with self.assertRaisesRegex(tongs.Error, "cannot be rebuilt"):
                tongs.load(saved(value), framework="torch")

    def test_an_expanded_mask_keeps_its_strides(self) -> None:
        mask = torch.ones(128, 128, dtype=torch.bool).tril().expand(1 << 17, 128, 128)
        self.same(mask)

    def test_each_kind_of_tensor_draws_on_the_limits(self) -> None:
        for name, kind in costly.TENSORS.items():
            content = costly.checkpoint(kind, 3000)
            with self.subTest(name):
                self.assertIsInstance(tongs.load(costly.checkpoint(kind, 1), framework="torch")[0], torch.Tensor)
                # PyTorch takes over 2 microseconds for each, which is 80 steps.
                with self.assertRaisesRegex(tongs.Error, "max-work"):
                    costly.load_with_steps(content, 3000 * 80, framework="torch")

    def test_an_expanded_index_is_not_read_through(self) -> None:
        indices = b.tensor(b.storage("0", 2, "LongStorage"), 0, (1, 1 << 36), (0, 0))
        values = b.tensor(b.storage("0", 2, "LongStorage"), 0, (1 << 36,), (0,))
        sparse = costly.called("torch._utils", "_rebuild_sparse_tensor", costly.COO, b.row(indices, values, b"K\1\x85"))
        self.assertRaisesRegex(tongs.Error, "max-memory", tongs.load, costly.checkpoint(sparse, 1), framework="torch")

    def test_an_attribute_runs_no_setter(self) -> None:
        rebuild = b.symbol("torch._utils", "_rebuild_parameter_with_state")
        body = b.call(rebuild, b.tensor(b.storage()), b"\x89", b"}", b.mapping(requires_grad=b"\x88"))
        self.assertFalse(tongs.load(b.torch_zip(body), framework="torch").requires_grad)

    def test_honest_cases_load_and_the_rest_load_or_raise_error(self) -> None:
        for path, expected in cases("core", "archives", "wild", "broken", "scan"):
            ending = contextlib.nullcontext() if "tensors" in expected else contextlib.suppress(tongs.Error)
            with self.subTest(path.name), ending:
                tongs.load(path, framework="torch", max_memory="64M")
