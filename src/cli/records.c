#include "cli/records.h"

#include "cli/console.h"
#include "export/records.h"

static void write_json(sink *out, const void *document) { write_records_json(out, document); }
static void write_table(sink *out, const void *document) { write_records_table(out, document); }

static int run(const request *r, const tongs_document *document, sink *out) {
    return print_whole(r, out, r->json ? write_json : write_table, document);
}

const command records_command = {
    .name = "records",
    .bit = FOR_RECORDS,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "list the members of an archive or folder",
    .description = "Lists the members of a zip, a tar or an unzipped checkpoint, and what the format keeps beside "
                   "the saved object, such as a package's extern modules.",
    .example = "tongs records package.pt",
    .run_on = run,
};
