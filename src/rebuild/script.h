/* The helpers that TorchScript's pickles name. An archive's own classes come from its source, not from here. */
#ifndef TONGS_REBUILD_SCRIPT_H
#define TONGS_REBUILD_SCRIPT_H

#include "rebuild/site.h"

maker make_typed_list, make_tagged_value;
/* In the model.json era a tensor is an index into that file's table. */
maker make_tensor_by_index;
/* Keeps the state, and adds a finding unless each parameter and buffer in it is a tensor or None. */
builder build_script_instance;
/* The first builds wrote instances of two classes instead, with the index or the list as their state. */
builder build_early_value;

#endif
