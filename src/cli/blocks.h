/* Cuts a tensor into blocks that are made of long runs, both in its storage and in its dense copy. A range of a
 * transposed tensor's dense copy would take a short read from every stored row. */
#ifndef TONGS_CLI_BLOCKS_H
#define TONGS_CLI_BLOCKS_H

#include "tongs.h"

enum { MOST_BLOCK_RANK = 64 };

typedef struct block_plan {
    size_t rank, unit;
    const uint64_t *shape;
    size_t stored_order[MOST_BLOCK_RANK]; /* the dimensions by rising stride */
    uint64_t length[MOST_BLOCK_RANK];     /* of a block that no edge cuts short */
    uint64_t count;                       /* of blocks */
    bool is_serial;                       /* the storage may be compressed, so read them in order */
} block_plan;

typedef struct block {
    uint64_t start[MOST_BLOCK_RANK], count[MOST_BLOCK_RANK];
    size_t size; /* in bytes */
    size_t run;  /* so many of them at a time are neighbours in the dense copy */
} block;

/* Plans blocks of at most `capacity` bytes, for a tensor that is not empty, copied as elements of `unit` bytes.
 * Returns false if ranges would serve better, or if the rank passes MOST_BLOCK_RANK. */
bool block_plan_make(block_plan *plan, const tongs_tensor *tensor, size_t unit, size_t capacity);

void block_at(const block_plan *plan, uint64_t number, block *b);
/* Where the element at `offset` in a block's copy lies in the tensor's dense copy, in bytes. */
uint64_t block_place(const block_plan *plan, const block *b, size_t offset);

#endif
