#include "tensor/box.h"

#include <string.h>

#include "base/checked.h"
#include "base/hints.h"

static bool precedes(axis a, axis b, box_order order) {
    return order == BY_SOURCE && a.from != b.from ? a.from < b.from : a.to < b.to;
}

static void sort_long_axes(box *b, box_order order) {
    size_t kept = 0;
    for (size_t i = 0; i < b->rank; i++) {
        axis next = b->axes[i];
        if (next.length == 1) continue;
        size_t at = kept++;
        for (; at > 0 && precedes(next, b->axes[at - 1], order); at--) b->axes[at] = b->axes[at - 1];
        b->axes[at] = next;
    }
    b->rank = kept;
}

static bool continues(axis inner, axis outer) {
    return outer.from == inner.length * inner.from && outer.to == inner.length * inner.to;
}

void box_simplify(box *b, box_order order) {
    sort_long_axes(b, order);
    size_t kept = 0;
    for (size_t i = 0; i < b->rank; i++) {
        if (kept > 0 && continues(b->axes[kept - 1], b->axes[i]))
            b->axes[kept - 1].length *= b->axes[i].length;
        else
            b->axes[kept++] = b->axes[i];
    }
    b->rank = kept;
}

/* Removes and returns axis `i`; if there is none, an axis of length 1. */
static axis take_axis(box *b, size_t i) {
    if (i >= b->rank) return (axis){1, 0, 0};
    axis taken = b->axes[i];
    b->rank--;
    memmove(&b->axes[i], &b->axes[i + 1], (b->rank - i) * sizeof taken);
    return taken;
}

static size_t nearest_in_source(const box *b) {
    size_t nearest = 0;
    for (size_t i = 1; i < b->rank; i++)
        if (b->axes[i].from < b->axes[nearest].from) nearest = i;
    return nearest;
}

static inline void copy_elements(size_t unit, axis rows, axis columns, const uint8_t *from, uint8_t *to) {
    size_t count = (size_t)columns.length;
    size_t from_step = (size_t)columns.from;
    size_t to_step = (size_t)columns.to;
    for (size_t row = 0; row < rows.length; row++) {
        const uint8_t *in = from + row * (size_t)rows.from;
        uint8_t *out = to + row * (size_t)rows.to;
        size_t i = 0;
        for (; i + 4 <= count; i += 4) {
            memcpy(out + i * to_step, in + i * from_step, unit);
            memcpy(out + (i + 1) * to_step, in + (i + 1) * from_step, unit);
            memcpy(out + (i + 2) * to_step, in + (i + 2) * from_step, unit);
            memcpy(out + (i + 3) * to_step, in + (i + 3) * from_step, unit);
        }
        for (; i < count; i++) memcpy(out + i * to_step, in + i * from_step, unit);
    }
}

/* A patch spans the axis that is nearest to contiguous in the target (its columns) and the one that is so in the
 * source (its rows). It is small enough that the cache lines of both stay loaded until they are used up. */
enum { PATCH_ROWS = PATCH_SIDE, PATCH_COLUMNS = PATCH_SIDE, LANES = 16 /* bytes in a vector register */ };

/* As many vectors as one of them has elements. */
typedef union square {
    uint8_t of1[LANES * LANES];
    uint16_t of2[LANES * LANES / 4];
    uint32_t of4[LANES * LANES / 16];
} square;

#define SHUFFLE(in, out)                                                                                               \
    for (size_t i = 0, half = COUNT_OF(in) / 2; i < half; i++) (out)[2 * i] = (in)[i], (out)[2 * i + 1] = (in)[half + i]

/* Interleaves the two halves, which rotates the bits of each element's index by one. Compilers make vector code. */
static inline void shuffle(size_t unit, const square *restrict in, square *restrict out) {
    if (unit == 1) SHUFFLE(in->of1, out->of1);
    if (unit == 2) SHUFFLE(in->of2, out->of2);
    if (unit == 4) SHUFFLE(in->of4, out->of4);
}

/* A shuffle for each bit of a row's number exchanges rows and columns. */
static inline void transpose_square(size_t unit, const uint8_t *from, size_t from_step, uint8_t *to, size_t to_step) {
    size_t side = LANES / unit;
    square a;
    square b;
    for (size_t i = 0; i < side; i++) memcpy(a.of1 + i * LANES, from + i * from_step, LANES);
    shuffle(unit, &a, &b);
    shuffle(unit, &b, &a);
    if (side >= 8) shuffle(unit, &a, &b);
    if (side >= 16) shuffle(unit, &b, &a);
    for (size_t i = 0; i < side; i++) memcpy(to + i * to_step, (side == 8 ? b.of1 : a.of1) + i * LANES, LANES);
}

