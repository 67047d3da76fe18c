/* How much of its stack libtorch needs to parse and compile one statement. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_STATEMENT_DEPTH_H
#define TONGS_FORMAT_TORCHSCRIPT_STATEMENT_DEPTH_H

#include "format/torchscript/lexer.h"

/* A stack of 8 MiB holds over 32,000 dots, over 2,000 levels of brackets, operators or blocks, or over 1,000
 * definitions that each need the next. The limit is a tenth of that, and they share it. */
enum { COST_OF_DOT = 1, COST_OF_LEVEL = 16, COST_OF_DEFINITION = 32, COST_LIMIT = 3200 };

/* A bound on the depth of the statement's tree, in those costs. Items between commas do not add up. Any result over
 * COST_LIMIT means only that. */
uint64_t statement_cost(tokens t);

#endif
