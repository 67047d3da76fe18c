#include "tensor/view.h"

#include <inttypes.h>

#include "tensor/cast.h"
#include "tensor/dtype.h"

enum { CAST_SCRATCH = 256 << 10 }; /* stays in the cache between the read and the cast */

uint64_t scratch_allowance(const budget *b, uint64_t wanted) {
    return larger(smaller(wanted, budget_memory_left(b) / 4), WIDEST_ELEMENT);
}

static const char *impossible_bit(const tongs_tensor *t) {
    dtype_family family = dtype_family_of(t->dtype);
    if (family == FAMILY_COMPLEX) return NULL;
    if ((t->flags & TONGS_TENSOR_CONJUGATE) != 0) return "conjugate";
    if ((t->flags & TONGS_TENSOR_NEGATIVE) != 0 && family != FAMILY_FLOAT && family != FAMILY_INTEGER)
        return "negative";
    return NULL;
}

bool view_is_readable(const tongs_tensor *t, tongs_error *error) {
    if (t->storage == NULL) return FAIL(error, TONGS_E_ARGUMENT, 0, "a meta tensor has no data");
    if (t->over_limit)
        error_set(error, TONGS_E_LIMIT, 0,
                  "a tensor of %" PRIu64 " bytes, from a storage of %" PRIu64
                  ", expands the file too far; raise --max-expansion",
                  t->size, t->storage->size);
    else if (impossible_bit(t) != NULL)
        error_set(error, TONGS_E_MALFORMED, 0, "a %s tensor cannot have the %s bit", tongs_dtype_name(t->dtype),
                  impossible_bit(t));
    else
        return true;
    return root_blame(t->storage->root, error);
}

static bool prepare_cast(view *v, const tongs_storage *storage, tongs_error *error) {
    budget *b = root_budget(storage->root);
    if (saturating_multiply(storage->size / tongs_dtype_size(v->stored_dtype), v->unit) > INT64_MAX)
        return MALFORMED(error, 0, "a storage's size overflows when it is cast");
    v->scratch_size = (size_t)scratch_allowance(b, smaller(storage->size, CAST_SCRATCH));
    v->scratch = budget_alloc(b, v->scratch_size, error);
    return v->scratch != NULL;
}

bool view_open(const tongs_tensor *t, tongs_dtype dtype, view *v, tongs_error *error) {
    if (!view_is_readable(t, error)) return false;
    *v = (view){.start = t->storage->offset + t->offset,
                .unit = tongs_dtype_size(dtype),
                .dtype = dtype,
                .stored_dtype = t->dtype,
                .conjugate = (t->flags & TONGS_TENSOR_CONJUGATE) != 0,
                .negative = (t->flags & TONGS_TENSOR_NEGATIVE) != 0};
    if (!root_open(t->storage->root, &v->reader, error)) return false;
    if (dtype == t->dtype || prepare_cast(v, t->storage, error)) return true;
    root_close(&v->reader);
    return root_blame(t->storage->root, error);
}

void view_close(view *v) {
    budget_free(root_budget(v->reader.root), v->scratch, v->scratch_size);
    root_close(&v->reader);
}

/* Negates the float that ends `end` bytes into each element. As in IEEE 754, zeros and NaNs change sign too. */
static void flip_signs(uint8_t *bytes, size_t size, size_t unit, size_t end) {
    for (size_t at = end - 1; at < size; at += unit) bytes[at] ^= 0x80;
}

static void negate_integers(uint8_t *bytes, size_t size, size_t unit) {
    for (size_t at = 0; at < size; at += unit) store_le(bytes + at, 0 - load_le(bytes + at, unit), unit);
}

static void apply_bits(const view *v, uint8_t *bytes, size_t size) {
    dtype_family family = dtype_family_of(v->stored_dtype);
    size_t unit = tongs_dtype_size(v->stored_dtype);
    if (family == FAMILY_INTEGER) {
        negate_integers(bytes, size, unit);
        return;
    }
    if (family == FAMILY_COMPLEX && v->negative) flip_signs(bytes, size, unit, unit / 2);
    if (v->negative != v->conjugate) flip_signs(bytes, size, unit, unit);
}

static bool read_stored(const view *v, uint64_t offset, uint8_t *into, size_t size, tongs_error *error) {
    if (!root_read(&v->reader, v->start + offset, into, size, error)) return false;
    if (v->conjugate || v->negative) apply_bits(v, into, size);
    return true;
}

uint64_t view_steps(const view *v, uint64_t size) {
    enum { BYTES_READ_PER_STEP = 64, ELEMENTS_CHANGED_PER_STEP = 4, STEPS_PER_CAST = 32 };
    uint64_t elements = size / v->unit;
    uint64_t steps = elements * tongs_dtype_size(v->stored_dtype) / BYTES_READ_PER_STEP;
    if (v->scratch != NULL) steps += STEPS_PER_CAST + elements / ELEMENTS_CHANGED_PER_STEP;
    if (v->conjugate || v->negative) steps += elements / 2;
    return steps;
}

bool view_read(const view *v, uint64_t offset, uint8_t *into, size_t size, tongs_error *error) {
    if (v->scratch == NULL) return read_stored(v, offset, into, size, error);
    size_t stored_unit = tongs_dtype_size(v->stored_dtype);
    size_t count = size / v->unit;
    for (size_t done = 0, part = 0; done < count; done += part) {
        part = (size_t)smaller(v->scratch_size / stored_unit, count - done);
        if (!read_stored(v, (offset / v->unit + done) * stored_unit, v->scratch, part * stored_unit, error))
            return false;
        cast_floats(v->stored_dtype, v->scratch, v->dtype, into + done * v->unit, part);
    }
    return true;
}
