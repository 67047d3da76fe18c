/* PyTorch's reconstructors of dense tensors, and the small values around them. */
#ifndef TONGS_REBUILD_DENSE_H
#define TONGS_REBUILD_DENSE_H

#include "rebuild/site.h"

maker rebuild_v2, rebuild_v3, rebuild_meta, rebuild_on_device, rebuild_parameter, make_size, make_version;
/* (function, class, arguments, state), where the call's `inner` is what the function gave. */
maker rebuild_from_type;
/* The bytes are a whole checkpoint, which PyTorch loads without restriction. */
maker load_from_bytes;

/* Whether it is text that looks like a version of PyTorch. Of any other, make_version gives the plain text. */
bool is_version(value v);

#endif
