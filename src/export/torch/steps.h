/* What a value holds, and under which step of a name. The steps are those by which a document names its tensors. */
#ifndef TONGS_EXPORT_TORCH_STEPS_H
#define TONGS_EXPORT_TORCH_STEPS_H

#include "tongs.h"

typedef struct step {
    const tongs_value *value;
    /* The step is named by `label` or `key` if it has one, and else by `index`. */
    const char *label;
    const tongs_value *key;
    size_t index;
    bool is_entry;     /* `key` is a dict's key, and not the name of an attribute */
    bool is_reentered; /* the value's tensors have names here even if it was met before, as a submodule's do */
} step;

/* Start one with its parent. */
typedef struct step_list {
    const tongs_value *parent;
    unsigned part;
    size_t next, next_in_group;
} step_list;

/* Gives the next step in stored order. An object has its attributes, entries and items, and then `args` and `kwargs`.
 * Its `_parameters`, `_buffers` and `_modules` give their entries instead. What it was called from is no step. */
bool step_list_next(step_list *list, step *next);

#endif
