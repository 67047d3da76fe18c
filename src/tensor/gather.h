/* Copies a strided block of a tensor out of its storage, in bounded memory and few reads. */
#ifndef TONGS_TENSOR_GATHER_H
#define TONGS_TENSOR_GATHER_H

#include "tensor/box.h"
#include "tensor/view.h"

/* The box starts `offset` bytes past the view's first element, and at `into`. It must lie inside both, and is
 * changed. */
bool gather(const view *v, uint64_t offset, box *b, uint8_t *into, tongs_error *error);

#endif
