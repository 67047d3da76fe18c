"""Whole models, and what training checkpoints carry."""

import argparse
import collections
import datetime
import decimal
import fractions
import inspect
import pathlib
import pickle
import random
import sys
import types
from typing import Any
from unittest import mock

import numpy
import torch
from torch import nn, optim
from torch.nn.utils import prune
from torch.optim import lr_scheduler

from layers import activation_functions, altered_layers, network_input, small_network, stock_layers
from reference import ReferenceTest


def trained(kind: Any) -> Any:
    is_sparse = kind is optim.SparseAdam
    layer = nn.Embedding(4, 3, sparse=is_sparse)
    optimizer = kind(layer.parameters())

    def loss() -> Any:
        optimizer.zero_grad()
        total = layer(torch.tensor([0, 2])).square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return optimizer


def schedulers() -> list[Any]:
    def sgd() -> Any:
        return optim.SGD(nn.Linear(2, 2).parameters(), lr=0.1, momentum=0.9)

    def pair(optimizer: Any) -> list[Any]:
        return [lr_scheduler.ConstantLR(optimizer), lr_scheduler.ExponentialLR(optimizer, 0.9)]

    chained, sequential = sgd(), sgd()
    return [
        lr_scheduler.StepLR(sgd(), 2),
        lr_scheduler.MultiStepLR(sgd(), [2, 4]),
        lr_scheduler.LambdaLR(sgd(), lambda epoch: 1 / (1 + epoch)),
        lr_scheduler.LinearLR(sgd()),
        lr_scheduler.PolynomialLR(sgd()),
        lr_scheduler.CosineAnnealingLR(sgd(), 5),
        lr_scheduler.CosineAnnealingWarmRestarts(sgd(), 5),
        lr_scheduler.CyclicLR(sgd(), 0.01, 0.1),
        lr_scheduler.OneCycleLR(sgd(), 0.1, total_steps=9),
        lr_scheduler.ReduceLROnPlateau(sgd()),
        lr_scheduler.ChainedScheduler(pair(chained)),
        lr_scheduler.SequentialLR(sequential, pair(sequential), [2]),
    ]


def carried_values() -> dict[str, object]:
    return {
        "namespace": argparse.Namespace(lr=0.1, layers=[1, 2], out=pathlib.PosixPath("runs/a")),
        "defaultdicts": [collections.defaultdict(kind, a=kind()) for kind in (list, dict, int, float, set, str)],
        "counter": collections.Counter("abca"),
        "deques": [collections.deque([1, 2]), collections.deque([1, 2], maxlen=5)],
        "sets": [set(), {1, "a"}, frozenset({(1, 2)})],
        "ranges": [range(1, 9, 2), slice(None, 3), 1 + 2j],
        "bytes": [b"", b"\xff\0", bytearray(), bytearray(b"ab")],
        "dates": [datetime.date(2020, 1, 2), datetime.time(3, 4), datetime.timedelta(1, 2, 3)],
        "moments": [datetime.datetime(2020, 1, 2, 3), datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc)],
        "exact": [decimal.Decimal("1.50"), fractions.Fraction(2, 3), 1 << 200],
        "paths": [pathlib.PurePosixPath("/a/b"), pathlib.PureWindowsPath("c:/a")],
        "version": torch.__version__,
        "torch": [
            torch.Size([2, 3]),
            torch.device("cuda", 1),
            torch.bfloat16,
            torch.sparse_coo,
            torch.per_tensor_affine,
        ],
        "python-random": random.Random(1).getstate(),
        "numpy-random": numpy.random.RandomState(1).get_state(),
        "torch-random": torch.get_rng_state(),
        "generator": torch.Generator().manual_seed(1),
        "scaler": torch.amp.GradScaler("cpu").state_dict(),
    }


