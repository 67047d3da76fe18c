/* The persistent ids by which PyTorch's pickles name storages and classes. */
#ifndef TONGS_FORMAT_TORCH_STORAGE_ID_H
#define TONGS_FORMAT_TORCH_STORAGE_ID_H

#include "rebuild/tensors.h"

typedef struct storage_id {
    tongs_dtype dtype;
    span key; /* in the heap */
    value device;
    uint64_t count;
} storage_id;

/* A key is text, or an integer that stands for its decimal digits. */
bool read_storage_key(heap *h, value key, span *text, tongs_error *error);
/* The dtype of torch.FloatStorage, and the like. */
bool read_storage_class(value class, tongs_dtype *dtype, tongs_error *error);
/* From ('storage', class, key, location, count), which `id` starts with. */
bool read_storage_id(heap *h, values id, storage_id *out, tongs_error *error);

/* Fails unless a storage that is named again has the same dtype and size. Its dtype may change if it is empty,
 * or if `may_be_retyped`. */
NOINLINE value storage_named_again(heap *h, value first, const storage_id *id, bool may_be_retyped, tongs_error *error);
/* A slice of `count` elements from `offset`, which are Python's integers. */
value storage_view(heap *h, value whole, value offset, value count, tongs_error *error);

/* For a resolver that has met a fault: under salvage, a lost storage; else no value, with the site's error. */
COLD value salvage_storage(site *at, tongs_dtype dtype, uint64_t count);

/* (class, source file, source text) stands for the class. The source is only ever compared, to warn. */
value class_with_source(values id);

#endif
