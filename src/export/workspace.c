#include "export/workspace.h"

#include <stdlib.h>

#include "export/number.h"

enum { LEAST_CAPACITY = 16 };

bool workspace_spend(workspace *w, uint64_t steps) {
    if (!workspace_ok(w)) return false;
    return tongs_document_charge(w->document, saturating_product(w->price, steps), w->error) == TONGS_OK;
}

void *workspace_allocate(workspace *w, size_t count, size_t item_size) {
    uint64_t size = saturating_product(count, item_size);
    if (size > w->memory_left) {
        set_failure(w->error, TONGS_E_LIMIT, "the file has too many values to keep track of; raise --max-memory");
        return NULL;
    }
    void *items = calloc(count > 0 ? count : 1, item_size);
    if (items == NULL)
        set_out_of_memory(w->error);
    else
        w->memory_left -= size;
    return items;
}

void workspace_release(workspace *w, void *items, size_t count, size_t item_size) {
    if (items != NULL) w->memory_left += (uint64_t)count * item_size;
    free(items);
}

void *workspace_reserve(workspace *w, void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items != NULL && wanted <= *capacity) return items;
    size_t grown = *capacity < LEAST_CAPACITY ? LEAST_CAPACITY : 2 * *capacity;
    if (grown < wanted) grown = wanted;
    void *moved = workspace_allocate(w, grown, item_size);
    if (moved == NULL) return NULL;
    if (items != NULL) memcpy(moved, items, *capacity * item_size);
    workspace_release(w, items, *capacity, item_size);
    *capacity = grown;
    return moved;
}
