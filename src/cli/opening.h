/* Opens an input, with a progress bar. */
#ifndef TONGS_CLI_OPENING_H
#define TONGS_CLI_OPENING_H

#include "cli/request.h"

/* Returns NULL once it has said why it cannot. */
tongs_document *open_operand(const request *r, const char *operand);
/* Returns NULL with the error, and says nothing. */
tongs_document *open_quietly(tongs_options options, const char *operand, tongs_error *error);

#endif
