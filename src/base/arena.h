/* Memory that is freed all at once. Start one as `(arena){.budget = b}`; it is for one thread at a time. */
#ifndef TONGS_BASE_ARENA_H
#define TONGS_BASE_ARENA_H

#include "base/budget.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_POISONS
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define ARENA_POISONS
#endif

#ifdef ARENA_POISONS
#include <sanitizer/asan_interface.h>
enum { ARENA_GAP = 8 }; /* left poisoned after each object, or the arena would hide overruns */
#else
#define ASAN_POISON_MEMORY_REGION(at, size) ((void)(at), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(at, size) ((void)(at), (void)(size))
enum { ARENA_GAP = 0 };
#endif

#ifdef TONGS_TINY_ARENA_BLOCKS
extern bool arena_blocks_are_tiny; /* a fuzzer clears it for its quick runs, while no arena is in use */
#endif

/* A larger object always has a block of its own, which can be freed before the rest. */
enum { ARENA_LARGEST_SHARED = 64 << 10 };

typedef struct arena {
    budget *budget; /* borrowed */
    struct arena_block *blocks;
    uint8_t *next;
    size_t left; /* a multiple of 8 */
    uint64_t total;
} arena;

NOINLINE void *arena_alloc_in_new_block(arena *a, uint64_t size, tongs_error *error);

/* Uninitialised memory aligned to 8 bytes. */
static inline void *arena_alloc(arena *a, uint64_t size, tongs_error *error) {
    if (size > ARENA_LARGEST_SHARED || a->left <= ARENA_GAP || size >= a->left - ARENA_GAP)
        return arena_alloc_in_new_block(a, size, error);
    void *object = a->next;
    size_t taken = (((size_t)size + 7) & ~(size_t)7) + ARENA_GAP;
    a->next += taken;
    a->left -= taken;
    ASAN_UNPOISON_MEMORY_REGION(object, (size_t)size);
    return object;
}

/* `count` zeroed elements. */
void *arena_array(arena *a, uint64_t count, size_t element_size, tongs_error *error);
/* A terminated copy. */
char *arena_copy(arena *a, span text, tongs_error *error);
/* Says that an array has been replaced by a longer one. Its memory is freed if it is large. NULL is accepted. */
void arena_discard(arena *a, void *object, uint64_t size);
/* Takes over all that `other` holds, and leaves that empty. They have one budget. */
void arena_absorb(arena *a, arena *other);
/* Frees everything; the arena can be used again. */
void arena_clear(arena *a);

#endif
