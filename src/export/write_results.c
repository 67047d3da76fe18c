/* tongs_write_json and tongs_write_sarif. */
#include "export/output.h"
#include "export/sarif.h"

static bool is_complete(const tongs_scan_result *result) {
    return result->path != NULL && (result->report != NULL || result->skip_reason != NULL);
}

static tongs_status write_results(const scan_writer *writer, const tongs_scan_result *results, size_t count,
                                  const tongs_output *output, tongs_error *error) {
    char buffer[16 << 10];
    sink out = sink_of_output(buffer, sizeof buffer, output);
    for (size_t i = 0; i < count; i++)
        if (!is_complete(&results[i]))
            set_failure(&out.error, TONGS_E_ARGUMENT, "a result lacks its path or its report");
    scan_totals totals = {0};
    if (writer->begin != NULL) writer->begin(&out);
    for (size_t i = 0; i < count && sink_ok(&out); i++) {
        const tongs_scan_result *given = &results[i];
        const tongs_report *report = given->skip_reason == NULL ? given->report : NULL;
        scan_result result = {given->path, report, .skipped = given->skip_reason};
        write_scan_result(&out, writer, &result, &totals);
    }
    if (writer->end != NULL) writer->end(&out, &totals);
    (void)sink_flush(&out);
    return publish_failure(&out.error, error);
}

tongs_status tongs_write_json(const tongs_scan_result *results, size_t count, const tongs_output *output,
                              tongs_error *error) {
    return write_results(&scan_as_json, results, count, output, error);
}

tongs_status tongs_write_sarif(const tongs_scan_result *results, size_t count, const tongs_output *output,
                               tongs_error *error) {
    return write_results(&scan_as_sarif, results, count, output, error);
}
