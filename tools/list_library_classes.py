"""Writes src/verify/rows/surveyed/NAME.c for each library, or for those named. `./dev libraries` runs it.

Each file lists the installed library's enums, its named tuples, and its classes that load plainly. Whatever else its
files need has a schema of its own in src/verify/rows/libraries/.
"""

import collections
import dataclasses
import enum
import importlib.metadata
import inspect
import re
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from tongs._survey import ForbiddenEffect, full_name, is_layer, is_named_tuple, is_stock_layer, survey, why_not_plain

FOLDER = Path(__file__).resolve().parent.parent / "src/verify/rows/surveyed"

# scikit-learn made its modules private in 0.22. These changed by more than an underscore.
RENAMED_IN_SKLEARN = {
    "sklearn.cluster._affinity_propagation": "sklearn.cluster.affinity_propagation_",
    "sklearn.cluster._agglomerative": "sklearn.cluster.hierarchical sklearn.cluster._hierarchical",
    "sklearn.cluster._dbscan": "sklearn.cluster.dbscan_",
    "sklearn.cluster._kmeans": "sklearn.cluster.k_means_ sklearn.cluster._k_means",
    "sklearn.cluster._mean_shift": "sklearn.cluster.mean_shift_",
    "sklearn.covariance._empirical_covariance": "sklearn.covariance.empirical_covariance_",
    "sklearn.covariance._graph_lasso": "sklearn.covariance.graph_lasso_",
    "sklearn.covariance._shrunk_covariance": "sklearn.covariance.shrunk_covariance_",
    "sklearn.cross_decomposition._pls": "sklearn.cross_decomposition.pls_",
    "sklearn.decomposition._fastica": "sklearn.decomposition.fastica_",
    "sklearn.decomposition._lda": "sklearn.decomposition.online_lda sklearn.decomposition._online_lda",
    "sklearn.ensemble._gb": "sklearn.ensemble.gradient_boosting",
    "sklearn.ensemble._voting": "sklearn.ensemble.voting sklearn.ensemble.voting_classifier",
    "sklearn.feature_extraction._hash": "sklearn.feature_extraction.hashing sklearn.feature_extraction._hashing",
    "sklearn.impute._base": "sklearn.impute",
    "sklearn.manifold._spectral_embedding": "sklearn.manifold.spectral_embedding_",
    "sklearn.tree._classes": "sklearn.tree.tree",
}

# These load plainly, but have a narrower schema in src/verify/rows/libraries/.
WITH_A_SCHEMA = {"sklearn.utils._metadata_requests.MethodMetadataRequest"}

# What an enum runs for a value that is no member's. These raise an exception, or combine flags.
REVIEWED_LOOKUPS = {
    "enum.Enum._missing_",
    "enum.Flag._missing_",
    "transformers.utils.generic.ExplicitEnum._missing_",
}

# What the next steps call on an object, be it the file's value, a layer's member, or something that a holder prints,
# copies or indexes. A class that defines one of these is a leaf, unless the definition is a stock layer's or is below.
NEXT_STEPS = (
    "__repr__", "__str__", "__format__", "extra_repr", "_get_name", "train", "eval", "to", "_apply", "backward",
    "children", "named_children", "modules", "state_dict", "_save_to_state_dict", "load_state_dict",
    "_load_from_state_dict", "get_extra_state", "set_extra_state", "__hash__", "__eq__", "__ne__", "__lt__", "__gt__",
    "__bool__", "__len__", "__iter__", "__getitem__", "__contains__", "__array__", "__deepcopy__", "__reduce__",
    "__reduce_ex__", "__getstate__", "get_params", "get", "items", "keys", "startswith", "unsqueeze", "training",
    "weight", "bias", "stride", "strides", "anchors", "model", "_modules", "_parameters", "_buffers", "__add__",
    "__radd__",
)  # fmt: skip

