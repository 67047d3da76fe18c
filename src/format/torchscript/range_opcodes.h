/* The opcodes of a record of source ranges. libtorch's unpickler refuses much that Python's takes. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_RANGE_OPCODES_H
#define TONGS_FORMAT_TORCHSCRIPT_RANGE_OPCODES_H

#include "format/archive.h"

/* Whether a record, which the VM has read, is spelt as libtorch's pickler spells it: one value under protocol 2, made
 * of tuples, integers, text, None and typed lists of integers. It reports a failure to read, such as a limit. */
bool has_range_opcodes(session *s, archive *a, size_t index);

#endif
