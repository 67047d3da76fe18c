/* A hash table from a 64-bit id to a number. An id is an address, or a hash that stands for something larger. */
#ifndef TONGS_EXPORT_ID_MAP_H
#define TONGS_EXPORT_ID_MAP_H

#include "export/workspace.h"

/* Start one as all zeros. */
typedef struct id_map {
    struct id_slot *slots;
    size_t count, capacity;
} id_map;

/* The number under `id`, or 0 if there is none. A file that crowds the table pays for it in work. */
uint64_t id_map_get(const id_map *map, workspace *w, uint64_t id);
/* `number` is not 0. */
bool id_map_set(id_map *map, workspace *w, uint64_t id, uint64_t number);
/* Leaves the map empty. */
void id_map_clear(id_map *map, workspace *w);

/* Each adds to a hash. Equal input gives an equal hash in every run. */
uint64_t id_add_number(uint64_t id, uint64_t number);
uint64_t id_add_text(uint64_t id, tongs_text text);

#endif
