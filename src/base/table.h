/* A hash index into an array that the caller keeps, and whose items the caller compares. Start one as all zeros.
 *
 *     size_t i;
 *     for (table_probe p = table_lookup(&t, hash); table_next(&p, &i);)
 *         if (same(items[i], wanted)) return i;
 */
#ifndef TONGS_BASE_TABLE_H
#define TONGS_BASE_TABLE_H

#include "base/arena.h"

typedef struct table_slot {
    uint32_t hash;
    uint32_t position; /* the index plus 1; 0 in an empty slot */
} table_slot;

typedef struct table {
    table_slot *slots;
    uint32_t mask, count;
} table;

typedef struct table_probe {
    const table *in;
    uint32_t hash, slot;
} table_probe;

static inline table_probe table_lookup(const table *t, uint64_t hash) {
    return (table_probe){t, (uint32_t)hash, (uint32_t)hash & t->mask};
}

/* A hint that the hash is about to be looked up. The table has slots. */
static inline void table_prefetch(const table *t, uint64_t hash) { PREFETCH(&t->slots[(uint32_t)hash & t->mask]); }

/* Gives the next index that was added under a like hash. */
static inline bool table_next(table_probe *p, size_t *index) {
    if (p->in->slots == NULL) return false;
    for (;;) {
        table_slot slot = p->in->slots[p->slot];
        if (slot.position == 0) return false;
        p->slot = (p->slot + 1) & p->in->mask;
        if (slot.hash == p->hash) {
            *index = slot.position - 1;
            return true;
        }
    }
}

/* Makes room for `count` entries in all. Adding grows the table too; this only saves the steps between. */
NOINLINE bool table_reserve(table *t, arena *a, uint64_t count, tongs_error *error);
/* `hash` comes from base/hash.h. Add each distinct item once: many entries under one hash are slow. */
bool table_add(table *t, arena *a, uint64_t hash, size_t index, tongs_error *error);

/* Positions by name or by number, for when the caller has no array of keys to compare. Start one as all zeros. */
typedef struct map {
    table index;
    struct map_entry *entries;
    size_t capacity;
} map;

typedef struct map_entry {
    span name; /* borrowed */
    uint64_t number;
    union {
        uint64_t number;
        void *pointer;
    } held; /* the caller's; zero in a new entry */
} map_entry;

/* The entry whose key is this name and number together, or NULL. It is valid until the next map_enter. */
NOINLINE map_entry *map_find(const map *m, const budget *b, span name, uint64_t number);
/* The same, made if it is missing. */
map_entry *map_enter(map *m, arena *a, span name, uint64_t number, tongs_error *error);

#endif
