#include "heap.h"

#include <stdlib.h>

/* Stands before each block. */
typedef union label {
    size_t size;
    max_align_t alignment;
} label;

static void *allocate(void *user, size_t size) {
    test_heap *heap = user;
    if (++heap->requests == heap->refuse_at || (heap->refused && heap->keep_refusing)) {
        heap->refused = true;
        return NULL;
    }
    label *block = size <= SIZE_MAX - sizeof *block ? malloc(sizeof *block + size) : NULL;
    if (block == NULL) return NULL;
    block->size = size;
    heap->live += size;
    if (heap->live > heap->peak) heap->peak = heap->live;
    return block + 1;
}

static void release(void *user, void *bytes, size_t size) {
    test_heap *heap = user;
    label *block = (label *)bytes - 1;
    if (block->size != size) abort();
    heap->live -= size;
    free(block);
}

const tongs_allocator *heap_allocator(test_heap *heap) {
    heap->allocator = (tongs_allocator){heap, allocate, release};
    return &heap->allocator;
}

tongs_options options_using(test_heap *heap) {
    tongs_options options = TONGS_OPTIONS_INIT;
    options.allocator = heap_allocator(heap);
    return options;
}
