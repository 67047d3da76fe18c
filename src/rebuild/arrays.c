#include "rebuild/arrays.h"

#include <inttypes.h>

#include "pickle/collection.h"
#include "rebuild/python.h"
#include "rebuild/tensors.h"

bool array_measure(heap *h, array_layout *layout, tongs_error *error) {
    layout->sizes = read_dimensions(h, layout->shape, &layout->rank, error);
    if (layout->sizes == NULL) return false;
    layout->count = 1;
    for (size_t i = 0; i < layout->rank; i++) layout->count = saturating_multiply(layout->count, layout->sizes[i]);
    layout->bytes = saturating_multiply(layout->count, layout->dtype->size);
    if (layout->dtype->is_subarray) return MALFORMED(error, 0, "an array's dtype is itself an array");
    return larger(layout->count, layout->bytes) <= INT64_MAX || MALFORMED(error, 0, "an array's size passes 2^63");
}

static object *other_array(heap *h, const array_layout *layout, tongs_error *error) {
    object *o = make_object(h, sizeof(tensor_object), TONGS_OBJECT, error);
    bool ok =
        o != NULL && dict_put(h, &o->state, SPAN("dtype"), numpy_dtype_descriptor(h, layout->dtype, error), error) &&
        (!exists(layout->dtype->fields) || dict_put(h, &o->state, SPAN("fields"), layout->dtype->fields, error)) &&
        dict_put(h, &o->state, SPAN("shape"), make_tuple(h, contents_of(layout->shape), error), error) &&
        dict_put(h, &o->state, SPAN("fortran_order"), value_bool(layout->fortran), error);
    return ok ? o : NULL;
}

/* `o` has just been made, and has no parts of its own. */
static value as_array(object *o) {
    if (o == NULL) return NO_VALUE;
    static const object_parts array_parts = {.label = "numpy.ndarray"};
    o->parts = &array_parts;
    o->head.form = FORM_ARRAY;
    o->head.flags |= NODE_FINAL;
    return value_of(o);
}

value array_over(heap *h, const array_layout *layout, extent data, tongs_error *error) {
    geometry g = {.rank = layout->rank, .shape = layout->sizes};
    if (data.size != layout->bytes) {
        error_set(error, TONGS_E_MALFORMED, 0, "an array needs %" PRIu64 " bytes, and has %" PRIu64, layout->bytes,
                  data.size);
        return NO_VALUE;
    }
    if (!numpy_dtype_is_numeric(layout->dtype, &g.dtype)) {
        object *o = other_array(h, layout, error);
        bool ok = o != NULL && dict_put(h, &o->state, SPAN("data"), make_outside(h, TONGS_BYTES, data, error), error);
        return ok ? as_array(o) : NO_VALUE;
    }
    g.strides = tensor_dense_strides(&h->arena, g.shape, g.rank, layout->fortran, error);
    if (g.strides == NULL) return NO_VALUE;
    bool swapped = layout->dtype->big_endian && layout->dtype->size > 1;
    return as_array(as_object(tensor_value(h, storage_over(h, data, g.dtype, swapped, error), &g, error)));
}

static value array_of_objects(site *at, const array_layout *layout, value list) {
    /* NumPy reads as many items as the shape says, however many there are. */
    if (kind_of(list) != TONGS_LIST || contents_of(list).count != layout->count)
        return REBUILD_FAULT(at, "an array of objects lacks a list with one item for each element");
    value array = as_array(other_array(at->heap, layout, at->error));
    if (!exists(array)) return NO_VALUE;
    return object_add(at->heap, as_object(array), TONGS_LIST, contents_of(list), at->error) ? array : NO_VALUE;
}

value array_from_state(site *at, const value state[4]) {
    array_layout layout = {numpy_dtype_use(state[1]), state[0], .fortran = int_of(state[2]) != 0};
    if (layout.dtype == NULL && as_object(state[1]) != NULL) return UNMADE;
    if (layout.dtype == NULL || !is_integer(state[2]))
        return REBUILD_FAULT(at, "an array's state lacks its dtype or its order");
    if (!array_measure(at->heap, &layout, at->error)) return NO_VALUE;
    if (layout.dtype->holds_objects) return array_of_objects(at, &layout, state[3]);
    value data =
        !is_bytes(state[3]) && kind_of(state[3]) == TONGS_TEXT ? latin_1_bytes(at, state[3], TONGS_BYTES) : state[3];
    if (!is_bytes(data)) return exists(data) ? REBUILD_FAULT(at, "an array's data is not bytes") : NO_VALUE;
    extent bytes;
    return bytes_extent(at->heap, data, &bytes, at->error) ? array_over(at->heap, &layout, bytes, at->error) : NO_VALUE;
}

bool is_array_class(value class) {
    return is_outside_table(class) ||
           (as_global(class) != NULL && span_starts(class_of(class), SPAN("numpy.")) &&
            span_among(global_name(as_global(class)), "ndarray matrix memmap recarray chararray MaskedArray"));
}
