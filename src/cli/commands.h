/* Every command, in the order in which help lists them. */
#ifndef TONGS_CLI_COMMANDS_H
#define TONGS_CLI_COMMANDS_H

#include "cli/request.h"

/* NULL past the last. */
const command *command_at(size_t index);

#endif
