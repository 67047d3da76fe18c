/* Values that are written in the input. Each function gives no value on failure. */
#ifndef TONGS_PICKLE_OPERANDS_H
#define TONGS_PICKLE_OPERANDS_H

#include "pickle/machine.h"

/* Bytes of this size or more stay in their source. */
enum { SMALLEST_OUTSIDE = 1024 };

/* INT, LONG, FLOAT, STRING, UNICODE, or the index of GET or PUT. */
NOINLINE value read_line_operand(machine *m, opcode code);
/* The `size` bytes that follow an opcode of text; or of a number or bytes. */
NOINLINE value read_text(machine *m, uint64_t size);
NOINLINE value read_counted_operand(machine *m, opcode code, uint64_t size);

#endif
