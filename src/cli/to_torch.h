/* `tongs convert --to torch`. */
#ifndef TONGS_CLI_TO_TORCH_H
#define TONGS_CLI_TO_TORCH_H

#include "cli/conversion.h"

/* Writes the output, and reports on it. Returns the exit code. */
int convert_to_torch(conversion *c, sink *out);

#endif
