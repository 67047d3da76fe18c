"""One instance of every module class in torch.nn."""

import inspect
from collections.abc import Iterator
from typing import Any

import torch
from torch import nn

WIDTHS = """in_channels out_channels in_features out_features in1_features in2_features num_features num_channels
    num_embeddings embedding_dim input_size hidden_size embed_dim d_model normalized_shape"""
COUNTS = """kernel_size output_size padding num_heads nhead num_groups groups size norm_type upscale_factor
    downscale_factor num_layers"""
# For each required argument, by its name, a value that every constructor accepts.
REQUIRED: dict[str, Any] = {
    **dict.fromkeys(WIDTHS.split(), 4),
    **dict.fromkeys(COUNTS.split(), 2),
    "dim": 1,
    "value": 0.5,
    "threshold": 0.1,
    "unflattened_size": (2, 2),
    "n_classes": 6,
    "num_classes": 6,
    "cutoffs": [2],
}
SMALL_TRANSFORMER = {"d_model": 4, "nhead": 2, "dim_feedforward": 8}
ABSTRACT = {"RNNBase", "RNNCellBase"}


def special_arguments() -> dict[str, dict[str, Any]]:
    return {
        "DataParallel": {"module": nn.Linear(2, 3)},
        "FractionalMaxPool2d": {"output_size": 2},
        "FractionalMaxPool3d": {"output_size": 2},
        "ModuleDict": {"modules": {"a": nn.Linear(2, 3)}},
        "ModuleList": {"modules": [nn.Linear(2, 3), nn.ReLU()]},
        "ParameterDict": {"parameters": {"a": nn.Parameter(torch.randn(2))}},
        "ParameterList": {"values": [nn.Parameter(torch.randn(2))]},
        "CrossEntropyLoss": {"weight": torch.rand(3)},
        "BCEWithLogitsLoss": {"pos_weight": torch.rand(3)},
        "LSTM": {"num_layers": 2, "bidirectional": True, "proj_size": 2},
        "Transformer": {**SMALL_TRANSFORMER, "num_encoder_layers": 1, "num_decoder_layers": 1},
        "TransformerEncoderLayer": {**SMALL_TRANSFORMER, "activation": "gelu"},
        "TransformerDecoderLayer": SMALL_TRANSFORMER,
        "TransformerEncoder": {"encoder_layer": nn.TransformerEncoderLayer(**SMALL_TRANSFORMER)},
        "TransformerDecoder": {"decoder_layer": nn.TransformerDecoderLayer(**SMALL_TRANSFORMER)},
    }


def stock_layers() -> Iterator[tuple[str, Any]]:
    special = special_arguments()
    for name, layer in inspect.getmembers(nn, inspect.isclass):
        if not issubclass(layer, nn.Module) or name in ABSTRACT:
            continue
        signature = inspect.signature(nn.RNNCell if issubclass(layer, nn.RNNBase) else layer)
        required = {p.name: REQUIRED.get(p.name) for p in signature.parameters.values() if is_required(p)}
        yield name, layer(**{**required, **special.get(name, {})})


def is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty and parameter.kind is parameter.POSITIONAL_OR_KEYWORD


def small_network() -> Any:
    return nn.Sequential(nn.Conv2d(2, 3, 2), nn.BatchNorm2d(3), nn.ReLU(), nn.Flatten(), nn.Linear(12, 2))


def network_input() -> Any:
    return torch.randn(2, 2, 3, 3)
