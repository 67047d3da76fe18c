/* Finds the tensors that are one rank's part of a DTensor. */
#ifndef TONGS_EXPORT_RANK_PARTS_H
#define TONGS_EXPORT_RANK_PARTS_H

#include "export/selection.h"
#include "export/workspace.h"

/* Returns how many rows are such a part, and sets `*first` to the first of them. A DTensor that is replicated is whole,
 * but in a document that was opened as a state dict, nothing shows that. */
size_t count_rank_parts(const tensor_selection *selected, workspace *w, size_t *first);

#endif
