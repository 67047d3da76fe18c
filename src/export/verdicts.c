#include "export/verdicts.h"

#include "export/number.h"
#include "export/quote.h"

enum { LABEL_COLUMNS = 11, FINDINGS_SHOWN = 10 };

tongs_verdict result_verdict(const scan_result *result) {
    return result->report != NULL ? tongs_report_verdict(result->report) : TONGS_INVALID;
}

const char *result_format(const scan_result *result) {
    return result->report != NULL ? tongs_report_format(result->report) : "unrecognised";
}

bool result_finding(const scan_result *result, size_t index, tongs_finding *finding) {
    if (result->report == NULL) {
        *finding = (tongs_finding){.rule = result->failed_by_limit ? "limit" : "unreadable",
                                   .verdict = TONGS_INVALID,
                                   .record = "",
                                   .message = result->failure};
        return index == 0 && result->failure != NULL;
    }
    const tongs_finding *found = tongs_report_finding(result->report, index);
    if (found != NULL) *finding = *found;
    return found != NULL;
}

static size_t count_findings(const scan_result *result) {
    size_t count = 0;
    for (tongs_finding finding; result_finding(result, count, &finding);) count++;
    return count;
}

uint64_t count_judged(const scan_totals *totals) {
    uint64_t count = 0;
    for (int verdict = TONGS_SAFE; verdict <= TONGS_DANGEROUS; verdict++) count += totals->by_verdict[verdict];
    return count;
}

void write_scan_result(sink *out, const scan_writer *writer, const scan_result *result, scan_totals *totals) {
    totals->written_findings += writer->add(out, result, totals);
    totals->other_formats += result->is_other_format && result->skipped == NULL;
    totals->skipped_other_formats += result->is_other_format && result->skipped != NULL;
    totals->findings += count_findings(result);
    if (result->skipped != NULL)
        totals->skipped++;
    else
        totals->by_verdict[result_verdict(result)]++;
}

void put_place(sink *out, const char *record, uint64_t offset) {
    put(out, " (");
    if (record[0] != '\0') {
        put(out, "record ");
        put(out, record);
        put(out, ", ");
    }
    put(out, "offset ");
    put_unsigned(out, offset);
    put_char(out, ')');
}

/* ---- For people ---- */

static const style verdict_styles[] = {[TONGS_SAFE] = STYLE_GREEN,
                                       [TONGS_UNKNOWN] = STYLE_YELLOW,
                                       [TONGS_INVALID] = STYLE_MAGENTA,
                                       [TONGS_DANGEROUS] = STYLE_RED};

style verdict_style(tongs_verdict verdict) { return verdict_styles[verdict]; }

