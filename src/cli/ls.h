/* The command `tongs ls`. */
#ifndef TONGS_CLI_LS_H
#define TONGS_CLI_LS_H

#include "cli/request.h"

extern const command ls_command;

#endif
