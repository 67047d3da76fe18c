"""tongs.guard around the libraries' own ways to load: honest files work as before, and a hostile one is stopped."""

import contextlib
import io
import os
from unittest import mock

import joblib
import lightning
import numpy as np
import torch
import transformers
import ultralytics
from omegaconf import OmegaConf
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import tongs
from saving import LibraryTest


class MakesFolder:
    """A harmless payload, which leaves a trace."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


class Regressor(lightning.LightningModule):
    def __init__(self, settings):
        super().__init__()
        self.save_hyperparameters()
        self.layer = torch.nn.Linear(settings.width, 1)

    def training_step(self, batch, index):
        return self.layer(batch).square().mean()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), self.hparams.settings.optimizer.lr)


class Guard(LibraryTest):
    def setUp(self):
        super().setUp()
        self.trace = self.folder / "trace"
        self.enterContext(contextlib.redirect_stdout(io.StringIO()))

    def add_payload(self, path):
        torch.save({**torch.load(path, weights_only=False), "extra": MakesFolder(self.trace)}, path)

    @contextlib.contextmanager
    def guarded(self, *names):
        """These files, and no others, go through tongs."""
        with mock.patch.object(tongs._native, "seal", wraps=tongs._native.seal) as admitted, tongs.guard():
            yield
        self.assertEqual(admitted.call_count, len(names))

    def check_stopped(self, load):
        with tongs.guard(), self.assertRaises(tongs.Error) as caught:
            load()
        self.assertEqual(caught.exception.report.verdict, "dangerous")
        self.assertFalse(self.trace.exists())

    def check_payload_is_real(self, load):
        load()
        self.assertTrue(self.trace.exists())

    def test_a_trainer_resumes(self):
        def train(resume=None):
            torch.manual_seed(0)
            config = transformers.GPT2Config(vocab_size=16, n_positions=8, n_embd=8, n_layer=1, n_head=1)
            output = self.folder / ("first" if resume is None else "second")
            arguments = transformers.TrainingArguments(
                str(output), max_steps=4, save_steps=2, per_device_train_batch_size=2, use_cpu=True, disable_tqdm=True
            )
            rows = [{"input_ids": row, "labels": row} for row in torch.randint(16, (8, 8))]
            trainer = transformers.Trainer(transformers.GPT2LMHeadModel(config), arguments, train_dataset=rows)
            trainer.train(resume_from_checkpoint=resume)
            return trainer.model.state_dict()

        expected, halfway = train(), self.folder / "first/checkpoint-2"
        with self.guarded("optimizer.pt", "scheduler.pt", "rng_state.pth"):
            resumed = train(str(halfway))
        torch.testing.assert_close(resumed, expected, rtol=0, atol=0)
        self.add_payload(halfway / "optimizer.pt")
        self.check_stopped(lambda: train(str(halfway)))

    def test_lightning_loads_a_model_with_omegaconf(self):
        settings = OmegaConf.create({"width": 3, "optimizer": {"lr": 0.1}, "name": "wide-${width}"})
        model, path = Regressor(settings), self.folder / "last.ckpt"
        quiet = {"logger": False, "enable_progress_bar": False, "enable_model_summary": False}
        trainer = lightning.Trainer(max_steps=2, default_root_dir=self.folder, accelerator="cpu", **quiet)
        trainer.fit(model, torch.utils.data.DataLoader(torch.randn(4, 3), batch_size=2))
        trainer.save_checkpoint(path)
        with self.guarded("last.ckpt"):
            loaded = Regressor.load_from_checkpoint(path)
        self.assertEqual((loaded.hparams.settings, loaded.hparams.settings.name), (settings, "wide-3"))
        torch.testing.assert_close(loaded.state_dict(), model.state_dict())
        self.add_payload(path)
        self.check_stopped(lambda: Regressor.load_from_checkpoint(path, weights_only=False))
        self.check_payload_is_real(lambda: Regressor.load_from_checkpoint(path, weights_only=False))

    def test_yolo_predicts(self):
        def predict():
            picture = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
            (result,) = ultralytics.YOLO(path).predict(picture, imgsz=64, conf=1e-9, verbose=False)
            return result.boxes.data

        ultralytics.YOLO("yolov8n.yaml").save(path := self.folder / "best.pt")
        with self.guarded("best.pt"):
            boxes = predict()
        self.assertGreater(len(boxes), 0)
        torch.testing.assert_close(boxes, predict(), rtol=0, atol=0)
        self.add_payload(path)
        self.check_stopped(predict)
        self.check_payload_is_real(predict)

    def test_a_pipeline_predicts(self):
        rows = np.random.default_rng(0).normal(size=(20, 3))
        pipeline = make_pipeline(StandardScaler(), LogisticRegression()).fit(rows, rows[:, 0] > 0)
        joblib.dump(pipeline, path := self.folder / "model.joblib", compress=3)
        with self.guarded("model.joblib"):
            np.testing.assert_array_equal(joblib.load(path).predict_proba(rows), pipeline.predict_proba(rows))
        pipeline.extra = MakesFolder(self.trace)
        joblib.dump(pipeline, path)
        self.check_stopped(lambda: joblib.load(path))
        self.check_payload_is_real(lambda: joblib.load(path))
