/* tongs_write_safetensors and tongs_write_checkpoint. */
#include <stdlib.h>

#include "export/notes.h"
#include "export/output.h"
#include "export/torch/checkpoint.h"

enum {
    /* Only the copy of a transposed tensor fills this much, and pages that are not reached cost nothing. */
    BUFFER_BYTES = 16 << 20,
    LEAST_BUFFER_BYTES = 256 << 10,
    STEPS_FOR_A_SHARD = 10000,
    CHECKPOINT_FLAGS = TONGS_WRITE_STRICT,
    SAFETENSORS_FLAGS = CHECKPOINT_FLAGS | TONGS_WRITE_SKIP_UNWRITABLE | TONGS_WRITE_TIED_ONCE | TONGS_WRITE_KEEP_VALUES
};

/* It refers to itself, so it stays where it was started. */
typedef struct writing {
    tongs_conversion how; /* whole, whatever size the caller's had */
    tensor_selection selected;
    dtype_choice choice;
    sink out; /* whose error is that of the whole call */
    workspace workspace;
    notes notes;
} writing;

static bool refuse_call(writing *w, const char *cause) {
    return set_failure(&w->out.error, TONGS_E_ARGUMENT, "%s", cause);
}

/* A shorter struct gets defaults. A longer one, from a later header, is taken only if it sets nothing new. */
static bool take_conversion(writing *w, const tongs_conversion *given, uint64_t known_flags) {
    if (given == NULL) return true;
    if (given->struct_size < offsetof(tongs_conversion, max_shard_size) || given->struct_size % sizeof(void *) != 0)
        return refuse_call(w, "the conversion lacks its size; start from TONGS_CONVERSION_INIT");
    memcpy(&w->how, given, given->struct_size < sizeof w->how ? given->struct_size : sizeof w->how);
    for (size_t i = sizeof w->how; i < given->struct_size; i++)
        if (((const uint8_t *)given)[i] != 0)
            return refuse_call(w, "an option is set that this version of tongs does not have");
    if ((w->how.flags & ~known_flags) != 0) return refuse_call(w, "a flag is set that this format does not have");
    tongs_dtype dtype = w->how.dtype;
    w->choice = (dtype_choice){.is_cast = dtype != TONGS_UINT8, .target = dtype};
    return !w->choice.is_cast || dtype == TONGS_FLOAT32 || dtype == TONGS_FLOAT16 || dtype == TONGS_BFLOAT16 ||
           refuse_call(w, "tensors can be cast only to float32, float16 or bfloat16");
}

static bool has_distinct_names(writing *w) {
    named_row *sorted = selection_sorted(&w->selected, &w->out.error);
    for (size_t i = 1; sorted != NULL && i < w->selected.count; i++)
        if (compare_texts(sorted[i - 1].name, sorted[i].name) == 0)
            set_failure(&w->out.error, TONGS_E_ARGUMENT, "two tensors would have the name '%s'",
                        printable(sorted[i].name).text);
    free(sorted);
    return sink_ok(&w->out);
}

static bool take_tensors(writing *w) {
    if (w->how.tensors == NULL) return w->how.tensor_count == 0 || refuse_call(w, "the list of tensors is NULL");
    w->selected.count = w->how.tensor_count;
    w->selected.rows = workspace_allocate(&w->workspace, w->selected.count, sizeof *w->selected.rows);
    if (w->selected.rows == NULL) return false;
    for (size_t row = 0, next = 0; row < w->selected.count; row++) {
        const tongs_named_tensor *given = &w->how.tensors[row];
        const tongs_tensor *listed;
        while ((listed = tongs_tensor_at(w->selected.document, next++)) != NULL && listed != given->tensor) continue;
        if (listed == NULL || given->name.data == NULL)
            return refuse_call(w, "each tensor must have a name, and be one of the document's list, in its order");
        w->selected.rows[row] = (selected_tensor){listed, given->name};
    }
    return has_distinct_names(w);
}

static bool start(writing *w, const tongs_document *document, const tongs_conversion *how, const tongs_output *output,
                  uint64_t known_flags) {
    uint64_t memory = tongs_document_memory_left(document), affordable = memory / 4 + LEAST_BUFFER_BYTES;
    size_t capacity = affordable < BUFFER_BYTES ? (size_t)affordable : BUFFER_BYTES;
    *w = (writing){.selected = select_all(document), .out = sink_of_output(malloc(capacity), capacity, output)};
    w->workspace = (workspace){document, memory / 2, &w->out.error, 1};
    w->notes = (notes){&w->how, &w->selected, .workspace = &w->workspace};
    if (w->out.buffer == NULL) set_out_of_memory(&w->out.error);
    return sink_ok(&w->out) && take_conversion(w, how, known_flags) && take_tensors(w) &&
           spare_quantizers(&w->choice, document, &w->out.error);
}

