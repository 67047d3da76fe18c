#include "cli/blocks.h"

enum {
    READS_IN_WRITE = 3,          /* a write to a file takes about as long as this many reads */
    DECOMPRESSED_IN_WRITE = 1024 /* or as decompressing this many bytes */
};

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static uint64_t blocks_along(const block_plan *plan, size_t i) { return (plan->shape[i] - 1) / plan->length[i] + 1; }

/* A stride of 0 wraps round and comes last, since it lengthens no read. */
static void sort_by_stride(block_plan *plan, const uint64_t *strides) {
    for (size_t i = 0; i < plan->rank; i++) {
        size_t at = i;
        for (; at > 0 && strides[i] - 1 <= strides[plan->stored_order[at - 1]] - 1; at--)
            plan->stored_order[at] = plan->stored_order[at - 1];
        plan->stored_order[at] = i;
    }
}

/* The dimensions from the innermost, in the storage or in the dense copy. */
static size_t dimension_at(const block_plan *plan, size_t place, bool stored) {
    return stored ? plan->stored_order[place] : plan->rank - 1 - place;
}

/* The elements of a block that follow one another, and the dimension in which they end. */
typedef struct run {
    uint64_t elements;
    size_t end;
} run;

static run run_of(const block_plan *plan, const uint64_t *length, bool stored) {
    run r = {1, 0};
    for (size_t i = 0; i < plan->rank; i++) {
        r.end = dimension_at(plan, i, stored);
        r.elements *= length[r.end];
        if (length[r.end] < plan->shape[r.end]) break;
    }
    return r;
}

/* Doubles whichever run costs more, until the block is full. A serial block is all one stored run, so that nothing is
 * decompressed twice. Returns the elements in a block. */
static uint64_t grow(block_plan *plan, uint64_t most_elements) {
    for (uint64_t elements = 1;;) {
        run read = run_of(plan, plan->length, true), write = run_of(plan, plan->length, false);
        size_t i = plan->is_serial || read.elements * READS_IN_WRITE < write.elements ? read.end : write.end;
        uint64_t others = elements / plan->length[i];
        uint64_t longer = least(least(2 * plan->length[i], plan->shape[i]), most_elements / others);
        if (longer == plan->length[i]) return elements;
        plan->length[i] = longer;
        elements = others * longer;
    }
}

bool block_plan_make(block_plan *plan, const tongs_tensor *tensor, size_t unit, size_t capacity) {
    uint64_t offset = 0;
    *plan = (block_plan){.rank = tongs_tensor_rank(tensor), .unit = unit, .shape = tongs_tensor_shape(tensor)};
    if (plan->rank > MOST_BLOCK_RANK) return false;
    plan->is_serial = tongs_storage_file_offset(tongs_tensor_storage(tensor), &offset, NULL) != TONGS_OK;
    sort_by_stride(plan, tongs_tensor_strides(tensor));
    for (size_t i = 0; i < plan->rank; i++) plan->length[i] = 1;
    uint64_t writes = grow(plan, capacity / unit);
    writes /= run_of(plan, plan->length, false).elements;
    plan->count = 1;
    for (size_t i = 0; i < plan->rank; i++) plan->count *= blocks_along(plan, i);
    /* A range takes one write, but may decompress the whole tensor. */
    return !plan->is_serial || writes < tongs_tensor_size(tensor) / DECOMPRESSED_IN_WRITE;
}

/* Blocks follow the dense copy where they may. In stored order they leave holes all over the output, and a file system
 * that writes it back meanwhile has to track each one. */
void block_at(const block_plan *plan, uint64_t number, block *b) {
    b->size = plan->unit;
    for (size_t place = 0; place < plan->rank; place++) {
        size_t i = dimension_at(plan, place, plan->is_serial);
        b->start[i] = number % blocks_along(plan, i) * plan->length[i];
        b->count[i] = least(plan->length[i], plan->shape[i] - b->start[i]);
        b->size *= (size_t)b->count[i];
        number /= blocks_along(plan, i);
    }
    b->run = (size_t)run_of(plan, b->count, false).elements * plan->unit;
}

uint64_t block_place(const block_plan *plan, const block *b, size_t offset) {
    uint64_t place = 0, step = plan->unit, element = offset / plan->unit;
    for (size_t i = plan->rank; i-- > 0; step *= plan->shape[i]) {
        place += (b->start[i] + element % b->count[i]) * step;
        element /= b->count[i];
    }
    return place;
}