class WholeModels(ReferenceTest):
    def test_every_stock_layer_gives_its_state_dict(self) -> None:
        for name, layer in stock_layers():
            for as_zip, protocol in ((True, 2), (False, 2), (True, 4)):
                with self.subTest(name, as_zip=as_zip, protocol=protocol):
                    path = self.save(name, layer, as_zip=as_zip, protocol=protocol)
                    self.assert_lists_exactly(path, layer.state_dict(), "--state-dict")
                    self.assert_lists_by_name(path, layer.state_dict())
                    self.assert_verdict(path, "safe")

    def test_modules_that_carry_their_source_as_stylegans_do(self) -> None:
        model = small_network()
        persistence = types.ModuleType("torch_utils.persistence")

        def reconstruct(meta: dict[str, Any]) -> None:
            raise AssertionError(meta)

        def reduce(module: nn.Module, _protocol: int) -> tuple[Any, ...]:
            meta = {"type": "class", "version": 6, "module_src": "", "class_name": "G", "state": vars(module)}
            return reconstruct, (meta,)

        reconstruct.__module__, reconstruct.__qualname__ = persistence.__name__, "_reconstruct_persistent_obj"
        setattr(persistence, reconstruct.__qualname__, reconstruct)
        with (
            mock.patch.dict(sys.modules, {"torch_utils": persistence, persistence.__name__: persistence}),
            mock.patch.object(nn.Module, "__reduce_ex__", reduce),
        ):
            path = self.write("network.pkl", pickle.dumps({"G_ema": model}))
        self.assert_lists_exactly(path, model.state_dict(), "--key", "G_ema", "--state-dict")
        self.assert_verdict(path, "unknown", "dangerous")

    def test_a_model_that_has_been_trained_is_safe(self) -> None:
        model = small_network()
        model(network_input()).sum().backward()
        recurrent = nn.GRU(2, 3)
        recurrent(torch.randn(1, 1, 2))
        for protocol in range(1, 6):
            with self.subTest(protocol=protocol):
                value = {"model": model.half(), "recurrent": recurrent}
                path = self.save("trained", value, protocol=protocol)
                self.assert_lists_by_name(path, {key: module.state_dict() for key, module in value.items()})
                self.assert_verdict(path, "safe")

    def test_hooked_and_wrapped_models_give_their_weights(self) -> None:
        models = {
            "weight-norm": nn.utils.weight_norm(nn.Linear(2, 3)),
            "spectral-norm": nn.utils.spectral_norm(nn.Linear(2, 3)),
            "pruned": prune.l1_unstructured(nn.Linear(2, 3), "weight", 0.5),
            "averaged": optim.swa_utils.AveragedModel(small_network()),
            "fx": torch.fx.symbolic_trace(small_network()),
        }
        for name, model in models.items():
            with self.subTest(name):
                path = self.save(name, model)
                self.assert_drops_nothing(path, model)
                self.assert_lists_exactly(path, model.state_dict(), "--state-dict")
                # fx runs source as it loads.
                self.assert_verdict(path, "dangerous" if name == "fx" else "safe")

    def test_what_programs_do_to_stock_layers_is_safe(self) -> None:
        for name, model in altered_layers().items():
            for as_zip, protocol in ((True, 2), (False, 2), (True, 1), (True, 4)):
                with self.subTest(name, as_zip=as_zip, protocol=protocol):
                    self.assert_verdict(self.save(name, model, as_zip=as_zip, protocol=protocol), "safe")

    def test_every_stock_activation_function_is_safe(self) -> None:
        for function in activation_functions():
            for protocol in (2, 4):
                with self.subTest(function.__name__, protocol=protocol):
                    layer = nn.TransformerEncoderLayer(2, 1, 2, activation=function)
                    self.assert_verdict(self.save("activation", layer, protocol=protocol), "safe")


class TrainingState(ReferenceTest):
    def test_every_optimizer(self) -> None:
        for name, kind in inspect.getmembers(optim, inspect.isclass):
            if kind is optim.Optimizer:
                continue
            with self.subTest(name):
                optimizer = trained(kind)
                path = self.save(name, optimizer.state_dict())
                self.assert_lists_exactly(path, optimizer.state_dict())
                self.assert_verdict(path, "safe")
                self.assert_drops_nothing(self.save(name + "-whole", optimizer), optimizer)

    def test_schedulers(self) -> None:
        for scheduler in schedulers():
            with self.subTest(name := type(scheduler).__name__):
                self.assert_verdict(self.save(name, scheduler.state_dict()), "safe")

    def test_carried_values_are_safe_in_every_protocol(self) -> None:
        for name, value in carried_values().items():
            for protocol in range(6):
                with self.subTest(name, protocol=protocol):
                    path = self.write(f"{name}-{protocol}.pkl", pickle.dumps(value, protocol))
                    self.assert_drops_nothing(path, value)
                    self.assert_verdict(path, "safe")
