/* Makes a request from the words of a call. */
#ifndef TONGS_CLI_PARSE_H
#define TONGS_CLI_PARSE_H

#include "cli/request.h"

/* Parses the words after the command's name; operands are moved to their start. On failure it has said why.
 * Free the request whether or not this succeeds. */
bool request_parse(request *r, const command *c, char **words, size_t count);
void request_free(request *r);

#endif
