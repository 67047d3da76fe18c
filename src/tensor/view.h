/* A tensor's elements where they are stored, read as the values that they stand for. */
#ifndef TONGS_TENSOR_VIEW_H
#define TONGS_TENSOR_VIEW_H

#include "tensor/root.h"
#include "tensor/tensor.h"

typedef struct view {
    root_reader reader;
    uint64_t start; /* of the first element, in the root */
    size_t unit;    /* bytes in an element */
    tongs_dtype dtype;
    bool conjugate, negative;
} view;

/* Fails for a meta tensor, one that is over the limit, and one with a bit that its dtype cannot have. */
bool view_is_readable(const tongs_tensor *t, tongs_error *error);
/* Fails in those cases too. The view borrows the tensor's storage. */
bool view_open(const tongs_tensor *t, view *v, tongs_error *error);
void view_close(view *v);

/* Copies the whole elements that are stored in `size` bytes, `offset` bytes past the first element: little-endian,
 * conjugated and negated. */
bool view_read(const view *v, uint64_t offset, uint8_t *into, size_t size, tongs_error *error);

#endif
