/* What salvage could not give, and what it could not check. */
#ifndef TONGS_EXPORT_LOSSES_H
#define TONGS_EXPORT_LOSSES_H

#include "export/selection.h"
#include "export/sink.h"

/* Whether the value stands for a tensor that is lost. A file may name that class too, but only by calling it. */
bool is_lost_tensor(const tongs_value *value);

/* Whether the tensor has bytes, and damage to them would not show. */
bool lacks_checksum(const tongs_tensor *tensor);

/* Adds the fields `lost` and `without_checksum` to a JSON object. */
void put_losses_json(sink *out, const tensor_selection *selected);

#endif
