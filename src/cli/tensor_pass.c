#include "cli/tensor_pass.h"

#include <stdlib.h>

#include "cli/reading.h"
#include "export/listing.h"
#include "export/number.h"

/* Each piece of a transposed tensor sweeps its whole storage, so few and large pieces cost least. */
enum { STRIDED_PIECE = 20 << 20 };

static const tongs_storage *root_of(const tongs_tensor *tensor) {
    return tongs_storage_root(tongs_tensor_storage(tensor));
}

static int compare(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int compare_entries(const void *first, const void *second) {
    const pass_entry *a = first, *b = second;
    int order = compare(a->order, b->order);
    if (order == 0) order = compare(tongs_storage_number(root_of(a->tensor)), tongs_storage_number(root_of(b->tensor)));
    if (order == 0) order = compare(offset_in_root(a->tensor), offset_in_root(b->tensor));
    return order != 0 ? order : compare(a->index, b->index);
}

bool tensor_pass_plan(tensor_pass *pass, const tongs_document *document, dtype_choice choice, const uint64_t *offsets,
                      tongs_error *error) {
    size_t count = tongs_tensor_count(document);
    *pass = (tensor_pass){
        .entries = calloc(count + 1, sizeof(pass_entry)), .runs = calloc(count + 1, sizeof(size_t)), .choice = choice};
    if (pass->entries == NULL || pass->runs == NULL) return set_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        const tongs_tensor *tensor = tongs_tensor_at(document, i);
        if (tongs_tensor_storage(tensor) != NULL && (offsets == NULL || offsets[i] != SAFETENSORS_LEFT_OUT))
            pass->entries[pass->count++] = (pass_entry){tongs_storage_order(root_of(tensor)), tensor, i};
    }
    qsort(pass->entries, pass->count, sizeof *pass->entries, compare_entries);
    for (size_t i = 0; i < pass->count; i++) {
        const tongs_storage *root = root_of(pass->entries[i].tensor);
        if (i > 0 && root == root_of(pass->entries[i - 1].tensor)) continue;
        pass->runs[pass->root_count++] = i;
        pass->root_bytes = saturating_sum(pass->root_bytes, tongs_storage_size(root));
    }
    pass->runs[pass->root_count] = pass->count;
    return true;
}

void tensor_pass_free(tensor_pass *pass) {
    free(pass->entries);
    free(pass->runs);
}

const tongs_storage *tensor_pass_root(const tensor_pass *pass, size_t root) {
    return root_of(pass->entries[pass->runs[root]].tensor);
}

static uint64_t dense_bytes(const tensor_pass *pass) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < pass->count; i++)
        bytes = saturating_sum(bytes, chosen_size(pass->choice, pass->entries[i].tensor));
    return bytes;
}

bool tensor_pass_check(const tensor_pass *pass, tongs_error *error) {
    char nothing = 0;
    for (size_t i = 0; i < pass->count; i++) {
        const tongs_tensor *tensor = pass->entries[i].tensor;
        if (tongs_tensor_read_as(tensor, chosen_dtype(pass->choice, tensor), 0, &nothing, 0, TONGS_READ_UNCHECKED,
                                 error) != TONGS_OK)
            return false;
    }
    return true;
}

static bool is_contiguous(const tongs_tensor *tensor) {
    const uint64_t *shape = tongs_tensor_shape(tensor), *strides = tongs_tensor_strides(tensor);
    uint64_t expected = 1;
    for (size_t i = tongs_tensor_rank(tensor); i-- > 0;) {
        if (shape[i] != 1 && strides[i] != expected) return false;
        expected = saturating_product(expected, shape[i]);
    }
    return true;
}

typedef struct copying {
    const tensor_pass *pass;
    size_t strided_piece;
    tensor_taker *take;
    void *user;
} copying;

static bool copy_tensor(reader *r, const copying *c, const pass_entry *entry, tongs_error *error) {
    tongs_dtype dtype = chosen_dtype(c->pass->choice, entry->tensor);
    uint64_t size = chosen_size(c->pass->choice, entry->tensor);
    size_t piece = is_contiguous(entry->tensor) ? CACHED_PIECE : c->strided_piece;
    for (uint64_t at = 0; at < size; at += piece) {
        size_t part = size - at < piece ? (size_t)(size - at) : piece;
        void *buffer = reader_buffer(r, part, error);
        if (buffer == NULL || tongs_tensor_read_as(entry->tensor, dtype, at, buffer, part, 0, error) != TONGS_OK ||
            !c->take(c->user, entry->index, at, buffer, part, error) || !reader_advance(r, part, error))
            return false;
    }
    return true;
}

static bool copy_root(reader *r, void *user, size_t root, tongs_error *error) {
    const copying *c = user;
    for (size_t i = c->pass->runs[root]; i < c->pass->runs[root + 1]; i++)
        if (!copy_tensor(r, c, &c->pass->entries[i], error)) return false;
    return tongs_storage_verify(tensor_pass_root(c->pass, root), error) == TONGS_OK;
}

bool tensor_pass_copy(const tensor_pass *pass, const tongs_options *options, const char *label, tensor_taker *take,
                      void *user, tongs_error *error) {
    uint64_t affordable = (options->max_memory / 4 / CACHED_PIECE + 1) * CACHED_PIECE;
    copying c = {pass, affordable < STRIDED_PIECE ? (size_t)affordable : STRIDED_PIECE, take, user};
    reading plan = {.label = label,
                    .bytes = dense_bytes(pass),
                    .steps = pass->root_count,
                    .sample = pass->root_count > 0 ? tensor_pass_root(pass, 0) : NULL,
                    .step = copy_root,
                    .user = &c};
    return reading_run(&plan, error);
}
