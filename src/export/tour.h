/* A depth-first walk over an outline, without recursion, that ends on cycles and shared values.
 *
 * The tour keeps a stop for each branch that it is inside, and for each that cost its sink more than a few lines.
 * A value that has a stop is not entered again: the visitor is told where it was first met. So small shared values
 * are repeated, and the number of stops is bounded by the depth and the output. */
#ifndef TONGS_EXPORT_TOUR_H
#define TONGS_EXPORT_TOUR_H

#include "export/outline.h"
#include "export/sink.h"

typedef struct tour tour;

typedef struct tour_stop {
    branch branch;
    size_t position; /* among the parent's children */
    uint64_t start;  /* the sink's cost on entry */
    uint32_t parent; /* an index of a stop; the root is stop 0 */
    uint32_t next_in_bucket;
    uint8_t level; /* the visitor's own; it starts as the parent's */
    bool is_indexed;
} tour_stop;

typedef enum tour_move { TOUR_DESCEND, TOUR_PASS, TOUR_SKIP_SIBLINGS } tour_move;

typedef struct tour_visitor {
    /* `first` is NULL, or the stop where the value was met before; then the tour does not descend. */
    tour_move (*enter)(tour *t, tour_stop *stop, const tour_stop *first);
    /* After the children of a stop that was descended into. May be NULL. */
    void (*leave)(tour *t, const tour_stop *stop);
} tour_visitor;

struct tour {
    sink *out;
    void *user;
    tour_stop *stops;
    uint32_t *buckets; /* of stops by identity, each as its index plus one */
    uint32_t *trail;
    uint32_t count, capacity; /* the capacity of all three arrays, a power of two */
};

/* Failures go to the sink. `constants` is as for outline_child, and belongs to the root. */
void tour_run(sink *out, const tongs_value *root, const tongs_value *constants, const tour_visitor *visitor,
              void *user);

/* NULL for the root. */
static inline const tour_stop *tour_parent(const tour *t, const tour_stop *stop) {
    return stop == t->stops ? NULL : &t->stops[stop->parent];
}

/* Gives a stop its form, if it is a BRANCH_VALUE. The tour does so itself before it descends. */
branch_form tour_resolve(tour_stop *stop);

/* Fills `t->trail` with the indices of the stops that lead to `stop`, from `stop` itself up to a child of the root.
 * Returns their number. */
size_t tour_trail(tour *t, const tour_stop *stop);

/* The way to a stop for people, shortened: "optimizer.param_groups.0.lr". */
void put_tour_path(sink *out, tour *t, const tour_stop *stop);

#endif
