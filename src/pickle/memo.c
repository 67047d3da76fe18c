#include "pickle/memo.h"

static bool is_past_all(const memo *m, uint64_t index) {
    return m->rising.count == 0 || index > m->rising.items[m->rising.count - 1].index;
}

/* For an index that is not past all. */
static memo_entry *find_rising(const memo *m, uint64_t index) {
    memo_entry *first = m->rising.items;
    for (size_t count = m->rising.count; count > 1; count -= count / 2)
        if (first[count / 2].index <= index) first += count / 2;
    return first->index == index ? first : NULL;
}

static size_t count_bits(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return (size_t)(((word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * UINT64_C(0x0101010101010101) >> 56);
}

static bool is_foreseen(const foresight *f, uint64_t index) { return index - f->first < f->count; }

/* For a foreseen index. NULL if it was not expected to be fetched. */
static value *find_kept(const foresight *f, uint64_t index) {
    uint64_t place = index - f->first, bit = UINT64_C(1) << place % 64;
    const memo_group *group = &f->groups.items[place / 64];
    return (group->fetched & bit) != 0 ? &f->kept.items[group->earlier + count_bits(group->fetched & (bit - 1))] : NULL;
}

bool memo_start_foresight(memo *m, budget *b, uint64_t count, tongs_error *error) {
    foresight *f = &m->foreseen;
    uint64_t groups = count / 64 + 1;
    if (!VECTOR_RESERVE(b, &f->groups, groups, error)) return false;
    while (f->groups.count < groups) f->groups.items[f->groups.count++] = (memo_group){0};
    f->first = m->dense.count;
    f->count = groups * 64;
    return true;
}

void memo_expect_fetch(memo *m, uint64_t index) {
    foresight *f = &m->foreseen;
    if (is_foreseen(f, index))
        f->groups.items[(index - f->first) / 64].fetched |= UINT64_C(1) << (index - f->first) % 64;
}

static void free_foresight(foresight *f, budget *b) {
    VECTOR_FREE(b, &f->groups);
    VECTOR_FREE(b, &f->kept);
    *f = (foresight){0};
}

bool memo_finish_foresight(memo *m, budget *b, tongs_error *error) {
    foresight *f = &m->foreseen;
    if (f->keeps_all) free_foresight(f, b);
    size_t count = 0;
    for (size_t i = 0; i < f->groups.count; i++) {
        f->groups.items[i].earlier = count;
        count += count_bits(f->groups.items[i].fetched);
    }
    if (!VECTOR_RESERVE(b, &f->kept, count, error)) return false;
    while (f->kept.count < count) f->kept.items[f->kept.count++] = NO_VALUE;
    return true;
}

value memo_get_anywhere(const memo *m, const budget *b, uint64_t index) {
    if (is_foreseen(&m->foreseen, index)) {
        const value *kept = find_kept(&m->foreseen, index);
        return kept != NULL ? *kept : NO_VALUE;
    }
    if (is_past_all(m, index)) return NO_VALUE;
    const memo_entry *rising = find_rising(m, index);
    if (rising != NULL) return rising->stored;
    const map_entry *scattered = map_find(&m->scattered, b, SPAN(""), index);
    return (value){scattered != NULL ? scattered->held.number : 0};
}

static bool put_sparse(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    if (is_past_all(m, index)) return VECTOR_PUSH(a->budget, &m->rising, ((memo_entry){index, v}), error);
    memo_entry *rising = find_rising(m, index);
    if (rising != NULL) {
        rising->stored = v;
        return true;
    }
    map_entry *scattered = map_enter(&m->scattered, a, SPAN(""), index, error);
    if (scattered != NULL) scattered->held.number = v.bits;
    return scattered != NULL;
}

bool memo_put_anywhere(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    if (memo_passes_over(m, index)) return true;
    m->occupied += !exists(memo_get(m, a->budget, index));
    if (is_foreseen(&m->foreseen, index)) {
        *find_kept(&m->foreseen, index) = v;
        return true;
    }
    /* The array is never mostly holes, so a huge index costs no more than a small one. */
    if (index >= m->dense.count && index > 2 * m->occupied + 64) return put_sparse(m, a, index, v, error);
    while (m->dense.count <= index)
        if (!VECTOR_PUSH(a->budget, &m->dense, NO_VALUE, error)) return false;
    m->dense.items[index] = v;
    return true;
}

void memo_free(memo *m, budget *b) {
    free_foresight(&m->foreseen, b);
    VECTOR_FREE(b, &m->dense);
    VECTOR_FREE(b, &m->rising);
}
