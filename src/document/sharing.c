#include "document/sharing.h"

typedef struct walk {
    budget *budget;
    tongs_error *error;
    VECTOR(values) postponed;
} walk;

static bool postpone(walk *w, values rest) {
    return rest.count == 0 || VECTOR_PUSH(w->budget, &w->postponed, rest, w->error);
}

NOINLINE static bool postpone_parts(walk *w, value owner) {
    for (unsigned part = 0; part <= TONGS_PART_ENTRIES; part++) {
        const value *held = tongs_value_part(&owner, (tongs_part)part);
        if (held != NULL && !postpone(w, (values){(value *)held, 1})) return false;
    }
    return true;
}

/* Marks a value, and says whether it is a node that had not been reached before. */
static bool mark_reached(value v) {
    if (!has_node(v)) return false;
    node *n = node_of(v);
    bool is_new = (n->flags & NODE_REACHED) == 0;
    n->flags = (uint8_t)(is_new ? (n->flags | NODE_REACHED) & ~NODE_REACHED_AGAIN : n->flags | NODE_REACHED_AGAIN);
    return is_new;
}

FLATTENED static bool walk_from(walk *w, values left) {
    while (left.count > 0 || w->postponed.count > 0) {
        if (left.count == 0) left = w->postponed.items[--w->postponed.count];
        value v = *left.at++;
        left.count--;
        if (!mark_reached(v) || kind_of(v) < TONGS_LIST) continue;
        if (!postpone(w, left)) return false;
        bool has_parts = kind_of(v) == TONGS_OBJECT;
        if (has_parts && !postpone_parts(w, v)) return false;
        left = has_parts ? no_values() : contents_of(v);
    }
    return true;
}

bool find_sharing(tongs_document *d, tongs_error *error) {
    walk w = {.budget = d->heap.arena.budget, .error = error};
    bool ok = walk_from(&w, (values){&d->root, 1});
    VECTOR_FREE(w.budget, &w.postponed);
    return ok;
}
