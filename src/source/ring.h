/* The latest bytes of a long run. Byte `n` of the run lies at `n % capacity`. Start one as all zeros. */
#ifndef TONGS_SOURCE_RING_H
#define TONGS_SOURCE_RING_H

#include "base/budget.h"

typedef struct ring {
    uint8_t *bytes;
    size_t capacity;
    uint64_t start, end; /* the part of the run that is held */
} ring;

static inline bool ring_holds(const ring *r, uint64_t offset) { return offset >= r->start && offset < r->end; }

/* Where byte `offset` lies, and how many bytes follow it before the ring wraps. */
static inline uint8_t *ring_at(const ring *r, uint64_t offset) { return r->bytes + offset % r->capacity; }
static inline size_t ring_stretch(const ring *r, uint64_t offset) {
    return r->capacity - (size_t)(offset % r->capacity);
}

/* Takes in `size` bytes that were written at `ring_at(r, r->end)`. The writer may have spoilt all of its `room`. */
static inline void ring_extend(ring *r, size_t size, size_t room) {
    if (r->end + room - r->start > r->capacity) r->start = r->end + room - r->capacity;
    r->end += size;
}

/* Copies some of the `size` bytes from `offset`, which it holds, and returns their number. */
static inline size_t ring_copy(const ring *r, uint64_t offset, void *into, size_t size) {
    size = (size_t)smaller(smaller(size, r->end - offset), ring_stretch(r, offset));
    memcpy(into, ring_at(r, offset), size);
    return size;
}

/* Enlarges a ring that has not yet wrapped. */
static inline bool ring_grow(ring *r, budget *b, size_t capacity, tongs_error *error) {
    uint8_t *grown = budget_alloc(b, capacity, error);
    if (grown == NULL) return false;
    if (r->bytes != NULL) memcpy(grown, r->bytes, r->capacity);
    budget_free(b, r->bytes, r->capacity);
    r->bytes = grown;
    r->capacity = capacity;
    return true;
}

static inline void ring_free(ring *r, budget *b) {
    budget_free(b, r->bytes, r->capacity);
    *r = (ring){0};
}

#endif
