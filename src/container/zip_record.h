/* The records of a zip, and how one is opened. */
#ifndef TONGS_CONTAINER_ZIP_RECORD_H
#define TONGS_CONTAINER_ZIP_RECORD_H

#include "container/container_private.h"
#include "container/record.h"

typedef struct zip_entry {
    uint64_t header, packed_size;
    uint64_t limit;            /* where the next record or the directory starts */
    record_progress *progress; /* made when first opened, under the lock */
    const char *stored_name;   /* as in the directory */
    uint32_t crc;
    uint16_t stored_name_size, method;
} zip_entry;

typedef struct zip_container {
    container base;
    VECTOR(zip_entry) entries;       /* one for each record */
    uint64_t directory_start, shift; /* as in the zip_directory that was listed */
} zip_container;

extern const container_kind zip_kind;

#endif
