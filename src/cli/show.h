/* The command `tongs show`. */
#ifndef TONGS_CLI_SHOW_H
#define TONGS_CLI_SHOW_H

#include "cli/request.h"

extern const command show_command;

#endif
