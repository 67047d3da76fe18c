"""Writes the files in samples/ (the variable SAMPLES names another folder), and has PyTorch read the models back."""

import os
from pathlib import Path

import torch
from torch import nn

from builders import call, drop_debug_records, mapping, program, raw_tar, row, symbol, tar_members, tar_ref, text
from ingredients import SYSTEM

FOLDER = Path(os.environ.get("SAMPLES") or Path(__file__).resolve().parent.parent / "samples")


def small_convnet() -> nn.Module:
    layers = [nn.Conv2d(1, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.AdaptiveAvgPool2d(2), nn.Flatten()]
    return nn.Sequential(*layers, nn.Linear(16, 10))


def write_legacy(path: Path) -> None:
    """A character-level LSTM as PyTorch 0.1 saved it.

    The LSTM's weights are views of one flat storage, and the decoder's weight is tied to the encoder's.
    """
    encoder, lstm, decoder = nn.Embedding(32, 8), nn.LSTM(8, 8), nn.Linear(8, 32)
    flat = torch.cat([weight.flatten() for weight in lstm.parameters()])
    roots = {1: encoder.weight, 2: flat, 3: decoder.bias}
    views: list[tuple[int, int, int, int]] = []
    entries = [("encoder.weight", 1, encoder.weight)]
    for key, (name, weight) in enumerate(lstm.named_parameters(), 10):
        views.append((key, 2, sum(count for *_, count in views), weight.numel()))
        entries.append((f"rnn.{name}", key, weight))
    entries += [("decoder.weight", 1, encoder.weight), ("decoder.bias", 3, decoder.bias)]

    storages = [(key, "Float", root.numel(), root.detach().numpy().tobytes()) for key, root in roots.items()]
    tensors = [(key, source, "Float", t.shape, t.stride(), 0) for key, (_, source, t) in enumerate(entries, 100)]
    pairs = b"".join(row(text(name), tar_ref(key)) for key, (name, _, _) in enumerate(entries, 100))
    body = call(symbol("collections", "OrderedDict"), b"(" + pairs + b"l")
    path.write_bytes(raw_tar(tar_members(body, storages, views, tensors)))

    loaded = torch.load(path, weights_only=False)
    assert all(torch.equal(loaded[name], weight) for name, _, weight in entries)


def write_checkpoint(path: Path) -> None:
    """What a training loop saves."""
    model = small_convnet()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    loss = nn.functional.cross_entropy(model(torch.randn(8, 1, 8, 8)), torch.arange(8))
    loss.backward()
    optimizer.step()
    state = {"state_dict": model.state_dict(), "optimizer": optimizer.state_dict()}
    torch.save({"epoch": 12, "loss": round(loss.item(), 4), **state}, path)


def write_script(path: Path) -> None:
    torch.jit.script(small_convnet().eval()).save(path)
    drop_debug_records(str(path))
    assert torch.jit.load(path)(torch.zeros(1, 1, 8, 8)).shape == (1, 10)


torch.manual_seed(0)
FOLDER.mkdir(parents=True, exist_ok=True)
write_legacy(FOLDER / "legacy.pth")
write_checkpoint(FOLDER / "checkpoint.pt")
write_script(FOLDER / "script.pt")
(FOLDER / "flagged.pkl").write_bytes(program(mapping(name=text("tiny-net"), weights=SYSTEM)))  # runs `echo tongs`
