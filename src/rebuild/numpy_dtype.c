#include "rebuild/numpy_dtype.h"

#include <inttypes.h>
#include <stdio.h>

#include "pickle/collection.h"
#include "rebuild/tensors.h"

/* NumPy's flags. Each of the first three makes it treat an array's bytes as pointers, or as a pickle. */
enum {
    FLAG_COUNTS_REFERENCES = 1,
    FLAG_PICKLES_AS_LIST = 2,
    FLAG_IS_POINTER = 4,
    FLAG_NEEDS_INIT = 8,
    FLAG_NEEDS_API = 16,
    FLAG_USES_GETITEM = 32,
    FLAG_USES_SETITEM = 64,
    FLAG_ALIGNED = 128,
    HARMLESS_FLAGS = FLAG_NEEDS_INIT | FLAG_NEEDS_API | FLAG_ALIGNED,
    STRUCTURE_OF_OBJECTS = FLAG_COUNTS_REFERENCES | FLAG_PICKLES_AS_LIST | FLAG_NEEDS_INIT | FLAG_NEEDS_API,
    OBJECT_FLAGS = STRUCTURE_OF_OBJECTS | FLAG_IS_POINTER | FLAG_USES_GETITEM
};

enum { LONGEST_DESCRIPTOR = 32 };

static const struct number_type {
    char kind;
    uint8_t size;
    tongs_dtype dtype;
} number_types[] = {
    {'b', 1, TONGS_BOOL8},     {'i', 1, TONGS_INT8},        {'i', 2, TONGS_INT16},   {'i', 4, TONGS_INT32},
    {'i', 8, TONGS_INT64},     {'u', 1, TONGS_UINT8},       {'u', 2, TONGS_UINT16},  {'u', 4, TONGS_UINT32},
    {'u', 8, TONGS_UINT64},    {'f', 2, TONGS_FLOAT16},     {'f', 4, TONGS_FLOAT32}, {'f', 8, TONGS_FLOAT64},
    {'c', 8, TONGS_COMPLEX64}, {'c', 16, TONGS_COMPLEX128},
};

bool numpy_dtype_is_numeric(const numpy_dtype *d, tongs_dtype *dtype) {
    *dtype = d->extension;
    if (d->is_extension) return d->extension != TONGS_BITS8;
    for (size_t i = 0; i < COUNT_OF(number_types); i++) {
        *dtype = number_types[i].dtype;
        if (number_types[i].kind == d->kind && number_types[i].size == d->size) return true;
    }
    return false;
}

static bool is_flexible(const numpy_dtype *d) { return d->kind == 'S' || d->kind == 'U' || d->kind == 'V'; }
static bool is_time(const numpy_dtype *d) { return d->kind == 'M' || d->kind == 'm'; }
static bool is_time_unit(span unit) { return span_among(unit, "Y M W D h m s ms us ns ps fs as"); }

static bool unit_fits(span bracketed) {
    if (!span_accept(&bracketed, SPAN("[")) || !span_ends(bracketed, SPAN("]")) || bracketed.size > 16) return false;
    size_t digits = 0;
    while (is_digit(bracketed.data[digits])) digits++;
    uint64_t multiple = 1;
    if (digits > 0 && !span_decimal(span_head(bracketed, digits), &multiple)) return false;
    /* NumPy keeps the multiple in an `int`, and divides by it. */
    if (multiple == 0 || multiple > INT32_MAX) return false;
    return is_time_unit(span_after(span_head(bracketed, bracketed.size - 1), digits));
}

