/* The command `tongs convert`. */
#ifndef TONGS_CLI_CONVERT_H
#define TONGS_CLI_CONVERT_H

#include "cli/request.h"

extern const command convert_command;

#endif
