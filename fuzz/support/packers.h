/* Packs parts into containers whose lengths and checksums are right. */
#ifndef TONGS_FUZZ_PACKERS_H
#define TONGS_FUZZ_PACKERS_H

#include "multipart.h"

/* In a tar or a folder, a part whose name ends in `@` becomes a symbolic link to its bytes. */
typedef struct parts {
    const part *at;
    size_t count;
} parts;

/* `top` goes before each name. */
void pack_zip(byte_buffer *out, span top, parts all, bool deflated);
void pack_tar(byte_buffer *out, parts all);
void pack_gzip(byte_buffer *out, span bytes);

/* Gives a tar header the checksum of its other bytes. */
void tar_mend_checksum(uint8_t *header);

/* $TMPDIR, or /tmp. */
const char *temporary_folder(void);

/* A new folder under that. Parts whose names or links could lead out of it are left out. */
typedef struct folder {
    char path[512];
} folder;

folder folder_new(parts all);
void folder_remove(const folder *f);

#endif
