/* The command `tongs cat`. */
#ifndef TONGS_CLI_CAT_H
#define TONGS_CLI_CAT_H

#include "cli/request.h"

extern const command cat_command;

#endif
