/* A document as a zip that torch.load(weights_only=True) reads, and that a scan calls safe. The same document gives
 * the same bytes. */
#ifndef TONGS_EXPORT_TORCH_CHECKPOINT_H
#define TONGS_EXPORT_TORCH_CHECKPOINT_H

#include "export/torch/rewrite.h"
#include "export/torch/zip_stream.h"

/* It refers to itself, so it stays where it was made. */
typedef struct checkpoint_plan {
    uint64_t size;       /* of the whole file */
    uint64_t data_size;  /* of its storages */
    size_t tensor_count; /* the selected ones, less those that hide a pickle */
    change_list changes; /* from the document */

    /* The rest is the writer's own. */
    tensor_selection selected;
    root_layout layout;
    tongs_error error;
    workspace workspace;
    forms forms;
    tensor_writer tensors;
    size_t lead, tail; /* opcodes that do nothing, before and after the value */
    zip_entry *entries;
    size_t entry_count;
    const storage_record **order; /* in which the storages are written */
} checkpoint_plan;

/* Works out the whole file, reading no weights, and charges the document for the work of the pickle. `layout` is not
 * ROOT_WRAPPED. The plan holds `max_memory` at most. Free it whether or not this succeeds. */
bool checkpoint_plan_make(checkpoint_plan *plan, tensor_selection selected, root_layout layout, dtype_choice choice,
                          uint64_t max_memory, tongs_error *error);
void checkpoint_plan_free(checkpoint_plan *plan);

/* Told of each cast tensor whose copy holds infinities. */
typedef void infinity_listener(void *user, const tongs_tensor *tensor, uint64_t count);

/* Writes the file to an empty sink from front to back, and checks the CRCs of what it reads. The caller flushes the
 * sink. `listener` may be NULL. */
void write_checkpoint(sink *out, checkpoint_plan *plan, infinity_listener *listener, void *user);

#endif
