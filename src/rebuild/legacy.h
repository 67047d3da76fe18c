/* The forms in which PyTorch pickled storages, tensors, Variables and Parameters before 1.0. */
#ifndef TONGS_REBUILD_LEGACY_H
#define TONGS_REBUILD_LEGACY_H

#include "rebuild/site.h"

maker storage_from_list, tensor_from_lists, rebuild_v1, make_variable, make_no_backend;
/* BUILD, in the three forms that tensors, Variables and Parameters have had. */
builder build_tensor;

#endif
