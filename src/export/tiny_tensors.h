/* The values of scalars and tiny tensors, which are shown with them. They are all read first, in the order of the
 * file, since a compressed file is slow to read in any other. */
#ifndef TONGS_EXPORT_TINY_TENSORS_H
#define TONGS_EXPORT_TINY_TENSORS_H

#include "export/sink.h"

typedef struct tiny_tensors {
    struct tiny_tensor *all;
    size_t count;
} tiny_tensors;

/* Holds at most `max_memory` bytes. It leaves out what the document cannot afford, and fails only if the input or the
 * allocator does. The caller frees the table in either case. */
bool tiny_tensors_read(tiny_tensors *table, const tongs_document *document, uint64_t max_memory, tongs_error *error);
void tiny_tensors_free(tiny_tensors *table);

/* Each writes nothing unless the tensor is in the sink's table. The first fills about `room` columns at most, as in
 * ` = [0.5, 1.0]`, and the second adds a field to a JSON object. */
void put_tiny_tensor(sink *out, const tongs_tensor *tensor, size_t room);
void put_tiny_tensor_json(sink *out, const tongs_tensor *tensor);

#endif
