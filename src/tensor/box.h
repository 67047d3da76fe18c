/* A rectangular block of elements with two layouts: where each comes from, and where it goes. */
#ifndef TONGS_TENSOR_BOX_H
#define TONGS_TENSOR_BOX_H

#include <stdbool.h>

#include "tensor/grid.h"

typedef struct axis {
    uint64_t length;   /* not 0 */
    uint64_t from, to; /* strides, in bytes */
} axis;

typedef struct box {
    size_t rank;
    axis axes[MOST_AXES];
} box;

typedef enum box_order { BY_SOURCE, BY_TARGET } box_order;

/* Drops axes of length 1, sorts the rest by rising stride, and merges neighbours that act as one in both layouts. */
void box_simplify(box *b, box_order order);

/* box_copy is quickest if lengths are multiples of this. */
enum { PATCH_SIDE = 64 };

/* Copies each element of `unit` bytes, from memory to memory, in an order that suits the caches. It changes `b`.
 * Returns the steps that this took. */
uint64_t box_copy(box *b, size_t unit, const uint8_t *from, uint8_t *to);

/* Visits each index of some axes, the first one fastest. Start it at 0 with walk_start. */
typedef struct walk {
    const axis *axes;
    size_t rank;
    uint64_t from, to; /* the offsets of the present index */
    uint64_t index[MOST_AXES];
} walk;

static inline void walk_start(walk *w, const axis *axes, size_t rank) {
    w->axes = axes;
    w->rank = rank;
    w->from = w->to = 0;
    for (size_t i = 0; i < rank; i++) w->index[i] = 0;
}

/* After the last index it returns false, and is back at the start. */
static inline bool walk_next(walk *w) {
    for (size_t i = 0; i < w->rank; i++) {
        const axis *a = &w->axes[i];
        if (++w->index[i] < a->length) {
            w->from += a->from;
            w->to += a->to;
            return true;
        }
        w->index[i] = 0;
        w->from -= (a->length - 1) * a->from;
        w->to -= (a->length - 1) * a->to;
    }
    return false;
}

#endif
