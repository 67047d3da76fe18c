/* What `tongs convert` says of a safetensors output. */
#ifndef TONGS_CLI_SAFETENSORS_REPORT_H
#define TONGS_CLI_SAFETENSORS_REPORT_H

#include "cli/conversion.h"
#include "export/safetensors.h"

/* Returns the exit code. */
int report_safetensors(const conversion *c, const safetensors_plan *plan, sink *out);

#endif
