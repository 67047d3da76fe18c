"""TorchScript, torch.package and .pt2."""

import inspect
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch import nn
from torch.ao import quantization
from torch.package import PackageExporter, package_exporter

import script_models
from layers import network_input, small_network, stock_layers
from reference import ReferenceTest

# torch.jit.script refuses these.
UNSCRIPTABLE = (
    *("Lazy", "DataParallel", "CrossMapLRN2d", "AdaptiveLogSoftmax", "TripletMarginWithDistanceLoss"),
    *("GaussianNLLLoss", "LinearCrossEntropyLoss", "MaxUnpool", "SyncBatchNorm"),
)

ROOT = Path(__file__).resolve().parents[2]
OPERATOR_NAMES = ROOT / "src/format/torchscript/operator_names.h"

# Loads a file, and prints whether gradients are still on and the random numbers untouched.
LOAD_AND_LOOK = """
import sys, torch
before = torch.get_rng_state()
torch.jit.load(sys.argv[1])
print(torch.is_grad_enabled(), torch.equal(before, torch.get_rng_state()))
"""


def attributes_of(module: Any) -> dict[str, Any]:
    return {name: value for name, value in vars(module).items() if not name.startswith("_")}


class TorchScript(ReferenceTest):
    def save_script(self, name: str, module: Any) -> Path:
        module.save(str(path := self.folder / f"{name}.pt"))
        return path

    def test_meta_tensors(self) -> None:
        model = nn.Sequential(nn.Linear(2, 3, device="meta"), nn.Linear(3, 1))
        model.register_buffer("part", model[0].weight.detach()[1:, 1:])
        path = self.save_script("meta", torch.jit.script(model))
        self.assert_lists_exactly(path, torch.jit.load(path).state_dict())
        self.assert_verdict(path, "safe")

    def test_every_stock_layer(self) -> None:
        for name, layer in stock_layers():
            if name.startswith(UNSCRIPTABLE):
                continue
            with self.subTest(name):
                path = self.save_script(name, script := torch.jit.script(layer))
                self.assert_lists_exactly(path, script.state_dict(), "--state-dict")
                self.assert_verdict(path, "safe")

    def test_features_of_the_language(self) -> None:
        for feature in script_models.FEATURES:
            with self.subTest(feature.__name__):
                module = feature()
                path = self.save_script(feature.__name__, torch.jit.script(module))
                self.assert_lists_by_name(path, {**module.state_dict(), **attributes_of(module)})
                self.assert_verdict(path, "safe")

    def test_a_function(self) -> None:
        self.assert_verdict(self.save_script("function", torch.jit.script(script_models.halve)), "safe")

    def test_traced_models(self) -> None:
        sequence = torch.randn(3, 1, 4)
        for model, inputs in (
            (small_network(), network_input()),
            (nn.LSTM(4, 2), sequence),
            (nn.Transformer(4, 2, 1, 1, 8), (sequence, sequence)),
        ):
            with self.subTest(name := type(model).__name__):
                path = self.save_script(name, torch.jit.trace(model.eval(), inputs, check_trace=False))
                self.assert_lists_exactly(path, model.state_dict(), "--state-dict")
                self.assert_verdict(path, "safe")

    def test_a_frozen_model_keeps_its_weights_as_constants(self) -> None:
        frozen = torch.jit.freeze(torch.jit.script(small_network().eval()))
        path = self.save_script("frozen", frozen)
        self.assert_drops_nothing(path, frozen.code_with_constants[1].const_mapping)
        self.assert_verdict(path, "safe")

    def test_mobile(self) -> None:
        plain, frozen = (torch.jit.script(small_network().eval()) for _ in range(2))
        frozen = torch.jit.freeze(frozen)
        for name, script in (("plain", plain), ("frozen", frozen)):
            for debug in (False, True):
                with self.subTest(name, debug=debug):
                    path = self.folder / f"{name}-{debug}.ptl"
                    script._save_for_lite_interpreter(str(path), _save_mobile_debug_info=debug)
                    self.assert_lists_by_name(path, script.state_dict())
                    self.assert_drops_nothing(path, script.code_with_constants[1].const_mapping)
                    self.assert_verdict(path, "safe")

    def test_statically_quantized(self) -> None:
        model = nn.Sequential(quantization.QuantStub(), nn.Conv2d(2, 3, 2), nn.Flatten(), nn.Linear(12, 2)).eval()
        model.qconfig = quantization.get_default_qconfig()
        quantization.prepare(model, inplace=True)(network_input())
        model = quantization.convert(model)
        for name, script in (("script", torch.jit.script(model)), ("trace", torch.jit.trace(model, network_input()))):
            with self.subTest(name):
                path = self.save_script(name, script)
                self.assert_drops_nothing(path, [(model[i].weight(), model[i].bias()) for i in (1, 3)])
                self.assert_verdict(path, "unknown")

    def test_dynamically_quantized(self) -> None:
        model = quantization.quantize_dynamic(nn.Sequential(nn.LSTM(4, 2)))[0]
        path = self.save_script("dynamic", torch.jit.script(model))
        self.assert_drops_nothing(path, [model.get_weight(), model.get_bias()])
        self.assert_verdict(path, "unknown")


