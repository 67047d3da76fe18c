/* Builds the names of a rewritten checkpoint: of keys that it makes, and of places in messages. */
#ifndef TONGS_EXPORT_TORCH_NAMES_H
#define TONGS_EXPORT_TORCH_NAMES_H

#include "export/id_map.h"
#include "export/torch/steps.h"

/* Start one with its workspace, to which its work is charged and its failures go. */
typedef struct name_buffer {
    workspace *workspace;
    char *data;
    size_t size, capacity;
} name_buffer;

void name_free(name_buffer *name);

/* Good until the next change. */
tongs_text name_text(const name_buffer *name);

void name_add(name_buffer *name, tongs_text text);
void name_add_number(name_buffer *name, const char *before, int64_t number);
/* As a document names its tensors. Past `most` bytes, a key is cut. */
void name_add_step(name_buffer *name, const step *s, size_t most);

/* Adds a name to those that a dict has. If it is there already, it first gains `#2`, `#3` and so on.
 * Returns whether it did. */
bool name_make_unique(name_buffer *name, id_map *taken);
void name_reserve(workspace *w, tongs_text name, id_map *taken);

#endif
