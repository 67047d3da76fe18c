#include "export/id_map.h"

enum { LEAST_CAPACITY = 16, FREE_PROBES = 64 };

struct id_slot {
    uint64_t id, number; /* the number of an empty slot is 0 */
};

uint64_t id_add_number(uint64_t id, uint64_t number) {
    const uint64_t odd = 0x9E3779B97F4A7C15U; /* 2^64 divided by the golden ratio */
    id = (id + odd) * odd;
    id = (id ^ id >> 32 ^ number) * odd;
    id = (id ^ id >> 29) * odd;
    return id ^ id >> 32;
}

uint64_t id_add_text(uint64_t id, tongs_text text) {
    uint64_t word = 0;
    for (size_t i = 0; i < text.size; i++) {
        word = word << 8 | (uint8_t)text.data[i];
        if (i % 8 == 7) id = id_add_number(id, word);
    }
    return id_add_number(id_add_number(id, word), text.size);
}

/* The slot that has the id, or the empty one where it belongs. */
static struct id_slot *find_slot(const id_map *map, workspace *w, uint64_t id) {
    size_t mask = map->capacity - 1, at = (size_t)id_add_number(0, id) & mask, probes = 0;
    for (; map->slots[at].number != 0 && map->slots[at].id != id; probes++) at = (at + 1) & mask;
    if (probes > FREE_PROBES) (void)workspace_spend(w, probes);
    return &map->slots[at];
}

uint64_t id_map_get(const id_map *map, workspace *w, uint64_t id) {
    return map->count > 0 ? find_slot(map, w, id)->number : 0;
}

static bool grow(id_map *map, workspace *w) {
    id_map larger = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : LEAST_CAPACITY};
    larger.slots = workspace_allocate(w, larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL) return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].number != 0) *find_slot(&larger, w, map->slots[i].id) = map->slots[i];
    id_map_clear(map, w);
    *map = larger;
    return true;
}

bool id_map_set(id_map *map, workspace *w, uint64_t id, uint64_t number) {
    if (map->count >= map->capacity / 2 && !grow(map, w)) return false;
    struct id_slot *slot = find_slot(map, w, id);
    if (slot->number == 0) map->count++;
    *slot = (struct id_slot){id, number};
    return workspace_ok(w);
}

void id_map_clear(id_map *map, workspace *w) {
    workspace_release(w, map->slots, map->capacity, sizeof *map->slots);
    *map = (id_map){0};
}
