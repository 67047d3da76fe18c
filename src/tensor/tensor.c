#include "tensor/tensor.h"

#include <inttypes.h>

#include "tensor/bounds.h"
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

static COLD void explain_fault(tensor_bounds bounds, uint64_t room, tongs_error *error) {
    static const char *const causes[] = {
        [DIMENSION_OVERFLOWS] = "a tensor's size or stride overflows",
        [COUNT_OVERFLOWS] = "a tensor's number of elements overflows",
        [OFFSET_OVERFLOWS] = "a tensor's storage offset overflows",
        [END_OVERFLOWS] = "a tensor reaches outside its storage: its extent overflows",
    };
    if (bounds.fault == END_OUTSIDE)
        error_set(error, TONGS_E_MALFORMED, 0,
                  "a tensor reaches outside its storage: it needs %" PRIu64 " bytes of %" PRIu64, bounds.end, room);
    else
        error_set(error, TONGS_E_MALFORMED, 0, "%s", causes[bounds.fault]);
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
    if (strides == NULL) return NULL;
    tensor_layout layout = {g->shape, strides, g->rank, g->offset, tongs_dtype_size(g->dtype), dtype_packing(g->dtype)};
    uint64_t room = storage != NULL ? storage->size : 0;
    tensor_bounds bounds = bounds_of_tensor(layout, storage != NULL, room);
    if (bounds.fault != BOUNDS_HOLD) {
        explain_fault(bounds, room, error);
        return NULL;
    }
    if (layout.packing > 1 && storage != NULL && bounds.size > 0 && !is_row_major(g->shape, strides, g->rank)) {
        error_set(error, TONGS_E_MALFORMED, 0, "a %s tensor is not contiguous", tongs_dtype_name(g->dtype));
        return NULL;
    }
    tongs_tensor *t = arena_alloc(a, sizeof *t, error);
    if (t == NULL) return NULL;
    *t = (tongs_tensor){.storage = storage,
                        .shape = g->rank > 0 ? g->shape : strides, /* never NULL, so callers may pass it to memcpy */
                        .strides = strides,
                        .offset = bounds.offset,
                        .size = bounds.size,
                        .rank = (uint32_t)g->rank,
                        .dtype = (uint8_t)g->dtype};
    t->over_limit = storage != NULL && t->size > budget_dense_allowance(a->budget, storage->size);
    return t;
}

tongs_text tongs_tensor_name(const tongs_tensor *tensor) { return published(text_of(tensor->name)); }
tongs_role tongs_tensor_role(const tongs_tensor *tensor) { return (tongs_role)tensor->role; }
tongs_dtype tongs_tensor_dtype(const tongs_tensor *tensor) { return (tongs_dtype)tensor->dtype; }
unsigned tongs_tensor_flags(const tongs_tensor *tensor) { return tensor->flags; }
tongs_text tongs_tensor_device(const tongs_tensor *tensor) {
    return published(exists(tensor->device) ? text_of(tensor->device) : SPAN("cpu"));
}
size_t tongs_tensor_rank(const tongs_tensor *tensor) { return tensor->rank; }
const uint64_t *tongs_tensor_shape(const tongs_tensor *tensor) { return tensor->shape; }
const uint64_t *tongs_tensor_strides(const tongs_tensor *tensor) { return tensor->strides; }
const tongs_storage *tongs_tensor_storage(const tongs_tensor *tensor) { return tensor->storage; }
uint64_t tongs_tensor_offset(const tongs_tensor *tensor) { return tensor->offset; }
uint64_t tongs_tensor_size(const tongs_tensor *tensor) { return tensor->size; }
