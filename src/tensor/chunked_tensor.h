/* A tensor put together from chunks, as a source of its dense bytes. */
#ifndef TONGS_TENSOR_CHUNKED_TENSOR_H
#define TONGS_TENSOR_CHUNKED_TENSOR_H

#include "tensor/tensor.h"

typedef struct tensor_chunk {
    const tongs_tensor *tensor;
    const uint64_t *corner; /* where its first element lies in the whole, one number a dimension */
} tensor_chunk;

/* It fails, naming the chunk by its corner, unless the chunks have the whole's dtype and rank, hold data, and tile
 * `shape` with no gap or overlap. The source copies the views and retains their storages, so it can outlive them.
 * Verifying it verifies every chunk. */
source *chunked_tensor_new(budget *b, tongs_dtype dtype, const uint64_t *shape, size_t rank, const tensor_chunk *chunks,
                           size_t count, tongs_error *error);

#endif
