/* Any range of a tensor's dense copy, in its own dtype or cast to another. */
#include "tensor/cast.h"
#include "tensor/dtype.h"
#include "tensor/gather.h"
#include "tensor/units.h"

enum {
    CAST_SCRATCH_VERBATIM = 256 << 10, /* stays in the cache between the read and the cast */
    CAST_SCRATCH_STRIDED = 8 << 20     /* the more rows are gathered at once, the longer the reads */
};

typedef struct dense {
    view view;
    grid grid;
    uint64_t stride[MOST_AXES]; /* in bytes */
    size_t nearest;             /* the dimension of the smallest stride but 0; the last if there is none */
    tongs_dtype target;
    uint64_t cast_scratch;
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
        if (top >= bottom || cuts[i] == cuts[i + 1]) continue;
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

static bool read_cast_elements(const void *context, uint64_t first, size_t count, uint8_t *into, tongs_error *error) {
    const dense *d = context;
    budget *b = d->view.reader.root->budget;
    size_t most = (size_t)smaller(count, scratch_allowance(b, d->cast_scratch) / d->view.unit);
    uint8_t *scratch = budget_alloc(b, most * d->view.unit, error);
    if (scratch == NULL) return root_blame(d->view.reader.root, error);
    size_t done = 0;
    while (done < count) {
        size_t part = (size_t)smaller(most, count - done);
        if (!read_elements(d, first + done, part, scratch, error)) break;
        cast_floats(d->view.dtype, scratch, d->target, into + done * tongs_dtype_size(d->target), part);
        done += part;
    }
    budget_free(b, scratch, most * d->view.unit);
    return done == count;
}

static bool copy_range(dense *d, const tongs_tensor *t, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (size == 0) return true;
    bool verbatim = tensor_is_verbatim(t);
    bool cast = d->target != d->view.dtype;
    if (verbatim && !cast) return root_read(&d->view.reader, d->view.start + offset, into, size, error);
    take_shape(d, t);
    d->cast_scratch = verbatim ? CAST_SCRATCH_VERBATIM : CAST_SCRATCH_STRIDED;
    return units_read(cast ? read_cast_elements : read_elements, d, tongs_dtype_size(d->target), offset, into, size,
                      error);
}

static bool size_when_cast(const tongs_tensor *t, tongs_dtype target, uint64_t *size, tongs_error *error) {
    *size = t->size;
    if (target == t->dtype) return true;
    if (!cast_is_offered(t->dtype, target))
        return FAIL(error, TONGS_E_ARGUMENT, 0, "a %s tensor cannot be cast to %s", tongs_dtype_name(t->dtype),
                    tongs_dtype_name(target) != NULL ? tongs_dtype_name(target) : "a number that is no dtype");
    *size = saturating_multiply(t->size / tongs_dtype_size(t->dtype), tongs_dtype_size(target));
    return true;
}

static bool read_tensor(const tongs_tensor *t, tongs_dtype target, uint64_t offset, void *into, size_t size,
                        unsigned flags, tongs_error *error) {
    dense d;
    uint64_t total = 0;
    if (!size_when_cast(t, target, &total, error) || !check_read_range("tensor", offset, into, size, total, error))
        return false;
    bool checked = read_is_checked(size, total, flags);
    if (size == 0 && !checked) return view_is_readable(t, error);
    if (!view_open(t, &d.view, error)) return false;
    d.target = target;
    bool done = copy_range(&d, t, offset, into, size, error) && (!checked || root_verify(&d.view.reader, error));
    view_close(&d.view);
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