class Operators(ReferenceTest):
    def returning(self, *expressions: str) -> Path:
        """Writes a module with a method for each expression. Scripting them would fold their constants too soon."""
        methods = (f"  def f{i}(self: __torch__.M) -> Any:\n    return {text}\n" for i, text in enumerate(expressions))
        with zipfile.ZipFile(path := self.folder / "written.pt", "w") as archive:
            archive.writestr("m/version", "10\n")
            archive.writestr("m/constants.pkl", b"\x80\2).")
            archive.writestr("m/data.pkl", b"\x80\2c__torch__\nM\n)\x81}(X\x08\0\0\0training\x88ub.")
            archive.writestr("m/code/__torch__.py", "class M(Module):\n  training : bool\n" + "".join(methods))
        return path

    def test_loading_evaluates_an_operator_on_numbers_but_none_on_tensors(self) -> None:
        calls = []

        def record(argument: object) -> int:
            calls.append(argument)
            return 0

        library = torch.library.Library("tongs_test", "DEF")
        for name, kind in (("on_number", "int"), ("on_tensor", "Tensor")):
            library.define(f"{name}({kind} x) -> int")
            library.impl(name, record, "CompositeExplicitAutograd")
        path = self.returning("ops.tongs_test.on_number(7)", "ops.tongs_test.on_tensor(torch.ones([1]))")
        torch.jit.load(path)
        self.assertEqual(calls, [7])
        self.assert_verdict(path, "unknown")
        self.assertIn("`tongs_test::on_number`", self.tongs("scan", path, exits=[1])[0])

    def test_loading_evaluates_no_accepted_operator_that_has_an_effect(self) -> None:
        expressions = (
            *('ops.prim.Print("loaded")', 'torch.warn("loaded")', 'ops.prim.RaiseException("loaded")'),
            *("torch.set_grad_enabled(False)", "torch.rand([2])", "torch.dropout(torch.ones([2]), 0.5, True)"),
        )
        path = self.returning(*expressions)
        self.assert_verdict(path, "safe")
        done = subprocess.run([sys.executable, "-Wignore", "-c", LOAD_AND_LOOK, path], capture_output=True, check=True)
        self.assertEqual(done.stdout, b"True True\n")
        self.assertNotIn(b"loaded", done.stderr)

    def test_operators_with_effects_outlast_the_folding(self) -> None:
        calls = {
            "aten::warn": 'torch.warn("a")',
            "prim::RaiseException": 'ops.prim.RaiseException("a")',
            "aten::is_grad_enabled": "torch.is_grad_enabled()",
            "aten::is_autocast_enabled": "torch.is_autocast_enabled()",
            "aten::is_autocast_cpu_enabled": "torch.is_autocast_cpu_enabled()",
            "aten::get_autocast_dtype": 'torch.get_autocast_dtype("cpu")',
            "aten::format": 'torch.format("{}", 1)',
            "aten::percentFormat": 'torch.percentFormat("%d", 1)',
            "aten::has_torch_function": "torch.has_torch_function(1)",
            "aten::wait": "torch.wait(fork(torch.add, 1, 2))",
            "aten::backward": "torch.autograd.backward(torch.ones([1]))",
            "aten::set_": "torch.set_(torch.ones([1]))",
            "profiler::_record_function_enter": 'ops.profiler._record_function_enter("a")',
        }
        for name, call in calls.items():
            with self.subTest(name):
                path = self.returning(call)
                self.assertIn(name, [node.kind() for node in torch.jit.load(path).f0.graph.nodes()])
                self.assert_verdict(path, "safe")

    def test_bisection_finds_every_listed_operator(self) -> None:
        accepted = re.findall(r'"(?:(\w+)::)?(\w+)"', OPERATOR_NAMES.read_text().partition("rest_of_aten")[0])
        self.assertGreater(len(accepted), 1000)
        self.assert_verdict(self.returning(*(f"ops.{space or 'aten'}.{name}()" for space, name in accepted)), "safe")

    def test_the_list_is_what_its_tool_writes(self) -> None:
        listed = OPERATOR_NAMES.read_text()
        if f"PyTorch {torch.__version__}." not in listed:
            self.skipTest("the list is from another release of PyTorch")
        written = subprocess.check_output([sys.executable, ROOT / "tools/list_script_operators.py"], text=True)
        self.assertEqual(written, listed)

    def test_every_stock_function_that_can_be_scripted(self) -> None:
        scripted = 0
        for name, function in inspect.getmembers(nn.functional, inspect.isfunction):
            try:
                script = torch.jit.script(function)
                script.save(str(path := self.folder / f"{name}.pt"))
            except (RuntimeError, torch.jit.frontend.FrontendError):
                continue
            scripted += 1
            with self.subTest(name):
                self.assert_verdict(path, "safe")
        self.assertGreater(scripted, 50)


