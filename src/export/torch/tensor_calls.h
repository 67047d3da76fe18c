/* The calls by which PyTorch rebuilds tensors, and the records that their storages become. */
#ifndef TONGS_EXPORT_TORCH_TENSOR_CALLS_H
#define TONGS_EXPORT_TORCH_TENSOR_CALLS_H

#include "export/dense_copy.h"
#include "export/torch/changes.h"
#include "export/torch/composites.h"
#include "export/torch/pickler.h"

/* The record `data/KEY`. It holds a whole root, or the dense copy of a tensor that cannot be a view of its root. */
typedef struct storage_record {
    const tongs_storage *root;
    const tongs_tensor *copied; /* or NULL */
    dtype_choice choice;        /* for the copy */
    uint64_t size;
    size_t key;
} storage_record;

/* Start one with the first two fields. It may serve several pickles of one document, which then share the records. */
typedef struct tensor_writer {
    pickler *pickler;
    dtype_choice choice;
    storage_record *records; /* by key */
    size_t record_count, record_capacity;
    id_map keys;    /* of the records, by root or by view_id, each plus one */
    id_map covered; /* the views that are written, or are left out on purpose */
} tensor_writer;

void tensor_writer_free(tensor_writer *t, workspace *w);

/* A set of changes, with a bit for each kind. */
typedef uint32_t change_set;

/* Writes a tensor or a parameter. A quantized one becomes its integers. With `takes_attributes`, the call is left open
 * for a dict of them, and the caller ends it. */
change_set write_dense_tensor(tensor_writer *t, const tongs_tensor *tensor, bool takes_attributes);
change_set write_composite(tensor_writer *t, const tongs_value *value, const composite *c);

void cover_tensor(tensor_writer *t, const tongs_tensor *tensor);
bool is_covered(const tensor_writer *t, const tongs_tensor *tensor);

#endif
