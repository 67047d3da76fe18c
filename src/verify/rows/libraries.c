#include "verify/rows/libraries.h"

const library libraries[] = {
    {"scikit-learn", "sklearn", sklearn_rows, surveyed_sklearn_rows},
    {"scipy", "scipy", scipy_rows, surveyed_scipy_rows},
    {"pandas", "pandas", pandas_rows, NULL},
    {"transformers", "transformers", transformers_rows, surveyed_transformers_rows},
    {"accelerate", "accelerate", accelerate_rows, surveyed_accelerate_rows},
    {"omegaconf", "omegaconf", omegaconf_rows, NULL},
    {"typing", "typing", typing_rows, NULL},
    {"lightning", "lightning pytorch_lightning lightning_fabric", lightning_rows, surveyed_lightning_rows},
    {"torchmetrics", "torchmetrics", torchmetrics_rows, surveyed_torchmetrics_rows},
    {"torch.optim", "torch", optim_rows, surveyed_optim_rows},
    {"torchvision", "torchvision", torchvision_rows, surveyed_torchvision_rows},
    {"timm", "timm", NULL, surveyed_timm_rows},
    {"ultralytics", "ultralytics", ultralytics_rows, surveyed_ultralytics_rows},
    {"torch_geometric", "torch_geometric", geometric_rows, surveyed_geometric_rows},
    {"jax", "jax", jax_rows, NULL},
    {"ml_dtypes", "ml_dtypes", ml_dtypes_rows, NULL},
    {"dill", "dill", dill_rows, NULL},
    {"stable-baselines3", "stable_baselines3", baselines_rows, surveyed_baselines_rows},
    {"gymnasium", "gymnasium gym", gymnasium_rows, NULL},
    {NULL, NULL, NULL, NULL},
};

const schema plain_instantiation = {.type = &tuple_type, .items = NO_SLOTS, .makes = &library_instance_type};
const schema instantiation_with_text = {.type = &tuple_type, .each = TEXT, .makes = &library_instance_type};

const schema enum_lookup = {
    .type = &tuple_type, .items = SLOTS(SLOT("value", ONE_OF(TEXT, REAL))), .makes = &plain_value_type};

static const type named_tuple_type = {.name = "a named tuple"};
const schema named_tuple_instantiation = {.type = &tuple_type, .each = KEPT, .makes = &named_tuple_type};

static const slot answering_entries[] = {AMONG(layer_methods, UNCALLABLE), AMONG(layer_fields, INERT),
                                         OTHER_NAMES(KEPT), NO_NAME(KEPT), LAST_SLOT};
const type attribute_dict_type = {"a dict whose entries are its attributes", TRAIT_CONTAINER, &container_type,
                                  .state = INERT_ATTRIBUTES,
                                  .entry = SCHEMA(.type = &tuple_type, .attributes = answering_entries)};
