#define _DEFAULT_SOURCE

#include "cli/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "cli/threads.h"

#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
#include <malloc.h>
#include <stdalign.h>
#include <stddef.h>
#include <unistd.h>

enum {
    LARGEST_ON_HEAP = 5 << 20,
    HEAP_GROWTH = 23 << 20,
    MUCH_MEMORY = 1 << 20,
    PIECE = 256 << 10,
    SMALL_AT_ONCE = 128,
    /* Pages that are touched for nothing must stay a small part of what the user allowed. */
    LEAST_BUDGET = 16 * HEAP_GROWTH
};

/* Most allocations are those of a storage. These come from larger blocks, which are never freed. */
typedef union small_block {
    union small_block *next_free;
    alignas(max_align_t) char room[112];
} small_block;

typedef struct run_ahead {
    size_t allocated;
    char *touched_end; /* NULL until the file has needed much memory */
    small_block *freed, *fresh, *fresh_end;
} run_ahead;

void memory_prepare(void) {
    (void)mallopt(M_MMAP_THRESHOLD, LARGEST_ON_HEAP);
    (void)mallopt(M_TOP_PAD, HEAP_GROWTH);
}

/* It changes no byte, and stops where the heap does. */
static void *touch_heap(void *start) {
    for (char *piece = start; madvise(piece, PIECE, MADV_POPULATE_WRITE) == 0; piece += PIECE)
        if (piece - (char *)start >= HEAP_GROWTH) break;
    return NULL;
}

/* Each time that the heap has grown, a thread goes through its new part. */
static void *allocate_large(run_ahead *r, size_t size) {
    void *block = malloc(size);
    r->allocated += size;
    char *end = sbrk(0);
    if (r->allocated < MUCH_MEMORY || (uintptr_t)end <= (uintptr_t)r->touched_end) return block;
    pthread_t thread;
    if (thread_start(&thread, touch_heap, end - HEAP_GROWTH + (r->touched_end == NULL ? MUCH_MEMORY : 0)))
        (void)pthread_detach(thread);
    r->touched_end = end;
    return block;
}

static void *allocate(void *user, size_t size) {
    run_ahead *r = user;
    if (size > sizeof(small_block)) return allocate_large(r, size);
    small_block *block = r->freed;
    if (block != NULL) {
        r->freed = block->next_free;
        return block;
    }
    if (r->fresh == r->fresh_end) {
        small_block *fresh = allocate_large(r, SMALL_AT_ONCE * sizeof *fresh);
        if (fresh == NULL) return NULL;
        r->fresh = fresh;
        r->fresh_end = fresh + SMALL_AT_ONCE;
    }
    return r->fresh++;
}

static void release(void *user, void *block, size_t size) {
    run_ahead *r = user;
    if (size > sizeof(small_block)) {
        free(block);
        return;
    }
    ((small_block *)block)->next_free = r->freed;
    r->freed = block;
}

void memory_run_ahead(tongs_options *options) {
    static run_ahead state;
    static const tongs_allocator allocator = {&state, allocate, release};
    if (options->max_memory >= LEAST_BUDGET && usable_cores() > 1) options->allocator = &allocator;
}
#else
void memory_prepare(void) {}
void memory_run_ahead(tongs_options *options) { (void)options; }
#endif
