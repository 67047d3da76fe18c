/* A zip of stored records, written from front to back. Each record's bytes start at a multiple of 64, so that a
 * loader can map them, and its CRC follows them. The zip starts where the sink does. */
#ifndef TONGS_EXPORT_TORCH_ZIP_STREAM_H
#define TONGS_EXPORT_TORCH_ZIP_STREAM_H

#include "export/sink.h"

typedef struct zip_entry {
    char name[40];
    uint64_t size;
    uint64_t offset; /* of its header */
    uint32_t checksum;
} zip_entry;

/* The caller sets the name and the size, writes the bytes between these two calls, and sets the checksum. */
void zip_begin_record(sink *out, zip_entry *entry);
void zip_end_record(sink *out, const zip_entry *entry);

/* Ends the zip. */
void zip_put_directory(sink *out, const zip_entry *entries, size_t count);

#endif