static bool may_write(writing *w, size_t tensor_count, uint64_t size) {
    if (sink_ok(&w->out)) note_doubts(&w->notes, tensor_count);
    return sink_ok(&w->out) && tongs_document_charge_output(w->selected.document, size, &w->out.error) == TONGS_OK;
}

static bool begin_file(writing *w, const char *name, uint64_t size) {
    if (!sink_flush(&w->out)) return false;
    return w->how.on_file == NULL || w->how.on_file(w->how.user, name, size) ||
           set_failure(&w->out.error, TONGS_E_IO, "the output failed");
}

static tongs_status finish(writing *w, tongs_error *error) {
    if (sink_ok(&w->out)) note_overflows(&w->notes);
    if (sink_flush(&w->out)) (void)tongs_document_check_unchanged(w->selected.document, &w->out.error);
    free(w->out.buffer);
    free(w->selected.rows);
    free(w->choice.spared);
    return publish_failure(&w->out.error, error);
}

static void write_shards(writing *w, const safetensors_plan *plan) {
    if (!workspace_spend(&w->workspace, (uint64_t)plan->file_count * STEPS_FOR_A_SHARD)) return;
    for (size_t file = 0; file < plan->file_count; file++) {
        char name[SHARD_NAME_BYTES];
        name_shard(plan, file, name);
        if (!begin_file(w, name, plan->files[file].header_size + plan->files[file].data_size)) return;
        write_safetensors(&w->out, plan, file);
    }
    if (begin_file(w, SHARD_INDEX_NAME, plan->index_size)) write_shard_index(&w->out, plan);
}

static void write_as_safetensors(writing *w) {
    safetensors_options options = {.choice = w->choice,
                                   .skips_unwritable = (w->how.flags & TONGS_WRITE_SKIP_UNWRITABLE) != 0,
                                   .ties_once = (w->how.flags & TONGS_WRITE_TIED_ONCE) != 0,
                                   .keeps_values = (w->how.flags & TONGS_WRITE_KEEP_VALUES) != 0,
                                   .max_shard_size = w->how.max_shard_size,
                                   .max_scratch = w->workspace.memory_left / 2,
                                   .on_infinities = count_overflows,
                                   .user = &w->notes};
    safetensors_plan plan;
    if (safetensors_plan_make(&plan, w->selected, options, &w->out.error)) note_safetensors_plan(&w->notes, &plan);
    if (may_write(w, plan.count, plan.size)) {
        if (options.max_shard_size > 0)
            write_shards(w, &plan);
        else if (begin_file(w, "", plan.size))
            write_safetensors(&w->out, &plan, 0);
    }
    safetensors_plan_free(&plan);
}

tongs_status tongs_write_safetensors(const tongs_document *document, const tongs_conversion *how,
                                     const tongs_output *output, tongs_error *error) {
    writing w;
    if (start(&w, document, how, output, SAFETENSORS_FLAGS) && w.how.max_shard_size > 0 && w.how.on_file == NULL)
        refuse_call(&w, "shards need the callback on_file");
    if (sink_ok(&w.out)) write_as_safetensors(&w);
    return finish(&w, error);
}

static void write_as_checkpoint(writing *w) {
    bool is_state_dict = (tongs_document_flags(w->selected.document) & TONGS_STATE_DICT) != 0;
    root_layout layout = is_state_dict ? ROOT_STATE_DICT : ROOT_AS_SAVED;
    if (w->how.tensors != NULL) layout = ROOT_FLAT;
    checkpoint_plan plan;
    if (checkpoint_plan_make(&plan, w->selected, layout, w->choice, w->workspace.memory_left, &w->out.error))
        note_changes(&w->notes, &plan.changes);
    if (may_write(w, plan.tensor_count, plan.size) && begin_file(w, "", plan.size))
        write_checkpoint(&w->out, &plan, count_overflows, &w->notes);
    checkpoint_plan_free(&plan);
}

tongs_status tongs_write_checkpoint(const tongs_document *document, const tongs_conversion *how,
                                    const tongs_output *output, tongs_error *error) {
    writing w;
    if (start(&w, document, how, output, CHECKPOINT_FLAGS) && w.how.max_shard_size > 0)
        refuse_call(&w, "only safetensors can be written in shards");
    if (sink_ok(&w.out)) write_as_checkpoint(&w);
    return finish(&w, error);
}
