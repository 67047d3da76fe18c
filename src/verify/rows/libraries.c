#include "verify/rows/libraries.h"

const library libraries[] = {
    {"scikit-learn", "sklearn", sklearn_rows, surveyed_sklearn_rows, CIRCLE_OF_ESTIMATORS},
    {"scipy", "scipy", scipy_rows, surveyed_scipy_rows, CIRCLE_OF_ESTIMATORS},
    {"pandas", "pandas", pandas_rows, NULL, CIRCLE_ANY},
    {"transformers", "transformers", transformers_rows, surveyed_transformers_rows, CIRCLE_OF_NETWORKS},
    {"accelerate", "accelerate", accelerate_rows, surveyed_accelerate_rows, CIRCLE_OF_NETWORKS},
    {"omegaconf", "omegaconf", omegaconf_rows, NULL, CIRCLE_ANY},
    {"typing", "typing", typing_rows, NULL, CIRCLE_ANY},
    {"lightning", "lightning pytorch_lightning lightning_fabric", lightning_rows, surveyed_lightning_rows,
     CIRCLE_OF_NETWORKS},
    {"torchmetrics", "torchmetrics", torchmetrics_rows, surveyed_torchmetrics_rows, CIRCLE_OF_METRICS},
    {"torch.optim", "torch", optim_rows, surveyed_optim_rows, CIRCLE_OF_NETWORKS},
    {"torchvision", "torchvision", torchvision_rows, surveyed_torchvision_rows, CIRCLE_OF_NETWORKS},
    {"timm", "timm", NULL, surveyed_timm_rows, CIRCLE_OF_NETWORKS},
    {"ultralytics", "ultralytics", ultralytics_rows, surveyed_ultralytics_rows, CIRCLE_OF_NETWORKS},
    {"torch_geometric", "torch_geometric", geometric_rows, surveyed_geometric_rows, CIRCLE_OF_NETWORKS},
    {"jax", "jax", jax_rows, NULL, CIRCLE_ANY},
    {"ml_dtypes", "ml_dtypes", ml_dtypes_rows, NULL, CIRCLE_ANY},
    {"dill", "dill", dill_rows, NULL, CIRCLE_ANY},
    {"stable-baselines3", "stable_baselines3", baselines_rows, surveyed_baselines_rows, CIRCLE_OF_NETWORKS},
    {"gymnasium", "gymnasium gym", gymnasium_rows, NULL, CIRCLE_ANY},
    {.name = NULL},
};

const schema holder_instantiation = {.type = &tuple_type, .items = NO_SLOTS, .makes = &library_holder_type};
const schema leaf_instantiation = {.type = &tuple_type, .items = NO_SLOTS, .makes = &library_leaf_type};
const schema leaf_instantiation_with_text = {.type = &tuple_type, .each = TEXT, .makes = &library_leaf_type};

const schema enum_lookup = {
    .type = &tuple_type, .items = SLOTS(SLOT("value", ONE_OF(TEXT, REAL))), .makes = &plain_value_type};

static const type named_tuple_type = {.name = "a named tuple"};
const schema named_tuple_instantiation = {.type = &tuple_type, .each = KEPT, .makes = &named_tuple_type};

static const slot answering_entries[] = {AMONG(layer_methods, UNCALLABLE), AMONG(layer_fields, INERT),
                                         OTHER_NAMES(KEPT), NO_NAME(KEPT), LAST_SLOT};
const type attribute_dict_type = {"a dict whose entries are its attributes", TRAIT_CONTAINER, &container_type,
                                  .state = INERT_ATTRIBUTES,
                                  .entry = SCHEMA(.type = &tuple_type, .attributes = answering_entries)};
