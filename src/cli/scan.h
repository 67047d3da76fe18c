/* The command `tongs scan`. */
#ifndef TONGS_CLI_SCAN_H
#define TONGS_CLI_SCAN_H

#include "cli/request.h"

extern const command scan_command;

#endif