/* Copies as many rows of a patch as make whole squares, and returns their number. They go through `strip` so that
 * each line of the target is written at once: rows a power of two apart would drive each other out of the cache. */
static inline size_t transpose_rows(size_t unit, axis rows, axis columns, const uint8_t *from, uint8_t *to) {
    if (rows.from != unit || columns.to != unit || columns.length != PATCH_COLUMNS) return 0;
    uint8_t strip[LANES * PATCH_COLUMNS];
    size_t side = LANES / unit;
    size_t width = PATCH_COLUMNS * unit;
    size_t row = 0;
    for (; row + side <= rows.length; row += side) {
        /* Stores wait for memory one at a time, and prefetches all at once. */
        for (size_t i = row == 0 ? 0 : row + side; i < row + 2 * side && i < rows.length; i++)
            for (size_t at = 0; at < width; at += PATCH_COLUMNS) PREFETCH(to + i * (size_t)rows.to + at);
        for (size_t column = 0; column < PATCH_COLUMNS; column += side)
            transpose_square(unit, from + row * unit + column * (size_t)columns.from, (size_t)columns.from,
                             strip + column * unit, width);
        for (size_t i = 0; i < side; i++) memcpy(to + (row + i) * (size_t)rows.to, strip + i * width, width);
    }
    return row;
}

static inline void copy_patch_of(size_t unit, axis rows, axis columns, const uint8_t *from, uint8_t *to) {
    size_t done = transpose_rows(unit, rows, columns, from, to);
    if (done == rows.length) return;
    rows.length -= done;
    bool narrow = columns.length < LANES && columns.length < rows.length; /* the inner loop should be long */
    copy_elements(unit, narrow ? columns : rows, narrow ? rows : columns, from + done * (size_t)rows.from,
                  to + done * (size_t)rows.to);
}

/* With a constant size, each memcpy is one load and one store. */
static void copy_patch(size_t unit, axis rows, axis columns, const uint8_t *from, uint8_t *to) {
    switch (unit) {
    case 1: copy_patch_of(1, rows, columns, from, to); break;
    case 2: copy_patch_of(2, rows, columns, from, to); break;
    case 4: copy_patch_of(4, rows, columns, from, to); break;
    case 8: copy_elements(8, rows, columns, from, to); break;
    case 16: copy_elements(16, rows, columns, from, to); break;
    default: copy_elements(unit, rows, columns, from, to); break;
    }
}

/* An element costs a whole step if it has a cache line of the target to itself. */
static uint64_t steps_to_copy(axis rows, axis columns, const box *rest) {
    enum { STEPS_PER_PATCH = 3, ELEMENTS_PER_STEP = 8, CACHE_LINE = 64 };
    uint64_t patches = ((rows.length - 1) / PATCH_ROWS + 1) * ((columns.length - 1) / PATCH_COLUMNS + 1);
    uint64_t elements = rows.length * columns.length;
    uint64_t steps = patches * STEPS_PER_PATCH + (columns.to < CACHE_LINE ? elements / ELEMENTS_PER_STEP : elements);
    for (size_t i = 0; i < rest->rank; i++) steps *= rest->axes[i].length;
    return steps;
}

uint64_t box_copy(box *b, size_t unit, const uint8_t *from, uint8_t *to) {
    box_simplify(b, BY_TARGET);
    if (b->rank > 0 && b->axes[0].from == unit && b->axes[0].to == unit) unit *= (size_t)take_axis(b, 0).length;
    axis columns = take_axis(b, 0);
    axis rows = take_axis(b, nearest_in_source(b));
    walk rest;
    walk_start(&rest, b->axes, b->rank);
    for (uint64_t row = 0; row < rows.length; row += PATCH_ROWS) {
        axis some_rows = {smaller(PATCH_ROWS, rows.length - row), rows.from, rows.to};
        for (uint64_t column = 0; column < columns.length; column += PATCH_COLUMNS) {
            axis some_columns = {smaller(PATCH_COLUMNS, columns.length - column), columns.from, columns.to};
            const uint8_t *in = from + row * rows.from + column * columns.from;
            uint8_t *out = to + row * rows.to + column * columns.to;
            do copy_patch(unit, some_rows, some_columns, in + rest.from, out + rest.to);
            while (walk_next(&rest));
        }
    }
    return steps_to_copy(rows, columns, b);
}
