/* The tables of a mobile archive. The mobile loader takes their lengths and indices on trust, parses their types by
 * recursion, and empties each tuple as it reads it, so that none may stand in two places. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_BYTECODE_H
#define TONGS_FORMAT_TORCHSCRIPT_BYTECODE_H

#include "format/session.h"

/* Each takes its record's value, and adds a finding unless that has the form that PyTorch writes. */
void check_bytecode(session *s, value root);
void check_debug_handles(session *s, value root);

#endif
