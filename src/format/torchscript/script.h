/* TorchScript since 1.3: a module in data.pkl, constants.pkl, the classes' source in code/, and perhaps bytecode. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_SCRIPT_H
#define TONGS_FORMAT_TORCHSCRIPT_SCRIPT_H

#include "format/archive_format.h"

extern const archive_format script_format;

#endif
