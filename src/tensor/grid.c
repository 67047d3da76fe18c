#include "tensor/grid.h"

#include "base/checked.h"

void grid_finish(grid *g) {
    uint64_t step = 1;
    for (size_t i = g->rank; i-- > 0; step *= g->length[i]) g->step[i] = step;
}

uint64_t grid_block_at(const grid *g, uint64_t first, uint64_t end, grid_block *block) {
    uint64_t taken = 0;
    for (size_t i = 0; i < g->rank; i++) {
        block->corner[i] = first / g->step[i] % g->length[i];
        block->length[i] = taken > 0 ? g->length[i] : 1;
        if (taken == 0 && first % g->step[i] == 0 && end - first >= g->step[i]) {
            block->length[i] = smaller((end - first) / g->step[i], g->length[i] - block->corner[i]);
            taken = block->length[i] * g->step[i];
        }
    }
    return g->rank > 0 ? taken : 1;
}
