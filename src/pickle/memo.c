#include "pickle/memo.h"

bool memo_put_anywhere(memo *m, arena *a, uint64_t index, value v, tongs_error *error) {
    m->occupied += !exists(memo_get(m, a->budget, index));
    /* The array is never mostly holes, so a huge index costs no more than a small one. */
    if (index >= m->dense.count && index > 2 * m->occupied + 64) {
        map_entry *entry = map_enter(&m->sparse, a, SPAN(""), index, error);
        if (entry != NULL) entry->held.number = v.bits;
        return entry != NULL;
    }
    while (m->dense.count <= index)
        if (!VECTOR_PUSH(a->budget, &m->dense, NO_VALUE, error)) return false;
    m->dense.items[index] = v;
    return true;
}
