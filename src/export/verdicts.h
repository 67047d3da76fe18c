/* The results of a scan: for people and as JSON lines, and what every writer of them needs. */
#ifndef TONGS_EXPORT_VERDICTS_H
#define TONGS_EXPORT_VERDICTS_H

#include "export/sink.h"

/* The names whose allowance an unknown file needs. */
typedef struct policy_advice {
    char **names; /* sorted */
    size_t count;
    tongs_report *trial; /* the file's report with just these names allowed; NULL if they are untried */
} policy_advice;

/* Exactly one of `report`, `skipped` and `failure` is set. */
typedef struct scan_result {
    const char *path;
    const tongs_report *report;
    const char *skipped; /* why the file was passed by */
    const char *failure; /* why there is no report; the file counts as invalid */
    bool failed_by_limit;
    bool is_other_format; /* it is skipped with --skip-other-formats, and is invalid without */
    policy_advice advice; /* shown in the text for an unknown file */
} scan_result;

typedef struct scan_totals {
    uint64_t by_verdict[TONGS_DANGEROUS + 1];
    uint64_t skipped;
    uint64_t other_formats, skipped_other_formats;
    uint64_t findings, written_findings;
} scan_totals;

/* `totals` covers the results before this one. `add` returns how many findings it wrote. `begin` and `end` may be NULL.
 */
typedef struct scan_writer {
    void (*begin)(sink *out);
    size_t (*add)(sink *out, const scan_result *result, const scan_totals *totals);
    void (*end)(sink *out, const scan_totals *totals);
} scan_writer;

extern const scan_writer scan_as_text, scan_as_json;

/* Writes a result, and counts it. */
void write_scan_result(sink *out, const scan_writer *writer, const scan_result *result, scan_totals *totals);

uint64_t count_judged(const scan_totals *totals);
/* A scan that met no model, nor a file that it was told to pass over as another format, has not done its job. */
static inline bool found_nothing(const scan_totals *totals) {
    return count_judged(totals) == 0 && totals->skipped_other_formats == 0;
}

/* For the writers. A failure appears as the one finding of an invalid file. */
tongs_verdict result_verdict(const scan_result *result);
const char *result_format(const scan_result *result);
bool result_finding(const scan_result *result, size_t index, tongs_finding *finding);
/* The members "format", "verdict", "imports" and "findings" of a JSON object. */
void put_result_members(sink *out, const scan_result *result);
style verdict_style(tongs_verdict verdict);
/* " (record data.pkl, offset 12)" */
void put_place(sink *out, const char *record, uint64_t offset);

#endif
