#include "export/traversal.h"

#include <stdlib.h>

#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"

enum { SMALL_COST = 512, FIRST_CAPACITY = 64, MOST_STEPS_SHOWN = 12, STEP_COLUMNS = 40 };
enum { STEPS_PER_NODE = 10, STEPS_PER_PATH_STEP = 2 };

/* Identities are addresses. Values that lie close together are met close together, so the buckets of those in one page
 * are kept side by side, where the cache serves them. */
static uint32_t *bucket_of(const traversal *t, const tongs_value *value) {
    uint64_t identity = tongs_value_identity(value), page = identity / 4096 * 0x9E3779B97F4A7C15U;
    page = (page ^ page >> 32) * 0x9E3779B97F4A7C15U;
    return &t->buckets[((page >> 32) + identity % 4096 / 8) & (t->capacity - 1)];
}

/* A new node goes to the head of its bucket, so the last node is always easy to take out again. */
static void index_node(traversal *t, uint32_t index) {
    uint32_t *bucket = bucket_of(t, t->nodes[index].branch.value);
    t->nodes[index].next_in_bucket = *bucket;
    t->nodes[index].is_indexed = true;
    *bucket = index + 1;
}

static const traversal_node *find_node(const traversal *t, branch wanted) {
    uint64_t identity = tongs_value_identity(wanted.value);
    for (uint32_t link = *bucket_of(t, wanted.value); link != 0; link = t->nodes[link - 1].next_in_bucket) {
        branch known = t->nodes[link - 1].branch;
        if (tongs_value_identity(known.value) == identity && known.keeps_nodes == wanted.keeps_nodes)
            return &t->nodes[link - 1];
    }
    return NULL;
}

/* Scratch memory comes out of what the file has left, but for a little that lets a full document be shown. */
static bool may_hold(const sink *out, uint64_t size) {
    if (size > out->max_scratch) return false;
    return out->payer == NULL || size <= out->max_scratch / 8 || size <= tongs_document_memory_left(out->payer);
}

static bool grow(traversal *t) {
    const size_t each = sizeof *t->nodes + sizeof *t->buckets + sizeof *t->path;
    uint64_t capacity = t->capacity == 0 ? FIRST_CAPACITY : (uint64_t)t->capacity * 2;
    if (capacity > UINT32_MAX || capacity > SIZE_MAX / each ||
        (t->capacity > 0 && !may_hold(t->out, capacity * each))) {
        set_failure(&t->out->error, TONGS_E_LIMIT, "the value is too deep or too large to show; raise --max-memory");
        return false;
    }
    traversal_node *nodes = realloc(t->nodes, (size_t)capacity * sizeof *nodes);
    if (nodes == NULL) return set_out_of_memory(&t->out->error);
    t->nodes = nodes;
    free(t->buckets);
    t->buckets = calloc((size_t)capacity, sizeof *t->buckets + sizeof *t->path);
    if (t->buckets == NULL) return set_out_of_memory(&t->out->error);
    t->path = t->buckets + capacity;
    t->capacity = (uint32_t)capacity;
    for (uint32_t i = 0; i < t->count; i++)
        if (nodes[i].is_indexed) index_node(t, i);
    return true;
}

/* Adds a node for `child`, and shows it to the visitor. There must be room for it. */
static traversal_move enter(traversal *t, const traversal_visitor *visitor, branch child, uint32_t parent,
                            size_t position) {
    bool has_identity = child.form == BRANCH_VALUE && tongs_value_identity(child.value) != 0;
    const traversal_node *first = has_identity && t->count > 0 ? find_node(t, child) : NULL;
    uint32_t index = t->count++;
    t->out->steps += STEPS_PER_NODE;
    traversal_node *node = &t->nodes[index];
    *node = (traversal_node){.branch = child,
                             .position = position,
                             .start = traversal_cost(t),
                             .parent = parent,
                             .level = index > 0 ? t->nodes[parent].level : 0};
    if (has_identity && first == NULL) index_node(t, index);
    traversal_move move = visitor->enter(t, node, first);
    if (move != VISIT_CHILDREN) return move;
    if (first != NULL) return SKIP_CHILDREN;
    traversal_resolve(node);
    return VISIT_CHILDREN;
}

