/* `tongs dis`. */
#ifndef TONGS_CLI_DIS_H
#define TONGS_CLI_DIS_H

#include "cli/request.h"

extern const command dis_command;

#endif
