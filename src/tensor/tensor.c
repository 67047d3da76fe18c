#include "tensor/tensor.h"

#include <inttypes.h>

#include "tensor/dtype.h"

static bool is_row_major(const uint64_t *shape, const uint64_t *strides, size_t rank) {
    uint64_t expected = 1;
    for (size_t i = rank; i-- > 0; expected *= shape[i])
        if (shape[i] != 1 && strides[i] != expected) return false;
    return true;
}

bool tensor_is_verbatim(const tongs_tensor *t) {
    return t->storage != NULL && (t->flags & (TONGS_TENSOR_CONJUGATE | TONGS_TENSOR_NEGATIVE)) == 0 &&
           (t->size == 0 || is_row_major(t->shape, t->strides, t->rank));
}

uint64_t *tensor_dense_strides(arena *a, const uint64_t *shape, size_t rank, bool fortran, tongs_error *error) {
    uint64_t *strides = arena_array(a, rank, sizeof *strides, error);
    if (strides == NULL) return NULL;
    uint64_t stride = 1;
    for (size_t step = 0; step < rank; step++) {
        size_t i = fortran ? step : rank - 1 - step;
        strides[i] = stride;
        stride = smaller(saturating_multiply(stride, larger(shape[i], 1)), INT64_MAX);
    }
    return strides;
}

/* Sets `size` and `offset`. */
static bool measure(tongs_tensor *t, uint64_t first_element, tongs_error *error) {
    uint64_t count = 1;
    for (size_t i = 0; i < t->rank; i++) {
        if ((t->shape[i] | t->strides[i]) > INT64_MAX)
            return MALFORMED(error, 0, "a tensor's size or stride overflows");
        count = saturating_multiply(count, t->shape[i]);
    }
    uint64_t unit = tongs_dtype_size(t->dtype);
    unsigned packing = dtype_packing(t->dtype);
    t->size = packing == 1 ? saturating_multiply(count, unit) : (count + packing - 1) / packing;
    t->offset = saturating_multiply(first_element, unit);
    if ((count | t->size) > INT64_MAX) return MALFORMED(error, 0, "a tensor's number of elements overflows");
    return t->offset <= INT64_MAX || MALFORMED(error, 0, "a tensor's storage offset overflows");
}

/* Bytes from the first element to the end of the furthest, of a tensor that is not empty. */
static uint64_t reach_of(const tongs_tensor *t) {
    if (dtype_packing(t->dtype) > 1) return t->size;
    uint64_t elements = 1;
    for (size_t i = 0; i < t->rank; i++)
        elements = saturating_add(elements, saturating_multiply(t->shape[i] - 1, t->strides[i]));
    return saturating_multiply(elements, tongs_dtype_size(t->dtype));
}

static bool prove_inside_storage(const tongs_tensor *t, tongs_error *error) {
    if (t->storage == NULL || t->size == 0) return true;
    if (dtype_packing(t->dtype) > 1 && !is_row_major(t->shape, t->strides, t->rank))
        return MALFORMED(error, 0, "a %s tensor is not contiguous", tongs_dtype_name(t->dtype));
    uint64_t end = saturating_add(t->offset, reach_of(t));
    if (end > INT64_MAX) return MALFORMED(error, 0, "a tensor reaches outside its storage: its extent overflows");
    return end <= t->storage->size ||
           MALFORMED(error, 0, "a tensor reaches outside its storage: it needs %" PRIu64 " bytes of %" PRIu64, end,
                     t->storage->size);
}

static bool check_kind(const budget *b, const geometry *g, tongs_error *error) {
    uint64_t most = smaller(b->limit.dimensions, UINT32_MAX);
    if (g->rank > most)
        return FAIL(error, TONGS_E_LIMIT, 0, "a tensor has more than %" PRIu64 " dimensions; raise --max-dimensions",
                    most);
    return tongs_dtype_size(g->dtype) > 0 || MALFORMED(error, 0, "%d is not a dtype", (int)g->dtype);
}

tongs_tensor *tensor_new(arena *a, const tongs_storage *storage, const geometry *g, tongs_error *error) {
    if (!check_kind(a->budget, g, error)) return NULL;
    const uint64_t *strides = g->strides;
    if (strides == NULL) strides = tensor_dense_strides(a, g->shape, g->rank, false, error);
    tongs_tensor *t = strides != NULL ? arena_alloc(a, sizeof *t, error) : NULL;
    if (t == NULL) return NULL;
    *t = (tongs_tensor){.storage = storage,
                        .shape = g->rank > 0 ? g->shape : strides, /* never NULL, so callers may pass it to memcpy */
                        .strides = strides,
                        .name = {"", 0},
                        .device = {"cpu", 3},
                        .rank = (uint32_t)g->rank,
                        .dtype = (uint8_t)g->dtype};
    if (!measure(t, g->offset, error) || !prove_inside_storage(t, error)) return NULL;
    t->over_limit = storage != NULL && t->size > budget_dense_allowance(a->budget, storage->size);
    return t;
}

tongs_text tongs_tensor_name(const tongs_tensor *tensor) { return tensor->name; }
tongs_role tongs_tensor_role(const tongs_tensor *tensor) { return (tongs_role)tensor->role; }
tongs_dtype tongs_tensor_dtype(const tongs_tensor *tensor) { return (tongs_dtype)tensor->dtype; }
unsigned tongs_tensor_flags(const tongs_tensor *tensor) { return tensor->flags; }
tongs_text tongs_tensor_device(const tongs_tensor *tensor) { return tensor->device; }
size_t tongs_tensor_rank(const tongs_tensor *tensor) { return tensor->rank; }
const uint64_t *tongs_tensor_shape(const tongs_tensor *tensor) { return tensor->shape; }
const uint64_t *tongs_tensor_strides(const tongs_tensor *tensor) { return tensor->strides; }
const tongs_storage *tongs_tensor_storage(const tongs_tensor *tensor) { return tensor->storage; }
uint64_t tongs_tensor_offset(const tongs_tensor *tensor) { return tensor->offset; }
uint64_t tongs_tensor_size(const tongs_tensor *tensor) { return tensor->size; }