# These call nothing that the instance holds but for the steps above, given the slots of a holder in rows/layers.c.
REVIEWED_STEPS = {
    "sklearn.base.BaseEstimator": {"__repr__", "__getstate__", "get_params"},
    "sklearn.compose._column_transformer.ColumnTransformer": {"__getitem__", "get_params"},
    "sklearn.ensemble._base.BaseEnsemble": {"__getitem__", "__iter__", "__len__"},
    "sklearn.ensemble._base._BaseHeterogeneousEnsemble": {"get_params"},
    "sklearn.metrics._scorer._BaseScorer": {"__repr__"},
    "sklearn.metrics._scorer._PassthroughScorer": {"__repr__"},
    "sklearn.pipeline.FeatureUnion": {"__getitem__", "get_params"},
    "sklearn.pipeline.Pipeline": {"__getitem__", "__len__", "get_params"},
    "timm.layers.adaptive_avgmax_pool.SelectAdaptivePool2d": {"__repr__"},
    "torchvision.transforms.v2._container.Compose": {"extra_repr"},
    "torchvision.transforms.transforms.Compose": {"__repr__"},
    "torchvision.transforms.transforms.RandomApply": {"__repr__"},
    "torchvision.transforms.v2._transform.Transform": {"extra_repr"},
    "transformers.training_args.TrainingArguments": {"__repr__", "__str__"},
    "ultralytics.nn.tasks.BaseModel": {"_apply"},
}

# These are given a state_dict, which may hold live values. A layer that defines one has no row, unless it is below.
TAKING_STEPS = ("load_state_dict", "_load_from_state_dict", "set_extra_state")
REVIEWED_TAKERS = {
    "timm.layers.norm_act.FrozenBatchNormAct2d",  # these two delete a key
    "torchvision.ops.misc.FrozenBatchNorm2d",
    "torchmetrics.metric.Metric",  # it assigns the entries that its `_defaults` name
}

# The first calls its metric by a name that the file gives. The others write to whatever they hold for a function.
LEFT_OUT = {
    "torchmetrics.wrappers.running.Running",
    "torch.optim.lr_scheduler.CyclicLR",
    "torch.optim.lr_scheduler.LambdaLR",
    "torch.optim.lr_scheduler.MultiplicativeLR",
    "timm.scheduler.plateau_lr.PlateauLRScheduler",
}


def without_underscore(module: str) -> str:
    return re.sub(r"\._(\w+)$", r".\1", module)


def older_transformers(module: str) -> str:
    """Its configurations lay directly beneath the package until 4.0. These are the ones that were then in wide use."""
    models = "albert|bart|bert|camembert|distilbert|electra|gpt2|roberta|t5|xlm_roberta|xlnet"
    return re.sub(rf"\.models\.({models})\.", ".", module)


def older_ultralytics(module: str) -> str:
    """Its layers were one module until 8.0.100, and its utilities lay beneath `yolo` until 8.0.136."""
    module = re.sub(r"^(ultralytics\.nn\.modules)\.\w+$", r"\1", module)
    return module.replace("ultralytics.utils", "ultralytics.yolo.utils")


@dataclasses.dataclass(frozen=True)
class Library:
    packages: dict[str, str]  # the distribution of each
    wanted: str  # a pattern for the modules whose classes its files hold, and for the packages above them
    older_paths: Callable[[str], str] = lambda _: ""


