#include "base/arena.h"

#include "base/os.h"

/* Tests that fail each allocation in turn build with tiny blocks, so that every call site meets a failure. */
#ifdef TONGS_TINY_ARENA_BLOCKS
bool arena_blocks_are_tiny = true;
#define SMALLEST_BLOCK (arena_blocks_are_tiny ? 0U : 2U << 10)
#define LARGEST_BLOCK (arena_blocks_are_tiny ? 0U : 256U << 10)
#else
/* With its header and the allocator's, the largest fills whole pages. */
enum { SMALLEST_BLOCK = 2 << 10, LARGEST_BLOCK = (256 << 10) - 64 };
#endif

typedef struct arena_block {
    struct arena_block *earlier, *later;
    uint64_t size; /* this header included */
    _Alignas(8) uint8_t bytes[];
} arena_block;

void *arena_alloc_in_new_block(arena *a, uint64_t size, tongs_error *error) {
    uint64_t needed = saturating_add(size, 7 + ARENA_GAP) & ~(uint64_t)7;
    /* Blocks double, up to a size that stays in the processor's cache between being prepared and being filled. */
    uint64_t usual = smaller(larger(a->total, SMALLEST_BLOCK), LARGEST_BLOCK);
    usual = smaller(usual, budget_memory_left(a->budget) / 4) & ~(uint64_t)7;
    /* A large object gets a block of its own, so that the rest of the current one stays in use. */
    bool alone = size > ARENA_LARGEST_SHARED || needed > usual / 4;
    uint64_t room = alone ? needed : usual, whole = saturating_add(room, sizeof(arena_block));
    arena_block *block = budget_alloc(a->budget, whole, error);
    if (block == NULL) return NULL;
    *block = (arena_block){a->blocks, NULL, whole};
    if (a->blocks != NULL) a->blocks->later = block;
    a->blocks = block;
    a->total += whole;
    ASAN_POISON_MEMORY_REGION(block->bytes + size, (size_t)(room - size));
    if (!alone) {
        if (room == LARGEST_BLOCK) os_prepare_pages(block, (size_t)whole);
        a->next = block->bytes + needed;
        a->left = (size_t)(room - needed);
    }
    return block->bytes;
}

void *arena_array(arena *a, uint64_t count, size_t element_size, tongs_error *error) {
    uint64_t size = saturating_multiply(count, element_size);
    void *array = arena_alloc(a, size, error);
    if (array != NULL) memset(array, 0, (size_t)size);
    return array;
}

char *arena_copy(arena *a, span text, tongs_error *error) {
    char *copy = arena_alloc(a, (uint64_t)text.size + 1, error);
    if (copy == NULL) return NULL;
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

static void free_block(arena *a, arena_block *block) {
    *(block->later != NULL ? &block->later->earlier : &a->blocks) = block->earlier;
    if (block->earlier != NULL) block->earlier->later = block->later;
    ASAN_UNPOISON_MEMORY_REGION(block, (size_t)block->size);
    budget_free(a->budget, block, block->size);
}

void arena_discard(arena *a, void *object, uint64_t size) {
    if (object == NULL) return;
    if (size > smaller(ARENA_LARGEST_SHARED, LARGEST_BLOCK))
        free_block(a, (arena_block *)((uint8_t *)object - offsetof(arena_block, bytes)));
    else
        ASAN_POISON_MEMORY_REGION(object, (size_t)size);
}

void arena_absorb(arena *a, arena *other) {
    while (other->blocks != NULL) {
        arena_block *block = other->blocks;
        other->blocks = block->earlier;
        *block = (arena_block){a->blocks, NULL, block->size};
        if (a->blocks != NULL) a->blocks->later = block;
        a->blocks = block;
    }
    *other = (arena){.budget = other->budget};
}

void arena_clear(arena *a) {
    while (a->blocks != NULL) free_block(a, a->blocks);
    *a = (arena){.budget = a->budget};
}
