/* The Python objects that were made, by the identity of what each was made from. */
#ifndef TONGS_PYTHON_MEMO_H
#define TONGS_PYTHON_MEMO_H

#include "python/calls.h"

typedef struct made {
    PyObject *object;
    uint64_t weight; /* steps that it takes to hash it, or to compare it with another */
    uint32_t height; /* how deep CPython recurses in C to hash or free it */
} made;

/* Start from zeros. */
typedef struct memo {
    struct memo_slot *slots;
    size_t count, capacity;
} memo;

/* Borrowed, and valid until the next memo_put; NULL without an exception if there is none. */
const made *memo_find(const memo *m, uint64_t identity);
/* Adds or replaces an entry, with a reference of the memo's own. `identity` is not 0. */
bool memo_put(memo *m, uint64_t identity, made entry);
void memo_free(memo *m);

#endif