LIBRARIES = {
    "sklearn": Library(
        {"sklearn": "scikit-learn"},
        r"sklearn\.(?!datasets|externals|_build_utils|experimental|callback|inspection|"
        r"utils\.(?!_metadata_requests|_encode|_tags)|.*\._plot).*",
        lambda module: RENAMED_IN_SKLEARN.get(module, without_underscore(module)),
    ),
    "scipy": Library(
        {"scipy.sparse": "scipy"}, r"scipy\.sparse\._(bsr|coo|csc|csr|dia|lil)", older_paths=without_underscore
    ),
    "transformers": Library(
        {"transformers": "transformers"},
        r"transformers\.(configuration_utils|debug_utils"
        r"|trainer_callback|trainer_pt_utils|trainer_utils|training_args\w*|generation(\.configuration_utils)?"
        r"|models(\.\w+(\.configuration_\w+)?)?)",
        older_transformers,
    ),
    "accelerate": Library({"accelerate": "accelerate"}, r"accelerate\.(state|utils(\.dataclasses)?)"),
    "lightning": Library(
        dict.fromkeys(("lightning", "pytorch_lightning", "lightning_fabric"), "lightning"),
        r"(lightning(\.pytorch|\.fabric)?|pytorch_lightning|lightning_fabric)"
        r"(\.callbacks.*|\.core(\.module)?|\.trainer(\.states)?|\.utilities(\.enums)?)?",
    ),
    # The metrics of these modules only compute. Others load models, or call what they hold.
    "torchmetrics": Library(
        {"torchmetrics": "torchmetrics"},
        r"torchmetrics\.(aggregation|classification.*|regression.*|utilities(\.enums)?)",
    ),
    "optim": Library({"torch.optim": "torch"}, r"torch\.optim\.(lr_scheduler|swa_utils)"),
    "torchvision": Library({"torchvision": "torchvision"}, r"torchvision\.(models|ops|transforms).*"),
    "timm": Library(
        {"timm": "timm"},
        r"timm\.(data$|data\.transforms$|layers|loss|models(?!\.layers)|scheduler|utils$|utils\.model_ema).*",
        lambda module: module.replace("timm.layers.", "timm.models.layers.").replace("._features", ".features"),
    ),
    "ultralytics": Library(
        {"ultralytics": "ultralytics"},
        r"ultralytics\.(nn(\.tasks|\.modules.*)?|utils(\.loss|\.tal)?)",
        older_paths=older_ultralytics,
    ),
    "geometric": Library({"torch_geometric": "torch_geometric"}, r"torch_geometric\.(nn|transforms).*"),
    "baselines": Library(
        {"stable_baselines3": "stable_baselines3"},
        r"stable_baselines3\.(\w+(\.policies)?|common\.(buffers|distributions|noise|running_mean_std|torch_layers"
        r"|type_aliases|utils))",
    ),
}


def is_simple_enum(cls: type) -> bool:
    """Whether its members are data, so that one of them is inert."""
    if not issubclass(cls, enum.Enum) or any("__call__" in vars(base) for base in cls.__mro__):
        return False
    lookup = inspect.unwrap(cls._missing_)
    if f"{lookup.__module__}.{lookup.__qualname__}" not in REVIEWED_LOOKUPS:
        return False
    return len(cls.__members__) > 0 and all(isinstance(member.value, (int, float, str)) for member in cls)


def is_configuration(cls: type) -> bool:
    return any(full_name(base) == "transformers.configuration_utils.PreTrainedConfig" for base in cls.__mro__)


def has_local_defaults(configuration: Any) -> bool:
    """Printing a configuration makes another with the defaults, which a few take from the hub."""
    base = sys.modules["transformers.configuration_utils"].PreTrainedConfig
    try:
        with mock.patch.object(base, "get_config_dict", side_effect=ForbiddenEffect):
            if not configuration.has_no_defaults_at_init:
                configuration().to_dict()
    except (Exception, ForbiddenEffect):
        return False
    return True


def is_written_by_dataclass(base: type, step: str) -> bool:
    """Those methods only print or compare the fields."""
    code = getattr(inspect.unwrap(vars(base)[step]), "__code__", None)
    return dataclasses.is_dataclass(base) and code is not None and code.co_filename == "<string>"


def has_steps_of_its_own(cls: type) -> bool:
    return any(
        hasattr(vars(base).get(step), "__get__")
        and step not in REVIEWED_STEPS.get(full_name(base), ())
        and not is_written_by_dataclass(base, step)
        for base in cls.__mro__[:-1]
        if not is_stock_layer(base)
        for step in NEXT_STEPS
    )


def takes_entries_unread(cls: type) -> bool:
    unread = (base for base in cls.__mro__ if not is_stock_layer(base) and full_name(base) not in REVIEWED_TAKERS)
    return is_layer(cls) and any(step in vars(base) for base in unread for step in TAKING_STEPS)


