/* The command `tongs verify`. */
#ifndef TONGS_CLI_VERIFY_H
#define TONGS_CLI_VERIFY_H

#include "cli/request.h"

extern const command verify_command;

#endif
