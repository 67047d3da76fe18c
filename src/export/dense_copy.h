/* A tensor's dense copy, in its own dtype or cast, and how such bytes get into a sink. */
#ifndef TONGS_EXPORT_DENSE_COPY_H
#define TONGS_EXPORT_DENSE_COPY_H

#include "export/sink.h"

/* Which dtype each tensor is read as. Without `is_cast`, it is its own. */
typedef struct dtype_choice {
    bool is_cast;
    tongs_dtype target;
    bool keeps_float64;
} dtype_choice;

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
