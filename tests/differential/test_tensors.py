"""Every kind of tensor that torch.save writes."""

import pickle
import zlib
from typing import Any

import torch
from torch import nn

from answers import describe
from layers import network_input, small_network
from reference import ReferenceTest


class Tagged(torch.Tensor):
    pass


def ragged() -> list[Any]:
    return [torch.randn(2, 3), torch.randn(4, 3)]


class Narrow(torch.Tensor):
    """Has a dtype of less than a byte, and keeps its bytes in another tensor."""

    elements: torch.Tensor

    @staticmethod
    def __new__(cls, elements: torch.Tensor, dtype: torch.dtype) -> "Narrow":
        made: Narrow = torch.Tensor._make_wrapper_subclass(cls, elements.shape, dtype=dtype)
        made.elements = elements
        return made

    @classmethod
    def __torch_dispatch__(cls, *_arguments: Any, **_keywords: Any) -> Any:
        return NotImplemented


class Tensors(ReferenceTest):
    def each_form(self, name: str, value: object) -> list[Any]:
        return [
            self.save(name, value),
            self.save(name, value, as_zip=False),
            self.save(name, value, protocol=5),
            self.write(name + ".pkl", pickle.dumps(value)),
        ]

    def assert_exact_and_safe(self, name: str, value: object) -> None:
        for path in self.each_form(name, value):
            with self.subTest(path.name):
                self.assert_lists_exactly(path, value)
                self.assert_verdict(path, "safe")

    def test_every_dtype(self) -> None:
        dtypes = {str(dtype)[6:]: dtype for dtype in vars(torch).values() if isinstance(dtype, torch.dtype)}
        raw = torch.randint(0, 2, (2, 48), dtype=torch.uint8)
        for name, dtype in dtypes.items():
            if name.startswith("q") or name.removeprefix("u") in [f"int{bits}" for bits in range(1, 8)]:
                continue
            with self.subTest(name):
                path = self.save(name, raw.view(dtype)[:, 1:])
                dense = raw[:, dtype.itemsize :].contiguous().numpy().tobytes()
                wanted = {"dtype": name, "shape": [2, 48 // dtype.itemsize - 1], "crc32": f"{zlib.crc32(dense):08x}"}
                self.assertEqual(self.listing(path), {"tensor": wanted})
                self.assert_verdict(path, "safe")

    def test_sparse_layouts(self) -> None:
        dense = torch.randn(4, 6).relu()
        self.assert_exact_and_safe(
            "sparse",
            {
                "coo": dense.to_sparse(),
                "uncoalesced": torch.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 3.0], (3,)),
                "hybrid": dense.to_sparse(1),
                "empty": torch.zeros(2, 2).to_sparse(),
                "csr": dense.to_sparse_csr(),
                "csc": dense.to_sparse_csc(),
                "bsr": dense.to_sparse_bsr((2, 2)),
                "bsc": dense.to_sparse_bsc((2, 3)),
                "batched": torch.ones(2, 2, 2).to_sparse_csr(),
                "parameter": nn.Parameter(dense.to_sparse()),
            },
        )

    def test_meta_tensors(self) -> None:
        self.assert_exact_and_safe("meta", nn.Linear(3, 2, device="meta").state_dict(keep_vars=True))

    def test_integers_of_less_than_a_byte(self) -> None:
        elements = torch.tensor([0, 1], dtype=torch.uint8)
        for name in (f"{sign}int{bits}" for sign in ("u", "") for bits in range(1, 8)):
            with self.subTest(name):
                meta = {"t": torch.empty(2, dtype=getattr(torch, name), device="meta")}
                self.assert_lists_exactly(self.save("meta", meta), meta)
                wrapped = self.save("wrapped", {"t": Narrow(elements, getattr(torch, name))})
                self.assert_lists_exactly(wrapped, {"t.elements": elements})

    def test_conjugate_and_negative_bits(self) -> None:
        z = torch.randn(3, 2, dtype=torch.complex64)
        self.assert_exact_and_safe("bits", [z.conj(), z.clone().conj().imag, z.mH, z.conj()._neg_view()])

    def test_attributes_and_buffers(self) -> None:
        plain, parameter = torch.randn(2), nn.Parameter(torch.randn(3))
        plain.note = parameter.note = "kept"
        self.assert_exact_and_safe("attributes", [plain, parameter, nn.Buffer(torch.randn(4), persistent=False)])

    def test_a_subclass_is_read_but_unknown(self) -> None:
        inner, extra = torch.randn(2, 3), torch.randn(2)
        value = inner.as_subclass(Tagged)
        value.extra = extra
        for path in self.each_form("subclass", {"t": value}):
            with self.subTest(path.name):
                self.assert_lists_exactly(path, {"t": inner, "t.extra": extra})
                self.assert_verdict(path, "unknown")

    def test_nested_tensors(self) -> None:
        for layout in (torch.strided, torch.jagged):
            value = torch.nested.nested_tensor(ragged(), layout=layout)
            for path in self.each_form(str(layout), {"t": value}):
                with self.subTest(path.name):
                    self.assertIn(describe(value.values()), self.listing(path).values())
                    self.assert_verdict(path, "safe")

    def test_quantized_tensors(self) -> None:
        real, scales, zeros = torch.randn(3, 4), torch.rand(3).double() + 0.1, torch.tensor([0, 1, 2])
        value = {
            str(d)[6:]: torch.quantize_per_tensor(real, 0.1, 2, d) for d in (torch.qint8, torch.quint8, torch.qint32)
        }
        value["view"] = value["qint8"].t()[1:]
        value["channels"] = torch.quantize_per_channel(real, scales, zeros, 0, torch.qint8)
        value["floats"] = torch.quantize_per_channel(real, scales.float(), zeros.float(), 0, torch.quint8)
        for path in self.each_form("quantized", value):
            with self.subTest(path.name):
                self.assert_lists_by_name(path, {**value, "channels.scales": scales, "channels.zero_points": zeros})
                self.assert_verdict(path, "safe")

    def test_values_packed_into_bytes(self) -> None:
        for dtype in (torch.quint4x2, torch.quint2x4):
            for shape in ((5,), (2, 4), (3, 3)):
                with self.subTest(dtype=dtype, shape=shape):
                    value = torch.quantize_per_tensor(torch.rand(shape) * 3, 1.0, 0, dtype)
                    packed = describe(value.int_repr())["crc32"]
                    wanted = {"dtype": str(dtype)[6:], "shape": list(shape), "crc32": packed}
                    self.assertEqual(self.listing(self.save(str(dtype), value))["tensor"], wanted)

    def test_the_state_dict_of_a_quantized_model(self) -> None:
        model = nn.Sequential(torch.ao.quantization.QuantStub(), small_network()).eval()
        model.qconfig = torch.ao.quantization.get_default_qconfig()
        torch.ao.quantization.prepare(model, inplace=True)(network_input())
        self.assert_verdict(self.save("observed", model.state_dict()), "safe")
        state = torch.ao.quantization.convert(model).state_dict()
        path = self.save("converted", state)
        self.assert_lists_by_name(path, state)
        self.assert_verdict(path, "safe")

    def test_bare_storages(self) -> None:
        values = torch.randn(5)
        for storage, seen in ((values.storage(), values), (values.untyped_storage(), values.view(torch.uint8))):
            for path in self.each_form(type(storage).__name__, [storage]):
                with self.subTest(path.name):
                    self.assert_lists_exactly(path, [seen])
                    self.assert_verdict(path, "safe")
