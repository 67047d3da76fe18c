/* A growing array that draws on a budget. Start one as all zeros. Growth moves the items. */
#ifndef TONGS_BASE_VECTOR_H
#define TONGS_BASE_VECTOR_H

#include "base/budget.h"

#define VECTOR(type)                                                                                                   \
    struct {                                                                                                           \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                  \
        size_t count, capacity;                                                                                        \
    }

/* `items` is the address of the vector's pointer. */
NOINLINE bool vector_grow(budget *b, void *items, size_t *capacity, size_t count, uint64_t more, size_t item_size,
                          tongs_error *error);

/* Makes room for `more` items past `count`. */
#define VECTOR_RESERVE(b, v, more, error)                                                                              \
    ((more) <= (v)->capacity - (v)->count ||                                                                           \
     vector_grow(b, &(v)->items, &(v)->capacity, (v)->count, more, sizeof *(v)->items, error))

#define VECTOR_PUSH(b, v, item, error) (VECTOR_RESERVE(b, v, 1, error) && ((v)->items[(v)->count++] = (item), true))

#define VECTOR_FREE(b, v)                                                                                              \
    (budget_free(b, (v)->items, (uint64_t)(v)->capacity * sizeof *(v)->items), (v)->items = NULL,                      \
     (v)->count = (v)->capacity = 0)

typedef VECTOR(char) buffer;

bool buffer_add(budget *b, buffer *to, span bytes, tongs_error *error);
static inline span buffer_span(const buffer *from) { return (span){from->count > 0 ? from->items : "", from->count}; }

#endif
