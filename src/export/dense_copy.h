/* A tensor's dense copy, in its own dtype or cast, and how such bytes get into a sink. */
#ifndef TONGS_EXPORT_DENSE_COPY_H
#define TONGS_EXPORT_DENSE_COPY_H

#include "export/sink.h"

/* Which dtype each tensor is read as. Without `is_cast`, it is its own. */
typedef struct dtype_choice {
    bool is_cast;
    tongs_dtype target;
    bool keeps_float64;
    uint64_t *spared; /* the sorted ids of views that are not cast */
    size_t spared_count;
} dtype_choice;

/* Spares the scales and zero points of quantized tensors, as PyTorch does. A narrow float could make a scale 0, and
 * with it every value of the tensor. The caller frees `choice->spared`. */
bool spare_quantizers(dtype_choice *choice, const tongs_document *document, tongs_error *error);

tongs_dtype chosen_dtype(dtype_choice choice, const tongs_tensor *tensor);
/* The bytes of a dense copy in that dtype. */
uint64_t chosen_size(dtype_choice choice, const tongs_tensor *tensor);

/* What passed on the way. */
typedef struct copy_totals {
    uint32_t checksum;
    uint64_t infinities; /* counted only in a tensor that was cast */
} copy_totals;

/* Both read straight into the sink's buffer, which holds 8 bytes at least, and check the root's CRC. A transposed
 * tensor is read faster into a buffer of some MiB. */
copy_totals put_dense_copy(sink *out, dtype_choice choice, const tongs_tensor *tensor);
copy_totals put_storage(sink *out, const tongs_storage *storage);

#endif
