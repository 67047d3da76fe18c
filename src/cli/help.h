/* Help, and suggestions for a mistyped word. */
#ifndef TONGS_CLI_HELP_H
#define TONGS_CLI_HELP_H

#include "cli/request.h"

void write_overview(sink *out);
void write_command_help(sink *out, const command *c);

/* The nearest of the known words to one that was mistyped; `word` stays NULL if none is near. */
typedef struct suggestion {
    const char *word;
    size_t distance;
} suggestion;

void suggestion_consider(suggestion *best, const char *typed, size_t typed_size, const char *known);

#endif
