/* A document's tensors, as a table and as JSON. */
#ifndef TONGS_EXPORT_TENSORS_H
#define TONGS_EXPORT_TENSORS_H

#include "export/sink.h"
#include "export/unlisted.h"

typedef struct tensor_listing {
    const tongs_document *document;
    const uint32_t *checksums; /* NULL, or one for each tensor */
    bool with_offsets;
    unlisted_arrays unlisted; /* for the JSON */
} tensor_listing;

void write_tensors_table(sink *out, const tensor_listing *listing);
void write_tensors_json(sink *out, const tensor_listing *listing);

/* Bytes from the start of the root storage to the first element. The tensor must have a storage. */
static inline uint64_t offset_in_root(const tongs_tensor *tensor) {
    return tongs_storage_offset(tongs_tensor_storage(tensor)) + tongs_tensor_offset(tensor);
}

uint64_t element_count(const tongs_tensor *tensor);

#endif
