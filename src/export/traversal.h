/* A depth-first walk over an outline, without recursion, that ends on cycles and shared values.
 *
 * The traversal keeps a node for each branch that it is inside, and for each that cost its sink more than a few lines.
 * A value that has a node is not entered again: the visitor is told where it was first met. So small shared values
 * are repeated, and the number of nodes is bounded by the depth and the output. */
#ifndef TONGS_EXPORT_TRAVERSAL_H
#define TONGS_EXPORT_TRAVERSAL_H

#include "export/outline.h"
#include "export/sink.h"

typedef struct traversal traversal;

typedef struct traversal_node {
    branch branch;
    size_t position; /* among the parent's children */
    uint64_t start;  /* the traversal's cost on entry */
    uint32_t parent; /* an index of a node; the root is node 0 */
    uint32_t next_in_bucket;
    uint8_t level; /* the visitor's own; it starts as the parent's */
    bool is_indexed;
} traversal_node;

typedef enum traversal_move { VISIT_CHILDREN, SKIP_CHILDREN, SKIP_SIBLINGS } traversal_move;

typedef struct traversal_visitor {
    /* `first` is NULL, or the node where the value was met before; then the traversal does not descend. */
    traversal_move (*enter)(traversal *t, traversal_node *node, const traversal_node *first);
    /* After the children of a node that was descended into. May be NULL. */
    void (*leave)(traversal *t, const traversal_node *node);
    bool keeps_nodes; /* as a branch does */
} traversal_visitor;

struct traversal {
    sink *out;
    void *user;
    traversal_node *nodes;
    uint32_t *buckets; /* of nodes by identity, each as its index plus one */
    uint32_t *path;
    uint32_t count, capacity; /* the capacity of all three arrays, a power of two */
    uint64_t uncounted;       /* bytes that the visitor wrote, and that are not to make any value large */
};

static inline uint64_t traversal_cost(const traversal *t) { return sink_cost(t->out) - t->uncounted; }

/* Failures go to the sink. `constants` is as for outline_child, and belongs to the root. */
void traversal_run(sink *out, const tongs_value *root, const tongs_value *constants, const traversal_visitor *visitor,
                   void *user);

/* NULL for the root. */
static inline const traversal_node *traversal_parent(const traversal *t, const traversal_node *node) {
    return node == t->nodes ? NULL : &t->nodes[node->parent];
}

/* Gives a node its form, if it is a BRANCH_VALUE. The traversal does so itself before it descends. */
branch_form traversal_resolve(traversal_node *node);

/* Fills `t->path` with the indices of the nodes that lead to `node`, from `node` itself up to a child of the root.
 * Returns their number. */
size_t traversal_find_path(traversal *t, const traversal_node *node);

/* The way to a node for people, shortened: "optimizer.param_groups.0.lr". */
void put_node_path(sink *out, traversal *t, const traversal_node *node);

#endif
