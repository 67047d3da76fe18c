/* Any range or block of a tensor's dense copy, in its own dtype or cast to another. */
#include <inttypes.h>

#include "tensor/cast.h"
#include "tensor/dtype.h"
#include "tensor/gather.h"
#include "tensor/units.h"

typedef struct dense {
    view view;
    grid grid;
    uint64_t stride[MOST_AXES]; /* in bytes */
    size_t nearest;             /* the dimension of the smallest stride but 0; the last if there is none */
} dense;

/* Merges the dimensions that act as one, so that a contiguous tensor has at most one. */
static void take_shape(dense *d, const tongs_tensor *t) {
    grid *g = &d->grid;
    g->rank = 0;
    for (size_t i = 0; i < t->rank; i++) {
        if (t->shape[i] == 1) continue;
        uint64_t stride = t->strides[i] * d->view.unit;
        if (g->rank == 0 || d->stride[g->rank - 1] != stride * t->shape[i]) g->length[g->rank++] = 1;
        g->length[g->rank - 1] *= t->shape[i];
        d->stride[g->rank - 1] = stride;
    }
    grid_finish(g);
    d->nearest = g->rank > 0 ? g->rank - 1 : 0;
    for (size_t i = d->nearest; i-- > 0;)
        if (d->stride[i] != 0 && (d->stride[i] < d->stride[d->nearest] || d->stride[d->nearest] == 0)) d->nearest = i;
}

/* Copies the elements from `first` up to `end`. If `rows` is more than 1, they lie within one index of the nearest
 * dimension, and the same elements of the following indices are copied with them. */
static bool copy_blocks(const dense *d, uint64_t first, uint64_t end, uint64_t rows, uint8_t *into,
                        tongs_error *error) {
    while (first < end) {
        grid_block block;
        uint64_t count = grid_block_at(&d->grid, first, end, &block);
        uint64_t offset = 0;
        box b;
        b.rank = d->grid.rank;
        for (size_t i = 0; i < b.rank; i++) {
            uint64_t length = block.length[i] * (i == d->nearest ? rows : 1);
            b.axes[i] = (axis){length, d->stride[i], d->grid.step[i] * d->view.unit};
            offset += block.corner[i] * d->stride[i];
        }
        if (!gather(&d->view, offset, &b, into, error)) return false;
        first += count;
        into += count * d->view.unit;
    }
    return true;
}

/* Copies a run that lies within one sweep of the nearest dimension, whose indices we call rows. In a transposed
 * tensor a ragged first or last row would take a read for each element, as many reads as all the whole rows take.
 * So the run is cut between columns instead, into up to three bands that each take their share of the ragged rows. */
static bool copy_bands(const dense *d, uint64_t first, uint64_t end, uint8_t *into, tongs_error *error) {
    uint64_t width = d->grid.step[d->nearest];
    uint64_t head = first % width;
    uint64_t tail = end % width;
    uint64_t cuts[] = {0, smaller(head, tail), larger(head, tail), width};
    for (size_t i = 0; i + 1 < COUNT_OF(cuts); i++) {
        uint64_t top = first / width + (cuts[i] < head);
        uint64_t bottom = end / width + (cuts[i] < tail);
        if (top >= bottom) continue;
        uint64_t start = top * width + cuts[i];
        uint8_t *place = into + (start - first) * d->view.unit;
        if (!copy_blocks(d, start, top * width + cuts[i + 1], bottom - top, place, error)) return false;
    }
    return true;
}

static bool read_elements(const void *context, uint64_t first, size_t count, uint8_t *into, tongs_error *error) {
    const dense *d = context;
    uint64_t end = first + count;
    if (d->nearest + 1 >= d->grid.rank) return copy_blocks(d, first, end, 1, into, error);
    uint64_t sweep = d->grid.step[d->nearest] * d->grid.length[d->nearest];
    uint64_t whole_first = smaller(end, first + (sweep - first % sweep) % sweep);
    uint64_t whole_end = larger(whole_first, end - end % sweep);
    return copy_bands(d, first, whole_first, into, error) &&
           copy_blocks(d, whole_first, whole_end, 1, into + (whole_first - first) * d->view.unit, error) &&
           copy_bands(d, whole_end, end, into + (whole_end - first) * d->view.unit, error);
}

static bool copy_range(dense *d, const tongs_tensor *t, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (size == 0) return true;
    if (tensor_is_verbatim(t) && d->view.dtype == t->dtype)
        return root_read(&d->view.reader, d->view.start + offset, into, size, error);
    take_shape(d, t);
    return units_read(read_elements, d, d->view.unit, offset, into, size, error);
}