class Packages(ReferenceTest):
    def export(self, value: object, *, source: str = "", protocol: int = 3) -> Path:
        with PackageExporter(path := self.folder / f"package-{protocol}.pt") as exporter:
            exporter.intern("script_models")
            exporter.mock("joblib")
            exporter.extern("**")
            exporter.save_pickle("model", "model.pkl", value, pickle_protocol=protocol)
            if source:
                exporter.save_source_string("helper", source)
            exporter.save_text("notes", "labels.txt", "cat\ndog\n")
            exporter.save_binary("notes", "blob", bytes(range(256)))
        return path

    def unzipped(self, path: Path) -> Path:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(self.folder / "unzipped")
        return self.folder / "unzipped" / path.stem

    def test_a_stock_model_zipped_or_not(self) -> None:
        model = small_network()
        for protocol in (3, 4):
            for path in (zipped := self.export(model, protocol=protocol), self.unzipped(zipped)):
                with self.subTest(path.name):
                    self.assert_lists_exactly(path, {"model/model.pkl": model.state_dict()})
                    self.assert_verdict(path, "safe")

    def test_packaged_source_and_mocks(self) -> None:
        model = script_models.WithInterface()
        path = self.export(model, source="import joblib\n")
        details = json.loads(self.tongs("show", "--json", "--details", path)[0])
        self.assertIn("joblib", details["mocked_modules"])
        self.assertIn("torch", details["extern_modules"])
        self.assert_lists_exactly(path, {"model/model.pkl": model.state_dict()})
        self.assert_verdict(path, "unknown")

    def test_an_fx_module(self) -> None:
        model = torch.fx.symbolic_trace(small_network())
        path = self.export(model)
        self.assert_lists_exactly(path, {"model/model.pkl": model.state_dict()})
        self.assert_verdict(path, "unknown")

    def test_script_modules_that_share_weights_with_a_pickle(self) -> None:
        model = small_network()
        value = {"eager": model, "first": torch.jit.script(model), "second": torch.jit.script(nn.Linear(2, 2))}
        with mock.patch.object(package_exporter, "_gate_torchscript_serialization", False):
            path = self.export(value)
        self.assert_lists_exactly(path, {"model/model.pkl": {key: item.state_dict() for key, item in value.items()}})
        self.assert_verdict(path, "safe")
        with mock.patch.object(package_exporter, "_gate_torchscript_serialization", False):
            self.assert_verdict(self.export(value["first"]), "safe")


class Exported(ReferenceTest):
    def test_weights_constants_and_views(self) -> None:
        model = small_network().eval()
        base = torch.randn(4, 6)
        extras = {"transposed": base.t(), "part": base[1:, ::2], "empty": torch.zeros(0, 2), "flag": torch.tensor(True)}
        dtypes = (torch.bfloat16, torch.half, torch.int8, torch.complex64, torch.float8_e5m2, torch.uint16)
        extras |= {f"as_{str(dtype)[6:]}": base.abs().to(dtype) for dtype in dtypes}
        for name, tensor in extras.items():
            model.register_buffer(name, tensor)
        model.register_buffer("passing", torch.randn(3), persistent=False)
        model.tied = model[4].weight
        torch.export.save(torch.export.export(model, (network_input(),)), path := self.folder / "model.pt2")
        self.assert_lists_by_name(path, {**model.state_dict(), "passing": model.passing})
        self.assert_verdict(path, "unknown")
