#include "export/value_tree.h"

#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"
#include "export/string_array.h"
#include "export/traversal.h"

enum { MOST_LEVELS = 32, MOST_ITEMS = 20, MOST_ENTRIES = 1000, LABEL_COLUMNS = 100, SIGNATURE_BYTES = 1024 };

/* Whether a branch gets no line, so that its children appear directly under its parent. */
static bool is_transparent(const traversal_node *parent, const traversal_node *node) {
    if (node->branch.form == BRANCH_PAIRS || node->branch.form == BRANCH_PAIR) return true;
    if (parent == NULL || parent->branch.form != BRANCH_TAGGED) return false;
    return node->branch.form == BRANCH_ARRAY || node->position == FIELD_SUBMODULES ||
           (node->position == FIELD_STATE && tongs_value_kind(node->branch.value) == TONGS_DICT &&
            tongs_value_module(parent->branch.value) == NULL);
}

/* How many of the parent's children are left out from this one on; 0 if it is shown. */
static size_t count_omitted(const traversal_node *parent, const traversal_node *node) {
    if (parent == NULL) return 0;
    branch_form form = parent->branch.form;
    bool is_last = false;
    if (form == BRANCH_ARRAY) is_last = node->position == MOST_ITEMS;
    if (form == BRANCH_MAP || form == BRANCH_PAIRS) is_last = node->position == MOST_ENTRIES;
    return is_last ? tongs_value_count(parent->branch.value) - node->position : 0;
}

/* Whether a branch is left out as noise: bookkeeping, or a group of members that holds nothing else. */
static bool is_hidden(const traversal_node *parent, const traversal_node *node) {
    if (node->branch.form != BRANCH_MEMBERS)
        return parent != NULL && outline_is_bookkeeping(parent->branch, node->position);
    branch child;
    for (size_t position = 0; outline_child(node->branch, NULL, &position, &child); position++)
        if (!outline_is_bookkeeping(node->branch, position)) return false;
    return true;
}

/* TorchScript puts each parameter on a line of its own; here they are joined, and wrapped afresh. */
static void put_signature(sink *out, tongs_text signature, size_t room, size_t indent) {
    char joined[SIGNATURE_BYTES], words[SIGNATURE_BYTES];
    out->steps += 2 * (signature.size < sizeof joined ? signature.size : sizeof joined);
    size_t size = 0, at = 0;
    for (; at < signature.size && at < sizeof joined; at++) {
        if (signature.data[at] != '\n' && signature.data[at] != ' ')
            joined[size++] = signature.data[at];
        else if (size > 0 && joined[size - 1] != ' ')
            joined[size++] = ' ';
    }
    bool is_cut = tongs_escape(joined, size, words, sizeof words) >= sizeof words || at < signature.size;
    put_wrapped(out, words, out->columns - room, indent);
    if (is_cut) put(out, "...");
}

static void put_label(sink *out, branch parent, size_t position) {
    if (outline_has_names(parent))
        put_shortened(out, outline_name(parent, position), LABEL_COLUMNS);
    else if (parent.form == BRANCH_PAIR)
        put_preview(out, tongs_value_key(parent.value, parent.at), out->columns / 2);
    else
        put_unsigned(out, position);
}

/* Writes the indentation and the label, and returns the columns that are left. */
static size_t start_line(sink *out, const traversal_node *parent, const traversal_node *node) {
    if (parent == NULL) return out->columns;
    put_spaces(out, 2 * (size_t)node->level);
    put_style(out, parent->branch.form == BRANCH_TAGGED ? STYLE_DIM : STYLE_BOLD);
    uint64_t start = sink_size(out);
    put_label(out, parent->branch, node->position);
    uint64_t used = sink_size(out) - start + 2 * (uint64_t)node->level + 2;
    put_style(out, STYLE_PLAIN);
    if (node->branch.form != BRANCH_METHOD) put(out, node->branch.form == BRANCH_MEMBERS ? ":" : ": ");
    return used < out->columns ? out->columns - (size_t)used : 0;
}

static traversal_move put_value(traversal *t, const traversal_node *node, const traversal_node *first, size_t room) {
    const tongs_value *value = node->branch.value;
    const tongs_module *module = tongs_value_module(value);
    bool is_complete = preview_suffices(t->out, value, room);
    if (first != NULL && !is_complete) {
        put_styled(t->out, STYLE_DIM, "same as ");
        put_node_path(t->out, t, first);
        return SKIP_CHILDREN;
    }
    put_preview(t->out, value, room);
    if (module != NULL && module->training) put_styled(t->out, STYLE_DIM, " (training)");
    if (is_complete) return SKIP_CHILDREN;
    if (node->level < MOST_LEVELS) return VISIT_CHILDREN;
    put(t->out, " ...");
    return SKIP_CHILDREN;
}

static traversal_move enter(traversal *t, traversal_node *node, const traversal_node *first) {
    sink *out = t->out;
    const traversal_node *parent = traversal_parent(t, node);
    size_t omitted = count_omitted(parent, node);
    if (omitted > 0) {
        put_spaces(out, 2 * (size_t)node->level);
        put(out, "... ");
        put_counted(out, omitted, "more item");
        put_char(out, '\n');
        return SKIP_SIBLINGS;
    }
    if (parent != NULL && parent->branch.form == BRANCH_PAIR && node->position == 0)
        return SKIP_CHILDREN; /* the label */
    if (is_hidden(parent, node)) {
        /* Hidden members write nothing, so a shared module with many of them must be charged to count as large. */
        out->effort += node->branch.form == BRANCH_MEMBERS ? tongs_value_module(node->branch.value)->member_count : 1;
        return SKIP_CHILDREN;
    }
    if (first == NULL && is_transparent(parent, node)) return VISIT_CHILDREN;

    size_t room = start_line(out, parent, node);
    traversal_move move = SKIP_CHILDREN;
    switch (node->branch.form) {
    case BRANCH_MEMBERS: move = VISIT_CHILDREN; break;
    case BRANCH_METHOD: put_signature(out, outline_method(node->branch)->signature, room, 2U * node->level + 4U); break;
    case BRANCH_STRINGS: put_string_array(out, node->branch.value, room > 8 ? room - 8 : 0); break;
    default: move = put_value(t, node, first, room);
    }
    put_char(out, '\n');
    node->level++;
    return move;
}

void write_value_tree(sink *out, const tongs_value *value, const tongs_value *constants) {
    traversal_run(out, value, constants, &(traversal_visitor){.enter = enter}, NULL);
}
