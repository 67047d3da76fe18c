/* Written by tools/list_library_classes.py from torch 2.10.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_torch_optim_lr_scheduler[] =
    "_anneal_func _annealing_cos _annealing_linear _exp_range_scale_fn _get_closed_form_lr _init_is_better "
    "_init_scale_fn _initial_step _is_better _reduce_lr _reset _triangular2_scale_fn _triangular_scale_fn "
    "_update_lr get_last_lr get_lr load_state_dict recursive_undo scale_fn state_dict step";
static const char in_torch_optim_swa_utils[] =
    "_cosine_anneal _get_initial_lr _linear_anneal _set_anneal_func forward get_lr load_state_dict state_dict "
    "update_parameters";

const row surveyed_optim_rows[] = {
    {"torch.optim.lr_scheduler",
     "ChainedScheduler ConstantLR CosineAnnealingLR CosineAnnealingWarmRestarts CyclicLR ExponentialLR LRScheduler "
     "LambdaLR LinearLR MultiStepLR MultiplicativeLR OneCycleLR PolynomialLR ReduceLROnPlateau SequentialLR StepLR "
     "_LRScheduler _enable_get_lr_call _initial_mode",
     PLAIN(in_torch_optim_lr_scheduler, NULL)},
    {"torch.optim.swa_utils",
     "AveragedModel SWALR",
     PLAIN(in_torch_optim_lr_scheduler, in_torch_optim_swa_utils, NULL)},
    LAST_ROW,
};

/* clang-format on */
