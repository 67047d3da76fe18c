/* A tensor: an immutable view, proved when it is made to lie inside its own storage or slice. */
#ifndef TONGS_TENSOR_TENSOR_H
#define TONGS_TENSOR_TENSOR_H

#include "pickle/value.h"
#include "tensor/storage.h"

/* The document copies a view to list it under a name, so nothing here may point into the struct itself. */
struct tongs_tensor {
    const tongs_storage *storage; /* borrowed from the document; NULL for a meta tensor */
    const uint64_t *shape, *strides;
    uint64_t offset;    /* in bytes, from the start of `storage` */
    uint64_t size;      /* of a dense copy, in bytes */
    value name, device; /* text; or no value, for none and for "cpu" */
    uint32_t rank;
    uint8_t dtype, role, flags;
    bool over_limit; /* reading it is refused, with the flag --max-expansion */
};

/* What a file claims. No number in it is negative, but any may be huge. */
typedef struct geometry {
    tongs_dtype dtype;
    uint64_t offset; /* in elements of `dtype` */
    size_t rank;
    const uint64_t *shape, *strides; /* must live as long as the tensor; NULL strides select row-major ones */
} geometry;

/* Makes an unnamed view on "cpu" without flags, in the arena. It fails if the rank passes its limit, if the element
 * count, the dense size or any number passes INT64_MAX, or if an element would lie outside `storage`; an empty
 * tensor may start anywhere, as in PyTorch. Packed dtypes must be row-major. `storage` is NULL for a meta tensor. */
tongs_tensor *tensor_new(arena *a, const tongs_storage *storage, const geometry *g, tongs_error *error);

/* Strides of a dense array in C or Fortran order, in the arena. They saturate, which tensor_new then refuses unless
 * the tensor is empty. */
uint64_t *tensor_dense_strides(arena *a, const uint64_t *shape, size_t rank, bool fortran, tongs_error *error);

/* Whether the dense copy is the storage's own bytes from `offset`. */
bool tensor_is_verbatim(const tongs_tensor *t);

#endif
