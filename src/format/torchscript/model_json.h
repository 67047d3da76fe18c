/* TorchScript of 1.0 to 1.2: the module tree and the tensors in model.json, other values in attributes.pkl. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_MODEL_JSON_H
#define TONGS_FORMAT_TORCHSCRIPT_MODEL_JSON_H

#include "format/archive_format.h"

extern const archive_format early_script_format;

#endif
