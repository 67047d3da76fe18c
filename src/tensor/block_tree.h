/* An index of rectangular blocks, which finds those that meet a given one.
 *
 * It is a binary tree over the blocks in their given order, in which each node holds the bounding box of those beneath
 * it. If they form something like a grid and are in row-major order, a search takes logarithmic time for each result.
 */
#ifndef TONGS_TENSOR_BLOCK_TREE_H
#define TONGS_TENSOR_BLOCK_TREE_H

#include "base/budget.h"
#include "tensor/grid.h"

typedef struct interval {
    uint64_t start, end;
} interval;

typedef struct block_tree {
    size_t rank;     /* intervals in a block; not 0 */
    size_t leaves;   /* a power of two */
    interval *nodes; /* node 1 is the root, and node n has the children 2n and 2n + 1 */
} block_tree;

/* Makes room for `count` blocks. Fill each in through block_tree_leaf, then call block_tree_finish. */
bool block_tree_start(block_tree *t, budget *b, size_t rank, size_t count, tongs_error *error);
interval *block_tree_leaf(const block_tree *t, size_t index);
void block_tree_finish(block_tree *t);
void block_tree_free(block_tree *t, budget *b); /* accepts a tree of zeros */

/* Start one as `{.tree = t, .block = intervals, .node = 1}`. */
typedef struct block_search {
    const block_tree *tree;
    const interval *block;
    size_t node;      /* the next to visit; 0 at the end */
    uint64_t visited; /* nodes so far */
} block_search;

/* Finds the next block, in rising order, that shares an element with the one sought. */
bool block_search_next(block_search *s, size_t *index);

#endif
