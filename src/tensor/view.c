#include "tensor/view.h"

#include <inttypes.h>

#include "tensor/dtype.h"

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

bool view_open(const tongs_tensor *t, view *v, tongs_error *error) {
    if (!view_is_readable(t, error)) return false;
    *v = (view){.start = t->storage->offset + t->offset,
                .unit = tongs_dtype_size(t->dtype),
                .dtype = t->dtype,
                .conjugate = (t->flags & TONGS_TENSOR_CONJUGATE) != 0,
                .negative = (t->flags & TONGS_TENSOR_NEGATIVE) != 0};
    return root_open(t->storage->root, &v->reader, error);
}

void view_close(view *v) { root_close(&v->reader); }

/* Negates the float that ends `end` bytes into each element. As in IEEE 754, zeros and NaNs change sign too. */
static void flip_signs(uint8_t *bytes, size_t size, size_t unit, size_t end) {
    for (size_t at = end - 1; at < size; at += unit) bytes[at] ^= 0x80;
}

static void negate_integers(uint8_t *bytes, size_t size, size_t unit) {
    for (size_t at = 0; at < size; at += unit) store_le(bytes + at, 0 - load_le(bytes + at, unit), unit);
}

static void apply_bits(const view *v, uint8_t *bytes, size_t size) {
    dtype_family family = dtype_family_of(v->dtype);
    if (family == FAMILY_INTEGER) {
        negate_integers(bytes, size, v->unit);
        return;
    }
    if (family == FAMILY_COMPLEX && v->negative) flip_signs(bytes, size, v->unit, v->unit / 2);
    if (v->negative != v->conjugate) flip_signs(bytes, size, v->unit, v->unit);
}

bool view_read(const view *v, uint64_t offset, uint8_t *into, size_t size, tongs_error *error) {
    if (!root_read(&v->reader, v->start + offset, into, size, error)) return false;
    if (v->conjugate || v->negative) apply_bits(v, into, size);
    return true;
}
