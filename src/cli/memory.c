#define _DEFAULT_SOURCE

#include "cli/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "cli/crew.h"

#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
#include <malloc.h>

#include <stdatomic.h>
#include <unistd.h>

enum {
    LARGEST_ON_HEAP = 5 << 20,
    HEAP_GROWTH = 23 << 20,
    MUCH_MEMORY = 1 << 20,
    PIECE = 256 << 10,
    /* Pages that are touched for nothing must stay a small part of what the user allowed. */
    LEAST_BUDGET = 16 * HEAP_GROWTH
};

static atomic_size_t allocated;

void memory_prepare(void) {
    (void)mallopt(M_MMAP_THRESHOLD, LARGEST_ON_HEAP);
    (void)mallopt(M_TOP_PAD, HEAP_GROWTH);
}

/* It changes no byte, and stops where the heap does. */
static void *touch_heap(void *end) {
    char *piece = (char *)end - HEAP_GROWTH + MUCH_MEMORY;
    while (piece < (char *)end && madvise(piece, PIECE, MADV_POPULATE_WRITE) == 0) piece += PIECE;
    return NULL;
}

static void *allocate(void *user, size_t size) {
    (void)user;
    size_t before = atomic_load_explicit(&allocated, memory_order_relaxed);
    if (before < MUCH_MEMORY && (before = atomic_fetch_add(&allocated, size)) < MUCH_MEMORY &&
        size >= MUCH_MEMORY - before) {
        pthread_t thread;
        if (thread_start(&thread, touch_heap, sbrk(0))) (void)pthread_detach(thread);
    }
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

void memory_run_ahead(tongs_options *options) {
    static const tongs_allocator allocator = {NULL, allocate, release};
    if (options->max_memory >= LEAST_BUDGET && usable_cores() > 1) options->allocator = &allocator;
}
#else
void memory_prepare(void) {}
void memory_run_ahead(tongs_options *options) { (void)options; }
#endif
