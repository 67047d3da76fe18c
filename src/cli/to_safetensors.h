/* `tongs convert` to one safetensors file, or to a folder of shards. */
#ifndef TONGS_CLI_TO_SAFETENSORS_H
#define TONGS_CLI_TO_SAFETENSORS_H

#include "cli/conversion.h"

/* Writes the output, and reports on it. Returns the exit code. */
int convert_to_safetensors(conversion *c, sink *out);

#endif
