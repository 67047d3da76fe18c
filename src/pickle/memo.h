/* The memo: an array while indices are dense, as writers make them, with a map for the rest. Start as all zeros. */
#ifndef TONGS_PICKLE_MEMO_H
#define TONGS_PICKLE_MEMO_H

#include "base/vector.h"
#include "pickle/value.h"

typedef struct memo {
    VECTOR(value) dense;
    map sparse;
    uint64_t occupied; /* which is the index that MEMOIZE uses */
} memo;

APART bool memo_put_anywhere(memo *m, arena *a, uint64_t index, value v, tongs_error *error);

static inline bool memo_put(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    if (index != m->dense.count || index == m->dense.capacity || m->sparse.index.count > 0)
        return memo_put_anywhere(m, a, index, v, error);
    m->dense.items[m->dense.count++] = v;
    m->occupied++;
    return true;
}

/* No value if the index was never stored. */
static inline value memo_get(const memo *m, const budget *b, uint64_t index) {
    if (index < m->dense.count && exists(m->dense.items[index])) return m->dense.items[index];
    const map_entry *entry = map_find(&m->sparse, b, SPAN(""), index);
    return (value){entry != NULL ? entry->held.number : 0};
}

#endif
