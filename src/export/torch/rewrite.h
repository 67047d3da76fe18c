/* The pickle of a rewritten checkpoint: a document's values, as far as safe mode has them. */
#ifndef TONGS_EXPORT_TORCH_REWRITE_H
#define TONGS_EXPORT_TORCH_REWRITE_H

#include "export/selection.h"
#include "export/torch/forms.h"
#include "export/torch/tensor_calls.h"

typedef enum root_layout {
    ROOT_AS_SAVED,
    ROOT_STATE_DICT, /* the document was opened with TONGS_STATE_DICT */
    ROOT_WRAPPED,    /* a dict that holds the saved value */
    ROOT_FLAT        /* a dict of the selected tensors alone */
} root_layout;

/* Writes one value, and adds to `changes`. A selected tensor that finds no place in it joins the root, under its name.
 * If the root is no dict and so cannot take one, this returns false: write it again as ROOT_WRAPPED. */
bool rewrite_root(const tensor_selection *selected, root_layout layout, forms *f, tensor_writer *tensors,
                  change_list *changes);

#endif
