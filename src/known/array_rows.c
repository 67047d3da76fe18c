/* The ways in which NumPy and joblib pickle arrays and scalars. */
#include "known/arrays.h"
#include "known/objects.h"
#include "known/tensors.h"
#include "pickle/collection.h"
#include "tensor/dtype.h"

/* A masked array's state goes on with its mask and fill value; another subclass's, with whatever it likes. */
static bool keep_rest_of_state(judge *j, object *array, const value state[4], values rest) {
    if (!is_known_as(array->callable, "MaskedArray") || as_tensor(value_of(array)) == NULL)
        return rest.count == 0 ||
               dict_put(j->heap, &array->state, SPAN("extra"), make_tuple(j->heap, rest, j->error), j->error);
    if (!signature_fits("y a", rest)) return MALFORMED(j->error, 0, "a masked array's state lacks its mask");
    numpy_dtype flag = {.kind = 'b', .size = 1};
    array_layout layout = {&flag, state[0], .fortran = int_of(state[2]) != 0};
    extent mask;
    return array_measure(j->heap, &layout, j->error) && bytes_extent(j->heap, rest.at[0], &mask, j->error) &&
           dict_put(j->heap, &array->state, SPAN("mask"), array_over(j->heap, &layout, mask, j->error), j->error) &&
           dict_put(j->heap, &array->state, SPAN("fill_value"), rest.at[1], j->error);
}

static value build_array(judge *j, object *target, value state) {
    values s = tuple_items(state);
    if (s.count > 4 && int_of(s.at[0]) == 1) s = values_after(s, 1); /* the version */
    if (s.count < 4 || (s.count > 4 && is_known_as(target->callable, "ndarray")))
        return row_of(target->callable) == NULL ? UNFIT : JUDGE_FAULT(j, "an array's state is not understood");
    if (is_known_as(target->callable, "MaskedArray") && s.count > 5) {
        /* A structure's fill value is flattened first, so any part of it may come to any field. */
        const numpy_dtype *d = numpy_dtype_use(s.at[1]);
        value fill = as_element_of(j, d != NULL && d->kind == 'O' ? d : NULL, s.at[5]);
        if (!exists(fill) || is_unfit(fill)) return fill;
    }
    value built = array_become(target, array_from_state(j, s.at));
    return as_object(built) == NULL || keep_rest_of_state(j, target, s.at, values_after(s, 4)) ? built : NO_VALUE;
}

static const row array_awaiting_state = {.uses = USE_AS_TENSOR, .build = build_array};

/* (class, (0,), b"b"). Any other shape or dtype would give uninitialised memory. */
static value start_array(judge *j, values a) {
    bool fits = a.count == 3 && is_array_class(a.at[0]) && tuple_items(a.at[1]).count == 1 &&
                is_same(tuple_items(a.at[1]).at[0], value_small(0)) && signature_fits("y|s", values_after(a, 2)) &&
                bytes_size(a.at[2]) == 1;
    char code = 0;
    if (fits && !bytes_read(a.at[2], 0, &code, 1, j->error)) return NO_VALUE;
    if (code != 'b') return UNFIT;
    object *o = make_object(j->heap, sizeof *o, TONGS_OBJECT, j->error);
    if (o == NULL) return NO_VALUE;
    o->callable = a.at[0];
    o->row = &array_awaiting_state;
    return value_of(o);
}

static value reconstruct(judge *j, const known_call *call) { return start_array(j, call->arguments); }

static value reconstruct_masked(judge *j, const known_call *call) {
    const value *a = call->arguments.at;
    return is_array_class(a[1]) ? start_array(j, (values){(value[]){a[0], a[2], a[3]}, 3}) : UNFIT;
}

