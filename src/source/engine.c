#include "source/engine.h"

/* Stands before each block. */
typedef union block_label {
    uint64_t size; /* the label included */
    widest_scalar alignment;
} block_label;

void *engine_allocate(void *heap, size_t count, size_t size) {
    engine_heap *h = heap;
    uint64_t whole = saturating_add(saturating_multiply(count, size), sizeof(block_label));
    block_label *label = budget_alloc(h->budget, whole, h->error);
    if (label == NULL) return NULL;
    label->size = whole;
    h->used += whole;
    return label + 1;
}

void engine_free(void *heap, void *block) {
    if (block == NULL) return;
    engine_heap *h = heap;
    block_label *label = (block_label *)block - 1;
    h->used -= label->size;
    budget_free(h->budget, label, label->size);
}
