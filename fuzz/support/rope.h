/* Bytes that grow at their end, from malloc. Start one as all zeros. Running out of memory aborts. */
#ifndef TONGS_FUZZ_ROPE_H
#define TONGS_FUZZ_ROPE_H

#include <stdlib.h>

#include "base/checked.h"
#include "base/text.h"

typedef struct rope {
    char *data;
    size_t size, room;
} rope;

static inline span rope_span(const rope *r) { return (span){r->data != NULL ? r->data : "", r->size}; }

/* Appends `size` zeros, and returns them. */
static inline uint8_t *rope_extend(rope *r, size_t size) {
    if (r->size + size >= r->room) {
        r->room = 2 * (r->size + size) + 64;
        char *grown = realloc(r->data, r->room);
        if (grown == NULL) abort();
        r->data = grown;
    }
    r->size += size;
    return memset(r->data + r->size - size, 0, size);
}

static inline void rope_add(rope *r, span bytes) { memcpy(rope_extend(r, bytes.size), bytes.data, bytes.size); }

/* Little-endian. */
static inline void rope_add_number(rope *r, uint64_t number, size_t width) {
    store_le(rope_extend(r, width), number, width);
}

static inline void rope_free(rope *r) {
    free(r->data);
    *r = (rope){0};
}

#endif
