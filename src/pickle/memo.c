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

value memo_get_sparse(const memo *m, const budget *b, uint64_t index) {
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
    m->occupied += !exists(memo_get(m, a->budget, index));
    /* The array is never mostly holes, so a huge index costs no more than a small one. */
    if (index >= m->dense.count && index > 2 * m->occupied + 64) return put_sparse(m, a, index, v, error);
    while (m->dense.count <= index)
        if (!VECTOR_PUSH(a->budget, &m->dense, NO_VALUE, error)) return false;
    m->dense.items[index] = v;
    return true;
}

void memo_free(memo *m, budget *b) {
    VECTOR_FREE(b, &m->dense);
    VECTOR_FREE(b, &m->rising);
}
