/* A condition is asked after a tuple's items have fitted their slots, but before a dict's attributes have. So what it
 * finds in a dict may be any value. */
#include "verify/library_conditions.h"

#include "rebuild/objects.h"
#include "verify/types.h"

/* No row that these conditions serve names more attributes. */
enum { MOST_ENTRIES = 16 };
enum { NO_LENGTH = -1, ANY_LENGTH = -2 /* only an allowed class's own code knows it */ };

static value entry_named(value dict, const char *name) {
    values entries = is_dict(dict) ? contents_of(dict) : no_values();
    for (size_t i = 0; i < entries.count && i / 2 < MOST_ENTRIES; i += 2)
        if (is_text(entries.at[i], name)) return entries.at[i + 1];
    return NO_VALUE;
}

static bool is_allowed(value v) { return has_trait(type_of(v), TRAIT_OWN_CODE); }
static bool is_array(value v) { return object_of_form(v, FORM_ARRAY) != NULL; }

static values arguments_of(value v) {
    return as_object(v) != NULL ? tuple_items(as_object(v)->parts->arguments) : no_values();
}

static size_t rank_of(value array) {
    if (!is_array(array)) return 0;
    if (as_tensor(array) != NULL) return as_tensor(array)->rank;
    return contents_of(entry_named(as_object(array)->state, "shape")).count;
}

static int64_t size_along(value array, size_t axis) {
    if (axis >= rank_of(array)) return NO_LENGTH;
    if (as_tensor(array) != NULL) return (int64_t)as_tensor(array)->shape[axis];
    return int_of(contents_of(entry_named(as_object(array)->state, "shape")).at[axis]);
}

static bool are_equal(int64_t a, int64_t b) {
    return a != NO_LENGTH && b != NO_LENGTH && (a == b || a == ANY_LENGTH || b == ANY_LENGTH);
}

/* ---- scikit-learn ---- */

static bool has_length(value array, value length) {
    return rank_of(array) == 1 && kind_of(length) == TONGS_INT && size_along(array, 0) == int_of(length);
}

static bool are_outputs_counted(value arguments) {
    return has_length(nth(tuple_items(arguments), 1), nth(tuple_items(arguments), 2));
}

static bool are_nodes_counted(value state) {
    return has_length(entry_named(state, "nodes"), entry_named(state, "node_count"));
}

const condition counted_outputs = {"a number of classes for each output", are_outputs_counted};
const condition counted_nodes = {"as many nodes as `node_count` says", are_nodes_counted};

/* ---- torchmetrics ---- */

static bool has_public_names(value dict) {
    values entries = contents_of(dict);
    for (size_t i = 0; i < entries.count; i += 2)
        if (span_starts(text_of(entries.at[i]), SPAN("_"))) return false;
    return true;
}

const condition publicly_named = {"names without a leading underscore", has_public_names};

/* ---- omegaconf ---- */

/* These only look a value up. The last three are Hydra's, and `env` is what `oc.env` was once called. */
#define RESOLVERS "env oc.env oc.select oc.deprecated hydra now python_version"

/* Takes what follows a `${`: a key and its `}`, or a resolver's name and its `:`. A key may hold further keys. Such a
 * name is computed, and is then none of RESOLVERS. */
static bool accept_key_or_resolver(span *text) {
    span whole = *text;
    for (size_t depth = 1; depth > 0 && text->size > 0;) {
        if (span_accept(text, SPAN("${")))
            depth++;
        else if (span_accept(text, SPAN("}")))
            depth--;
        else if (span_starts(*text, SPAN(":")))
            return span_among(span_trim(span_head(whole, whole.size - text->size)), RESOLVERS);
        else
            *text = span_after(*text, 1);
    }
    return true;
}

/* Whatever iterates over a container resolves its texts, as NumPy does when a layer's hook divides by one. Other
 * resolvers make containers whose keys no rule has seen, or are a program's own, such as `eval`. */
static bool are_resolvers_known(value v) {
    if (kind_of(v) != TONGS_TEXT) return false;
    for (span text = text_of(v); text.size > 0;) {
        if (!span_accept(&text, SPAN("${")))
            text = span_after(text, 1);
        else if (!accept_key_or_resolver(&text))
            return false;
    }
    return true;
}

uint64_t count_setting_bytes(value text) { return text_of(text).size; }

const condition plainly_resolved = {"text whose resolvers are among " RESOLVERS, are_resolvers_known};

/* ---- pandas ---- */

static bool has_dtype(value array, const char *descriptors) {
    return is_array(array) && span_is(class_of(array), "numpy.ndarray") &&
           span_among(text_of(entry_named(as_object(array)->state, "dtype")), descriptors);
}

static bool has_times(value array) { return has_dtype(array, "<M8[s] <M8[ms] <M8[us] <M8[ns]"); }
static bool has_durations(value array) { return has_dtype(array, "<m8[s] <m8[ms] <m8[us] <m8[ns]"); }
static bool has_objects(value array) { return has_dtype(array, "|O"); }

const condition holds_times = {"an array of times, in seconds or a finer unit", has_times};
const condition holds_durations = {"an array of durations, in seconds or a finer unit", has_durations};
const condition holds_objects = {"an array of objects", has_objects};

static bool is_masked_in_full(value state) {
    value data = entry_named(state, "_data"), mask = entry_named(state, "_mask");
    return rank_of(data) == 1 && rank_of(mask) == 1 && size_along(data, 0) == size_along(mask, 0);
}