/* Drops a finished node, unless a reference may need it. */
static void drop_unless_needed(traversal *t, uint32_t index) {
    const traversal_node *node = &t->nodes[index];
    if (index + 1 != t->count || (node->is_indexed && traversal_cost(t) - node->start > SMALL_COST)) return;
    if (node->is_indexed) *bucket_of(t, node->branch.value) = node->next_in_bucket;
    t->count--;
}

static void visit_children(traversal *t, const tongs_value *constants, const traversal_visitor *visitor) {
    uint32_t current = 0;
    size_t position = 0;
    traversal_move move = VISIT_CHILDREN;
    while (sink_ok(t->out) && (t->count < t->capacity || grow(t))) {
        branch child;
        uint32_t finished = t->count;
        if (move != SKIP_SIBLINGS &&
            outline_child(t->nodes[current].branch, current == 0 ? constants : NULL, &position, &child)) {
            move = enter(t, visitor, child, current, position);
            if (move == VISIT_CHILDREN) {
                current = finished;
                position = 0;
                continue;
            }
        } else {
            if (visitor->leave != NULL) visitor->leave(t, &t->nodes[current]);
            if (current == 0) return;
            finished = current;
            move = SKIP_CHILDREN;
        }
        current = t->nodes[finished].parent;
        position = t->nodes[finished].position + 1;
        drop_unless_needed(t, finished);
    }
}

void traversal_run(sink *out, const tongs_value *root, const tongs_value *constants, const traversal_visitor *visitor,
                   void *user) {
    traversal t = {.out = out, .user = user};
    if (grow(&t) && enter(&t, visitor, outline_root(root, visitor->keeps_nodes), 0, 0) == VISIT_CHILDREN)
        visit_children(&t, constants, visitor);
    free(t.nodes);
    free(t.buckets);
}

branch_form traversal_resolve(traversal_node *node) {
    if (node->branch.form == BRANCH_VALUE) node->branch.form = outline_resolve(node->branch.value);
    return node->branch.form;
}

size_t traversal_find_path(traversal *t, const traversal_node *node) {
    size_t length = 0;
    for (uint32_t index = (uint32_t)(node - t->nodes); index != 0; index = t->nodes[index].parent)
        t->path[length++] = index;
    t->out->steps += length * STEPS_PER_PATH_STEP;
    return length;
}

/* People know a member or an attribute by its own name, without the field that holds it. */
static bool step_is_implied(const traversal *t, const traversal_node *node) {
    branch_form form = traversal_parent(t, node)->branch.form;
    if (form == BRANCH_TAGGED) return node->branch.form != BRANCH_ARRAY || node->position == FIELD_ITEMS;
    return form == BRANCH_PAIRS;
}

void put_node_path(sink *out, traversal *t, const traversal_node *node) {
    size_t shown = 0;
    for (size_t left = traversal_find_path(t, node); left-- > 0;) {
        const traversal_node *step = &t->nodes[t->path[left]];
        branch parent = traversal_parent(t, step)->branch;
        if (left > 0 && step_is_implied(t, step)) continue;
        if (shown++ > 0) put_char(out, '.');
        if (shown > MOST_STEPS_SHOWN) {
            put(out, "..");
            return;
        }
        if (outline_has_names(parent))
            put_shortened(out, outline_name(parent, step->position), STEP_COLUMNS);
        else if (parent.form == BRANCH_PAIR)
            put_preview(out, tongs_value_key(parent.value, parent.at), STEP_COLUMNS);
        else
            put_unsigned(out, step->position);
    }
    if (shown == 0) put(out, "the root");
}
