#include "format/numpy/npy.h"

#include "base/vector.h"
#include "format/json/literal.h"
#include "format/scope.h"
#include "rebuild/arrays.h"
#include "rebuild/tensors.h"

/* A descriptor that stands `times` times in one element. */
typedef struct pending_part {
    value descriptor;
    uint64_t times;
    bool is_unnamed; /* it lies in a field without a name, which NumPy may take for padding */
} pending_part;
typedef VECTOR(pending_part) pending_parts;

static bool is_descriptor(value v) { return is_string(v) || is_list(v) || kind_of(v) == TONGS_TUPLE; }
static bool is_tuple_of_sizes(value v) { return kind_of(v) == TONGS_TUPLE && is_shape(v); }

/* (descriptor[, shape]), which is a subarray or what follows the name of a field. */
static bool add_part(heap *h, pending_parts *pending, values described, pending_part outer, tongs_error *error) {
    if (!VALUES_ARE(described, 1, is_descriptor, is_shape))
        return FAIL(error, TONGS_E_UNSUPPORTED, 0, "a field of the array is not understood");
    size_t rank = 0;
    const uint64_t *shape = described.count == 2 ? read_dimensions(h, described.at[1], &rank, error) : &outer.times;
    if (shape == NULL) return false;
    pending_part part = {described.at[0], outer.times, outer.is_unnamed};
    for (size_t i = 0; i < rank; i++) part.times = saturating_multiply(part.times, shape[i]);
    return VECTOR_PUSH(h->arena.budget, pending, part, error);
}

static bool parse_plain(value descriptor, numpy_dtype *d, tongs_error *error) {
    return numpy_dtype_parse(text_of(descriptor), d) ||
           FAIL(error, TONGS_E_UNSUPPORTED, 0, "the array's descriptor `%.*s` is not understood",
                QUOTED(text_of(descriptor)));
}

/* Adds a plain part to the structure, and replaces any other with the parts that it is made of. */
static bool read_part(heap *h, pending_parts *pending, pending_part part, numpy_dtype *d, tongs_error *error) {
    values inner = contents_of(part.descriptor);
    if (kind_of(part.descriptor) == TONGS_TUPLE) {
        if (!VALUES_ARE(inner, 2, is_descriptor, is_tuple_of_sizes))
            return FAIL(error, TONGS_E_UNSUPPORTED, 0, "a subarray of the array is not understood");
        return add_part(h, pending, inner, part, error);
    }
    if (kind_of(part.descriptor) == TONGS_LIST) {
        for (size_t i = 0; i < inner.count; i++) {
            values field = tuple_items(inner.at[i]);
            pending_part outer = part;
            outer.is_unnamed = part.is_unnamed || is_text(nth(field, 0), "");
            if (!add_part(h, pending, values_after(field, 1), outer, error)) return false;
        }
        return true;
    }
    numpy_dtype plain;
    if (!parse_plain(part.descriptor, &plain, error)) return false;
    if (plain.holds_objects && part.is_unnamed)
        return FAIL(error, TONGS_E_UNSUPPORTED, 0, "a field of objects has no name, so NumPy may take it for padding");
    d->size = saturating_add(d->size, saturating_multiply(plain.size, part.times));
    d->holds_objects = d->holds_objects || plain.holds_objects;
    return true;
}

/* A structure is a list of fields that follow one another; padding is a field without a name. */
static bool read_descriptor(heap *h, value descriptor, numpy_dtype *d, tongs_error *error) {
    if (kind_of(descriptor) != TONGS_LIST) return parse_plain(descriptor, d, error);
    *d = (numpy_dtype){.kind = 'V', .unit = SPAN(""), .fields = descriptor};
    pending_parts pending = {0};
    bool ok = VECTOR_PUSH(h->arena.budget, &pending, ((pending_part){descriptor, 1, false}), error);
    while (ok && pending.count > 0) ok = read_part(h, &pending, pending.items[--pending.count], d, error);
    VECTOR_FREE(h->arena.budget, &pending);
    return ok;
}

/* The header is Latin-1 before version 3.0, and UTF-8 from then on. */
static bool decode_header(heap *h, uint64_t version, span stored, span *text, tongs_error *error) {
    *text = stored;
    if (version >= 3 || is_ascii(stored)) return true;
    char *decoded = arena_alloc(&h->arena, 2 * (uint64_t)stored.size, error);
    if (decoded == NULL) return false;
    *text = (span){decoded, 0};
    for (size_t i = 0; i < stored.size; i++) text->size += utf8_put((uint8_t)stored.data[i], decoded + text->size);
    return true;
}

static bool take_header(stream *in, cursor *header, uint64_t *version, tongs_error *error) {
    uint64_t size;
    if (!stream_take(in, NPY_MAGIC.size, header, error) || !stream_number(in, 2, version, error)) return false;
    if (*version < 1 || *version > 3)
        return FAIL(error, TONGS_E_UNSUPPORTED, header->offset, "the .npy version is not 1.0, 2.0 or 3.0");
    return stream_number(in, *version == 1 ? 2 : 4, &size, error) && stream_take(in, size, header, error);
}

static bool read_layout(heap *h, span text, numpy_dtype *d, array_layout *layout, tongs_error *error) {
    value header = parse_literal(h, text, NOTATION_PYTHON, error);
    if (!exists(header)) return false;
    value order = member_of(h, header, "fortran_order");
    *layout = (array_layout){d, member_of(h, header, "shape"), .fortran = is_true(order)};
    if (contents_of(header).count != 6 || kind_of(order) != TONGS_BOOL || kind_of(layout->shape) != TONGS_TUPLE)
        return MALFORMED(error, 0, "the header does not hold exactly descr, fortran_order and shape");
    return read_descriptor(h, member_of(h, header, "descr"), d, error) && array_measure(h, layout, error);
}

bool read_npy(session *s, stream *in, parsed_file *out) {
    tongs_error error;
    cursor header;
    uint64_t version;
    span text;
    numpy_dtype dtype;
    array_layout layout;
    extent data;
    out->format = "npy";
    if (!session_check(s, take_header(in, &header, &version, &error), &error)) return false;
    if (!session_check(s, decode_header(s->heap, version, cursor_span(header), &text, &error), &error)) return false;
    if (!read_layout(s->heap, text, &dtype, &layout, &error)) {
        error.offset += header.offset;
        report_fault(s->report, &error);
        /* NumPy may understand it, and unpickle what follows. */
        return session_check(s, budget_work(s->budget, STEPS_PER_FINDING, &error), &error);
    }
    if (dtype.holds_objects) {
        scope plain = session_scope(s);
        return session_pickle(s, &plain, in, &out->root);
    }
    if (!session_check(s, stream_skip(in, layout.bytes, &data, &error), &error)) return false;
    out->root = array_over(s->heap, &layout, data, &error);
    return session_check(s, exists(out->root), &error);
}
