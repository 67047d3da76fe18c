"""`ls --stats`, `diff` and the warning of a cast, against PyTorch's arithmetic."""

import fractions
import json
import math
from typing import Any

import torch

from reference import ReferenceTest

REALS = (torch.float64, torch.float32, torch.float16, torch.bfloat16, torch.float8_e5m2, torch.float8_e4m3fn)
INTEGERS = (torch.int8, torch.int16, torch.int32, torch.int64, torch.uint8, torch.uint16, torch.uint32, torch.uint64)


def spoilt(count: int) -> Any:
    tensor = torch.randn(count) * 3 + 1
    tensor[torch.randint(count, (9,))] = torch.tensor([math.nan, math.inf, -math.inf] * 3)
    return tensor


class Numbers(ReferenceTest):
    def test_statistics(self) -> None:
        value = {str(dtype): spoilt(150_001).to(dtype) for dtype in REALS}
        value |= {str(dtype): torch.randint(256, (8 * 5001,), dtype=torch.uint8).view(dtype) for dtype in INTEGERS}
        value |= {"bool": torch.rand(99) > 0.3, "turned": torch.randn(70, 90).t()[::2], "scalar": torch.tensor(-2.5)}
        value |= {"huge": torch.full((9000,), 3e38), "negated": torch.rand(5000)._neg_view()}
        for row in json.loads(self.tongs("ls", "--json", "--stats", self.save("numbers", value))[0])["tensors"]:
            with self.subTest(row["name"]):
                numbers = value[row["name"]].flatten().tolist()
                finite = list(filter(math.isfinite, numbers))
                mean = float(sum(map(fractions.Fraction, finite)) / len(finite))
                self.assertAlmostEqual(row["stats"].pop("mean"), mean, delta=1e-12 * max(map(abs, finite)))
                counts = {"nan": sum(map(math.isnan, numbers)), "inf": sum(map(math.isinf, numbers))}
                self.assertEqual(row["stats"], {"min": min(finite), "max": max(finite), **counts})

    def test_statistics_without_a_range(self) -> None:
        waves = torch.tensor([1j, complex(0, math.nan), complex(math.inf, 1)])
        value = [torch.empty(0), torch.tensor([math.nan]), waves, waves.chalf(), torch.empty(2, device="meta")]
        rows = json.loads(self.tongs("ls", "--json", "--stats", self.save("numbers", value))[0])["tensors"]
        none = {"min": None, "max": None, "mean": None}
        counted = [{**none, "nan": nan, "inf": inf} for nan, inf in [(0, 0), (1, 0), (1, 1), (1, 1)]]
        self.assertEqual([row["stats"] for row in rows], [*counted, None])

    def test_differences(self) -> None:
        base, waves = torch.randn(300, 400), torch.randn(50, dtype=torch.complex128)
        pairs = {str(dtype): (base, base.to(dtype)) for dtype in REALS[2:]}
        pairs |= {"noise": (base, (base + torch.randn_like(base) / 100).t().contiguous().t())}
        pairs |= {"waves": (waves, waves.conj()), "rounded": (base * 9, (base * 9).long())}
        paths = [self.save(str(side), {name: pair[side] for name, pair in pairs.items()}) for side in (0, 1)]
        report = json.loads(self.tongs("diff", "--json", "--atol=0.001", *paths, exits=[1])[0])
        self.assertEqual([row["name"] for row in report["differences"]], list(pairs))
        for row in report["differences"]:
            with self.subTest(row["name"]):
                a, b = (side if side.is_complex() else side.double() for side in pairs[row["name"]])
                self.assertEqual(row["differing"], ((a - b).abs() > 0.001).sum())
                self.assertAlmostEqual(row["max_difference"], (a - b).abs().max().item(), delta=1e-14)

    def test_a_cast_counts_only_the_infinities_that_it_made(self) -> None:
        value = {"mask": spoilt(999), "wide": spoilt(200_000).double() * 1e38, "w": spoilt(200_000) * 1e4}
        path = self.save("numbers", value)
        for dtype in REALS[1:4]:
            made = sum(int((tensor.to(dtype).isinf() & tensor.isfinite()).sum()) for tensor in value.values())
            for to in ("safetensors", "torch"):
                flags = "--force", "--to", to, "--dtype", str(dtype)[6:]
                said = self.tongs("convert", *flags, path, self.folder / "out")[1]
                self.assertIn(f"made {made} values infinite, in 'wide'", said)
