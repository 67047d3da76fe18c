#include "rebuild/numpy.h"

#include "pickle/collection.h"
#include "rebuild/arrays.h"
#include "rebuild/python.h"
#include "rebuild/tensors.h"
#include "tensor/cast.h"
#include "tensor/dtype.h"

/* `class` is one that is_array_class accepts, so that its name alone says which it is. */
static bool is_numpys(value class, const char *names) {
    return !is_outside_table(class) && span_among(global_name(as_global(class)), names);
}

/* Makes `target` the array that `made` is, keeping its class and what the hook has noted of it. */
static bool become(site *at, object *target, value made) {
    tensor_object array = *(tensor_object *)as_object(made);
    array.base.head.marks = target->head.marks;
    array.base.head.depth = target->head.depth;
    array.base.type = target->type;
    array.base.callable = target->callable;
    *(tensor_object *)target = array;
    return is_numpys(target->callable, "ndarray memmap") || set_label(at->heap, target, NULL, at->error);
}

/* A masked array's state goes on with its mask and fill value; another subclass's, with whatever it likes. */
static bool keep_rest_of_state(site *at, object *array, const value state[4], values rest) {
    if (!is_numpys(array->callable, "MaskedArray") || as_tensor(value_of(array)) == NULL)
        return rest.count == 0 ||
               dict_put(at->heap, &array->state, SPAN("extra"), make_tuple(at->heap, rest, at->error), at->error);
    if (!VALUES_ARE(rest, 2, is_bytes, exists)) return MALFORMED(at->error, 0, "a masked array's state lacks its mask");
    numpy_dtype flag = {.kind = 'b', .size = 1};
    array_layout layout = {&flag, state[0], .fortran = int_of(state[2]) != 0};
    extent mask;
    return array_measure(at->heap, &layout, at->error) && bytes_extent(at->heap, rest.at[0], &mask, at->error) &&
           dict_put(at->heap, &array->state, SPAN("mask"), array_over(at->heap, &layout, mask, at->error), at->error) &&
           dict_put(at->heap, &array->state, SPAN("fill_value"), rest.at[1], at->error);
}

value build_array(site *at, object *target, value state) {
    values s = tuple_items(state);
    if (s.count > 4 && int_of(s.at[0]) == 1) s = values_after(s, 1); /* the version */
    if (s.count < 4 || (s.count > 4 && is_numpys(target->callable, "ndarray")))
        return is_outside_table(target->callable) ? UNMADE : REBUILD_FAULT(at, "an array's state is not understood");
    value made = array_from_state(at, s.at);
    if (!exists(made) || is_unmade(made)) return made;
    if (!become(at, target, made)) return NO_VALUE;
    return keep_rest_of_state(at, target, s.at, values_after(s, 4)) ? value_of(target) : NO_VALUE;
}

/* (class, (0,), b"b"). Any other shape or dtype would give uninitialised memory. */
static value start_array(site *at, values a) {
    bool fits = a.count == 3 && is_array_class(a.at[0]) && tuple_items(a.at[1]).count == 1 &&
                is_same(tuple_items(a.at[1]).at[0], value_small(0)) && is_bytes_or_text(a.at[2]) &&
                bytes_size(a.at[2]) == 1;
    char code = 0;
    if (fits && !bytes_read(a.at[2], 0, &code, 1, at->error)) return NO_VALUE;
    if (code != 'b') return UNMADE;
    object *o = make_object(at->heap, sizeof(tensor_object), TONGS_OBJECT, at->error);
    if (o == NULL) return NO_VALUE;
    o->callable = a.at[0];
    o->head.form = FORM_AWAITED_ARRAY;
    return value_of(o);
}

value make_array(site *at, const call_parts *call) { return start_array(at, call->arguments); }

value make_masked_array(site *at, const call_parts *call) {
    const value *a = call->arguments.at;
    if (call->arguments.count != 4 || !is_array_class(a[1])) return UNMADE;
    return start_array(at, (values){(value[]){a[0], a[2], a[3]}, 3});
}

