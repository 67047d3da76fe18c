/* joblib's wrappers. After the BUILD of one, its loader reads the array from the input, or from a file beside it. */
#include "known/arrays.h"
#include "known/objects.h"
#include "pickle/collection.h"

static value attribute(const judge *j, value state, const char *name) {
    return dict_find(j->heap->arena.budget, state, span_of(name));
}

/* Any other key could shadow a method that the loader is about to call. */
static bool has_only(value state, const char *names) {
    values entries = contents_of(state);
    for (size_t i = 0; i < entries.count; i += 2)
        if (!span_among(text_of(entries.at[i]), names)) return false;
    return true;
}

/* joblib calls the `byteswap` of what it has read, whatever that is. */
static value open_array(judge *j, nested_kind kind, value what) {
    value found = j->scope->open_nested(j, kind, what);
    if (as_object(found) != NULL && !is_array(found))
        judge_note(j, RULE_UNCHECKED_STATE, NO_VALUE, "gives joblib another object in the place of an array");
    return found;
}

static value read_following_array(judge *j, array_layout *layout, bool is_padded) {
    if (!array_measure(j->heap, layout, j->error)) return NO_VALUE;
    if (layout->dtype->holds_objects) return open_array(j, NESTED_NEXT_PICKLE, NO_VALUE);
    uint64_t padding = 0;
    extent data;
    bool ok = (!is_padded || stream_number(j->in, 1, &padding, j->error)) &&
              stream_skip(j->in, padding, &data, j->error) && stream_skip(j->in, layout->bytes, &data, j->error);
    return ok ? array_over(j->heap, layout, data, j->error) : NO_VALUE;
}

static value build_inline_wrapper(judge *j, object *target, value state) {
    value order = attribute(j, state, "order"), alignment = attribute(j, state, "numpy_array_alignment_bytes");
    array_layout layout = {numpy_dtype_use(attribute(j, state, "dtype")), attribute(j, state, "shape"),
                           .fortran = is_text(order, "F")};
    if (!(j->reading->as_joblib || j->reading->is_rereading) || layout.dtype == NULL ||
        !is_array_class(attribute(j, state, "subclass")) || !span_among(text_of(order), "C F") || has_node(alignment) ||
        has_node(attribute(j, state, "allow_mmap")) ||
        !has_only(state, "subclass shape order dtype allow_mmap numpy_array_alignment_bytes"))
        return UNFIT;
    if (j->reading->is_rereading)
        return object_keep_state(j->heap, target, state, j->error) ? value_of(target) : NO_VALUE;
    /* joblib never writes this. With mmap_mode it would map pointers, and read on from inside the array's pickle. */
    if (layout.dtype->holds_objects && int_of(attribute(j, state, "allow_mmap")) != 0)
        judge_note(j, RULE_AMBIGUOUS, NO_VALUE, "lets joblib map an array of objects, whose bytes would be pointers");
    if (j->action->after == NULL) return JUDGE_FAULT(j, "a joblib array starts inside a frame");
    if (j->reading->first_array == 0) j->reading->first_array = stream_offset(j->in);
    return read_following_array(j, &layout, exists(alignment) && !is_none(alignment));
}

static value read_sibling(judge *j, value state, bool is_compressed) {
    value name = attribute(j, state, "filename");
    if (!j->reading->as_joblib || kind_of(name) != TONGS_TEXT) return UNFIT;
    if (!is_compressed)
        return has_only(state, "filename subclass allow_mmap") && is_array_class(attribute(j, state, "subclass"))
                   ? open_array(j, NESTED_SIBLING_ARRAY, name)
                   : UNFIT;
    values start = tuple_items(attribute(j, state, "init_args")), s = tuple_items(attribute(j, state, "state"));
    if (!has_only(state, "filename init_args state") || !is_array_class(nth(start, 0)) || s.count != 4) return UNFIT;
    value data = j->scope->open_nested(j, NESTED_SIBLING_BYTES, name);
    return is_bytes(data) ? array_from_state(j, (value[]){s.at[1], s.at[2], s.at[3], data}) : data;
}

static value build_sibling_wrapper(judge *j, object *target, value state) {
    value array = read_sibling(j, state, is_known_as(target->callable, "ZNDArrayWrapper"));
    if (!is_unfit(array)) return array;
    judge_note(j, RULE_UNJUDGED_FILE, value_of(target),
               "keeps an array in the file `%.*s`, which this scan did not judge",
               QUOTED(text_of(attribute(j, state, "filename"))));
    return object_keep_state(j->heap, target, state, j->error) ? value_of(target) : NO_VALUE;
}

#define JOBLIB(name) "joblib." name " sklearn.externals.joblib." name

const row joblib_rows[] = {
    {JOBLIB("numpy_pickle"), "NumpyArrayWrapper", USE_NAMED | USE_NEW, "", .state = "d", .build = build_inline_wrapper},
    {JOBLIB("numpy_pickle") " " JOBLIB("numpy_pickle_compat"), "NDArrayWrapper ZNDArrayWrapper", USE_NAMED | USE_NEW,
     "", .state = "d", .build = build_sibling_wrapper},
    {0},
};
