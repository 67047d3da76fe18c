/* A tar's header blocks and PAX records, accepted and refused as by Python's tarfile. */
#ifndef TONGS_CONTAINER_TAR_HEADER_H
#define TONGS_CONTAINER_TAR_HEADER_H

#include "container/container.h"

enum { TAR_BLOCK = 512 };
/* Whether Python's tarfile would take this block for a header: by its checksum, whatever its magic. */
bool tar_is_header(const uint8_t block[TAR_BLOCK]);

typedef struct tar_header {
    char type;
    uint64_t size; /* saturated */
    bool size_is_negative;
    bool ends_in_slash; /* the name field does, which marks a folder in the oldest tars */
    bool map_continues; /* a sparse member's map goes on in the next block */
    size_t name_size;
    char name[155 + 1 + 100]; /* the prefix included */
    size_t link_size;
    char link[100]; /* the name that a link leads to */
} tar_header;

bool tar_parse_header(const uint8_t block[TAR_BLOCK], tar_header *header);

/* What the headers before a member say about it. */
typedef struct tar_overrides {
    bool has_name, has_link, has_size;
    bool is_sparse, has_bad_size;
    span name, link;
    uint64_t size;
} tar_overrides;

/* Adds the records of a PAX header to `overrides`, whose names may then point into `records`. */
bool tar_parse_pax(span records, tar_overrides *overrides);

#endif