value make_jax_array(site *at, const call_parts *call) {
    const value *a = call->arguments.at;
    bool fits = is_global_among(call->callee, "jax._src.array jax._src.device_array",
                                "_reconstruct_array reconstruct_device_array") &&
                call->arguments.count == 4 && span_ends(class_of(a[0]), SPAN("multiarray._reconstruct")) &&
                as_global(a[0]) != NULL;
    value array = fits ? start_array(at, tuple_items(a[1])) : UNMADE;
    return as_object(array) != NULL ? build_array(at, as_object(array), a[2]) : array;
}

value make_dill_array(site *at, const call_parts *call) {
    value target = call->callee;
    values arguments = call->arguments;
    if (span_starts(class_of(target), SPAN("dill.")) && as_object(target) != NULL) return start_array(at, arguments);
    if (!span_starts(class_of(target), SPAN("dill.")) || !span_ends(class_of(target), SPAN("._create_array")))
        return UNMADE;
    value array = start_array(at, tuple_items(nth(arguments, 1))), attributes = nth(arguments, 3);
    if (as_object(array) == NULL || arguments.count < 3) return exists(array) ? UNMADE : NO_VALUE;
    object *o = as_object(array);
    value built = build_array(at, o, arguments.at[2]);
    o->head.flags |= NODE_FINAL;
    if (is_unmade(built)) return object_keep_state(at->heap, o, arguments.at[2], at->error) ? array : NO_VALUE;
    if (!exists(built) || !is_dict(attributes)) return built;
    /* They stay apart from the keys that say what the array is. */
    return dict_put(at->heap, &o->state, SPAN("attributes"), attributes, at->error) ? array : NO_VALUE;
}

/* Views an array that was read in C order with its axes in another. */
static value transpose(site *at, value array, value order) {
    tongs_tensor *t = is_tensor(array) ? tensor_of(as_object(array)) : NULL;
    if (t == NULL) return exists(array) ? UNMADE : NO_VALUE;
    size_t rank;
    const uint64_t *axes = read_dimensions(at->heap, order, &rank, at->error);
    uint64_t *turned =
        axes != NULL ? arena_array(&at->heap->arena, 3 * (uint64_t)rank, sizeof *turned, at->error) : NULL;
    if (turned == NULL) return NO_VALUE;
    uint64_t *shape = turned, *strides = turned + rank, *taken = turned + 2 * rank;
    bool fits = rank == t->rank;
    for (size_t i = 0; fits && i < rank; i++) {
        fits = axes[i] < rank && taken[axes[i]]++ == 0;
        shape[i] = fits ? t->shape[axes[i]] : 0;
        strides[i] = fits ? t->strides[axes[i]] : 0;
    }
    if (!fits) return REBUILD_FAULT(at, "an array's axes are not an order of its dimensions");
    t->shape = shape;
    t->strides = strides;
    return array;
}

value make_array_from_buffer(site *at, const call_parts *call) {
    values a = call->arguments;
    if (!VALUES_ARE(a, 4, is_bytes, exists, exists, is_string, exists)) return wrong_arguments(at, call);
    bool has_axes = is_text(a.at[3], "K") && a.count == 5 && !is_none(a.at[4]);
    if (!has_axes && !span_among(text_of(a.at[3]), "C F"))
        return REBUILD_FAULT(at, "an array's order is not understood");
    value array = array_from_state(at, (value[]){a.at[2], a.at[1], value_bool(is_text(a.at[3], "F")), a.at[0]});
    return has_axes && !is_unmade(array) ? transpose(at, array, a.at[4]) : array;
}

