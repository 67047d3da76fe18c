"""torch.optim, and Lightning with omegaconf and torchmetrics."""

import argparse
import json
import os
import subprocess
from pathlib import Path
from typing import Any

import lightning
import pytorch_lightning
import torch
import torchmetrics
from omegaconf import ListConfig, OmegaConf
from torch.optim import lr_scheduler, swa_utils

from saving import FOR_MODELS, LibraryTest, with_pickle, with_torch


def command(*words: object) -> bytes:
    return subprocess.run([os.environ["TONGS"], *map(str, words)], check=True, capture_output=True).stdout


def stepped(cls: Any) -> Any:
    layer = torch.nn.Embedding(2, 2, sparse=cls is torch.optim.SparseAdam)
    optimizer = cls(layer.parameters())

    def loss() -> Any:
        total = layer(torch.tensor([0])).square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return optimizer


def schedulers() -> dict[str, Any]:
    arguments: dict[str, tuple[Any, ...]] = {
        "ConstantLR": (),
        "CosineAnnealingLR": (5,),
        "CosineAnnealingWarmRestarts": (5,),
        "CyclicLR": (0.1, 0.2),
        "ExponentialLR": (0.9,),
        "LinearLR": (),
        "MultiStepLR": ([1, 2],),
        "OneCycleLR": (0.1, 10),
        "PolynomialLR": (),
        "ReduceLROnPlateau": (),
        "StepLR": (1,),
    }
    made = {name: getattr(lr_scheduler, name)(stepped(torch.optim.Adam), *given) for name, given in arguments.items()}
    shared = stepped(torch.optim.SGD)
    parts = [lr_scheduler.LinearLR(shared), lr_scheduler.StepLR(shared, 1)]
    made["SequentialLR"] = lr_scheduler.SequentialLR(shared, parts, [2])
    made["ChainedScheduler"] = lr_scheduler.ChainedScheduler(parts)
    return made


class Optim(LibraryTest):
    def test_optimizers(self) -> None:
        classes = [it for it in vars(torch.optim).values() if isinstance(it, type) and it is not torch.optim.Optimizer]
        optimizers = {cls.__name__: stepped(cls) for cls in classes}
        self.check_safe(optimizers, FOR_MODELS, "torch.optim")
        self.check_safe({name: it.state_dict() for name, it in optimizers.items()}, FOR_MODELS)

    def test_schedulers(self) -> None:
        made = schedulers()
        self.check_safe({name: it.state_dict() for name, it in made.items()}, FOR_MODELS)
        # A whole one keeps a private function of its class, which protocol 2 fetches with getattr.
        cyclic = {"CyclicLR": made.pop("CyclicLR")}
        self.check_allowable(cyclic, [with_pickle])
        self.check_unknown(cyclic, [with_torch])
        self.check_allowable({name: made.pop(name) for name in ("ChainedScheduler", "SequentialLR")}, FOR_MODELS)
        self.check_safe(made, FOR_MODELS, "torch.optim")

    def test_a_model_with_its_optimizer(self) -> None:
        model = torch.nn.Linear(2, 2)
        optimizer = torch.optim.AdamW(model.parameters())
        model(torch.ones(2)).sum().backward()
        optimizer.step()
        checkpoint = {"model": model, "optimizer": optimizer, "averaged": swa_utils.AveragedModel(model)}
        self.check_safe({"checkpoint": checkpoint}, FOR_MODELS, "torch.optim")
        self.check_weights(self.saved(checkpoint, with_torch), model.state_dict(), key="model")


def settings() -> Any:
    return OmegaConf.create({"lr": 0.1, "model": {"sizes": [1, 2], "name": None}, "rate": "${lr}", "data": Path("in")})