bool numpy_dtype_parse(span descriptor, numpy_dtype *out) {
    *out = (numpy_dtype){.big_endian = span_starts(descriptor, SPAN(">")), .unit = SPAN("")};
    if (span_among(span_head(descriptor, 1), "< > | =")) descriptor = span_after(descriptor, 1);
    if (descriptor.size == 0 || descriptor.size > LONGEST_DESCRIPTOR) return false;
    out->kind = descriptor.data[0];
    span rest = span_after(descriptor, 1), digits = span_cut(&rest, '[');
    out->unit = span_after(descriptor, 1 + digits.size);
    if (out->unit.size > 0 && !(is_time(out) && unit_fits(out->unit))) return false;
    if (out->kind == 'O') {
        out->holds_objects = true;
        out->size = span_is(digits, "4") ? 4 : 8;
        return digits.size == 0 || span_among(digits, "4 8");
    }
    if (!span_decimal(digits, &out->size) || out->size > INT32_MAX / 4) return false;
    if (out->kind == 'U') out->size *= 4;
    tongs_dtype dtype;
    bool is_long_double =
        (out->kind == 'f' && span_among(digits, "12 16")) || (out->kind == 'c' && span_among(digits, "24 32"));
    return numpy_dtype_is_numeric(out, &dtype) || is_flexible(out) || is_long_double ||
           (is_time(out) && out->size == 8);
}

value numpy_dtype_descriptor(heap *h, const numpy_dtype *d, tongs_error *error) {
    char text[64];
    span unit = d->unit.size > 0 ? d->unit : SPAN(""); /* printf may not be given NULL, even for no bytes */
    bool has_order = d->size > 1 && d->kind != 'S' && d->kind != 'V';
    (void)snprintf(text, sizeof text, "%c%c%" PRIu64 "%.*s",
                   !has_order      ? '|'
                   : d->big_endian ? '>'
                                   : '<',
                   d->kind, d->kind == 'U' ? d->size / 4 : d->size, QUOTED(unit));
    return make_text(h, d->kind == 'O' ? SPAN("|O") : span_of(text), error);
}

typedef struct dtype_object {
    object base;
    numpy_dtype type;
    bool is_being_built;
} dtype_object;

const numpy_dtype *numpy_dtype_use(value v) {
    dtype_object *o = object_of_form(v, FORM_DTYPE);
    if (o == NULL || o->is_being_built) return NULL; /* no dtype can hold itself */
    o->base.head.flags |= NODE_FINAL;
    return &o->type;
}

static bool parse_extension(value class, numpy_dtype *out) {
    static const tongs_dtype twins[] = {TONGS_BFLOAT16,        TONGS_FLOAT8_E5M2,     TONGS_FLOAT8_E4M3FN,
                                        TONGS_FLOAT8_E5M2FNUZ, TONGS_FLOAT8_E4M3FNUZ, TONGS_FLOAT8_E8M0FNU};
    *out = (numpy_dtype){'V', .is_extension = true, .extension = TONGS_BITS8, .size = 1, .unit = SPAN("")};
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        if (!is_global_among(class, "ml_dtypes", tongs_dtype_name(twins[i]))) continue;
        out->extension = twins[i];
        out->size = tongs_dtype_size(twins[i]);
        return true;
    }
    return is_global_among(class, "ml_dtypes",
                           "float4_e2m1fn float6_e2m3fn float6_e3m2fn float8_e3m4 float8_e4m3 float8_e4m3b11fnuz int2 "
                           "int4 uint2 uint4");
}

value make_dtype(site *at, const call_parts *call) {
    value code = nth(call->arguments, 0);
    bool is_class = is_global_among(code, "numpy", "record void") && call->arguments.count == 3;
    numpy_dtype parsed;
    if (!VALUES_ARE(values_after(call->arguments, 1), 0, is_integer, is_integer) ||
        !(numpy_dtype_parse(is_class ? SPAN("V0") : text_of(code), &parsed) || parse_extension(code, &parsed)))
        return UNMADE;
    dtype_object *o = (dtype_object *)make_object(at->heap, sizeof *o, TONGS_OBJECT, at->error);
    if (o == NULL || !set_arguments(at->heap, &o->base, call->tuple, at->error)) return NO_VALUE;
    o->base.callable = call->callee;
    o->base.head.form = FORM_DTYPE;
    o->type = parsed;
    /* Unless it is asked for a copy, NumPy gives its one shared instance, which a state would change for everyone. */
    if (int_of(nth(call->arguments, 2)) == 0) o->base.head.flags |= NODE_FINAL;
    return value_of(o);
}

