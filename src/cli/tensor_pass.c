#include "cli/tensor_pass.h"

#include <stdlib.h>

#include "cli/blocks.h"
#include "cli/read_job.h"
#include "export/number.h"
#include "export/views.h"

/* The larger a piece of a transposed tensor, the longer its reads and writes. Two must fit in 64 MiB with the rest. */
enum { STRIDED_PIECE = 27 << 20 };
enum { STEPS_PER_SCATTERED_WRITE = 300 };

static int compare(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int compare_entries(const void *first, const void *second) {
    const pass_entry *a = first, *b = second;
    int order = compare(a->order, b->order);
    if (order == 0) order = compare(tongs_storage_number(root_of(a->tensor)), tongs_storage_number(root_of(b->tensor)));
    if (order == 0) order = compare(offset_in_root(a->tensor), offset_in_root(b->tensor));
    return order != 0 ? order : compare(a->index, b->index);
}

static bool starts_root(const tensor_pass *pass, size_t i) {
    return i == 0 || root_of(pass->entries[i].tensor) != root_of(pass->entries[i - 1].tensor);
}

bool tensor_pass_plan(tensor_pass *pass, const tensor_selection *selected, dtype_choice choice, const uint64_t *offsets,
                      tongs_error *error) {
    size_t count = selected->count;
    *pass = (tensor_pass){.document = selected->document,
                          .entries = calloc(count + 1, sizeof(pass_entry)),
                          .runs = calloc(count + 1, sizeof(size_t)),
                          .choice = choice};
    if (pass->entries == NULL || pass->runs == NULL) return set_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        const tongs_tensor *tensor = selection_tensor(selected, i);
        if (tongs_tensor_storage(tensor) != NULL && (offsets == NULL || offsets[i] != SAFETENSORS_LEFT_OUT))
            pass->entries[pass->count++] = (pass_entry){tongs_storage_order(root_of(tensor)), tensor, i, 0};
    }
    qsort(pass->entries, pass->count, sizeof *pass->entries, compare_entries);
    for (size_t i = 0; i < pass->count; i++) {
        if (!starts_root(pass, i)) continue;
        pass->runs[pass->root_count++] = i;
        pass->root_bytes = saturating_sum(pass->root_bytes, tongs_storage_size(root_of(pass->entries[i].tensor)));
    }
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

typedef struct copying {
    const tensor_pass *pass;
    size_t strided_piece;
    piece_order order;
    tensor_taker *take;
    void *user;
} copying;

/* Returns false for a tensor that is copied in ranges. */
static bool plan_blocks(const copying *c, const tongs_tensor *tensor, block_plan *blocks) {
    return c->order == PIECES_SCATTERED && chosen_size(c->pass->choice, tensor) > c->strided_piece &&
           !is_contiguous(tensor) &&
           block_plan_make(blocks, tensor, tongs_dtype_size(chosen_dtype(c->pass->choice, tensor)), c->strided_piece);
}

/* Here and below, a large buffer is asked for at its full size: malloc would keep the pages of one that is outgrown. */
static bool copy_block(reader *r, const copying *c, const pass_entry *entry, const block_plan *blocks, uint64_t number,
                       tongs_error *error) {
    block b;
    block_at(blocks, number, &b);
    if (tongs_document_charge(c->pass->document, (uint64_t)(b.size / b.run) * STEPS_PER_SCATTERED_WRITE, error) !=
        TONGS_OK)
        return false;
    char *buffer = reader_buffer(r, c->strided_piece, error);
    if (buffer == NULL || tongs_tensor_read_block(entry->tensor, chosen_dtype(c->pass->choice, entry->tensor), b.start,
                                                  b.count, buffer, b.size, error) != TONGS_OK)
        return false;
    for (size_t at = 0; at < b.size; at += b.run)
        if (!c->take(c->user, entry->index, block_place(blocks, &b, at), buffer + at, b.run, error)) return false;
    return reader_advance(r, b.size, error);
}

static bool copy_ranges(reader *r, const copying *c, const pass_entry *entry, tongs_error *error) {
    tongs_dtype dtype = chosen_dtype(c->pass->choice, entry->tensor);
    uint64_t size = chosen_size(c->pass->choice, entry->tensor);
    size_t piece = is_contiguous(entry->tensor) ? CACHED_PIECE : c->strided_piece;
    for (uint64_t at = 0; at < size; at += piece) {
        size_t part = size - at < piece ? (size_t)(size - at) : piece;
        void *buffer = reader_buffer(r, size > CACHED_PIECE ? piece : part, error);
        if (buffer == NULL || tongs_tensor_read_as(entry->tensor, dtype, at, buffer, part, 0, error) != TONGS_OK ||
            !c->take(c->user, entry->index, at, buffer, part, error) || !reader_advance(r, part, error))
            return false;
    }
    return true;
}

/* Copies all but the blocks that are steps of their own. */
static bool copy_tensor(reader *r, const copying *c, const pass_entry *entry, tongs_error *error) {
    block_plan blocks;
    if (!plan_blocks(c, entry->tensor, &blocks)) return copy_ranges(r, c, entry, error);
    for (uint64_t i = 0; blocks.is_serial && i < blocks.count; i++)
        if (!copy_block(r, c, entry, &blocks, i, error)) return false;
    return true;
}

static bool copy_root(reader *r, const copying *c, size_t first, tongs_error *error) {
    for (size_t i = first; i == first || (i < c->pass->count && !starts_root(c->pass, i)); i++)
        if (!copy_tensor(r, c, &c->pass->entries[i], error)) return false;
    return tongs_storage_verify(root_of(c->pass->entries[first].tensor), error) == TONGS_OK;
}

/* Each root is a step, and after it each block that either thread may take, so that the CRC is checked meanwhile.
 * Returns the number of steps. */
static uint64_t number_steps(const copying *c, pass_entry *entries) {
    uint64_t steps = 0;
    block_plan blocks;
    for (size_t i = 0; i < c->pass->count; i++) {
        entries[i].first_step = steps;
        steps = saturating_sum(steps, starts_root(c->pass, i));
        if (plan_blocks(c, entries[i].tensor, &blocks) && !blocks.is_serial)
            steps = saturating_sum(steps, blocks.count);
    }
    return steps;
}

/* The last entry whose steps do not start after `step`. */
static size_t entry_of_step(const tensor_pass *pass, size_t step) {
    size_t low = 0;
    for (size_t high = pass->count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (pass->entries[middle].first_step <= step)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static bool take_step(reader *r, void *user, size_t step, tongs_error *error) {
    const copying *c = user;
    size_t i = entry_of_step(c->pass, step);
    const pass_entry *entry = &c->pass->entries[i];
    uint64_t first_block = entry->first_step + starts_root(c->pass, i);
    if (step < first_block) return copy_root(r, c, i, error);
    block_plan blocks;
    return plan_blocks(c, entry->tensor, &blocks) && copy_block(r, c, entry, &blocks, step - first_block, error);
}

bool tensor_pass_copy(tensor_pass *pass, const tongs_options *options, const char *label, piece_order order,
                      tensor_taker *take, void *user, tongs_error *error) {
    uint64_t affordable = (options->max_memory / 4 / CACHED_PIECE + 1) * CACHED_PIECE;
    copying c = {pass, affordable < STRIDED_PIECE ? (size_t)affordable : STRIDED_PIECE, order, take, user};
    uint64_t steps = number_steps(&c, pass->entries);
    if (steps > SIZE_MAX / 2) return set_failure(error, TONGS_E_LIMIT, "the tensors are too large for this system");
    read_job job = {.label = label,
                    .bytes = dense_bytes(pass),
                    .steps = (size_t)steps,
                    .sample = pass->root_count > 0 ? tensor_pass_root(pass, 0) : NULL,
                    .step = take_step,
                    .user = &c};
    return read_job_run(&job, error);
}

typedef struct gathering {
    const tensor_selection *selected;
    statistics *rows;
} gathering;

static bool add_to_statistics(void *user, size_t row, uint64_t offset, const void *data, size_t size,
                              tongs_error *error) {
    const gathering *g = user;
    (void)offset;
    uint64_t cost = statistics_add(&g->rows[row], selection_tensor(g->selected, row), data, size);
    return tongs_document_charge(g->selected->document, cost, error) == TONGS_OK;
}

statistics *gather_statistics(const tensor_selection *selected, const tongs_options *options, tongs_error *error) {
    gathering g = {selected, calloc(selected->count + 1, sizeof *g.rows)};
    tensor_pass pass = {0};
    bool ok = (g.rows != NULL || set_out_of_memory(error)) &&
              tensor_pass_plan(&pass, selected, working_choice, NULL, error) && tensor_pass_check(&pass, error) &&
              tensor_pass_copy(&pass, options, "reading", PIECES_IN_ORDER, add_to_statistics, &g, error);
    tensor_pass_free(&pass);
    if (ok) return g.rows;
    free(g.rows);
    return NULL;
}
