/* What training leaves in a checkpoint: torch.optim's optimizers, and the settings and metrics of Lightning,
 * torchvision and ultralytics. */
#include "verify/rows/libraries.h"

/* Loading one adds defaults to its groups, and makes tensors of its step counts. */
#define WRITTEN_TO SCHEMA(.type = &dict_type, .claim = CLAIM_OWNED, .each = INERT)
const type optimizer_type = {
    "an optimizer",
    .state = ATTRIBUTES(SLOT("defaults", WRITTEN_TO), SLOT("param_groups", LIST_OF(WRITTEN_TO)),
                        SLOT("state", SCHEMA("a dict of dicts", .type = &container_type, .each = WRITTEN_TO)),
                        OTHER_NAMES(INERT))};

#define OPTIMIZER(module, name)                                                                                        \
    { "torch.optim torch.optim." module, name, &keepable_type, .instantiation = BARE_CALL(&optimizer_type) }

const row optim_rows[] = {
    OPTIMIZER("_adafactor", "Adafactor"),
    OPTIMIZER("_muon", "Muon"),
    OPTIMIZER("adadelta", "Adadelta"),
    OPTIMIZER("adagrad", "Adagrad"),
    OPTIMIZER("adam", "Adam"),
    OPTIMIZER("adamax", "Adamax"),
    OPTIMIZER("adamw", "AdamW"),
    OPTIMIZER("asgd", "ASGD"),
    OPTIMIZER("lbfgs", "LBFGS"),
    OPTIMIZER("nadam", "NAdam"),
    OPTIMIZER("radam", "RAdam"),
    OPTIMIZER("rmsprop", "RMSprop"),
    OPTIMIZER("rprop", "Rprop"),
    OPTIMIZER("sgd", "SGD"),
    OPTIMIZER("sparse_adam", "SparseAdam"),
    LAST_ROW,
};

const row lightning_rows[] = {
    {"lightning.fabric.utilities.data lightning_fabric.utilities.data lightning.pytorch.utilities.parsing "
     "pytorch_lightning.utilities.parsing",
     "AttributeDict", &keepable_type, .instantiation = BARE_CALL(&attribute_dict_type)},
    LAST_ROW,
};

const type reduction_type = {"a function of torchmetrics' that joins processes", TRAIT_KEEPABLE,
                             .is_a = &keepable_type};

const row torchmetrics_rows[] = {
    {"torchmetrics.utilities.data", "dim_zero_cat dim_zero_max dim_zero_mean dim_zero_min dim_zero_sum",
     .named_as = &reduction_type},
    {"torchmetrics.metric", "jit_distributed_available", .named_as = &reduction_type},
    LAST_ROW,
};

/* A detector keeps this function of tensors. */
const row torchvision_rows[] = {{"torchvision.ops.boxes", "box_iou", .named_as = &keepable_type}, LAST_ROW};

/* Iterating over it gives pairs, so it is a container. */
static const type settings_type = {"an IterableSimpleNamespace", TRAIT_CONTAINER, .state = INERT_ATTRIBUTES};

const row ultralytics_rows[] = {
    {"ultralytics.utils ultralytics.yolo.utils", "IterableSimpleNamespace", &keepable_type, BARE_CALL(&settings_type),
     .instantiation = BARE_CALL(&settings_type)},
    LAST_ROW,
};