def kind_of(cls: type) -> str | None:
    """The macro of verify/rows/surveyed.h that describes the class, or None if nothing is vouched for."""
    if is_simple_enum(cls):
        return "ENUM"
    if is_named_tuple(cls):
        return "NAMED_TUPLE"
    # A user who takes such an object for a model would start it working.
    is_mistakable = not is_layer(cls) and (hasattr(cls, "train") or hasattr(cls, "eval"))
    if inspect.isabstract(cls) or is_mistakable:
        return None
    if why_not_plain(cls) is not None or full_name(cls) in WITH_A_SCHEMA:
        return None
    if takes_entries_unread(cls) or any(full_name(base) in LEFT_OUT for base in cls.__mro__):
        return None
    if is_configuration(cls):
        return "CONFIGURATION" if has_local_defaults(cls) else None
    if hasattr(cls, "__getnewargs__"):  # a metric's gives the letters of its description
        return "LEAF_WITH_TEXT"
    return "LEAF" if has_steps_of_its_own(cls) else "HOLDER"


def methods_of(cls: type) -> set[str]:
    """Those of its own attributes that an attribute of an instance could hide."""
    hidable = (name for name, it in vars(cls).items() if hasattr(it, "__get__") and not hasattr(it, "__set__"))
    return {name for name in hidable if not name.startswith("__")}


def own_bases(classes: Iterable[type]) -> set[type]:
    """The stock layers' methods are known already."""
    return {base for cls in classes for base in cls.__mro__ if methods_of(base) and not is_stock_layer(base)}


def quoted(words: Iterable[str], indent: int) -> str:
    lines = textwrap.wrap(" ".join(sorted(set(words))), 114 - indent, break_on_hyphens=False, break_long_words=False)
    return '"' + f' "\n{" " * indent}"'.join(lines) + '"'


def identifier(module: str) -> str:
    return "in_" + module.replace("._", ".private_").replace(".", "_")


def paths_of(library: Library, module: str, classes: list[type]) -> list[str]:
    """An older path counts unless it now leads to something else."""
    paths = [module]
    for older in library.older_paths(module).split():
        now = sys.modules.get(older)
        if now is None or all(vars(now).get(cls.__name__, cls) is cls for cls in classes):
            paths.append(older)
    return paths


def rows_of(library: Library, kind: str, module: str, classes: list[type]) -> Iterator[str]:
    modules = quoted(paths_of(library, module, classes), 5)
    names = quoted((cls.__name__ for cls in classes), 5)
    if kind != "HOLDER":
        yield f"    {{{modules},\n     {names}, {kind}}},"
    else:
        lists = ", ".join([*sorted({identifier(base.__module__) for base in own_bases(classes)}), "NULL"])
        lists = "\n           ".join(textwrap.wrap(lists, 96))
        yield f"    {{{modules},\n     {names},\n     {kind}({lists})}},"
    if kind == "ENUM":  # Python 3.11 pickles a member as an attribute of its class
        members = (f"{cls.__name__}.{name}" for cls in classes for name in vars(cls)["_member_map_"])
        yield f"    {{{modules},\n     {quoted(members, 5)}, ENUM_MEMBER}},"


def source_of(name: str, library: Library) -> Iterator[str]:
    groups = collections.defaultdict(list)
    for package in library.packages:
        found = survey(package, lambda module: re.fullmatch(library.wanted, module) is not None)
        for module, reason in found.omitted.items():
            print(f"left out {module}: {reason}", file=sys.stderr)
        for cls in found.classes:
            if kind := kind_of(cls):
                groups[cls.__module__, kind].append(cls)
    methods: dict[str, set[str]] = collections.defaultdict(set)
    for base in own_bases(cls for (_, kind), classes in groups.items() if kind == "HOLDER" for cls in classes):
        methods[identifier(base.__module__)] |= methods_of(base)

    versions = ", ".join(sorted({f"{it} {importlib.metadata.version(it)}" for it in library.packages.values()}))
    yield f"/* Written by tools/list_library_classes.py from {versions}. */"
    yield '#include "verify/rows/surveyed.h"\n\n/* clang-format off */\n'
    for module, names in sorted(methods.items()):
        yield f"static const char {module}[] =\n    {quoted(names, 4)};"
    yield f"\nconst row surveyed_{name}_rows[] = {{"
    for (module, kind), classes in sorted(groups.items()):
        yield from rows_of(library, kind, module, classes)
    yield "    LAST_ROW,\n};\n\n/* clang-format on */\n"


if __name__ == "__main__":
    for chosen in sys.argv[1:] or LIBRARIES:
        (FOLDER / f"{chosen}.c").write_text("\n".join(source_of(chosen, LIBRARIES[chosen])))
