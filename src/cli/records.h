/* The command `tongs records`. */
#ifndef TONGS_CLI_RECORDS_H
#define TONGS_CLI_RECORDS_H

#include "cli/request.h"

extern const command records_command;

#endif
