/* The module tree: one namespace of members for a TorchScript module or a whole pickled nn.Module. */
#ifndef TONGS_DOCUMENT_MODULES_H
#define TONGS_DOCUMENT_MODULES_H

#include "rebuild/objects.h"

NOINLINE bool is_module(const budget *b, value v);
/* Gives a module its members, once. `name` is terminated. */
NOINLINE bool module_describe(heap *h, value module, span name, tongs_error *error);
/* Whether state_dict() leaves a buffer of a described module out. */
bool module_forgets_buffer(const budget *b, value module, span name);

#endif
