"""One instance of every module class in torch.nn, and layers as programs leave them."""

import argparse
import copy
import inspect
from collections.abc import Iterator
from typing import Any

import torch
from torch import nn
from torch.nn.utils import prune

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


def pruned_in_every_way() -> Any:
    layer = nn.Linear(4, 4)
    prune.identity(layer, "bias")
    prune.custom_from_mask(layer, "bias", torch.ones(4))
    prune.random_unstructured(layer, "weight", 1)
    prune.random_structured(layer, "weight", 1, 0)
    prune.l1_unstructured(layer, "weight", 1)
    return prune.ln_structured(layer, "weight", 1, 2, 0)


def altered_layers() -> dict[str, Any]:
    tagged = nn.Upsample(scale_factor=2)
    vars(tagged).update(type="Upsample", i=11, f=[-1, 6], args=argparse.Namespace(size=640), stride=torch.ones(3))
    scripted = nn.Sequential(small_network(), nn.LSTM(2, 2), nn.TransformerEncoderLayer(2, 1, 2))
    for part in scripted:
        torch.jit.script(part)
    started = nn.Sequential(nn.LazyLinear(2), nn.LazyBatchNorm1d())
    started(torch.ones(2, 3))
    loaded = nn.LazyLinear(2)
    loaded.load_state_dict(nn.Linear(3, 2).state_dict())
    tied = nn.Sequential(nn.Embedding(3, 2), nn.Linear(2, 3))
    tied[1].weight = tied[0].weight
    tied[0].weight.is_shared_embedding = True
    return {
        "tagged": tagged,
        "scripted": scripted,
        "lazy-copy": copy.deepcopy(nn.Sequential(nn.LazyConv2d(2, 1), nn.LazyLinear(2))),
        "lazy-started": started,
        "lazy-loaded": loaded,
        "both-norms": nn.Sequential(
            nn.utils.weight_norm(nn.Conv1d(2, 2, 1), dim=None), nn.utils.spectral_norm(nn.Linear(2, 2))
        ),
        "normed-rnn": nn.utils.weight_norm(nn.GRU(2, 2), "weight_hh_l0"),
        "pruned": pruned_in_every_way(),
        "tied": tied,
        "repeated": nn.Sequential(*[nn.ReLU()] * 2),
        "distance": nn.TripletMarginWithDistanceLoss(distance_function=nn.functional.cosine_similarity),
    }


def activation_functions() -> list[Any]:
    names = """celu celu_ elu elu_ gelu glu hardshrink hardsigmoid hardswish hardtanh hardtanh_ leaky_relu leaky_relu_
        log_softmax logsigmoid mish prelu relu relu_ relu6 rrelu selu sigmoid silu softmax softmin softplus softshrink
        softsign tanh tanhshrink threshold"""
    return [*(getattr(nn.functional, name) for name in names.split()), torch.relu, torch.sigmoid, torch.tanh]


def network_input() -> Any:
    return torch.randn(2, 2, 3, 3)