value array_behind_foreign_call(judge *j, value target, values arguments) {
    if (span_starts(class_of(target), SPAN("dill.")) && as_object(target) != NULL) return start_array(j, arguments);
    if (!span_starts(class_of(target), SPAN("dill.")) || !span_ends(class_of(target), SPAN("._create_array")))
        return UNFIT;
    value array = start_array(j, tuple_items(nth(arguments, 1))), attributes = nth(arguments, 3);
    if (as_object(array) == NULL || arguments.count < 3) return exists(array) ? UNFIT : NO_VALUE;
    array = judge_build(j, array, arguments.at[2]);
    bool has_attributes = exists(array) && kind_of(attributes) == TONGS_DICT;
    /* They stay apart from the keys that say what the array is. */
    return !has_attributes || dict_put(j->heap, &as_object(array)->state, SPAN("attributes"), attributes, j->error)
               ? array
               : NO_VALUE;
}

/* Views an array that was read in C order with its axes in another. */
static value transpose(judge *j, value array, value order) {
    tongs_tensor *t = as_tensor(array) != NULL ? as_object(array)->native : NULL;
    if (t == NULL) return exists(array) ? UNFIT : NO_VALUE;
    size_t rank;
    const uint64_t *axes = read_dimensions(j->heap, order, &rank, j->error);
    uint64_t *turned = axes != NULL ? arena_array(&j->heap->arena, 3 * (uint64_t)rank, sizeof *turned, j->error) : NULL;
    if (turned == NULL) return NO_VALUE;
    uint64_t *shape = turned, *strides = turned + rank, *taken = turned + 2 * rank;
    bool fits = rank == t->rank;
    for (size_t i = 0; fits && i < rank; i++) {
        fits = axes[i] < rank && taken[axes[i]]++ == 0;
        shape[i] = fits ? t->shape[axes[i]] : 0;
        strides[i] = fits ? t->strides[axes[i]] : 0;
    }
    if (!fits) return JUDGE_FAULT(j, "an array's axes are not an order of its dimensions");
    t->shape = shape;
    t->strides = strides;
    return array;
}

/* (buffer, dtype, shape, order[, axes]) */
static value from_buffer(judge *j, const known_call *call) {
    values a = call->arguments;
    bool has_axes = is_text(a.at[3], "K") && a.count == 5 && !is_none(a.at[4]);
    if (!has_axes && !span_among(text_of(a.at[3]), "C F")) return JUDGE_FAULT(j, "an array's order is not understood");
    value array = array_from_state(j, (value[]){a.at[2], a.at[1], value_bool(is_text(a.at[3], "F")), a.at[0]});
    return has_axes && !is_unfit(array) ? transpose(j, array, a.at[4]) : array;
}

static value complex_scalar(judge *j, tongs_dtype dtype, const uint8_t *bytes) {
    tongs_dtype half = dtype == TONGS_COMPLEX64 ? TONGS_FLOAT32 : TONGS_FLOAT64;
    value parts[2];
    for (size_t i = 0; i < 2; i++)
        if (!exists(parts[i] =
                        make_float(j->heap, dtype_load_float(half, bytes + i * tongs_dtype_size(half)), j->error)))
            return NO_VALUE;
    object *o = make_object(j->heap, sizeof *o, TONGS_OBJECT, j->error);
    if (o == NULL) return NO_VALUE;
    static const row takes_nothing = {0};
    o->label = "builtins.complex";
    o->row = &takes_nothing;
    o->arguments = make_tuple(j->heap, (values){parts, 2}, j->error);
    return exists(o->arguments) ? value_of(o) : NO_VALUE;
}

static value number_scalar(judge *j, const numpy_dtype *d, tongs_dtype dtype, value data) {
    uint8_t stored[16], bytes[17] = {0};
    size_t size = (size_t)d->size, width = dtype_swap_width(dtype);
    if (!bytes_read(data, 0, stored, size, j->error)) return NO_VALUE;
    for (size_t i = 0; i < size; i++) bytes[i] = stored[d->big_endian ? i ^ (width - 1) : i];
    if (d->kind == 'b') return value_bool(bytes[0] != 0);
    if (d->kind == 'f') return make_float(j->heap, dtype_load_float(dtype, bytes), j->error);
    if (d->kind == 'c') return complex_scalar(j, dtype, bytes);
    return make_long(j->heap, (span){(const char *)bytes, size + (d->kind == 'u')}, j->error);
}

