#include "export/torch/composites.h"

#include "export/elements.h"
#include "export/quote.h"
#include "export/views.h"

enum { MOST_SPARSE_RANK = 64 };

static const composite none = {.kind = COMPOSITE_NONE};

static const tongs_tensor *part(const composite *c, size_t index) { return tongs_value_tensor(c->parts[index]); }

/* Whether each of the named parts is there, as a tensor that is not quantized. */
static bool take_parts(composite *c, const tongs_value *state, const char *const *names, size_t count) {
    for (c->part_count = 0; c->part_count < count; c->part_count++) {
        c->parts[c->part_count] = tongs_value_get(state, names[c->part_count]);
        const tongs_tensor *t = part(c, c->part_count);
        if (t == NULL || unquantized(tongs_tensor_dtype(t)) != tongs_tensor_dtype(t)) return false;
    }
    return true;
}

static bool has_form(const tongs_tensor *t, tongs_dtype dtype, size_t rank) {
    return tongs_tensor_dtype(t) == dtype && tongs_tensor_rank(t) == rank && root_of(t) != NULL;
}

static bool fits_channels(const composite *c, const tongs_tensor *whole) {
    uint64_t axis = (uint64_t)tongs_value_int(c->extent);
    if (tongs_value_kind(c->extent) != TONGS_INT || axis >= tongs_tensor_rank(whole)) return false;
    for (size_t i = 0; i < 2; i++) {
        const tongs_tensor *t = part(c, i);
        if (!has_form(t, tongs_tensor_dtype(t), 1) || element_count(t) != tongs_tensor_shape(whole)[axis]) return false;
    }
    return number_kind_of(tongs_tensor_dtype(part(c, 0))) == NUMBER_REAL;
}

static composite as_quantized(const tongs_tensor *whole, const tongs_value *state) {
    static const char *const per_tensor[] = {"scale", "zero_point"}, *const per_channel[] = {"scales", "zero_points"};
    const tongs_value *scheme = tongs_value_get(state, "qscheme");
    if (tongs_value_kind(scheme) != TONGS_GLOBAL || root_of(whole) == NULL || lazy_bits(whole) != 0) return none;
    composite c = {COMPOSITE_PER_TENSOR, .name = "per_tensor_affine", .has_attributes = tongs_value_count(state) > 3};
    if (text_equals(tongs_value_class(scheme), "torch.per_tensor_affine")) {
        bool fits = take_parts(&c, state, per_tensor, 2) && has_form(part(&c, 0), TONGS_FLOAT64, 0) &&
                    has_form(part(&c, 1), TONGS_INT64, 0);
        return fits ? c : none;
    }
    bool has_real_zeros = text_equals(tongs_value_class(scheme), "torch.per_channel_affine_float_qparams");
    c = (composite){COMPOSITE_PER_CHANNEL,
                    .name = has_real_zeros ? "per_channel_affine_float_qparams" : "per_channel_affine",
                    .extent = tongs_value_get(state, "axis"), .has_attributes = tongs_value_count(state) > 4};
    return take_parts(&c, state, per_channel, 2) && fits_channels(&c, whole) ? c : none;
}

static bool is_size(const tongs_value *size) {
    if (tongs_value_kind(size) != TONGS_TUPLE && tongs_value_kind(size) != TONGS_LIST) return false;
    for (size_t i = 0; i < tongs_value_count(size); i++) {
        const tongs_value *length = tongs_value_item(size, i);
        if (i == MOST_SPARSE_RANK || tongs_value_kind(length) != TONGS_INT || tongs_value_int(length) < 0) return false;
    }
    return true;
}

static bool fits_coordinates(const composite *c) {
    const tongs_tensor *indices = part(c, 0), *values = part(c, 1);
    size_t rank = tongs_value_count(c->extent), value_rank = tongs_tensor_rank(values);
    if (tongs_tensor_rank(indices) != 2 || value_rank == 0) return false;
    const uint64_t *index_shape = tongs_tensor_shape(indices), *value_shape = tongs_tensor_shape(values);
    if (index_shape[0] + value_rank - 1 != rank || index_shape[1] != value_shape[0]) return false;
    for (size_t i = 1; i < value_rank; i++)
        if (value_shape[i] != (uint64_t)tongs_value_int(tongs_value_item(c->extent, rank - value_rank + i)))
            return false;
    return true;
}

static composite as_sparse(const tongs_value *state) {
    static const struct layout {
        const char *name, *parts[3];
    } layouts[] = {
        {"torch.sparse_coo", {"indices", "values"}},
        {"torch.sparse_csr", {"crow_indices", "col_indices", "values"}},
        {"torch.sparse_bsr", {"crow_indices", "col_indices", "values"}},
        {"torch.sparse_csc", {"ccol_indices", "row_indices", "values"}},
        {"torch.sparse_bsc", {"ccol_indices", "row_indices", "values"}},
    };
    tongs_text name = tongs_value_text(tongs_value_get(state, "layout"));
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (!text_equals(name, layouts[i].name)) continue;
        bool is_coordinates = i == 0;
        composite c = {COMPOSITE_SPARSE, .name = layouts[i].name, .extent = tongs_value_get(state, "size")};
        if (!take_parts(&c, state, layouts[i].parts, is_coordinates ? 2 : 3) || !is_size(c.extent)) return none;
        if (is_coordinates && !fits_coordinates(&c)) return none;
        const tongs_value *is_coalesced = is_coordinates ? tongs_value_get(state, "is_coalesced") : NULL;
        if (tongs_value_kind(is_coalesced) == TONGS_BOOL) c.is_coalesced = is_coalesced;
        c.has_attributes = tongs_value_count(state) > 2 + c.part_count + (is_coalesced != NULL);
        return c;
    }
    return none;
}

static composite as_nested(const tongs_value *state) {
    static const char *const names[] = {"buffer", "sizes", "strides", "offsets"};
    composite c = {COMPOSITE_NESTED, .has_attributes = tongs_value_count(state) > 4};
    bool fits = take_parts(&c, state, names, 4) && tongs_tensor_rank(part(&c, 0)) == 1 &&
                has_form(part(&c, 1), TONGS_INT64, 2) && has_form(part(&c, 2), TONGS_INT64, 2) &&
                has_form(part(&c, 3), TONGS_INT64, 1) && have_same_shape(part(&c, 1), part(&c, 2)) &&
                element_count(part(&c, 3)) == tongs_tensor_shape(part(&c, 1))[0];
    return fits ? c : none;
}

composite composite_of(const tongs_value *value) {
    const tongs_value *state = tongs_value_part(value, TONGS_PART_STATE);
    const tongs_tensor *whole = tongs_value_tensor(value);
    if (whole != NULL && unquantized(tongs_tensor_dtype(whole)) != tongs_tensor_dtype(whole))
        return as_quantized(whole, state);
    if (tongs_value_kind(value) != TONGS_OBJECT) return none;
    if (text_equals(tongs_value_class(value), "torch._utils._rebuild_sparse_tensor")) return as_sparse(state);
    if (text_equals(tongs_value_class(value), "torch._utils._rebuild_nested_tensor")) return as_nested(state);
    return none;
}
