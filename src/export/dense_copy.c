#include "export/dense_copy.h"

#include <stdlib.h>

#include "export/checksum.h"
#include "export/elements.h"
#include "export/number.h"
#include "export/views.h"

enum {
    CACHED_PIECE = 256 << 10, /* small enough to stay in the cache between the read, the CRC and the write */
    WIDEST_CAST = 4
};

static int compare_ids(const void *first, const void *second) {
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/* A name may have gained a suffix such as #2, so only the start of its last step counts. */
static bool last_step_starts(const tongs_tensor *tensor, const char *start) {
    tongs_text name = tongs_tensor_name(tensor);
    size_t at = name.size;
    while (at > 0 && name.data[at - 1] != '.') at--;
    return name.size - at >= strlen(start) && memcmp(name.data + at, start, strlen(start)) == 0;
}

/* The list has a quantized tensor, then its scales, and then its zero points. */
static bool is_part_of_quantizer(const tongs_document *document, size_t index) {
    static const char *const parts[] = {"scale", "zero_point"};
    for (size_t i = 0; i < 2 && i < index; i++) {
        tongs_dtype dtype = tongs_tensor_dtype(tongs_tensor_at(document, index - 1 - i));
        if (unquantized(dtype) != dtype) return last_step_starts(tongs_tensor_at(document, index), parts[i]);
    }
    return false;
}

bool spare_quantizers(dtype_choice *choice, const tongs_document *document, tongs_error *error) {
    size_t count = choice->is_cast ? tongs_tensor_count(document) : 0;
    choice->spared = calloc(count + 1, sizeof *choice->spared);
    if (choice->spared == NULL) return set_out_of_memory(error);
    for (size_t i = 0; i < count; i++)
        if (is_part_of_quantizer(document, i))
            choice->spared[choice->spared_count++] = view_id(tongs_tensor_at(document, i));
    qsort(choice->spared, choice->spared_count, sizeof *choice->spared, compare_ids);
    return true;
}

static bool is_spared(dtype_choice choice, const tongs_tensor *tensor) {
    if (choice.spared_count == 0) return false;
    uint64_t id = view_id(tensor);
    return bsearch(&id, choice.spared, choice.spared_count, sizeof id, compare_ids) != NULL;
}

tongs_dtype chosen_dtype(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype own = tongs_tensor_dtype(tensor);
    if (choice.keeps_float64 && own == TONGS_FLOAT64) return own;
    return choice.is_cast && tongs_dtype_is_castable(own) && !is_spared(choice, tensor) ? choice.target : own;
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
