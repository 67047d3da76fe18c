/* The Python objects that were made, by the identity of what each was made from. */
#ifndef TONGS_PYTHON_MEMO_H
#define TONGS_PYTHON_MEMO_H

#include "python/meter.h"

/* A weight that stands for any greater one too. No budget pays for it. */
#define MOST_WEIGHT UINT32_MAX

/* It is small enough to be passed in registers. */
typedef struct made {
    PyObject *object;
    uint32_t weight; /* steps that it takes to hash it, or to compare it with another */
    uint16_t height; /* how deep CPython recurses in C to hash or free it */
    uint8_t kind;    /* the tongs_kind of the value that it stands for */
} made;

static inline made made_of(PyObject *object, tongs_kind kind, uint64_t weight, unsigned height) {
    return (made){object, weight < MOST_WEIGHT ? (uint32_t)weight : MOST_WEIGHT, (uint16_t)height, (uint8_t)kind};
}

/* Start from zeros. */
typedef struct memo {
    struct memo_slot *slots;
    size_t count, capacity;
} memo;

/* Borrowed, and valid until the next memo_put; NULL without an exception if there is none. */
const made *memo_find(const memo *m, uint64_t identity);
/* Adds or replaces an entry, with a reference of the memo's own. `identity` is not 0. `cost` pays for the table. */
bool memo_put(memo *m, meter *cost, uint64_t identity, made entry);
void memo_free(memo *m);

#endif
