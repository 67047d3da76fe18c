#include "known/numpy_dtype.h"

#include <inttypes.h>
#include <stdio.h>

#include "known/objects.h"
#include "known/tensors.h"
#include "pickle/collection.h"

/* NumPy's flags. Each of the first three makes it treat an array's bytes as pointers, or as a pickle. */
enum {
    FLAG_COUNTS_REFERENCES = 1,
    FLAG_PICKLES_AS_LIST = 2,
    FLAG_IS_POINTER = 4,
    FLAG_NEEDS_INIT = 8,
    FLAG_NEEDS_API = 16,
    FLAG_USES_GETITEM = 32,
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
    while (is_digit(bracketed.data[0])) bracketed = span_after(bracketed, 1);
    return is_time_unit(span_head(bracketed, bracketed.size - 1));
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
    bool has_order = d->size > 1 && d->kind != 'S' && d->kind != 'V';
    (void)snprintf(text, sizeof text, "%c%c%" PRIu64 "%.*s",
                   !has_order      ? '|'
                   : d->big_endian ? '>'
                                   : '<',
                   d->kind, d->kind == 'U' ? d->size / 4 : d->size, QUOTED(d->unit));
    return make_text(h, d->kind == 'O' ? SPAN("|O") : span_of(text), error);
}

const numpy_dtype *numpy_dtype_use(value v) {
    numpy_dtype *d = as_object(v) != NULL && row_of(v) == dtype_rows ? as_object(v)->native : NULL;
    if (d != NULL) d->is_used = true;
    return d;
}

static value make_dtype(judge *j, const known_call *call) {
    value code = call->arguments.at[0];
    numpy_dtype *d = arena_alloc(&j->heap->arena, sizeof *d, j->error);
    if (d == NULL) return NO_VALUE;
    if (!numpy_dtype_parse(as_global(code) != NULL ? SPAN("V0") : text_of(code), d)) return UNFIT;
    object *o = instance_new(j, call, TONGS_OBJECT);
    if (o == NULL) return NO_VALUE;
    o->native = d;
    /* Unless it is asked for a copy, NumPy gives its one shared instance, which a state would change for everyone. */
    d->is_used = int_of(nth(call->arguments, 2)) == 0;
    return value_of(o);
}

static bool check_subarray(judge *j, numpy_dtype *d, value subarray) {
    values parts = tuple_items(subarray);
    const numpy_dtype *base = parts.count == 2 ? numpy_dtype_use(parts.at[0]) : NULL;
    if (base == NULL) return MALFORMED(j->error, 0, "a dtype's subarray is not understood");
    size_t rank;
    const uint64_t *shape = read_dimensions(j->heap, parts.at[1], &rank, j->error);
    if (shape == NULL) return false;
    uint64_t size = base->size;
    for (size_t i = 0; i < rank; i++) size = saturating_multiply(size, shape[i]);
    d->is_subarray = true;
    d->holds_objects = base->holds_objects;
    return size == d->size || MALFORMED(j->error, 0, "a dtype's size is not that of its subarray");
}

/* (dtype, offset[, title]) */
static const numpy_dtype *field_within(judge *j, const numpy_dtype *d, value name, value entry, uint64_t *offset) {
    values parts = tuple_items(entry);
    if (!budget_work(j->heap->arena.budget, 8 + text_of(name).size / 8, j->error)) return NULL;
    const numpy_dtype *field =
        kind_of(name) == TONGS_TEXT && signature_fits("a i s?", parts) ? numpy_dtype_use(parts.at[0]) : NULL;
    if (field != NULL && as_count(parts.at[1], offset) && range_fits(*offset, field->size, d->size)) return field;
    error_set(j->error, TONGS_E_MALFORMED, 0, "a dtype's field `%.*s` is not understood, or lies outside it",
              QUOTED(text_of(name)));
    return NULL;
}

static bool check_fields(judge *j, numpy_dtype *d, value names, value fields) {
    values order = tuple_items(names), entries = contents_of(fields);
    if (kind_of(names) != TONGS_TUPLE || kind_of(fields) != TONGS_DICT)
        return MALFORMED(j->error, 0, "a dtype's names or fields are missing");
    uint64_t end = 0, offset;
    for (size_t i = 0; i < entries.count; i += 2) {
        const numpy_dtype *field = field_within(j, d, entries.at[i], entries.at[i + 1], &offset);
        if (field == NULL) return false;
        d->holds_objects = d->holds_objects || field->holds_objects;
    }
    bool overlaps = entries.count > 2 * order.count; /* a title is a second entry for its field */
    for (size_t i = 0; i < order.count; i++) {
        value entry = dict_find(j->heap->arena.budget, fields, text_of(order.at[i]));
        const numpy_dtype *field = field_within(j, d, order.at[i], entry, &offset);
        if (field == NULL || !dict_put(j->heap, &d->fields, text_of(order.at[i]), entry, j->error)) return false;
        overlaps = overlaps || offset < end;
        end = larger(end, offset + field->size);
    }
    if (!dict_take(fields, DICT_AS_FIELDS)) return MALFORMED(j->error, 0, "another object may change a dtype's fields");
    return (contents_of(d->fields).count == 2 * order.count && !(overlaps && d->holds_objects)) ||
           MALFORMED(j->error, 0, "a dtype's fields repeat, or overlap a pointer");
}

