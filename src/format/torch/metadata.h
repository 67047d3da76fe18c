/* The small records that PyTorch's zip writer puts into every kind of archive. */
#ifndef TONGS_FORMAT_TORCH_METADATA_H
#define TONGS_FORMAT_TORCH_METADATA_H

#include "format/archive.h"

/* Checks the version, and reads the byte order and the serialization id. */
void read_checkpoint_metadata(session *s, archive *a, parsed_file *out);
/* The same for the other kinds of archive. Their loaders swap no bytes, so a big-endian one is ambiguous. */
void read_torch_metadata(session *s, archive *a, parsed_file *out);

#endif
