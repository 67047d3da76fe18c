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

/* 64 indices in a row, a bit for each. */
typedef struct memo_group {
    uint64_t stored, fetched;
    size_t earlier; /* how many are fetched in the groups before */
} memo_group;

/* A range of indices of which it is known which will be fetched. Only the values of those are kept. */
typedef struct foresight {
    uint64_t first, count;
    VECTOR(memo_group) groups;
    VECTOR(value) kept;
    bool keeps_all;
} foresight;

/* An index is looked for in this order. The array may grow over one that the others hold, and then hides it. */
typedef struct memo {
    foresight foreseen;
    VECTOR(value) dense;
    VECTOR(memo_entry) rising;
    map scattered;     /* each lies below the last of `rising` */
    uint64_t occupied; /* which is the index that MEMOIZE uses */
} memo;

NOINLINE bool memo_put_anywhere(memo *m, arena *a, uint64_t index, value v, tongs_error *error);
NOINLINE value memo_get_anywhere(const memo *m, const budget *b, uint64_t index);
void memo_free(memo *m, budget *b);

/* Between these two, the caller names each of the `count` indices past the array that may be fetched. */
static inline bool memo_can_foresee(const memo *m) { return m->foreseen.count == 0 && m->rising.count == 0; }
bool memo_start_foresight(memo *m, budget *b, uint64_t count, tongs_error *error);
void memo_expect_fetch(memo *m, uint64_t index);
static inline void memo_expect_any_fetch(memo *m) { m->foreseen.keeps_all = true; }
bool memo_finish_foresight(memo *m, budget *b, tongs_error *error);

/* If the index will never be fetched, this counts it as stored, and returns true. */
static inline bool memo_passes_over(memo *m, uint64_t index) {
    uint64_t place = index - m->foreseen.first, bit = UINT64_C(1) << place % 64;
    if (place >= m->foreseen.count) return false;
    memo_group *group = &m->foreseen.groups.items[place / 64];
    if ((group->fetched & bit) != 0) return false;
    m->occupied += (group->stored & bit) == 0;
    group->stored |= bit;
    return true;
}

static inline bool memo_is_full(const memo *m) { return m->dense.count == m->dense.capacity; }

static inline bool memo_put(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    if (index != m->dense.count || memo_is_full(m) || m->rising.count > 0)
        return memo_put_anywhere(m, a, index, v, error);
    m->dense.items[m->dense.count++] = v;
    m->occupied++;
    return true;
}

/* No value if the index was never stored. */
static inline value memo_get(const memo *m, const budget *b, uint64_t index) {
    return index < m->dense.count && exists(m->dense.items[index]) ? m->dense.items[index]
                                                                   : memo_get_anywhere(m, b, index);
}

#endif
