#include "tensor/block_tree.h"

static interval *node_at(const block_tree *t, size_t node) { return t->nodes + node * t->rank; }

static uint64_t size_of_nodes(const block_tree *t) {
    return saturating_multiply(t->leaves, (uint64_t)2 * t->rank * sizeof(interval));
}

bool block_tree_start(block_tree *t, budget *b, size_t rank, size_t count, tongs_error *error) {
    *t = (block_tree){.rank = rank, .leaves = 1};
    while (t->leaves < count) t->leaves *= 2;
    t->nodes = budget_alloc(b, size_of_nodes(t), error);
    if (t->nodes == NULL) return false;
    /* The spare leaves meet nothing, and widen no bounding box. */
    for (size_t i = count * rank; i < t->leaves * rank; i++) block_tree_leaf(t, 0)[i] = (interval){UINT64_MAX, 0};
    return true;
}

interval *block_tree_leaf(const block_tree *t, size_t index) { return node_at(t, t->leaves + index); }

void block_tree_finish(block_tree *t) {
    for (size_t node = t->leaves - 1; node > 0; node--) {
        const interval *left = node_at(t, 2 * node);
        const interval *right = node_at(t, 2 * node + 1);
        for (size_t i = 0; i < t->rank; i++)
            node_at(t, node)[i] = (interval){smaller(left[i].start, right[i].start), larger(left[i].end, right[i].end)};
    }
}

void block_tree_free(block_tree *t, budget *b) { budget_free(b, t->nodes, size_of_nodes(t)); }

static bool meet(const interval *a, const interval *b, size_t rank) {
    for (size_t i = 0; i < rank; i++)
        if (a[i].start >= b[i].end || b[i].start >= a[i].end) return false;
    return true;
}

/* The node that follows all those beneath `node`, or 0. */
static size_t skip_subtree(size_t node) {
    while (node % 2 == 1) node /= 2;
    return node > 0 ? node + 1 : 0;
}

bool block_search_next(block_search *s, size_t *index) {
    const block_tree *t = s->tree;
    while (s->node > 0) {
        size_t node = s->node;
        bool met = meet(node_at(t, node), s->block, t->rank);
        s->visited++;
        s->node = met && node < t->leaves ? 2 * node : skip_subtree(node);
        if (met && node >= t->leaves) {
            *index = node - t->leaves;
            return true;
        }
    }
    return false;
}