static bool check_subarray(site *at, numpy_dtype *d, value subarray) {
    values parts = tuple_items(subarray);
    const numpy_dtype *base = parts.count == 2 ? numpy_dtype_use(parts.at[0]) : NULL;
    if (base == NULL) return MALFORMED(at->error, 0, "a dtype's subarray is not understood");
    size_t rank;
    const uint64_t *shape = read_dimensions(at->heap, parts.at[1], &rank, at->error);
    if (shape == NULL) return false;
    uint64_t size = base->size;
    for (size_t i = 0; i < rank; i++) size = saturating_multiply(size, shape[i]);
    d->is_subarray = true;
    d->holds_objects = base->holds_objects;
    return size == d->size || MALFORMED(at->error, 0, "a dtype's size is not that of its subarray");
}

/* (dtype, offset[, title]) */
static const numpy_dtype *field_within(site *at, const numpy_dtype *d, value name, value entry, uint64_t *offset) {
    values parts = tuple_items(entry);
    if (!budget_work(at->heap->arena.budget, 8 + text_of(name).size / 8, at->error)) return NULL;
    const numpy_dtype *field = kind_of(name) == TONGS_TEXT && VALUES_ARE(parts, 2, exists, is_integer, is_string)
                                   ? numpy_dtype_use(parts.at[0])
                                   : NULL;
    if (field != NULL && as_count(parts.at[1], offset) && range_fits(*offset, field->size, d->size)) return field;
    error_set(at->error, TONGS_E_MALFORMED, 0, "a dtype's field `%.*s` is not understood, or lies outside it",
              QUOTED(text_of(name)));
    return NULL;
}

static bool check_fields(site *at, numpy_dtype *d, value names, value fields) {
    values order = tuple_items(names), entries = contents_of(fields);
    if (kind_of(names) != TONGS_TUPLE || kind_of(fields) != TONGS_DICT)
        return MALFORMED(at->error, 0, "a dtype's names or fields are missing");
    uint64_t end = 0, offset;
    for (size_t i = 0; i < entries.count; i += 2) {
        const numpy_dtype *field = field_within(at, d, entries.at[i], entries.at[i + 1], &offset);
        if (field == NULL) return false;
        d->holds_objects = d->holds_objects || field->holds_objects;
    }
    bool overlaps = entries.count > 2 * order.count; /* a title is a second entry for its field */
    for (size_t i = 0; i < order.count; i++) {
        value entry = dict_find(at->heap->arena.budget, fields, text_of(order.at[i]));
        const numpy_dtype *field = field_within(at, d, order.at[i], entry, &offset);
        if (field == NULL || !dict_put(at->heap, &d->fields, text_of(order.at[i]), entry, at->error)) return false;
        value title = nth(tuple_items(entry), 2);
        if (exists(title) && span_equal(text_of(title), text_of(order.at[i]))) /* NumPy would drop that field */
            return MALFORMED(at->error, 0, "a dtype's field `%.*s` is its own title", QUOTED(text_of(title)));
        overlaps = overlaps || offset < end;
        end = larger(end, offset + field->size);
    }
    return (contents_of(d->fields).count == 2 * order.count && !(overlaps && d->holds_objects)) ||
           MALFORMED(at->error, 0, "a dtype's fields repeat, or overlap a pointer");
}

