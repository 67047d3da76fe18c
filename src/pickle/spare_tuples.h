/* Most of the tuples of a checkpoint are the arguments of one call, and are of no use after it. Their memory serves
 * for later tuples. One is given up only if the hook has kept no part of it, and the VM has put it nowhere else. */
#ifndef TONGS_PICKLE_SPARE_TUPLES_H
#define TONGS_PICKLE_SPARE_TUPLES_H

#include "pickle/value.h"

enum { LONGEST_SPARE = 8 };

/* A list for each length, linked through the first item. Start them as all zeros. */
typedef struct spare_tuples {
    tuple_node *by_length[LONGEST_SPARE + 1];
} spare_tuples;

static inline bool is_unshared(value v) { return has_node(v) && (node_of(v)->flags & NODE_UNSHARED) != 0; }

/* Call this whenever a value may come to be in a second place. */
static inline value share(value v) {
    if (has_node(v)) node_of(v)->flags &= (uint8_t)~NODE_UNSHARED;
    return v;
}

static inline value make_unshared_tuple(spare_tuples *spares, heap *h, values items, tongs_error *error) {
    if (items.count == 0 || items.count > LONGEST_SPARE) return make_tuple(h, items, error);
    tuple_node *spare = spares->by_length[items.count];
    if (spare != NULL) spares->by_length[items.count] = address_of(spare->items[0]);
    value made = spare != NULL ? fill_tuple(spare, items) : make_tuple(h, items, error);
    if (exists(made)) node_of(made)->flags = NODE_UNSHARED;
    return made;
}

/* Under ASan the memory is poisoned instead, so that any later use of it is noticed. */
static inline void give_up_one(spare_tuples *spares, tuple_node *spent) {
    size_t length = spent->head.count;
    spent->items[0] = value_of(spares->by_length[length]);
    if (ARENA_GAP == 0) spares->by_length[length] = spent;
    ASAN_POISON_MEMORY_REGION(spent, sizeof *spent + length * sizeof *spent->items);
}

/* Gives up a tuple and the tuples among its items, as far as they are unshared. */
static inline void give_up_tuple(spare_tuples *spares, value spent) {
    if (!is_unshared(spent)) return;
    values items = tuple_items(spent);
    for (size_t i = 0; i < items.count; i++)
        if (is_unshared(items.at[i])) give_up_one(spares, address_of(items.at[i]));
    give_up_one(spares, address_of(spent));
}

#endif
