"""Whole models and transforms of torchvision and timm, and the checkpoints of ultralytics' trainer."""

import contextlib
from typing import Any

import timm
import torch
import ultralytics
from PIL import Image
from torchvision import models, transforms
from torchvision.transforms import v2

from saving import FOR_MODELS, LibraryTest, with_torch

TORCHVISION = """alexnet convnext_tiny deeplabv3_mobilenet_v3_large densenet121 efficientnet_b0 googlenet inception_v3
fasterrcnn_mobilenet_v3_large_fpn maskrcnn_resnet50_fpn mobilenet_v2 mobilenet_v3_small r3d_18 resnet18
retinanet_resnet50_fpn shufflenet_v2_x0_5 squeezenet1_0 ssdlite320_mobilenet_v3_large swin_t vgg11"""
TIMM = """convnext_atto deit_tiny_patch16_224 densenet121 efficientnet_b0 mobilenetv3_small_050 resnet18
swin_tiny_patch4_window7_224 tf_efficientnetv2_b0 vit_tiny_patch16_224 legacy_xception"""


def shrunk(model: Any) -> Any:
    """A model from the meta device, with two numbers in each tensor. A verdict does not depend on their number."""
    return model._apply(lambda tensor: torch.ones(2, dtype=tensor.dtype))


class WholeModels(LibraryTest):
    def test_torchvision(self) -> None:
        for name in TORCHVISION.split():
            options = {"weights_backbone": None} if name.startswith(("deeplab", "faster", "mask", "ret", "ssd")) else {}
            with torch.device("meta"):
                model = models.get_model(name, **options)
            if name.endswith("_fpn"):  # a pyramid has layers, and its own way to load a state_dict
                self.check_allowable({name: shrunk(model)}, [with_torch])
            else:
                self.check_safe({name: shrunk(model)}, [with_torch], "torchvision")

    def test_a_model_that_keeps_a_partial_function(self) -> None:
        self.check_allowable({"vit": models.VisionTransformer(8, 4, 1, 2, 8, 8)}, [with_torch])

    def test_timm(self) -> None:
        for name in TIMM.split():
            with torch.device("meta"):
                model = timm.create_model(name)
            self.check_safe({name: shrunk(model)}, [with_torch], "timm")

    def test_weights(self) -> None:
        for model in (models.squeezenet1_1(), timm.create_model("mobilenetv3_small_050")):
            self.check_weights(self.saved(model, with_torch), model.state_dict())

    def test_transforms(self) -> None:
        def usual(t: Any) -> list[Any]:
            return [t.Resize(8), t.RandomResizedCrop(4), t.RandomHorizontalFlip(), t.ColorJitter(0.1), t.RandAugment()]

        values = {
            "v1": transforms.Compose([*usual(transforms), transforms.ToTensor(), transforms.Normalize([0.5], [0.2])]),
            "v2": v2.Compose([*usual(v2), v2.ToImage(), v2.ToDtype(torch.float32), v2.Normalize([0.5], [0.2])]),
            "preset": models.ResNet18_Weights.DEFAULT.transforms(),
            "timm": timm.data.create_transform(8),
        }
        self.check_safe(values, FOR_MODELS, "torchvision")


class Yolo(LibraryTest):
    def test_the_trainers_checkpoints(self) -> None:
        for name in ("images", "labels"):
            (self.folder / name).mkdir()
        for number in range(2):
            Image.new("RGB", (64, 64), "red").save(self.folder / f"images/{number}.jpg")
            (self.folder / f"labels/{number}.txt").write_text("0 0.5 0.5 0.5 0.5\n")
        data = self.folder / "data.yaml"
        data.write_text(f"path: {self.folder}\ntrain: images\nval: images\nnames: [thing]\n")
        model = ultralytics.YOLO("yolov8n.yaml")
        with contextlib.chdir(self.folder):
            model.train(data=data, epochs=1, imgsz=64, project=self.folder, name="run", save_period=1, plots=False)
        # The trainer strips the optimizer from the last two, and leaves the first as it was.
        for name in ("epoch0.pt", "last.pt", "best.pt"):
            self.check_safe_file(self.folder / "run/weights" / name, "ultralytics")
        best = self.folder / "run/weights/best.pt"
        self.check_weights(best, torch.load(best, weights_only=False)["model"].state_dict(), key="model")

    def test_each_task(self) -> None:
        for name in ("yolov8n-seg", "yolov8n-pose", "yolov8n-cls", "yolo11n-obb", "yolov10n", "yolo26n"):
            with self.subTest(name):
                model = ultralytics.YOLO(f"{name}.yaml")
                model.save(self.folder / "saved.pt")
                self.check_safe_file(self.folder / "saved.pt", "ultralytics")
