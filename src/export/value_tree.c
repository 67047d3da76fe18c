#include "export/number.h"
#include "export/preview.h"
#include "export/quote.h"
#include "export/string_array.h"
#include "export/tour.h"
#include "export/value.h"

enum { MOST_LEVELS = 32, MOST_ITEMS = 20, MOST_ENTRIES = 1000, LABEL_COLUMNS = 100, SIGNATURE_BYTES = 1024 };

/* Whether a branch gets no line, so that its children appear directly under its parent. */
static bool is_transparent(const tour_stop *parent, const tour_stop *stop) {
    if (stop->branch.form == BRANCH_PAIRS || stop->branch.form == BRANCH_PAIR) return true;
    if (parent == NULL || parent->branch.form != BRANCH_TAGGED) return false;
    return stop->branch.form == BRANCH_ARRAY || stop->position == FIELD_SUBMODULES ||
           (stop->position == FIELD_STATE && tongs_value_kind(stop->branch.value) == TONGS_DICT &&
            tongs_value_module(parent->branch.value) == NULL);
}

/* How many of the parent's children are left out from this one on; 0 if it is shown. */
static size_t count_omitted(const tour_stop *parent, const tour_stop *stop) {
    if (parent == NULL) return 0;
    branch_form form = parent->branch.form;
    bool is_last = form == BRANCH_ARRAY
                       ? stop->position == MOST_ITEMS
                       : (form == BRANCH_MAP || form == BRANCH_PAIRS) && stop->position == MOST_ENTRIES;
    return is_last ? tongs_value_count(parent->branch.value) - stop->position : 0;
}

/* Whether a branch is left out as noise: bookkeeping, or a group of members that holds nothing else. */
static bool is_hidden(const tour_stop *parent, const tour_stop *stop) {
    if (stop->branch.form != BRANCH_MEMBERS)
        return parent != NULL && outline_is_bookkeeping(parent->branch, stop->position);
    branch child;
    for (size_t position = 0; outline_child(stop->branch, NULL, &position, &child); position++)
        if (!outline_is_bookkeeping(stop->branch, position)) return false;
    return true;
}

/* TorchScript puts each parameter on a line of its own; here they are joined, and wrapped afresh. */
static void put_signature(sink *out, tongs_text signature, size_t room, size_t indent) {
    char joined[SIGNATURE_BYTES], words[SIGNATURE_BYTES];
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
static size_t start_line(sink *out, const tour_stop *parent, const tour_stop *stop) {
    if (parent == NULL) return out->columns;
    put_spaces(out, 2 * (size_t)stop->level);
    put_style(out, parent->branch.form == BRANCH_TAGGED ? STYLE_DIM : STYLE_BOLD);
    uint64_t start = sink_size(out);
    put_label(out, parent->branch, stop->position);
    uint64_t used = sink_size(out) - start + 2 * (uint64_t)stop->level + 2;
    put_style(out, STYLE_PLAIN);
    if (stop->branch.form != BRANCH_METHOD) put(out, stop->branch.form == BRANCH_MEMBERS ? ":" : ": ");
    return used < out->columns ? out->columns - (size_t)used : 0;
}

static tour_move put_value(tour *t, const tour_stop *stop, const tour_stop *first, size_t room) {
    const tongs_value *value = stop->branch.value;
    const tongs_module *module = tongs_value_module(value);
    bool is_complete = preview_suffices(value, room);
    if (first != NULL && !is_complete) {
        put_styled(t->out, STYLE_DIM, "same as ");
        put_tour_path(t->out, t, first);
        return TOUR_PASS;
    }
    put_preview(t->out, value, room);
    if (module != NULL && module->training) put_styled(t->out, STYLE_DIM, " (training)");
    if (is_complete) return TOUR_PASS;
    if (stop->level < MOST_LEVELS) return TOUR_DESCEND;
    put(t->out, " ...");
    return TOUR_PASS;
}

static tour_move enter(tour *t, tour_stop *stop, const tour_stop *first) {
    sink *out = t->out;
    const tour_stop *parent = tour_parent(t, stop);
    size_t omitted = count_omitted(parent, stop);
    if (omitted > 0) {
        put_spaces(out, 2 * (size_t)stop->level);
        put(out, "... ");
        put_counted(out, omitted, "more item");
        put_char(out, '\n');
        return TOUR_SKIP_SIBLINGS;
    }
    if (parent != NULL && parent->branch.form == BRANCH_PAIR && stop->position == 0) return TOUR_PASS; /* the label */
    if (is_hidden(parent, stop)) {
        /* Hidden members write nothing, so a shared module with many of them must be charged to count as large. */
        out->effort += stop->branch.form == BRANCH_MEMBERS ? tongs_value_module(stop->branch.value)->member_count : 1;
        return TOUR_PASS;
    }
    if (first == NULL && is_transparent(parent, stop)) return TOUR_DESCEND;

    size_t room = start_line(out, parent, stop);
    tour_move move = TOUR_PASS;
    switch (stop->branch.form) {
    case BRANCH_MEMBERS: move = TOUR_DESCEND; break;
    case BRANCH_METHOD: put_signature(out, outline_method(stop->branch)->signature, room, 2U * stop->level + 4U); break;
    case BRANCH_STRINGS: put_string_array(out, stop->branch.value, room > 8 ? room - 8 : 0); break;
    default: move = put_value(t, stop, first, room);
    }
    put_char(out, '\n');
    stop->level++;
    return move;
}

void write_value_tree(sink *out, const tongs_value *value, const tongs_value *constants) {
    tour_run(out, value, constants, &(tour_visitor){enter, NULL}, NULL);
}