static void put_headline(sink *out, style look, const char *label, const char *path, const char *remark) {
    put_styled(out, look, label);
    put_spaces(out, LABEL_COLUMNS - strlen(label));
    put_escaped(out, text_from(path));
    put_style(out, STYLE_DIM);
    put(out, " (");
    put(out, remark);
    put_char(out, ')');
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

static void put_finding_lines(sink *out, const tongs_finding *finding) {
    put_spaces(out, 2);
    put_styled(out, verdict_styles[finding->verdict], finding->rule);
    put_style(out, STYLE_DIM);
    put_place(out, finding->record, finding->offset);
    put_style(out, STYLE_PLAIN);
    put(out, "\n    ");
    put_wrapped(out, finding->message, 4, 4);
    put_char(out, '\n');
}

/* The worst come first, so that a flood of lesser findings cannot push them out. */
static size_t put_findings(sink *out, const scan_result *result, const char *way_to_list) {
    size_t count = count_findings(result), shown = 0;
    tongs_finding finding;
    for (int verdict = TONGS_DANGEROUS; verdict >= TONGS_SAFE; verdict--) {
        for (size_t i = 0; shown < FINDINGS_SHOWN && result_finding(result, i, &finding); i++) {
            if ((int)finding.verdict != verdict) continue;
            put_finding_lines(out, &finding);
            shown++;
        }
    }
    if (shown == count) return shown;
    put(out, "  and ");
    put_counted(out, count - shown, "more finding");
    put(out, "; ");
    put(out, way_to_list);
    put(out, " lists them all\n");
    return shown;
}

static const char *first_rule_without_allowance(const scan_result *result) {
    tongs_finding finding;
    for (size_t i = 0; result_finding(result, i, &finding); i++)
        if (finding.allow == NULL) return finding.rule;
    return NULL;
}

static void put_policy_lines(sink *out, const char *heading, const policy_advice *advice) {
    put(out, heading);
    for (size_t i = 0; i < advice->count; i++) {
        put(out, "    allow ");
        put(out, advice->names[i]);
        put_char(out, '\n');
    }
}

/* Only a trial that came out safe lets the text say that the lines allow the file. */
static void put_advice(sink *out, const scan_result *result) {
    const policy_advice *advice = &result->advice;
    if (advice->trial == NULL) {
        if (advice->count > 0)
            put_policy_lines(out, "  If you trust this code, add these policy lines and scan it again:\n", advice);
        const char *obstacle = first_rule_without_allowance(result);
        if (obstacle == NULL) return;
        put(out, "  No allowance is known to lift ");
        put(out, obstacle);
        put(out, ".\n");
    } else if (tongs_report_verdict(advice->trial) == TONGS_SAFE) {
        put_policy_lines(out, "  If you trust this code, these policy lines allow it:\n", advice);
    } else {
        put_policy_lines(out, "  If you trust this code, these policy lines allow a part of it:\n", advice);
        put(out, "  With them the file would be ");
        put(out, tongs_verdict_name(tongs_report_verdict(advice->trial)));
        put(out, ", because this remains:\n");
        put_findings(out, &(scan_result){.report = advice->trial}, "--json with those lines");
    }
}

static size_t add_text(sink *out, const scan_result *result, const scan_totals *totals) {
    (void)totals;
    if (result->skipped != NULL) {
        put_headline(out, STYLE_DIM, "skipped", result->path, result->skipped);
        return 0;
    }
    tongs_verdict verdict = result_verdict(result);
    put_headline(out, verdict_styles[verdict], tongs_verdict_name(verdict), result->path, result_format(result));
    size_t shown = put_findings(out, result, "--json");
    if (verdict == TONGS_UNKNOWN) put_advice(out, result);
    return shown;
}

static void put_tally(sink *out, const char **separator, uint64_t count, const char *word) {
    if (count == 0) return;
    put(out, *separator);
    put_unsigned(out, count);
    put_char(out, ' ');
    put(out, word);
    *separator = ", ";
}

static void put_summary(sink *out, const scan_totals *totals) {
    uint64_t files = count_judged(totals) + totals->skipped;
    if (files < 2) return;
    const char *separator = ": ";
    put_counted(out, files, "file");
    for (int verdict = TONGS_DANGEROUS; verdict >= TONGS_SAFE; verdict--)
        put_tally(out, &separator, totals->by_verdict[verdict], tongs_verdict_name((tongs_verdict)verdict));
    put_tally(out, &separator, totals->skipped, "skipped");
    put_char(out, '\n');
}

static void end_text(sink *out, const scan_totals *totals) {
    put_summary(out, totals);
    if (totals->other_formats == 0) return;
    put(out, "--skip-other-formats would pass over ");
    put_counted(out, totals->other_formats, "invalid file");
    put(out, " in which no pickle was found.\n");
}

const scan_writer scan_as_text = {NULL, add_text, end_text};

/* ---- JSON lines ---- */

static void put_imports_json(sink *out, const tongs_report *report) {
    const tongs_import *import;
    for (size_t i = 0; report != NULL && (import = tongs_report_import(report, i)) != NULL; i++) {
        put(out, i > 0 ? ",{\"module\":" : "{\"module\":");
        put_json_string(out, import->module);
        put(out, ",\"name\":");
        put_json_string(out, import->name);
        put(out, ",\"verdict\":");
        put_json_string(out, tongs_verdict_name(import->verdict));
        put(out, ",\"library\":");
        put_json_string(out, import->library);
        put_char(out, '}');
    }
}

static void put_findings_json(sink *out, const scan_result *result) {
    tongs_finding finding;
    for (size_t i = 0; result_finding(result, i, &finding); i++) {
        put(out, i > 0 ? ",{\"rule\":" : "{\"rule\":");
        put_json_string(out, finding.rule);
        put(out, ",\"verdict\":");
        put_json_string(out, tongs_verdict_name(finding.verdict));
        put(out, ",\"record\":");
        put_json_string(out, finding.record);
        put(out, ",\"offset\":");
        put_unsigned(out, finding.offset);
        put(out, ",\"message\":");
        put_json_string(out, finding.message);
        put(out, ",\"allow\":");
        put_json_string(out, finding.allow);
        put_char(out, '}');
    }
}

void put_result_members(sink *out, const scan_result *result) {
    put(out, "\"format\":");
    put_json_string(out, result_format(result));
    put(out, ",\"verdict\":");
    put_json_string(out, result->skipped != NULL ? "skipped" : tongs_verdict_name(result_verdict(result)));
    if (result->skipped != NULL) {
        put(out, ",\"reason\":");
        put_json_string(out, result->skipped);
    }
    put(out, ",\"imports\":[");
    put_imports_json(out, result->report);
    put(out, "],\"findings\":[");
    put_findings_json(out, result);
    put_char(out, ']');
}

static size_t add_json(sink *out, const scan_result *result, const scan_totals *totals) {
    (void)totals;
    put(out, "{\"path\":");
    put_json_string(out, result->path);
    put_char(out, ',');
    put_result_members(out, result);
    put(out, "}\n");
    return count_findings(result);
}

const scan_writer scan_as_json = {NULL, add_json, NULL};