static bool check_cast(const tongs_tensor *t, tongs_dtype target, tongs_error *error) {
    return target == t->dtype || cast_is_offered(t->dtype, target) ||
           FAIL(error, TONGS_E_ARGUMENT, 0, "a %s tensor cannot be cast to %s", tongs_dtype_name(t->dtype),
                tongs_dtype_name(target) != NULL ? tongs_dtype_name(target) : "a number that is no dtype");
}

/* Ends a read that gave the caller `size` bytes. They count in the tensor's own dtype, as its dense size does. */
static void finish_read(view *v, size_t size) {
    budget_give_out(root_budget(v->reader.root), (size + v->unit - 1) / v->unit * tongs_dtype_size(v->stored_dtype));
    view_close(v);
}

static bool read_tensor(const tongs_tensor *t, tongs_dtype target, uint64_t offset, void *into, size_t size,
                        unsigned flags, tongs_error *error) {
    dense d;
    if (!check_read_flags(flags, error) || !check_cast(t, target, error)) return false;
    uint64_t total = saturating_multiply(t->size / tongs_dtype_size(t->dtype), tongs_dtype_size(target));
    if (!check_read_range("tensor", offset, into, size, total, error)) return false;
    bool checked = read_is_checked(size, total, flags);
    if (size == 0 && !checked) return view_is_readable(t, error);
    if (!view_open(t, target, &d.view, error)) return false;
    bool done = copy_range(&d, t, offset, into, size, error) && (!checked || root_verify(&d.view.reader, error));
    finish_read(&d.view, done ? size : 0);
    return done;
}

tongs_status tongs_tensor_read_as(const tongs_tensor *tensor, tongs_dtype dtype, uint64_t offset, void *into,
                                  size_t size, unsigned flags, tongs_error *error) {
    tongs_error failure;
    return error_publish(read_tensor(tensor, dtype, offset, into, size, flags, &failure), &failure, error);
}

tongs_status tongs_tensor_read(const tongs_tensor *tensor, uint64_t offset, void *into, size_t size, unsigned flags,
                               tongs_error *error) {
    return tongs_tensor_read_as(tensor, tongs_tensor_dtype(tensor), offset, into, size, flags, error);
}

/* ---- Blocks ---- */

static bool check_block(const tongs_tensor *t, tongs_dtype target, const uint64_t *start, const uint64_t *count,
                        size_t size, tongs_error *error) {
    if (dtype_packing(t->dtype) > 1)
        return FAIL(error, TONGS_E_ARGUMENT, 0, "a %s tensor cannot be read in blocks", tongs_dtype_name(t->dtype));
    if (t->rank > 0 && (start == NULL || count == NULL))
        return FAIL(error, TONGS_E_ARGUMENT, 0, "the block's start or count is NULL");
    uint64_t total = tongs_dtype_size(target);
    for (uint32_t i = 0; i < t->rank; i++) {
        if (!range_fits(start[i], count[i], t->shape[i]))
            return FAIL(error, TONGS_E_ARGUMENT, 0,
                        "%" PRIu64 " indices from %" PRIu64 " lie outside dimension %" PRIu32 ", of length %" PRIu64,
                        count[i], start[i], i, t->shape[i]);
        total = saturating_multiply(total, count[i]);
    }
    return (total == size && total <= INT64_MAX) ||
           FAIL(error, TONGS_E_ARGUMENT, 0, "the block has %" PRIu64 " bytes, not %" PRIu64, total, (uint64_t)size);
}

static bool copy_block(const view *v, const tongs_tensor *t, const uint64_t *start, const uint64_t *count,
                       uint8_t *into, tongs_error *error) {
    box b;
    b.rank = 0;
    uint64_t offset = 0;
    uint64_t step = v->unit;
    for (size_t i = t->rank; i-- > 0; step *= count[i]) {
        offset += start[i] * t->strides[i] * v->unit;
        if (count[i] > 1) b.axes[b.rank++] = (axis){count[i], t->strides[i] * v->unit, step};
    }
    return gather(v, offset, &b, into, error);
}

static bool read_block(const tongs_tensor *t, tongs_dtype target, const uint64_t *start, const uint64_t *count,
                       void *into, size_t size, tongs_error *error) {
    view v;
    if (!check_cast(t, target, error) || !check_block(t, target, start, count, size, error) ||
        !check_read_range("block", 0, into, size, size, error))
        return false;
    if (size == 0) return view_is_readable(t, error);
    if (!view_open(t, target, &v, error)) return false;
    bool done = copy_block(&v, t, start, count, into, error);
    finish_read(&v, done ? size : 0);
    return done;
}

tongs_status tongs_tensor_read_block(const tongs_tensor *tensor, tongs_dtype dtype, const uint64_t *start,
                                     const uint64_t *count, void *into, size_t size, tongs_error *error) {
    tongs_error failure;
    return error_publish(read_block(tensor, dtype, start, count, into, size, &failure), &failure, error);
}
