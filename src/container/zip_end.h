/* The records at the end of a zip, which say where its central directory is. */
#ifndef TONGS_CONTAINER_ZIP_END_H
#define TONGS_CONTAINER_ZIP_END_H

#include "source/source.h"

/* Where a loader looks for the central directory. */
typedef struct zip_directory {
    uint64_t start, size, count;
    uint64_t shift;       /* added to each record's offset, modulo 2^64 */
    bool read_by_count;   /* as PyTorch does, whatever follows */
    bool read_until_full; /* as zipfile does, whatever the count */
} zip_directory;

typedef struct zip_ending {
    zip_directory directories[2]; /* PyTorch's first */
    size_t directory_count;
    uint64_t offset, end; /* of the end record, with its comment */
    const char *oddity;   /* the first, or NULL */
} zip_ending;

/* Finds and reads the end records. Without one, the error is TONGS_E_NOT_FOUND. */
bool zip_read_ending(extent file, zip_ending *ending, tongs_error *error);

#endif
