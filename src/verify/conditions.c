#include "verify/conditions.h"

#include "rebuild/objects.h"
#include "verify/types.h"

/* Whether an item that dict.update unpacks as a pair could name an attribute, and give it more than text or a number.
 */
static bool may_set_an_attribute(value item) {
    const object *o = as_object(item);
    if (o != NULL) return o->form == FORM_ARRAY ? exists(o->items) : !has_trait(o->type, TRAIT_INERT);
    values parts = contents_of(item);
    if (parts.count == 0 || (is_list_or_tuple(item) && is_real(parts.at[0]))) return false;
    return !is_atom(parts.at[0]) || !is_atom(parts.at[parts.count / 2]);
}

/* A layer's __setstate__ gives its state to dict.update, which takes any sequence of pairs for attributes, and raises
 * an exception at an item that is no pair. */
static bool is_not_pairs(value state) {
    if (as_object(state) != NULL) return !may_set_an_attribute(state);
    values items = contents_of(state);
    bool may_set = false;
    for (size_t i = 0; i < items.count; i++) {
        value item = items.at[i];
        bool has_unknown_length = kind_of(item) == TONGS_OBJECT || is_bytes_or_text(item);
        if (!has_unknown_length && contents_of(item).count != (is_dict(item) ? 4 : 2)) return true;
        may_set = may_set || may_set_an_attribute(item);
    }
    return !may_set;
}

const condition not_pairs_of_attributes = {"a dict, or a state that a layer could not take for pairs of attributes",
                                           is_not_pairs};

/* PyTorch reads these tables through a bare pointer. */
static bool is_table(const tongs_tensor *t, size_t rank) {
    return t != NULL && t->rank == rank && t->dtype == TONGS_INT64 && t->storage != NULL && tensor_is_verbatim(t) &&
           strcmp(t->device.data, "cpu") == 0;
}

/* (buffer, sizes, strides, offsets), where the last three have a row for each of the nested tensors. */
static bool are_consistent_nested_parts(value arguments) {
    values parts = tuple_items(arguments);
    const tongs_tensor *flat = as_tensor(nth(parts, 0)), *sizes = as_tensor(nth(parts, 1)),
                       *strides = as_tensor(nth(parts, 2)), *offsets = as_tensor(nth(parts, 3));
    if (flat == NULL || flat->rank != 1 || !is_table(sizes, 2) || !is_table(strides, 2) || !is_table(offsets, 1))
        return false;
    return sizes->shape[0] == offsets->shape[0] && sizes->shape[0] == strides->shape[0] &&
           sizes->shape[1] == strides->shape[1];
}

const condition consistent_nested_parts = {"a flat buffer, and tables of int64 with a row for each tensor",
                                           are_consistent_nested_parts};

/* Of a dict that has few entries. */
static value entry_named(value dict, const char *name) {
    values entries = contents_of(dict);
    value found = NO_VALUE;
    for (size_t i = 0; i < entries.count; i += 2)
        if (is_text(entries.at[i], name)) found = entries.at[i + 1];
    return found;
}

static bool has_length(value array, value length) {
    uint64_t wanted;
    if (as_object(array) == NULL || as_object(array)->form != FORM_ARRAY || !as_count(length, &wanted)) return false;
    const tongs_tensor *t = as_tensor(array);
    if (t != NULL) return t->rank == 1 && t->shape[0] == wanted;
    values shape = contents_of(entry_named(as_object(array)->state, "shape"));
    return shape.count == 1 && (uint64_t)int_of(shape.at[0]) == wanted;
}

static bool are_outputs_counted(value arguments) {
    return has_length(nth(tuple_items(arguments), 1), nth(tuple_items(arguments), 2));
}

static bool are_nodes_counted(value state) {
    return has_length(entry_named(state, "nodes"), entry_named(state, "node_count"));
}

const condition counted_outputs = {"a number of classes for each output", are_outputs_counted};
const condition counted_nodes = {"as many nodes as `node_count` says", are_nodes_counted};
