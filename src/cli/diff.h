/* The command `tongs diff`. */
#ifndef TONGS_CLI_DIFF_H
#define TONGS_CLI_DIFF_H

#include "cli/request.h"

extern const command diff_command;

#endif
