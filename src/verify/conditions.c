#include "verify/conditions.h"

#include "rebuild/dense.h"
#include "rebuild/numpy_dtype.h"
#include "rebuild/objects.h"
#include "rebuild/python.h"
#include "verify/seal.h"
#include "verify/types.h"

enum { LONGEST_PLAIN_NAME = 256, KEYS_TO_SEE = 3, MOST_SIMPLE_PARTS = 16, NUMPYS_RANK = 64 };

/* Whether no other key that differs from it here could equal it in Python. */
static bool is_distinct_key(value key) {
    if (kind_of(key) != TONGS_TEXT) return kind_of(key) == TONGS_INT;
    return text_of(key).size <= LONGEST_PLAIN_NAME && is_ascii(text_of(key));
}

/* What dict.update makes of an item of a sequence. */
typedef enum pair_outcome { RAISES, IS_HARMLESS, MAY_SET_AN_ATTRIBUTE } pair_outcome;

/* Python may count the keys of a dict or a set otherwise than we do. */
static pair_outcome outcome_of_keys(value item) {
    values contents = contents_of(item);
    size_t width = is_dict(item) ? 2 : 1, seen = (size_t)smaller(contents.count / width, KEYS_TO_SEE);
    for (size_t i = 0; i < seen; i++)
        if (!is_distinct_key(contents.at[i * width])) return MAY_SET_AN_ATTRIBUTE;
    return seen == KEYS_TO_SEE ? RAISES : IS_HARMLESS;
}

/* A pair is harmless if it could name no attribute, or give it no more than text or a number. */
static pair_outcome outcome_of(value item) {
    const object *o = as_object(item);
    if (o != NULL) {
        bool may_hold_a_pair = o->head.form == FORM_ARRAY ? exists(o->parts->items) : !has_trait(o->type, TRAIT_INERT);
        return may_hold_a_pair ? MAY_SET_AN_ATTRIBUTE : IS_HARMLESS;
    }
    if (is_none(item) || is_real(item)) return RAISES;
    if (is_bytes_or_text(item) || kind_of(item) == TONGS_GLOBAL) return IS_HARMLESS;
    if (!is_list_or_tuple(item)) return outcome_of_keys(item);
    values parts = contents_of(item);
    if (parts.count != 2) return RAISES;
    return is_real(parts.at[0]) || (is_atom(parts.at[0]) && is_atom(parts.at[1])) ? IS_HARMLESS : MAY_SET_AN_ATTRIBUTE;
}

/* A layer's __setstate__ gives its state to dict.update, which takes any sequence of pairs for attributes, and raises
 * an exception at an item that is no pair. */
static bool is_not_pairs(value state) {
    if (as_object(state) != NULL) return outcome_of(state) == IS_HARMLESS;
    values items = contents_of(state);
    bool may_set = false;
    for (size_t i = 0; i < items.count; i++) {
        pair_outcome outcome = outcome_of(items.at[i]);
        if (outcome == RAISES) return true;
        may_set = may_set || outcome == MAY_SET_AN_ATTRIBUTE;
    }
    return !may_set;
}

const condition not_pairs_of_attributes = {"a dict, or a state that a layer could not take for pairs of attributes",
                                           is_not_pairs};

/* Unless its constructor has run, a layer refuses entries until it has its state, and after that they are a finding. */
static bool has_entries(value v) { return !is_constructed(v) && exists(as_object(v)->parts->entries); }

const condition holds_settings = {"inert data, a container, or an instance that is a dict of settings", has_entries};

static bool is_simple(value v) { return kind_of(v) == TONGS_GLOBAL || has_trait(type_of(v), TRAIT_INERT); }

static bool is_short_tuple_of(value v, bool (*fits)(value part)) {
    values parts = tuple_items(v);
    if (kind_of(v) != TONGS_TUPLE || parts.count > MOST_SIMPLE_PARTS) return false;
    for (size_t i = 0; i < parts.count; i++)
        if (!fits(parts.at[i])) return false;
    return true;
}

static bool is_simple_argument(value v) { return is_simple(v) || is_short_tuple_of(v, is_simple); }

