#include "rebuild/joblib.h"

#include "pickle/collection.h"
#include "rebuild/arrays.h"
#include "rebuild/objects.h"

static value attribute(const site *at, value state, const char *name) {
    return dict_find(at->heap->arena.budget, state, span_of(name));
}

/* With any other key, the loader may not read the array as we would. */
static bool has_only(value state, const char *names) {
    if (!is_dict(state)) return false;
    values entries = contents_of(state);
    for (size_t i = 0; i < entries.count; i += 2)
        if (!span_among(text_of(entries.at[i]), names)) return false;
    return true;
}

static value read_following_array(site *at, array_layout *layout, bool is_padded) {
    if (!array_measure(at->heap, layout, at->error)) return NO_VALUE;
    if (layout->dtype->holds_objects) return at->open_nested(at, NESTED_NEXT_PICKLE, NO_VALUE);
    uint64_t padding = 0;
    extent data;
    bool ok = (!is_padded || stream_number(at->in, 1, &padding, at->error)) &&
              stream_skip(at->in, padding, &data, at->error) && stream_skip(at->in, layout->bytes, &data, at->error);
    return ok ? array_over(at->heap, layout, data, at->error) : NO_VALUE;
}

value build_inline_wrapper(site *at, object *target, value state) {
    value order = attribute(at, state, "order"), alignment = attribute(at, state, "numpy_array_alignment_bytes");
    array_layout layout = {numpy_dtype_use(attribute(at, state, "dtype")), attribute(at, state, "shape"),
                           .fortran = is_text(order, "F")};
    if (at->loader == LOADER_PICKLE || layout.dtype == NULL || !is_array_class(attribute(at, state, "subclass")) ||
        !span_among(text_of(order), "C F") || has_node(alignment) || has_node(attribute(at, state, "allow_mmap")) ||
        !has_only(state, "subclass shape order dtype allow_mmap numpy_array_alignment_bytes"))
        return UNMADE;
    if (at->loader == LOADER_PICKLE_ON_JOBLIB)
        return object_keep_state(at->heap, target, state, at->error) ? value_of(target) : NO_VALUE;
    /* joblib never writes this. With mmap_mode it would map pointers, and read on from inside the array's pickle. */
    if (layout.dtype->holds_objects && int_of(attribute(at, state, "allow_mmap")) != 0)
        report_note(at->report, RULE_AMBIGUOUS, at->offset, NULL,
                    "lets joblib map an array of objects, whose bytes would be pointers");
    if (at->is_inside_frame) return REBUILD_FAULT(at, "a joblib array starts inside a frame");
    if (at->first_array == 0) at->first_array = stream_offset(at->in);
    return read_following_array(at, &layout, exists(alignment) && !is_none(alignment));
}

static value read_sibling(site *at, value state, bool is_compressed) {
    value name = attribute(at, state, "filename");
    if (at->loader != LOADER_JOBLIB || kind_of(name) != TONGS_TEXT) return UNMADE;
    if (!is_compressed)
        return has_only(state, "filename subclass allow_mmap") && is_array_class(attribute(at, state, "subclass"))
                   ? at->open_nested(at, NESTED_SIBLING_ARRAY, name)
                   : UNMADE;
    values start = tuple_items(attribute(at, state, "init_args")), s = tuple_items(attribute(at, state, "state"));
    if (!has_only(state, "filename init_args state") || !is_array_class(nth(start, 0)) || s.count != 4) return UNMADE;
    value data = at->open_nested(at, NESTED_SIBLING_BYTES, name);
    return is_bytes(data) ? array_from_state(at, (value[]){s.at[1], s.at[2], s.at[3], data}) : data;
}

value build_sibling_wrapper(site *at, object *target, value state) {
    if (!is_dict(state)) return UNMADE;
    value array = read_sibling(at, state, span_ends(class_of(target->callable), SPAN(".ZNDArrayWrapper")));
    if (!is_unmade(array)) return array;
    if (!at->lacks_a_sibling)
        report_note(at->report, RULE_UNJUDGED_FILE, at->offset, NULL,
                    "keeps an array in the file `%.*s`, which this scan did not judge",
                    QUOTED(text_of(attribute(at, state, "filename"))));
    at->lacks_a_sibling = true;
    return object_keep_state(at->heap, target, state, at->error) ? value_of(target) : NO_VALUE;
}
