#include "export/dense_copy.h"

#include "export/checksum.h"
#include "export/elements.h"
#include "export/number.h"
#include "export/views.h"

enum {
    CACHED_PIECE = 256 << 10, /* small enough to stay in the cache between the read, the CRC and the write */
    WIDEST_CAST = 4
};

tongs_dtype chosen_dtype(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype own = tongs_tensor_dtype(tensor);
    if (choice.keeps_float64 && own == TONGS_FLOAT64) return own;
    return choice.is_cast && tongs_dtype_is_castable(own) ? choice.target : own;
}

uint64_t chosen_size(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype dtype = chosen_dtype(choice, tensor);
    if (dtype == tongs_tensor_dtype(tensor)) return tongs_tensor_size(tensor);
    return saturating_product(element_count(tensor), tongs_dtype_size(dtype));
}

/* Makes room at the end of the buffer for the next piece, and returns its size; 0 if none is left or the sink failed.
 */
static size_t next_piece(sink *out, uint64_t left, size_t piece) {
    if (piece > out->capacity) piece = out->capacity / WIDEST_CAST * WIDEST_CAST;
    if (piece > left) piece = (size_t)left;
    if (piece > out->capacity - out->used || out->used >= CACHED_PIECE) (void)sink_flush(out);
    return sink_ok(out) ? piece : 0;
}

static void take_piece(sink *out, size_t size, copy_totals *totals) {
    totals->checksum = checksum_add(totals->checksum, out->buffer + out->used, size);
    out->used += size;
}

copy_totals put_dense_copy(sink *out, dtype_choice choice, const tongs_tensor *tensor) {
    copy_totals totals = {0};
    tongs_dtype dtype = chosen_dtype(choice, tensor);
    uint64_t size = chosen_size(choice, tensor), at = 0;
    for (size_t part; (part = next_piece(out, size - at, is_contiguous(tensor) ? CACHED_PIECE : SIZE_MAX)) > 0;
         at += part) {
        char *piece = out->buffer + out->used;
        if (tongs_tensor_read_as(tensor, dtype, at, piece, part, 0, &out->error) != TONGS_OK) break;
        if (dtype != tongs_tensor_dtype(tensor)) totals.infinities += count_infinities(dtype, piece, part);
        take_piece(out, part, &totals);
    }
    if (sink_ok(out)) (void)tongs_storage_verify(root_of(tensor), &out->error);
    return totals;
}

copy_totals put_storage(sink *out, const tongs_storage *storage) {
    copy_totals totals = {0};
    uint64_t size = tongs_storage_size(storage), at = 0;
    for (size_t part; (part = next_piece(out, size - at, CACHED_PIECE)) > 0; at += part) {
        if (tongs_storage_read(storage, at, out->buffer + out->used, part, 0, &out->error) != TONGS_OK) break;
        take_piece(out, part, &totals);
    }
    if (sink_ok(out)) (void)tongs_storage_verify(storage, &out->error);
    return totals;
}
