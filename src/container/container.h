/* Named records: one interface over zip, tar and a directory. A container is counted, and safe across threads. */
#ifndef TONGS_CONTAINER_CONTAINER_H
#define TONGS_CONTAINER_CONTAINER_H

#include "source/source.h"

typedef struct container container;

#define NO_RECORD SIZE_MAX

enum {
    RECORD_DUPLICATE = 1, /* an earlier record has exactly this name */
    RECORD_CASE_TWIN = 2, /* an earlier record has this name but for ASCII case, which PyTorch ignores */
    RECORD_ESCAPES = 4,   /* its name is absolute, or has a `..` step */
    RECORD_LINK = 8,      /* a link that is not followed, a device or the like: it has no bytes, and cannot be opened */
    RECORD_LOST = 16      /* of a salvaged zip: its end was not found, and it cannot be opened */
};

/* Folders are not records. In a name, backslashes have become `/`, and `.` and empty steps are gone. */
typedef struct record {
    span name; /* terminated */
    uint64_t size;
    unsigned flags;
} record;

container *container_retain(container *c);
NOINLINE void container_release(container *c); /* accepts NULL */

budget *container_budget(const container *c);
size_t container_count(const container *c);
/* In stored order; for a directory, sorted by name. */
const record *container_record(const container *c, size_t index);
/* The first record named `folder` followed by `name`, else the first that is so named but for ASCII case, else
 * NO_RECORD. Its cost does not grow with the container. */
NOINLINE size_t container_find(const container *c, span folder, span name);

/* The same, but quicker if the answer is `likely`. */
size_t container_find_near(const container *c, size_t likely, span folder, span name);

/* The folder in which PyTorch looks for every record, with its `/`. It is empty but in a zip. */
span container_loader_top(const container *c);
/* Says which folder holds the format's records, with its `/`. Only before the container is shared. */
void container_set_top(container *c, span top);
/* A record's name without that folder, whatever its case. It is terminated. */
span container_short_name(const container *c, size_t index);

/* The faults in the container as a whole that some real loader survives, with their records. NULL past the last;
 * only the first few are kept. Duplicate and escaping names are flags of their records instead. */
const tongs_error *container_oddity(const container *c, size_t index);
/* Whether its records were found without a directory, so that any may be missing. */
bool container_is_salvaged(const container *c);
/* The part of the input that the container accounts for, from its first header to its last record or end record. */
void container_bounds(const container *c, uint64_t *start, uint64_t *end);

/* Gives a record's uncompressed bytes; the caller releases `bytes->source`. A zip's local header is checked now.
 * A fault of this record that some loader survives is put in `*oddity`, whose status is else TONGS_OK; if `oddity`
 * is NULL, it is an error. source_verify checks the record's CRC, and remembers progress across opens.
 * An error's record is left empty for the caller to fill in. */
bool container_open(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error);
/* extent_order of the record, without reading anything. */
uint64_t container_order(const container *c, size_t index);

#endif