/* (user's metadata, (unit, multiple, 1, 1)) */
static bool read_time_unit(site *at, numpy_dtype *d, value metadata) {
    values time = tuple_items(nth(tuple_items(metadata), 1));
    char unit[8] = "", text[40];
    bool fits = VALUES_ARE(tuple_items(metadata), 2, is_dict_or_none, exists) &&
                VALUES_ARE(time, 3, is_bytes_or_text, is_integer, is_integer, is_integer) &&
                bytes_size(time.at[0]) < sizeof unit && int_of(time.at[1]) > 0 && int_of(time.at[2]) == 1;
    if (fits && !bytes_read(time.at[0], 0, unit, (size_t)bytes_size(time.at[0]), at->error)) return false;
    if (fits && strcmp(unit, "generic") == 0) return true;
    if (!fits || !is_time_unit(span_of(unit)))
        return MALFORMED(at->error, 0, "a dtype's unit of time is not understood");
    if (int_of(time.at[1]) == 1)
        (void)snprintf(text, sizeof text, "[%s]", unit);
    else
        (void)snprintf(text, sizeof text, "[%" PRId64 "%s]", int_of(time.at[1]), unit);
    d->unit = (span){arena_copy(&at->heap->arena, span_of(text), at->error), strlen(text)};
    return d->unit.data != NULL;
}

static bool sizes_fit(const numpy_dtype *d, int64_t size, int64_t alignment) {
    if (d->is_extension) return (uint64_t)size == d->size && alignment == size;
    if (!is_flexible(d)) return size == -1 && alignment == -1;
    return size >= 0 && (uint64_t)size == d->size && alignment > 0 && alignment <= 64 &&
           (alignment & (alignment - 1)) == 0;
}

static bool flags_fit(const numpy_dtype *d, int64_t given) {
    if (given < INT8_MIN || given > UINT8_MAX) return false;
    unsigned flags = (uint8_t)given;
    if (d->is_extension) flags &= ~(unsigned)(FLAG_USES_GETITEM | FLAG_USES_SETITEM);
    if (!d->holds_objects) return (flags & ~(unsigned)HARMLESS_FLAGS) == 0;
    flags &= ~(unsigned)FLAG_ALIGNED;
    return (flags == OBJECT_FLAGS && !exists(d->fields)) || (flags == STRUCTURE_OF_OBJECTS && d->kind == 'V');
}

static bool read_state(site *at, numpy_dtype *d, values s) {
    bool is_understood =
        VALUES_ARE(s, 8, is_integer, is_string, exists, exists, exists, is_integer, is_integer, is_integer, exists) &&
        int_of(s.at[0]) == (s.count == 8 ? 3 : 4) && span_among(text_of(s.at[1]), "< > | =");
    if (!is_understood) return MALFORMED(at->error, 0, "a dtype's state is not understood");
    d->big_endian = is_text(s.at[1], ">");
    if (d->kind == 'V' && d->size == 0 && int_of(s.at[5]) <= INT32_MAX) d->size = (uint64_t)int_of(s.at[5]);
    bool has_subarray = !is_none(s.at[2]), has_fields = !is_none(s.at[3]) || !is_none(s.at[4]);
    if (!sizes_fit(d, int_of(s.at[5]), int_of(s.at[6])) ||
        has_subarray + has_fields > (d->kind == 'V' && !d->is_extension))
        return MALFORMED(at->error, 0, "a dtype's state gives a size or a structure that its type cannot have");
    if (has_subarray && !check_subarray(at, d, s.at[2])) return false;
    if (has_fields && !check_fields(at, d, s.at[3], s.at[4])) return false;
    if (is_time(d) && !read_time_unit(at, d, nth(s, 8))) return false;
    return flags_fit(d, int_of(s.at[7])) ||
           MALFORMED(at->error, 0, "a dtype's flags are false, so its bytes could be unpickled");
}

value build_dtype(site *at, object *target, value state) {
    dtype_object *o = (dtype_object *)target;
    numpy_dtype changed = o->type;
    o->is_being_built = true;
    bool ok = read_state(at, &changed, tuple_items(state));
    o->is_being_built = false;
    if (!ok) return NO_VALUE;
    o->type = changed;
    target->state = state;
    return value_of(target);
}
