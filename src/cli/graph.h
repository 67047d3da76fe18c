/* The command `tongs graph`. */
#ifndef TONGS_CLI_GRAPH_H
#define TONGS_CLI_GRAPH_H

#include "cli/request.h"

extern const command graph_command;

#endif
