/* Values by number: the VM's memo. Picklers number their entries in order, and Python 2's pickletools.optimize then
 * drops most of them; any other index costs a hash. Start one as all zeros. */
#ifndef TONGS_PICKLE_MEMO_H
#define TONGS_PICKLE_MEMO_H

#include "base/vector.h"
#include "pickle/value.h"

typedef struct memo_entry {
    uint64_t index;
    value stored;
} memo_entry;

/* An index is looked for in this order. The array may grow over one that the others hold, and then hides it. */
typedef struct memo {
    VECTOR(value) dense;
    VECTOR(memo_entry) rising;
    map scattered;     /* each lies below the last of `rising` */
    uint64_t occupied; /* which is the index that MEMOIZE uses */
} memo;

NOINLINE bool memo_put_anywhere(memo *m, arena *a, uint64_t index, value v, tongs_error *error);
NOINLINE value memo_get_sparse(const memo *m, const budget *b, uint64_t index);
void memo_free(memo *m, budget *b);

static inline bool memo_put(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    if (index != m->dense.count || index == m->dense.capacity || m->rising.count > 0)
        return memo_put_anywhere(m, a, index, v, error);
    m->dense.items[m->dense.count++] = v;
    m->occupied++;
    return true;
}

/* No value if the index was never stored. */
static inline value memo_get(const memo *m, const budget *b, uint64_t index) {
    return index < m->dense.count && exists(m->dense.items[index]) ? m->dense.items[index]
                                                                   : memo_get_sparse(m, b, index);
}

#endif
