/* How deeply libtorch recurses when it compiles an archive's source. It compiles a class, a function or a method in the
 * middle of the statement that first needs it, so the depths along a chain of definitions add up. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_SOURCE_DEPTH_H
#define TONGS_FORMAT_TORCHSCRIPT_SOURCE_DEPTH_H

#include "base/table.h"
#include "format/torchscript/lexer.h"
#include "report/report.h"

typedef struct definition definition;

/* Start one as `(source_depth){.arena = {.budget = b}, .report = r}`. It borrows the source until it is finished. */
typedef struct source_depth {
    arena arena;
    tongs_report *report;
    map names;
    definition *newest; /* all of them are linked from here */
    bool has_finding;
    /* Where the current line stands. */
    definition *file, *class, *function;
    bool may_define, is_one_class;
    VECTOR(size_t) indents; /* of the function's heading, and of each open block */
    uint64_t exits;         /* how many statements of the function have put the rest of it into a block */
} source_depth;

/* `is_one_class` says that the file's functions are the methods of one module, as in the model.json era. */
bool source_depth_start_file(source_depth *d, span qualifier, bool is_one_class, tongs_error *error);
bool source_depth_add_line(source_depth *d, const script_line *line, tongs_error *error);
/* Adds a finding unless the definitions form no cycle and each chain of them is within the limit. Frees everything. */
void source_depth_finish(source_depth *d);

#endif
