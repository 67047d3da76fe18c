/* What tongs_write_safetensors and tongs_write_checkpoint tell their caller beside the bytes. */
#ifndef TONGS_EXPORT_NOTES_H
#define TONGS_EXPORT_NOTES_H

#include "export/safetensors.h"
#include "export/torch/changes.h"
#include "export/warnings.h"

/* After a warning under TONGS_WRITE_STRICT, as after any failure, the workspace is no longer ok. */
typedef struct notes {
    const tongs_conversion *how;
    const tensor_selection *selected;
    workspace *workspace;
    overflows overflows; /* so far */
} notes;

/* The warnings that hold for both formats. */
void note_doubts(notes *n, size_t tensors_to_write);
/* The tensor's cast copy holds this many infinities. `user` is the notes. */
void count_overflows(void *user, const tongs_tensor *tensor, uint64_t infinities);
void note_overflows(notes *n);

void note_changes(const notes *n, const change_list *changes);
void note_safetensors_plan(notes *n, const safetensors_plan *plan);

#endif
