/* Bytes that grow at their end, from malloc. Start one as all zeros. Running out of memory aborts. */
#ifndef TONGS_FUZZ_BYTE_BUFFER_H
#define TONGS_FUZZ_BYTE_BUFFER_H

#include <stdlib.h>

#include "base/checked.h"
#include "base/text.h"

typedef struct byte_buffer {
    char *data;
    size_t size, room;
} byte_buffer;

static inline span byte_buffer_span(const byte_buffer *r) { return (span){r->data != NULL ? r->data : "", r->size}; }

/* Appends `size` zeros, and returns them. */
static inline uint8_t *byte_buffer_extend(byte_buffer *r, size_t size) {
    if (r->size + size >= r->room) {
        r->room = 2 * (r->size + size) + 64;
        char *grown = realloc(r->data, r->room);
        if (grown == NULL) abort();
        r->data = grown;
    }
    r->size += size;
    return memset(r->data + r->size - size, 0, size);
}

static inline void byte_buffer_add(byte_buffer *r, span bytes) {
    memcpy(byte_buffer_extend(r, bytes.size), bytes.data, bytes.size);
}

/* Little-endian. */
static inline void byte_buffer_add_number(byte_buffer *r, uint64_t number, size_t width) {
    store_le(byte_buffer_extend(r, width), number, width);
}

static inline void byte_buffer_free(byte_buffer *r) {
    free(r->data);
    *r = (byte_buffer){0};
}

#endif