const condition masked_in_full = {"a mask as long as the data", is_masked_in_full};

/* The array of NumPy's that holds the values, which may be an array of pandas'. */
static value array_beneath(value v) {
    if (is_array(v) || as_object(v) == NULL) return v;
    value state = as_object(v)->state;
    if (!is_dict(state)) return nth(tuple_items(state), 1);
    return exists(entry_named(state, "_data")) ? entry_named(state, "_data") : entry_named(state, "_ndarray");
}

/* Empty unless the index has an array of objects. */
static values labels_of(value fields) {
    value array = array_beneath(entry_named(fields, "data"));
    return is_array(array) ? contents_of(as_object(array)->parts->items) : no_values();
}

uint64_t count_labels(value fields) { return labels_of(fields).count; }

/* A container, such as an array, could equal any text. The one dunder is pyarrow's name for an index's column. */
static bool is_plain_label(value label) {
    if (as_object(label) != NULL) return has_trait(type_of(label), TRAIT_INERT);
    return !is_dunder(text_of(label)) || span_starts(text_of(label), SPAN("__index_level_"));
}

/* A series answers for a missing attribute with the value under that label, so a label is an attribute's name. */
static bool are_labels_plain(value fields) {
    value data = entry_named(fields, "data"), array = array_beneath(data);
    if (!exists(data) || is_allowed(data)) return true;
    /* The length of any other array would be its first dimension, and the blocks are measured against its last. */
    if (rank_of(array) != 1) return false;
    /* pandas would make labels of text of a fixed width, which it never writes itself. */
    if (span_contains(text_of(entry_named(as_object(array)->state, "dtype")), SPAN("U"))) return false;
    values labels = labels_of(fields);
    for (size_t i = 0; i < labels.count; i++)
        if (!is_plain_label(labels.at[i])) return false;
    return true;
}

const condition plainly_labelled = {"one row of numbers, times or objects, of which none is an array or a dunder",
                                    are_labels_plain};

static int64_t length_of_range(value start, value stop, value step) {
    bool is_small = kind_of(start) == TONGS_INT && kind_of(stop) == TONGS_INT && kind_of(step) == TONGS_INT &&
                    !has_node(start) && !has_node(stop) && !has_node(step);
    int64_t stride = int_of(step), distance = is_small ? int_of(stop) - int_of(start) : 0;
    if (!is_small || stride == 0) return NO_LENGTH;
    if (stride > 0) return distance <= 0 ? 0 : (distance - 1) / stride + 1;
    return distance >= 0 ? 0 : (distance + 1) / stride + 1;
}

static int64_t count_rows(value v) {
    if (is_allowed(v)) return ANY_LENGTH;
    value array = array_beneath(v);
    return size_along(array, rank_of(array) - 1);
}

static int64_t length_of_index(value index) {
    if (is_allowed(index)) return ANY_LENGTH;
    values arguments = arguments_of(index);
    if (has_type(nth(arguments, 0), &allowed_global_type)) return ANY_LENGTH;
    value fields = nth(arguments, 1), data = entry_named(fields, "data");
    if (exists(data)) return exists(entry_named(fields, "start")) ? NO_LENGTH : count_rows(data);
    return length_of_range(entry_named(fields, "start"), entry_named(fields, "stop"), entry_named(fields, "step"));
}

static int64_t count_places(value placement) {
    if (is_array(placement)) return rank_of(placement) == 1 ? size_along(placement, 0) : NO_LENGTH;
    values parts = arguments_of(placement);
    /* A slice that runs backward through the first place has no stop. */
    value stop = is_none(nth(parts, 1)) && int_of(nth(parts, 2)) < 0 ? value_small(-1) : nth(parts, 1);
    return length_of_range(nth(parts, 0), stop, nth(parts, 2));
}

/* A block of a frame has a place for each column, and one of a series for each row. */
static bool is_placed(value content, value placement, size_t axes) {
    if (is_allowed(content)) return true;
    value array = array_beneath(content);
    if (rank_of(array) == 0 || rank_of(array) > axes) return false;
    return are_equal(rank_of(array) == axes ? size_along(array, 0) : 1, count_places(placement));
}

static bool is_placed_in_full(value arguments) {
    values a = tuple_items(arguments);
    return is_placed(a.at[0], a.at[1], (size_t)int_of(a.at[2]));
}

static bool fits_axes(value block, values axes) {
    if (is_allowed(block)) return true;
    value content = is_dict(block) ? entry_named(block, "values") : nth(arguments_of(block), 0);
    value placement = is_dict(block) ? entry_named(block, "mgr_locs") : nth(arguments_of(block), 1);
    if (!exists(placement) || !is_placed(content, placement, axes.count)) return false;
    return are_equal(count_rows(content), length_of_index(axes.at[axes.count - 1]));
}

static bool are_axes_filled(value v) {
    values blocks = contents_of(is_dict(v) ? entry_named(v, "blocks") : nth(tuple_items(v), 0));
    values axes = contents_of(is_dict(v) ? entry_named(v, "axes") : nth(tuple_items(v), 1));
    if (axes.count != 1 && axes.count != 2) return false;
    for (size_t i = 0; i < blocks.count; i++)
        if (!fits_axes(blocks.at[i], axes)) return false;
    return true;
}

const condition placed_in_full = {"a place for each column of the block", is_placed_in_full};
const condition fills_its_axes = {"blocks as long as the index, with a place for each column", are_axes_filled};
