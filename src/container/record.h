/* Records as sources. */
#ifndef TONGS_CONTAINER_RECORD_H
#define TONGS_CONTAINER_RECORD_H

#include "container/container.h"

/* How far a record has been read in order, through any of its sources. */
typedef struct record_progress {
    uint32_t stored_crc;      /* 0 if there is none; never changes */
    uint32_t crc;             /* of the first `done` bytes */
    _Atomic uint64_t done;    /* changed only under the lock */
    _Atomic uint64_t decoded; /* for unpack_sized_again */
} record_progress;

/* A record that is read through the pool, from a file of its own. */
source *record_in_own_file(container *c, size_t index, tongs_error *error);
/* A record that is read through the pool, by decoding `packed`. */
source *record_packed(container *c, size_t index, extent packed, record_progress *progress, tongs_error *error);
/* Whether record_packed made the source. Its `beneath` is then the compressed bytes in the zip. */
bool record_is_packed(const source *s);
/* A record that is exactly `stored`. If the caller has read those bytes already, it may offer them as `copy`. */
source *record_verbatim(container *c, size_t index, extent stored, const uint8_t *copy, record_progress *progress,
                        tongs_error *error);
/* A new reference to the bytes of an opened record, with their checksum. If they are stored as they are, it keeps
 * `home` in place of their own container, and blames record `index` of that for a wrong checksum. */
source *record_detach(source *opened, container *home, size_t index, tongs_error *error);
/* Whether record_verbatim would now keep a copy of this size. */
bool record_copy_is_welcome(container *c, uint64_t size);

#endif
