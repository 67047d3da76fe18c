/* Finds tied weights, so that each is written once. */
#ifndef TONGS_EXPORT_TIES_H
#define TONGS_EXPORT_TIES_H

#include "export/selection.h"

typedef enum tie_rule {
    /* As safetensors' save_model: a tensor that covers its storage stands for every other view of it. Of several, the
     * first by name is kept. */
    TIES_AS_SAVE_MODEL,
    /* As transformers' save_pretrained: only equal views are tied. The first listed is kept, which in a language model
     * is the embedding, to which the others are tied on loading. */
    TIES_AS_SAVE_PRETRAINED
} tie_rule;

/* `kept[row]` is `row` for those that take part, and SIZE_MAX for the rest. It becomes the row that stands for it. */
bool find_ties(const tensor_selection *selected, tie_rule rule, size_t *kept, tongs_error *error);

#endif
