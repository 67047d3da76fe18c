/* --include, --exclude and --rename. */
#ifndef TONGS_CLI_CHOOSE_H
#define TONGS_CLI_CHOOSE_H

#include "cli/request.h"
#include "export/selection.h"

static inline bool chooses_tensors(const request *r) {
    return r->includes.count > 0 || r->excludes.count > 0 || r->renames.count > 0;
}

/* Two tensors that get one name are an error. Free the selection whether or not this succeeds. */
bool choose_tensors(const request *r, const tongs_document *document, tensor_selection *selected, tongs_error *error);
void chosen_tensors_free(tensor_selection *selected);

#endif
