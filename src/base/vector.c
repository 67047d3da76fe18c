#include "base/vector.h"

bool vector_grow(budget *b, void *items, size_t *capacity, size_t count, uint64_t more, size_t item_size,
                 tongs_error *error) {
    uint64_t wanted = larger(larger(saturating_add(count, more), (uint64_t)*capacity * 2), 256 / item_size);
    void *grown = budget_alloc(b, saturating_multiply(wanted, item_size), error);
    if (grown == NULL) return false;
    void *old;
    memcpy(&old, items, sizeof old);
    if (count > 0) memcpy(grown, old, count * item_size);
    budget_free(b, old, (uint64_t)*capacity * item_size);
    memcpy(items, &grown, sizeof grown);
    *capacity = (size_t)wanted;
    return true;
}

bool buffer_add(budget *b, buffer *to, span bytes, tongs_error *error) {
    if (bytes.size == 0) return true;
    if (!VECTOR_RESERVE(b, to, bytes.size, error)) return false;
    memcpy(to->items + to->count, bytes.data, bytes.size);
    to->count += bytes.size;
    return true;
}
