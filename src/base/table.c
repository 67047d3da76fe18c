#include "base/table.h"

enum { MOST_ENTRIES = 1 << 30 };

static void place(table *t, table_slot entry) {
    uint32_t at = entry.hash & t->mask;
    while (t->slots[at].position != 0) at = (at + 1) & t->mask;
    t->slots[at] = entry;
}

static bool has_room(const table *t, uint64_t count) { return t->slots != NULL && count * 3 <= (uint64_t)t->mask * 2; }

bool table_reserve(table *t, arena *a, uint64_t count, tongs_error *error) {
    if (count > MOST_ENTRIES) return FAIL(error, TONGS_E_LIMIT, 0, "a table would have over 2^30 entries");
    if (has_room(t, count)) return true;
    uint32_t mask = 15;
    while (count * 3 > (uint64_t)mask * 2) mask = mask * 2 + 1;
    table grown = {arena_array(a, (uint64_t)mask + 1, sizeof(table_slot), error), mask, t->count};
    if (grown.slots == NULL) return false;
    for (uint32_t i = 0; t->slots != NULL && i <= t->mask; i++)
        if (t->slots[i].position != 0) place(&grown, t->slots[i]);
    arena_discard(a, t->slots, ((uint64_t)t->mask + 1) * sizeof *t->slots);
    *t = grown;
    return true;
}

bool table_add(table *t, arena *a, uint64_t hash, size_t index, tongs_error *error) {
    uint64_t count = larger(t->count, index < MOST_ENTRIES ? 0 : MOST_ENTRIES) + 1;
    if ((count > MOST_ENTRIES || !has_room(t, count)) && !table_reserve(t, a, count, error)) return false;
    place(t, (table_slot){(uint32_t)hash, (uint32_t)index + 1});
    t->count++;
    return true;
}

static uint64_t hash_entry(const budget *b, span name, uint64_t number) {
    hasher h = hasher_start(&b->key);
    hasher_word(&h, number);
    if (name.size > 0) hasher_bytes(&h, name);
    return hasher_finish(&h);
}

static map_entry *find_hashed(const map *m, uint64_t hash, span name, uint64_t number) {
    size_t i;
    for (table_probe p = table_lookup(&m->index, hash); table_next(&p, &i);)
        if (m->entries[i].number == number && span_equal(m->entries[i].name, name)) return &m->entries[i];
    return NULL;
}

map_entry *map_find(const map *m, const budget *b, span name, uint64_t number) {
    return m->index.count == 0 ? NULL : find_hashed(m, hash_entry(b, name, number), name, number);
}

map_entry *map_enter(map *m, arena *a, span name, uint64_t number, tongs_error *error) {
    uint64_t hash = hash_entry(a->budget, name, number);
    map_entry *found = find_hashed(m, hash, name, number);
    if (found != NULL) return found;
    size_t count = m->index.count;
    if (count == m->capacity) {
        size_t capacity = count > 0 ? count * 2 : 8;
        map_entry *grown = arena_alloc(a, (uint64_t)capacity * sizeof *grown, error);
        if (grown == NULL) return NULL;
        if (count > 0) memcpy(grown, m->entries, count * sizeof *grown);
        arena_discard(a, m->entries, (uint64_t)count * sizeof *grown);
        m->entries = grown;
        m->capacity = capacity;
    }
    if (!table_add(&m->index, a, hash, count, error)) return NULL;
    m->entries[count] = (map_entry){name, number, {0}};
    return &m->entries[count];
}
