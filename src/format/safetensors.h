/* safetensors holds no pickle. A scan checks only its framing, so that the length of its header is not taken for the
 * start of one. */
#ifndef TONGS_FORMAT_SAFETENSORS_H
#define TONGS_FORMAT_SAFETENSORS_H

#include "format/session.h"

enum { SAFETENSORS_HEAD = 10 };

/* Whether the first bytes, of which SAFETENSORS_HEAD are needed, are a header's length and the start of one. */
bool starts_as_safetensors(span head);
/* Whether the framing is sound. `head` is the first bytes. A file that is cut short is reported. */
bool is_safetensors(session *s, extent bytes, span head);

typedef struct safetensors_file {
    value header;
    extent data;
    bool may_be_cut;
} safetensors_file;

/* Reads the header of bytes that is_safetensors has accepted. */
bool safetensors_open(heap *h, extent bytes, safetensors_file *out, tongs_error *error);
/* The tensor of that name, which must have `size` bytes. */
value safetensors_tensor(heap *h, const safetensors_file *file, span name, uint64_t size, tongs_error *error);

/* Adds the tensors of `found->safetensors` to its root, and their metadata to its details. If `salvages`, those that
 * lie past the end of their file get lost storages. */
bool read_safetensors(heap *h, bool salvages, parsed_file *found, tongs_error *error);

#endif
