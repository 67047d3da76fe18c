/* What a root storage and a slice have in common. */
#ifndef TONGS_TENSOR_STORAGE_RANGE_H
#define TONGS_TENSOR_STORAGE_RANGE_H

#include "base/budget.h"

enum { NOT_PLACED, PLACED_IN_SOURCE, PLACED_IN_RECORD };

struct tongs_storage {
    atomic_size_t references;
    struct root_storage *root; /* retained by a slice; a root's own struct begins with its tongs_storage */
    uint64_t offset, size;     /* in bytes; the range is proved to lie inside the root */
    tongs_dtype dtype;
    bool swapped;      /* of a root: the stored bytes are not the little-endian ones */
    uint8_t placement; /* of a root: where its bytes are */
};

#endif