/* A Sequential or a ModuleDict makes members of its arguments and entries, under names that no slot has seen. */
static bool are_members_matched(value v) {
    const object_parts *parts = as_object(v)->parts;
    if (!is_constructed(v)) return true;
    return !exists(parts->entries) && !exists(parts->items) && is_short_tuple_of(parts->arguments, is_simple_argument);
}

const condition with_matched_members = {"an instance that was not constructed from other instances or containers",
                                        are_members_matched};

/* A 32-bit machine calls an object `O4`, and a 64-bit one gives that eight bytes all the same. */
static bool has_its_size_everywhere(value dtype) {
    const numpy_dtype *d = numpy_dtype_use(dtype);
    return d != NULL && (d->kind != 'O' || d->size == 8);
}

const condition sized_alike_everywhere = {"a dtype whose size is the same on a 64-bit machine",
                                          has_its_size_everywhere};

/* Whether every loader's `encoding` makes of it what it makes of `model`: text alike, or bytes alike. */
static bool is_spelt_like(value name, value model) {
    return !depends_on_encoding(name) && has_type(name, &bytes_type) == has_type(model, &bytes_type);
}

/* NumPy takes it for granted that each name is a key of the fields. */
static bool are_names_certain(value state) {
    values names = contents_of(nth(tuple_items(state), 3)), fields = contents_of(nth(tuple_items(state), 4));
    for (size_t i = 0; i < names.count; i++)
        if (!is_spelt_like(names.at[i], names.at[0])) return false;
    for (size_t i = 0; i < fields.count; i += 2) {
        value key = fields.at[i], title = nth(tuple_items(fields.at[i + 1]), 2);
        if (!is_spelt_like(key, nth(names, 0)) || (exists(title) && !is_spelt_like(title, key))) return false;
    }
    return true;
}

const condition named_alike_everywhere = {"names, keys and titles that agree under any encoding", are_names_certain};

/* NumPy copies no more of a state's shape than this, and takes the rest from whatever follows on its stack. */
static bool is_within_numpys_rank(value shape) { return contents_of(shape).count <= NUMPYS_RANK; }

const condition within_numpys_rank = {"a shape of at most 64 dimensions", is_within_numpys_rank};

/* NumPy unpacks any sequence to fill a record, and would then hold values whose depth nobody has counted. */
static bool is_no_sequence_of_objects(value v) {
    const object *o = as_object(v);
    if (o == NULL || shown_kind(v) == TONGS_DICT || is_global_among(o->callable, "argparse", "Namespace")) return true;
    if (o->head.form != FORM_ARRAY) return has_trait(o->type, TRAIT_INERT);
    /* The items of an array of records were matched as parts themselves. */
    values description = contents_of(o->state);
    for (size_t i = 0; i < description.count; i += 2)
        if (is_text(description.at[i], "fields")) return true;
    return !exists(o->parts->items);
}

const condition no_sequence_of_objects = {"a tuple, a list, or inert data that is no sequence of objects",
                                          is_no_sequence_of_objects};

/* PyTorch reads these tables through a bare pointer. */
static bool is_table(const tongs_tensor *t, size_t rank) {
    return t != NULL && t->rank == rank && t->dtype == TONGS_INT64 && t->storage != NULL && tensor_is_verbatim(t) &&
           strcmp(tongs_tensor_device(t).data, "cpu") == 0;
}

/* (buffer, sizes, strides, offsets), where the last three have a row for each of the nested tensors. */
static bool are_consistent_nested_parts(value arguments) {
    values parts = tuple_items(arguments);
    const tongs_tensor *flat = as_tensor(nth(parts, 0)), *sizes = as_tensor(nth(parts, 1)),
                       *strides = as_tensor(nth(parts, 2)), *offsets = as_tensor(nth(parts, 3));
    if (flat == NULL || flat->rank != 1 || !is_table(sizes, 2) || !is_table(strides, 2) || !is_table(offsets, 1))
        return false;
    return sizes->shape[0] == offsets->shape[0] && sizes->shape[0] == strides->shape[0] &&
           sizes->shape[1] == strides->shape[1] && (sizes->shape[0] > 0 || sizes->shape[1] == 0);
}

const condition consistent_nested_parts = {"a flat buffer, and tables of int64 with a row for each tensor",
                                           are_consistent_nested_parts};

const condition spells_a_version = {"a version, which starts with a digit", is_version};