/* (user's metadata, (unit, multiple, 1, 1)) */
static bool read_time_unit(judge *j, numpy_dtype *d, value metadata) {
    values time = tuple_items(nth(tuple_items(metadata), 1));
    char unit[8] = "", text[40];
    bool fits = signature_fits("n t|d t", tuple_items(metadata)) && signature_fits("y i i i?|s i i i?", time) &&
                bytes_size(time.at[0]) < sizeof unit && int_of(time.at[1]) > 0 && int_of(time.at[2]) == 1;
    if (fits && !bytes_read(time.at[0], 0, unit, (size_t)bytes_size(time.at[0]), j->error)) return false;
    if (fits && strcmp(unit, "generic") == 0) return true;
    if (!fits || !is_time_unit(span_of(unit)))
        return MALFORMED(j->error, 0, "a dtype's unit of time is not understood");
    if (int_of(time.at[1]) == 1)
        (void)snprintf(text, sizeof text, "[%s]", unit);
    else
        (void)snprintf(text, sizeof text, "[%" PRId64 "%s]", int_of(time.at[1]), unit);
    d->unit = (span){arena_copy(&j->heap->arena, span_of(text), j->error), strlen(text)};
    return d->unit.data != NULL;
}

static bool sizes_fit(const numpy_dtype *d, int64_t size, int64_t alignment) {
    if (!is_flexible(d)) return size == -1 && alignment == -1;
    return size >= 0 && (uint64_t)size == d->size && alignment > 0 && alignment <= 64 &&
           (alignment & (alignment - 1)) == 0;
}

static bool flags_fit(const numpy_dtype *d, int64_t given) {
    if (given < INT8_MIN || given > UINT8_MAX) return false;
    unsigned flags = (uint8_t)given;
    if (!d->holds_objects) return (flags & ~(unsigned)HARMLESS_FLAGS) == 0;
    flags &= ~(unsigned)FLAG_ALIGNED;
    return (flags == OBJECT_FLAGS && !exists(d->fields)) || (flags == STRUCTURE_OF_OBJECTS && d->kind == 'V');
}

/* (version, order, subarray, names, fields, size, alignment, flags[, metadata]) */
static value build_dtype(judge *j, object *target, value state) {
    numpy_dtype *old = target->native, d = *old;
    values s = tuple_items(state);
    if (old->is_used) return JUDGE_FAULT(j, "a dtype is changed after it was used, or is NumPy's shared one");
    if (!signature_fits("i s a a a i i i a?", s) || int_of(s.at[0]) != (s.count == 8 ? 3 : 4) ||
        !span_among(text_of(s.at[1]), "< > | ="))
        return JUDGE_FAULT(j, "a dtype's state is not understood");
    d.big_endian = is_text(s.at[1], ">");
    if (d.kind == 'V' && d.size == 0 && int_of(s.at[5]) <= INT32_MAX) d.size = (uint64_t)int_of(s.at[5]);
    bool has_subarray = !is_none(s.at[2]), has_fields = !is_none(s.at[3]) || !is_none(s.at[4]);
    if (!sizes_fit(&d, int_of(s.at[5]), int_of(s.at[6])) || has_subarray + has_fields > (d.kind == 'V'))
        return JUDGE_FAULT(j, "a dtype's state gives a size or a structure that its type cannot have");
    if ((has_subarray && !check_subarray(j, &d, s.at[2])) || (has_fields && !check_fields(j, &d, s.at[3], s.at[4])) ||
        (is_time(&d) && !read_time_unit(j, &d, nth(s, 8))))
        return NO_VALUE;
    if (old->is_used) return JUDGE_FAULT(j, "a dtype holds itself");
    if (!flags_fit(&d, int_of(s.at[7])))
        return JUDGE_FAULT(j, "a dtype's flags are false, so its bytes could be unpickled");
    *old = d;
    target->state = state;
    return value_of(target);
}

const row dtype_rows[] = {
    {"numpy", "dtype", CLASS, "s i? i?|<record void> i i", make_dtype, .build = build_dtype},
    {"numpy",
     "bool bool_ int8 int16 int32 int64 intc longlong uint8 uint16 uint32 uint64 uintc ulonglong float16 float32 "
     "float64 "
     "longdouble complex64 complex128 clongdouble str_ bytes_ object_ datetime64 timedelta64 void record",
     .uses = USE_NAMED},
    {0},
};
