#include "cli/dis.h"

#include "cli/console.h"
#include "export/disassembly.h"

/* A dangerous file is listed like any other, but not if a limit or a failed read has left some of it out. */
static bool is_cut_short(const tongs_report *report) {
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++)
        if (strcmp(finding->rule, "limit") == 0 || strcmp(finding->rule, "unreadable") == 0) return true;
    return tongs_report_verdict(report) == TONGS_INVALID;
}

static int run(const request *r, sink *out) {
    const char *operand = r->operands[0];
    tongs_options options = r->options;
    disassembly listing = {out, r->json, .max_output = r->max_output};
    disassembly_begin(&listing, operand, &options);
    tongs_report *report;
    tongs_error error = {0};
    (void)tongs_scan_path(input_path(operand), &options, &report, &error);
    if (listing.error.status != TONGS_OK) error = listing.error;
    bool is_whole = error.status == TONGS_OK, met_fault = is_whole && is_cut_short(report);
    if (is_whole) disassembly_end(&listing, report);
    tongs_report_free(report);
    /* The first lines of a listing are of use, and the start of a JSON object is not. */
    if (!is_whole && r->json) out->used = 0;
    if (finish_output(out, operand) != EXIT_FINE) return EXIT_REFUSED;
    if (!is_whole) return refuse_with(operand, &error);
    return met_fault ? EXIT_REFUSED : EXIT_FINE;
}

const command dis_command = {
    .name = "dis",
    .bit = FOR_DIS,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "list the opcodes of every pickle, and the findings among them",
    .description =
        "Lists each opcode that a scan reads, in nested files too, with its record, its offset and its whole "
        "operand, and each finding at its place. In an invalid file it goes on to the fault, and exits 2.",
    .example = "tongs dis flagged.pkl | less",
    .run = run,
};
