#include "export/leftovers.h"

#include "export/losses.h"
#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"
#include "export/traversal.h"

enum { STOP_EFFORT = 32, MOST_STOPS = 1 << 23, ROOM = 80 };

static void record_name(traversal *t, const traversal_node *node, leftovers *found) {
    size_t slot = found->named;
    while (slot > 0 && found->levels[slot - 1] > node->level) slot--;
    if (slot == LEFTOVERS_NAMED) return;
    if (found->named < LEFTOVERS_NAMED) found->named++;
    size_t later = found->named - 1 - slot;
    memmove(found->names + slot + 1, found->names + slot, later * sizeof *found->names);
    memmove(found->levels + slot + 1, found->levels + slot, later);

    char path[8192];
    sink scrap = sink_new(path, sizeof path, NULL, NULL);
    put_node_path(&scrap, t, node);
    (void)tongs_escape(path, scrap.used, found->names[slot], LEFTOVER_NAME_BYTES);
    found->levels[slot] = node->level;
}

/* A list that starts with numbers may go on to hold tensors. */
static bool holds_tensors(traversal *t, const tongs_value *value) {
    for (size_t i = 0; i < tongs_value_count(value); i++, t->out->effort++)
        if (tongs_value_tensor(tongs_value_item(value, i)) != NULL) return true;
    return false;
}

static traversal_move enter(traversal *t, traversal_node *node, const traversal_node *first) {
    const traversal_node *parent = traversal_parent(t, node);
    const tongs_value *value = node->branch.value;
    t->out->effort += STOP_EFFORT;
    if (node->level < UINT8_MAX) node->level++;
    if (first != NULL || (parent != NULL && parent->branch.form == BRANCH_PAIR && node->position == 0))
        return SKIP_CHILDREN;
    if (parent != NULL && outline_is_bookkeeping(parent->branch, node->position)) return SKIP_CHILDREN;
    if (node->branch.form != BRANCH_VALUE) return VISIT_CHILDREN;
    if (tongs_value_tensor(value) != NULL || is_lost_tensor(value)) return SKIP_CHILDREN;
    if (!preview_suffices(t->out, value, ROOM) || holds_tensors(t, value)) return VISIT_CHILDREN;
    if (tongs_value_kind(value) == TONGS_DICT) return SKIP_CHILDREN; /* it is empty, so nothing is lost */
    leftovers *found = t->user;
    found->count++;
    record_name(t, node, found);
    return SKIP_CHILDREN;
}

void find_leftovers(const tongs_document *document, uint64_t max_scratch, leftovers *found) {
    char unused[1];
    sink meter = sink_new(unused, sizeof unused, NULL, NULL);
    meter.max_output = (uint64_t)STOP_EFFORT * MOST_STOPS;
    meter.max_scratch = max_scratch;
    meter.payer = document;
    *found = (leftovers){0};
    traversal_run(&meter, tongs_document_root(document), NULL, &(traversal_visitor){.enter = enter}, found);
    found->is_partial = !sink_ok(&meter);
}

void put_leftovers(sink *out, const leftovers *left) {
    put(out, left->is_partial ? "left out at least " : "left out ");
    put_counted(out, left->count, "value");
    put(out, left->count == 1 ? " that is not a tensor" : " that are not tensors");
    for (size_t i = 0; i < left->named; i++) {
        put(out, i > 0 ? ", " : ": ");
        put(out, left->names[i]);
    }
    if (left->named < left->count) put(out, ", ...");
}
