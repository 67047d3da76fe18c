/* Pickles that travel as bytes, or as a tensor of bytes. Some programs unpickle whatever a state dict has under a key
 * that ends in `_extra_state`, so a scan judges those bytes, and a writer must know what it would carry along. */
#ifndef TONGS_EXPORT_HIDDEN_PICKLE_H
#define TONGS_EXPORT_HIDDEN_PICKLE_H

#include "export/selection.h"
#include "export/workspace.h"

/* Whether a scan looks for a pickle under a key of this name, or in a tensor that is listed under it. */
bool is_hiding_place(tongs_text name);
/* The same, by the name that a tensor had or the one that it gets. */
bool is_hiding_row(const tensor_selection *selected, size_t row);

/* The verdict of a file that has the bytes in such a place, under no policy. The work is charged to the workspace,
 * and after a failure the verdict is TONGS_INVALID. */
tongs_verdict judge_hidden_bytes(workspace *w, const tongs_value *bytes);
tongs_verdict judge_hidden_tensor(workspace *w, const tongs_tensor *tensor);

#endif
