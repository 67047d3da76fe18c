#include "cli/to_torch.h"

#include <stdlib.h>

#include "cli/atomic_file.h"
#include "cli/choose.h"
#include "cli/console.h"
#include "cli/progress.h"
#include "export/torch/checkpoint.h"
#include "export/views.h"

/* Only the cast copy of a transposed tensor fills this much, and pages that are not reached cost nothing. */
enum { BUFFER_BYTES = 16 << 20, LEAST_BUFFER_BYTES = 256 << 10 };

typedef struct writing {
    conversion *conversion;
    checkpoint_plan plan;
    atomic_file file;
    uint64_t written;
    bool has_failed; /* to write, and not to read */
    progress bar;
    id_map infinities; /* by view_id */
} writing;

static bool append(void *user, const char *data, size_t size, tongs_error *error) {
    writing *w = user;
    w->has_failed = !atomic_file_write(&w->file, w->written, data, size, error);
    w->written += size;
    progress_advance(&w->bar, size);
    return !w->has_failed;
}

static void note_infinities(void *user, const tongs_tensor *tensor, uint64_t count) {
    writing *w = user;
    (void)id_map_set(&w->infinities, &w->plan.workspace, view_id(tensor), count);
}

static bool check_infinities(writing *w, tongs_error *error) {
    const tensor_selection *selected = &w->conversion->selected;
    if (!workspace_ok(&w->plan.workspace)) {
        *error = w->plan.error;
        return false;
    }
    if (w->infinities.count == 0) return true;
    uint64_t *by_row = calloc(selected->count + 1, sizeof *by_row);
    if (by_row == NULL) return set_out_of_memory(error);
    for (size_t row = 0; row < selected->count; row++)
        by_row[row] = id_map_get(&w->infinities, &w->plan.workspace, view_id(selection_tensor(selected, row)));
    bool ok = warn_of_overflow(w->conversion, by_row, error);
    free(by_row);
    return ok;
}

static bool fill_file(writing *w, tongs_error *error) {
    uint64_t affordable = w->conversion->request->options.max_memory / 4 + LEAST_BUFFER_BYTES;
    size_t capacity = affordable < BUFFER_BYTES ? (size_t)affordable : BUFFER_BYTES;
    sink content = sink_new(malloc(capacity), capacity, append, w);
    if (content.buffer == NULL) return set_out_of_memory(error);
    progress_start(&w->bar, "converting");
    w->bar.total = w->plan.size;
    write_checkpoint(&content, &w->plan, note_infinities, w);
    bool ok = sink_flush(&content);
    progress_finish(&w->bar);
    free(content.buffer);
    if (!ok) *error = content.error;
    return ok;
}

/* Returns NULL, or the path that the error is about. The caller closes the file in either case. */
static const char *write_file(writing *w, tongs_error *error) {
    conversion *c = w->conversion;
    if (!atomic_file_open(&w->file, c->output, c->request->force, w->plan.size, error)) return c->output;
    if (!fill_file(w, error)) return w->has_failed ? c->output : c->input;
    if (!check_infinities(w, error) || !check_before_publishing(c, error)) return c->input;
    return atomic_file_publish(&w->file, error) ? NULL : c->output;
}

static int report(const writing *w, sink *out) {
    const conversion *c = w->conversion;
    if (c->request->json) {
        begin_report_json(out, c, w->plan.tensor_count, w->plan.size, &(unlisted_arrays){0});
        put(out, ",\"skipped_tensors\":[],\"left_out\":{\"count\":0,\"names\":[]},\"changes\":");
        put_changes_json(out, &w->plan.changes);
        put_char(out, '}');
    } else {
        for (int kind = CHANGE_NONE + 1; kind < CHANGE_KIND_COUNT; kind++) {
            if (w->plan.changes.counts[kind] == 0) continue;
            char buffer[2 * sizeof *w->plan.changes.paths];
            sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
            put_change(&words, &w->plan.changes, (change_kind)kind);
            say(NULL, "%.*s", (int)words.used, buffer);
        }
        put_what_was_written(out, c, w->plan.tensor_count, w->plan.data_size);
    }
    put_char(out, '\n');
    say_warnings(c);
    return finish_output(out, NULL);
}

int convert_to_torch(conversion *c, sink *out) {
    const request *r = c->request;
    root_layout layout = r->state_dict ? ROOT_STATE_DICT : ROOT_AS_SAVED;
    if (chooses_tensors(r)) layout = ROOT_FLAT;
    writing w = {.conversion = c};
    tongs_error error = {0};
    const char *at_fault = c->input;
    if (checkpoint_plan_make(&w.plan, c->selected, layout, c->choice, r->options.max_memory / 2, &error) &&
        check_before_writing(c, w.plan.tensor_count, w.plan.size, &error)) {
        at_fault = write_file(&w, &error);
        atomic_file_close(&w.file);
    }
    int code = at_fault != NULL ? refuse_with(at_fault, &error) : report(&w, out);
    id_map_clear(&w.infinities, &w.plan.workspace);
    checkpoint_plan_free(&w.plan);
    return code;
}