static value complex_scalar(site *at, tongs_dtype dtype, const uint8_t *bytes) {
    tongs_dtype half = dtype == TONGS_COMPLEX64 ? TONGS_FLOAT32 : TONGS_FLOAT64;
    value parts[2];
    for (size_t i = 0; i < 2; i++)
        if (!exists(parts[i] =
                        make_float(at->heap, dtype_load_float(half, bytes + i * tongs_dtype_size(half)), at->error)))
            return NO_VALUE;
    object *o = make_object(at->heap, sizeof *o, TONGS_OBJECT, at->error);
    if (o == NULL || !set_label(at->heap, o, "builtins.complex", at->error)) return NO_VALUE;
    value arguments = make_tuple(at->heap, (values){parts, 2}, at->error);
    return set_arguments(at->heap, o, arguments, at->error) ? value_of(o) : NO_VALUE;
}

static value number_scalar(site *at, const numpy_dtype *d, tongs_dtype dtype, value data) {
    uint8_t stored[16], bytes[17] = {0};
    size_t size = (size_t)d->size, width = dtype_swap_width(dtype);
    if (!bytes_read(data, 0, stored, size, at->error)) return NO_VALUE;
    for (size_t i = 0; i < size; i++) bytes[i] = stored[d->big_endian ? i ^ (width - 1) : i];
    if (d->kind == 'b') return value_bool(bytes[0] != 0);
    if (d->kind == 'f' || d->is_extension) return make_float(at->heap, dtype_load_float(dtype, bytes), at->error);
    if (d->kind == 'c') return complex_scalar(at, dtype, bytes);
    return make_long(at->heap, (span){(const char *)bytes, size + (d->kind == 'u')}, at->error);
}

static value text_scalar(site *at, const numpy_dtype *d, value data) {
    inline_node *n = inline_new(at->heap, TONGS_TEXT, d->size, at->error);
    if (n == NULL || !bytes_read(data, 0, n->data, (size_t)d->size, at->error)) return NO_VALUE;
    size_t size = 0, kept = 0;
    for (size_t i = 0; i < d->size; i += 4) { /* in place: UTF-8 is never longer than UTF-32 */
        const uint8_t *unit = (const uint8_t *)n->data + i;
        uint64_t code = d->big_endian ? load_be(unit, 4) : load_le32(unit);
        if (code > 0x10FFFF) return REBUILD_FAULT(at, "a NumPy string holds a number that is no character");
        size += utf8_put((uint32_t)code, n->data + size);
        if (code != 0) kept = size;
    }
    return inline_finish(n, kept);
}

/* It is never text, even if a string of Python 2 spelt it. */
static value bytes_scalar(site *at, value data) {
    extent bytes;
    return bytes_extent(at->heap, data, &bytes, at->error) ? make_outside(at->heap, TONGS_BYTES, bytes, at->error)
                                                           : NO_VALUE;
}

value make_scalar(site *at, const call_parts *call) {
    if (call->arguments.count != 2) return UNMADE;
    const value *a = call->arguments.at;
    const numpy_dtype *d = numpy_dtype_use(a[0]);
    if (d == NULL || d->holds_objects) return UNMADE;
    value data = !is_bytes(a[1]) && kind_of(a[1]) == TONGS_TEXT ? latin_1_bytes(at, a[1], TONGS_BYTES) : a[1];
    if (!exists(data)) return data;
    if (!is_bytes(data) || bytes_size(data) < d->size) return REBUILD_FAULT(at, "a NumPy scalar has too few bytes");
    /* Decoded as UTF-8 it would shrink, and might still be long enough to spell another value. */
    if (bytes_size(data) > d->size && d->size > 0 && depends_on_encoding(data)) return UNMADE;
    tongs_dtype dtype;
    if (numpy_dtype_is_numeric(d, &dtype)) return number_scalar(at, d, dtype, data);
    if (d->kind == 'U') return text_scalar(at, d, data);
    if (d->kind == 'S' && bytes_size(data) == d->size) return bytes_scalar(at, data);
    value shape = make_tuple(at->heap, (values){0}, at->error);
    return exists(shape) ? array_from_state(at, (value[]){shape, a[0], value_bool(false), data}) : NO_VALUE;
}
