/* Tensors that are made of several: quantized, sparse and nested ones, and wrapper subclasses. Their parts are put in
 * their state under PyTorch's names, which is how they come to be listed. */
#ifndef TONGS_REBUILD_COMPOSITE_H
#define TONGS_REBUILD_COMPOSITE_H

#include "rebuild/site.h"

maker rebuild_quantized, rebuild_sparse, rebuild_nested, rebuild_jagged;
/* Its inner tensors come with the state of the call around it. */
maker rebuild_wrapper;

/* Puts a scale and a zero point, which are Python's numbers, in a tensor's state as tensors without dimensions. */
bool quantize_per_tensor(heap *h, object *tensor, value scale, value zero_point, tongs_error *error);

#endif