class Lightning(LibraryTest):
    def check_checkpoint(self, package: Any, hyperparameters: Any, *libraries: str) -> None:
        class Model(package.LightningModule):
            def __init__(self, config: Any) -> None:
                super().__init__()
                self.save_hyperparameters(config)
                self.layer = torch.nn.Linear(2, 1)
                self.error = torchmetrics.MeanSquaredError()

            def training_step(self, batch: Any) -> Any:
                loss = self.error(self.layer(batch), batch[:, :1])
                self.log("loss", loss)
                return loss

            def configure_optimizers(self) -> Any:
                optimizer = torch.optim.Adam(self.parameters())
                return [optimizer], [lr_scheduler.MultiStepLR(optimizer, [1])]

        model, callbacks = Model(hyperparameters), package.callbacks
        saver = callbacks.ModelCheckpoint(self.folder, monitor="loss")
        quiet = {"logger": False, "enable_progress_bar": False, "enable_model_summary": False}
        trainer = package.Trainer(
            max_epochs=1, callbacks=[saver, callbacks.EarlyStopping("loss"), callbacks.Timer()], **quiet
        )
        batches = torch.utils.data.DataLoader(torch.ones(2, 2))
        trainer.fit(model, batches)
        self.check_safe_file(Path(saver.best_model_path), *libraries)
        self.check_weights(Path(saver.best_model_path), model.state_dict(), key="state_dict")

        rewritten = self.folder / "rewritten.ckpt"
        command("convert", "--to=torch", "--force", saver.best_model_path, rewritten)
        resumed = package.Trainer(max_epochs=2, enable_checkpointing=False, **quiet)
        resumed.fit(Model(hyperparameters), batches, ckpt_path=rewritten, weights_only=True)
        self.assertEqual(resumed.global_step, 2 * trainer.global_step)
        self.assertEqual(next(iter(resumed.optimizers[0].state.values()))["step"], resumed.global_step)

    def test_checkpoints(self) -> None:
        for package in (lightning.pytorch, pytorch_lightning):
            self.check_checkpoint(package, {"lr": 0.1})
            self.check_checkpoint(package, argparse.Namespace(lr=0.1))
            self.check_checkpoint(package, settings(), "omegaconf")

    def test_hyperparameters(self) -> None:
        values = {"hparams": lightning.fabric.utilities.AttributeDict(lr=0.1, loss=torch.nn.MSELoss())}
        self.check_safe(values, FOR_MODELS, "lightning")

    def test_settings(self) -> None:
        used = settings()
        OmegaConf.set_struct(used, True)
        self.assertEqual(used.rate, 0.1)
        values = {"fresh": settings(), "used": used, "part": used.model, "list": OmegaConf.create([1, {"a": b"2"}])}
        self.check_safe(values, FOR_MODELS, "omegaconf")

    def test_resolvers(self) -> None:
        known = OmegaConf.create({"home": "${oc.env:HOME}", "log": "${hydra:run.dir}/${now:%H-%M}"})
        self.check_safe({"known": known}, FOR_MODELS, "omegaconf")
        own = OmegaConf.create({"steps": "${times:2,3}", "sizes": [1, "${oc.decode:'2'}"]})
        self.check_allowable({"own": own, "list": ListConfig("${times:2,3}")}, FOR_MODELS)

    def test_settings_are_shown_and_rewritten_as_plain_values(self) -> None:
        plain = {"lr": 0.1, "rate": "${lr}", "model": {"sizes": [1, {"deep": None}], "name": "???"}}
        path = self.saved({"cfg": OmegaConf.create(plain)}, with_torch)
        self.assertEqual(json.loads(command("show", "--json", path))["cfg"]["settings"], plain)
        self.assertEqual(command("show", "--key=cfg.model.sizes.0", path), b"1\n")
        command("convert", "--to=torch", path, self.folder / "out.pt")
        self.assertEqual(torch.load(self.folder / "out.pt", weights_only=True), {"cfg": plain})

    def test_metrics(self) -> None:
        t = torchmetrics
        metrics = {
            "accuracy": t.Accuracy("binary"),
            "auroc": t.AUROC("binary"),
            "confusion": t.ConfusionMatrix("binary"),
            "error": t.MeanAbsoluteError(),
            "collection": t.MetricCollection([t.F1Score("binary"), t.Recall("binary")]),
        }
        for metric in metrics.values():
            metric(torch.tensor([0.2, 0.9]), torch.tensor([0, 1]))
        self.check_allowable({"collection": metrics.pop("collection")}, FOR_MODELS)
        self.check_safe({**metrics, "mean": t.MeanMetric(), "max": t.MaxMetric()}, FOR_MODELS, "torchmetrics")
