/* What the parts of the zip reader share. Layouts are those of PKWARE's APPNOTE.TXT. */
#ifndef TONGS_CONTAINER_ZIP_H
#define TONGS_CONTAINER_ZIP_H

#include "container/internal.h"

enum { ZIP_LOCAL_SIZE = 30, ZIP_CENTRAL_SIZE = 46 };
enum { ZIP_STORED = 0, ZIP_DEFLATED = 8, ZIP_BZIP2 = 12 };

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
    VECTOR(zip_entry) entries; /* one for each record */
} zip_container;

extern const container_kind zip_kind;

#endif
