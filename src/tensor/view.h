/* A tensor's elements where they are stored, read as the values that they stand for. A view that casts presents the
 * storage as if it held the new dtype, so every offset and size here counts elements of `unit` bytes. */
#ifndef TONGS_TENSOR_VIEW_H
#define TONGS_TENSOR_VIEW_H

#include "tensor/root.h"
#include "tensor/tensor.h"

typedef struct view {
    root_reader reader;
    uint64_t start; /* of the first element, in the root */
    size_t unit;    /* bytes in an element of `dtype` */
    tongs_dtype dtype, stored_dtype;
    bool conjugate, negative;
    uint8_t *scratch; /* for elements that wait to be cast; NULL if the dtypes are the same */
    size_t scratch_size;
} view;

/* Fails for a meta tensor, one that is over the limit, and one with a bit that its dtype cannot have. */
bool view_is_readable(const tongs_tensor *t, tongs_error *error);
/* Fails in those cases too. `dtype` is the tensor's, or one that it can be cast to. The view borrows the storage. */
bool view_open(const tongs_tensor *t, tongs_dtype dtype, view *v, tongs_error *error);
void view_close(view *v);

/* Copies the whole elements that lie in `size` bytes, `offset` bytes past the first element: little-endian,
 * conjugated, negated and cast. */
bool view_read(const view *v, uint64_t offset, uint8_t *into, size_t size, tongs_error *error);
/* The steps that view_read takes for so many bytes, but for decoding them. */
uint64_t view_steps(const view *v, uint64_t size);

/* How much scratch memory to take, at most `wanted` and at least one element, so that the budget keeps room for
 * decoders and other threads. */
uint64_t scratch_allowance(const budget *b, uint64_t wanted);

#endif
