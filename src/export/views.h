/* How tensors lie in their storages. */
#ifndef TONGS_EXPORT_VIEWS_H
#define TONGS_EXPORT_VIEWS_H

#include "tongs.h"

/* NULL for a meta tensor. */
static inline const tongs_storage *root_of(const tongs_tensor *tensor) {
    return tongs_tensor_storage(tensor) != NULL ? tongs_storage_root(tongs_tensor_storage(tensor)) : NULL;
}

/* Bytes from the start of the root storage to the first element. The tensor must have a storage. */
static inline uint64_t offset_in_root(const tongs_tensor *tensor) {
    return tongs_storage_offset(tongs_tensor_storage(tensor)) + tongs_tensor_offset(tensor);
}

/* The bits that a read applies to the stored bytes. */
static inline unsigned lazy_bits(const tongs_tensor *tensor) {
    return tongs_tensor_flags(tensor) & (TONGS_TENSOR_CONJUGATE | TONGS_TENSOR_NEGATIVE);
}

uint64_t element_count(const tongs_tensor *tensor);
bool is_contiguous(const tongs_tensor *tensor);
bool have_same_shape(const tongs_tensor *a, const tongs_tensor *b);

/* Whether each byte of the root is in just one element, in whatever order. */
bool covers_its_root(const tongs_tensor *tensor);

/* Orders views by their roots' numbers, and is 0 for two that read the same bytes in the same way. Both tensors are
 * among the document's listed ones, and have a storage. */
int compare_views(const tongs_tensor *a, const tongs_tensor *b);

/* A hash that is equal for two views that read the same bytes in the same way. It differs from run to run. */
uint64_t view_id(const tongs_tensor *tensor);

#endif
