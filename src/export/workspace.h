/* What a writer may use while it works on a document: the document's budget of work, and an amount of memory. */
#ifndef TONGS_EXPORT_WORKSPACE_H
#define TONGS_EXPORT_WORKSPACE_H

#include "export/sink.h"

typedef struct workspace {
    const tongs_document *document;
    uint64_t memory_left;
    tongs_error *error; /* the first failure stands */
    unsigned price;     /* what a step is charged: 1, or more for work that will be repeated, and then 0 */
} workspace;

static inline bool workspace_ok(const workspace *w) { return w->error->status == TONGS_OK; }

/* Charges steps to the document. Returns whether nothing has failed. */
bool workspace_spend(workspace *w, uint64_t steps);

/* Returns `count` items of zeros, or NULL after a failure. */
void *workspace_allocate(workspace *w, size_t count, size_t item_size);
void workspace_release(workspace *w, void *items, size_t count, size_t item_size);

/* Returns the array, perhaps moved, with room for `wanted` items. After a failure it returns NULL, and the array is
 * as it was. */
void *workspace_reserve(workspace *w, void *items, size_t *capacity, size_t wanted, size_t item_size);

#endif
