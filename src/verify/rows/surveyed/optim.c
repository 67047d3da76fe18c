/* Written by tools/list_library_classes.py from torch 2.10.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_torch_optim_swa_utils[] =
    "forward update_parameters";

const row surveyed_optim_rows[] = {
    {"torch.optim.lr_scheduler",
     "_enable_get_lr_call _initial_mode",
     HOLDER(NULL)},
    {"torch.optim.lr_scheduler",
     "ChainedScheduler ConstantLR CosineAnnealingLR CosineAnnealingWarmRestarts ExponentialLR LRScheduler LinearLR "
     "MultiStepLR OneCycleLR PolynomialLR ReduceLROnPlateau SequentialLR StepLR _LRScheduler", LEAF},
    {"torch.optim.swa_utils",
     "AveragedModel",
     HOLDER(in_torch_optim_swa_utils, NULL)},
    {"torch.optim.swa_utils",
     "SWALR", LEAF},
    LAST_ROW,
};

/* clang-format on */
