#include "cli/to_safetensors.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/atomic_file.h"
#include "cli/atomic_folder.h"
#include "cli/console.h"
#include "cli/safetensors_report.h"
#include "cli/tensor_pass.h"
#include "export/elements.h"

enum { STEPS_FOR_A_SHARD = 10000, STEPS_TO_OPEN_A_SHARD = 400 };

typedef struct writing {
    conversion *conversion;
    safetensors_plan plan;
    tensor_pass pass;
    _Atomic uint64_t *infinities; /* in each row that is cast */
    bool is_sharded;
    atomic_file file;
    atomic_folder folder; /* has the shards, and then the index */
} writing;

static bool write_at(const writing *w, size_t file, uint64_t offset, const void *data, size_t size,
                     tongs_error *error) {
    if (!w->is_sharded) return atomic_file_write(&w->file, offset, data, size, error);
    return tongs_document_charge(w->plan.selected.document, STEPS_TO_OPEN_A_SHARD, error) == TONGS_OK &&
           atomic_folder_write(&w->folder, file, offset, data, size, error);
}

typedef struct file_start {
    const writing *writing;
    size_t file;
    uint64_t written;
} file_start;

static bool append(void *user, const char *data, size_t size, tongs_error *error) {
    file_start *start = user;
    start->written += size;
    return write_at(start->writing, start->file, start->written - size, data, size, error);
}

static bool write_headers_and_index(const writing *w, tongs_error *error) {
    char buffer[65536];
    for (size_t file = 0; file < w->plan.file_count + w->is_sharded; file++) {
        sink text = sink_new(buffer, sizeof buffer, append, &(file_start){w, file, 0});
        if (file < w->plan.file_count)
            write_safetensors_header(&text, &w->plan, file);
        else
            write_shard_index(&text, &w->plan);
        if (sink_flush(&text)) continue;
        *error = text.error;
        return false;
    }
    return true;
}

static bool take_piece(void *user, size_t row, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    const writing *w = user;
    const tongs_tensor *tensor = selection_tensor(&w->plan.selected, row);
    tongs_dtype dtype = chosen_dtype(w->plan.options.choice, tensor);
    if (dtype != tongs_tensor_dtype(tensor)) w->infinities[row] += count_infinities(dtype, data, size);
    size_t file = safetensors_file_of(&w->plan, row);
    return write_at(w, file, w->plan.files[file].header_size + w->plan.offsets[row] + offset, data, size, error);
}

static bool copy_tensors(writing *w, tongs_error *error) {
    size_t count = w->plan.selected.count;
    uint64_t *totals = calloc(count + 1, sizeof *totals);
    w->infinities = calloc(count + 1, sizeof *w->infinities);
    bool ok = totals != NULL && w->infinities != NULL;
    if (!ok) set_out_of_memory(error);
    const tongs_options *options = &w->conversion->request->options;
    ok = ok && tensor_pass_copy(&w->pass, options, "converting", PIECES_SCATTERED, take_piece, w, error);
    if (ok && w->plan.options.choice.is_cast) {
        for (size_t row = 0; row < count; row++) totals[row] = w->infinities[row];
        ok = warn_of_overflow(w->conversion, totals, error);
    }
    free(totals);
    free((void *)w->infinities);
    return ok;
}

/* This and the next two return NULL, or the path that the error is about. */
static const char *fill_output(writing *w, tongs_error *error) {
    if (!write_headers_and_index(w, error)) return w->conversion->output;
    if (!copy_tensors(w, error) || !check_before_publishing(w->conversion, error)) return w->conversion->input;
    return NULL;
}

static const char *write_one_file(writing *w, tongs_error *error) {
    const conversion *c = w->conversion;
    const char *at_fault = c->output;
    if (atomic_file_open(&w->file, c->output, c->request->force, w->plan.size, error)) at_fault = fill_output(w, error);
    if (at_fault == NULL && !atomic_file_publish(&w->file, error)) at_fault = c->output;
    atomic_file_close(&w->file);
    return at_fault;
}

static const char *write_shards(writing *w, tongs_error *error) {
    const conversion *c = w->conversion;
    size_t count = w->plan.file_count;
    if (tongs_document_charge(c->selected.document, (uint64_t)count * STEPS_FOR_A_SHARD, error) != TONGS_OK)
        return c->input;
    folder_file *files = calloc(count + 1, sizeof *files);
    if (files == NULL) {
        set_out_of_memory(error);
        return c->input;
    }
    for (size_t i = 0; i < count; i++) {
        name_shard(&w->plan, i, files[i].name);
        files[i].size = w->plan.files[i].header_size + w->plan.files[i].data_size;
    }
    files[count] = (folder_file){SHARD_INDEX_NAME, w->plan.index_size};
    w->folder = (atomic_folder){c->output, files, count + 1, c->request->force, .is_of_a_set = is_shard_name};
    const char *at_fault = atomic_folder_open(&w->folder, error) ? fill_output(w, error) : c->output;
    if (at_fault == NULL && !atomic_folder_publish(&w->folder, error)) at_fault = c->output;
    atomic_folder_close(&w->folder);
    free(files);
    return at_fault;
}

static bool look_for_pickles(const writing *w, tongs_error *error) {
    warner to = warner_of(w->conversion);
    workspace space = {w->plan.selected.document, w->conversion->request->options.max_memory / 2, error, 1};
    warn_of_hidden_pickles(&to, &space, &w->plan);
    return workspace_ok(&space);
}

int convert_to_safetensors(conversion *c, sink *out) {
    const request *r = c->request;
    safetensors_options options = {.choice = c->choice,
                                   .skips_unwritable = r->skip_unwritable,
                                   .ties_once = r->tied == TIED_ONCE,
                                   .keeps_values = r->keep_values,
                                   .max_shard_size = r->max_shard_size,
                                   .max_scratch = r->options.max_memory / 4};
    writing w = {.conversion = c, .is_sharded = r->max_shard_size > 0};
    tongs_error error = {0};
    const char *at_fault = c->input;
    if (safetensors_plan_make(&w.plan, c->selected, options, &error) &&
        tensor_pass_plan(&w.pass, &c->selected, c->choice, w.plan.offsets, &error) &&
        tensor_pass_check(&w.pass, &error) && look_for_pickles(&w, &error) &&
        check_before_writing(c, w.plan.count, w.plan.size, &error))
        at_fault = w.is_sharded ? write_shards(&w, &error) : write_one_file(&w, &error);
    tensor_pass_free(&w.pass);
    int code = at_fault != NULL ? refuse_with(at_fault, &error) : report_safetensors(c, &w.plan, out);
    safetensors_plan_free(&w.plan);
    return code;
}