static value text_scalar(judge *j, const numpy_dtype *d, value data) {
    inline_node *n = inline_new(j->heap, TONGS_TEXT, d->size, j->error);
    if (n == NULL || !bytes_read(data, 0, n->data, (size_t)d->size, j->error)) return NO_VALUE;
    size_t size = 0, kept = 0;
    for (size_t i = 0; i < d->size; i += 4) { /* in place: UTF-8 is never longer than UTF-32 */
        const uint8_t *unit = (const uint8_t *)n->data + i;
        uint64_t code = d->big_endian ? load_be(unit, 4) : load_le32(unit);
        if (code > 0x10FFFF) return JUDGE_FAULT(j, "a NumPy string holds a number that is no character");
        size += utf8_put((uint32_t)code, n->data + size);
        if (code != 0) kept = size;
    }
    return inline_finish(n, kept);
}

/* Numbers and strings become Python's own. Any other scalar is kept as an array without dimensions. */
static value make_scalar(judge *j, const known_call *call) {
    const value *a = call->arguments.at;
    const numpy_dtype *d = numpy_dtype_use(a[0]);
    if (d == NULL || d->holds_objects) return UNFIT;
    value data = !is_bytes(a[1]) && kind_of(a[1]) == TONGS_TEXT ? latin_1_bytes(j, a[1], TONGS_BYTES) : a[1];
    if (!exists(data)) return data;
    if (!is_bytes(data) || bytes_size(data) < d->size) return JUDGE_FAULT(j, "a NumPy scalar has too few bytes");
    tongs_dtype dtype;
    if (numpy_dtype_is_numeric(d, &dtype)) return number_scalar(j, d, dtype, data);
    if (d->kind == 'U') return text_scalar(j, d, data);
    if (d->kind == 'S' && bytes_size(data) == d->size) return data;
    value shape = make_tuple(j->heap, (values){0}, j->error);
    return exists(shape) ? array_from_state(j, (value[]){shape, a[0], value_bool(false), data}) : NO_VALUE;
}

#define NUMPY_CORE(name) "numpy.core." name " numpy._core." name

const row array_rows[] = {
    {NUMPY_CORE("multiarray") " " NUMPY_CORE("_multiarray_umath"), "_reconstruct", FUNCTION, .make = reconstruct},
    {NUMPY_CORE("multiarray") " " NUMPY_CORE("_multiarray_umath"), "scalar", FUNCTION, "[dtype] a",
     .make = make_scalar},
    {NUMPY_CORE("numeric"), "_frombuffer", FUNCTION | USE_AS_TENSOR, "y [dtype] h s n?|y [dtype] h s h",
     .make = from_buffer},
    {"numpy.ma.core", "_mareconstruct", FUNCTION, "a a t a|a <memmap> t a", .make = reconstruct_masked},
    /* Calling ndarray would lay an array over any bytes. Calling memmap would open a file, so it is guarded too. */
    {"numpy", "ndarray", .uses = USE_NAMED},
    {"numpy numpy.matrixlib.defmatrix", "matrix", .uses = USE_NAMED},
    {"numpy " NUMPY_CORE("memmap"), "memmap", .uses = 0},
    {"numpy numpy.rec " NUMPY_CORE("records"), "recarray", .uses = USE_NAMED},
    {"numpy numpy.char " NUMPY_CORE("defchararray"), "chararray", .uses = USE_NAMED},
    {"numpy.ma numpy.ma.core", "MaskedArray", .uses = USE_NAMED},
    {0},
};
