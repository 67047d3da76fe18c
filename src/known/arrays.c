#include "known/arrays.h"

#include <inttypes.h>

#include "known/tensors.h"
#include "pickle/collection.h"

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
    object *o = make_object(h, sizeof *o, TONGS_OBJECT, error);
    bool ok =
        o != NULL && dict_put(h, &o->state, SPAN("dtype"), numpy_dtype_descriptor(h, layout->dtype, error), error) &&
        (!exists(layout->dtype->fields) || dict_put(h, &o->state, SPAN("fields"), layout->dtype->fields, error)) &&
        dict_put(h, &o->state, SPAN("shape"), make_tuple(h, contents_of(layout->shape), error), error) &&
        dict_put(h, &o->state, SPAN("fortran_order"), value_bool(layout->fortran), error);
    return ok ? o : NULL;
}

static const row any_array = {.uses = USE_AS_TENSOR};

bool is_array(value v) { return row_of(v) == &any_array; }

static value as_array(object *o) {
    if (o == NULL) return NO_VALUE;
    o->label = "numpy.ndarray";
    o->row = &any_array;
    o->head.flags |= NODE_BUILT;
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

/* An element that is yet to be looked at. */
typedef struct conversion {
    const numpy_dtype *dtype;
    value given;
} conversion;

typedef VECTOR(conversion) conversions;

static bool has_no_attributes(value v) {
    if (as_object(v) == NULL) return as_global(v) == NULL;
    return is_array(v) || (row_of(v) != NULL && span_among(class_of(v), "builtins.complex datetime.date "
                                                                        "datetime.datetime datetime.timedelta"));
}

/* Gives the element, UNFIT, or no value with the judge's error. Its parts are added to `left`. */
static value check_conversion(judge *j, conversion c, conversions *left) {
    if (c.dtype != NULL && c.dtype->kind == 'O') return c.given;
    if (!has_no_attributes(c.given)) return UNFIT;
    values parts = contents_of(is_array(c.given) ? as_object(c.given)->items : c.given);
    values fields = c.dtype != NULL ? contents_of(c.dtype->fields) : no_values();
    bool is_record = kind_of(c.given) == TONGS_TUPLE && fields.count == 2 * parts.count;
    budget *b = j->heap->arena.budget;
    if (!budget_work(b, 4 * (uint64_t)parts.count, j->error)) return NO_VALUE;
    for (size_t i = 0; i < parts.count; i++) {
        conversion part = {is_record ? numpy_dtype_use(tuple_items(fields.at[2 * i + 1]).at[0]) : NULL, parts.at[i]};
        if (has_node(part.given) && !VECTOR_PUSH(b, left, part, j->error)) return NO_VALUE;
    }
    return c.given;
}

value as_element_of(judge *j, const numpy_dtype *dtype, value given) {
    conversions left = {0};
    value found = check_conversion(j, (conversion){dtype, given}, &left);
    while (left.count > 0 && exists(found) && !is_unfit(found))
        found = check_conversion(j, left.items[--left.count], &left);
    VECTOR_FREE(j->heap->arena.budget, &left);
    return exists(found) && !is_unfit(found) ? given : found;
}

static value array_of_objects(judge *j, const array_layout *layout, value list) {
    /* NumPy reads as many items as the shape says, however many there are. */
    if (kind_of(list) != TONGS_LIST || contents_of(list).count != layout->count)
        return JUDGE_FAULT(j, "an array of objects lacks a list with one item for each element");
    values items = contents_of(list);
    for (size_t i = 0; i < items.count && layout->dtype->kind != 'O'; i++) {
        value item = as_element_of(j, layout->dtype, items.at[i]);
        if (!exists(item) || is_unfit(item)) return item;
    }
    object *o = other_array(j->heap, layout, j->error);
    bool ok = o != NULL && collection_add(j->heap, &o->items, TONGS_LIST, contents_of(list), j->error);
    return ok ? as_array(o) : NO_VALUE;
}

value array_from_state(judge *j, const value state[4]) {
    array_layout layout = {numpy_dtype_use(state[1]), state[0], .fortran = int_of(state[2]) != 0};
    if (layout.dtype == NULL && as_object(state[1]) != NULL) return UNFIT;
    if (layout.dtype == NULL || !signature_fits("i", (values){(value *)state + 2, 1}))
        return JUDGE_FAULT(j, "an array's state lacks its dtype or its order");
    if (!array_measure(j->heap, &layout, j->error)) return NO_VALUE;
    if (layout.dtype->holds_objects) return array_of_objects(j, &layout, state[3]);
    value data =
        !is_bytes(state[3]) && kind_of(state[3]) == TONGS_TEXT ? latin_1_bytes(j, state[3], TONGS_BYTES) : state[3];
    if (!is_bytes(data)) return exists(data) ? JUDGE_FAULT(j, "an array's data is not bytes") : NO_VALUE;
    extent bytes;
    return bytes_extent(j->heap, data, &bytes, j->error) ? array_over(j->heap, &layout, bytes, j->error) : NO_VALUE;
}

bool is_array_class(value class) {
    return is_known_as(class, "ndarray matrix memmap recarray chararray MaskedArray") ||
           (as_global(class) != NULL && row_of(class) == NULL);
}

value array_become(object *target, value made) {
    if (as_object(made) == NULL) return made;
    value class = target->callable;
    *target = *as_object(made);
    target->callable = class;
    if (!is_known_as(class, "ndarray memmap")) target->label = NULL;
    return value_of(target);
}
