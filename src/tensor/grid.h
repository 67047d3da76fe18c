/* The elements of a shape in row-major order, and the cutting of a run of them into rectangular blocks. */
#ifndef TONGS_TENSOR_GRID_H
#define TONGS_TENSOR_GRID_H

#include <stddef.h>
#include <stdint.h>

/* Whatever its rank, a tensor that is not empty has fewer dimensions than this that are longer than 1. */
enum { MOST_AXES = 64 };

/* A shape with its dimensions of length 1 left out. No length is 0. */
typedef struct grid {
    size_t rank;
    uint64_t length[MOST_AXES];
    uint64_t step[MOST_AXES]; /* elements from one index to the next */
} grid;

typedef struct grid_block {
    uint64_t corner[MOST_AXES], length[MOST_AXES];
} grid_block;

/* Works out the steps from the lengths. */
void grid_finish(grid *g);

/* Finds the largest block that is a run of elements from `first`, before `end`. Returns their number.
 * Any run is used up by at most twice as many blocks as the grid has dimensions. */
uint64_t grid_block_at(const grid *g, uint64_t first, uint64_t end, grid_block *block);

#endif
