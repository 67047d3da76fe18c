/* Which operators TorchScript may name. Loading folds constants, and so evaluates some of them. An operator is accepted
 * only if tools/list_script_operators.py lists it, and any other is a finding. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_OPERATORS_H
#define TONGS_FORMAT_TORCHSCRIPT_OPERATORS_H

#include "format/torchscript/lexer.h"
#include "report/report.h"

/* Checks each operator that a line of source names. `self_is_own` says that `self` is an instance of the file's class.
 * Returns false, and leaves the finding to the caller, if the line could reach an operator without naming it. */
bool check_line_operators(tongs_report *r, uint64_t offset, tokens line, bool self_is_own);

/* Checks a name from a bytecode's table of operators, such as `aten::add`. */
void check_bytecode_operator(tongs_report *r, span name);

#endif
