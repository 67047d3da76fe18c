/* A scanner with one rule of its own: no file may name anything from NumPy.
 * Usage: scan FILE...   It exits with 0 only if every file is safe. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <tongs.h>

static void forbid_numpy(void *user, const tongs_event *event) {
    (void)user;
    if (event->kind == TONGS_EVENT_IMPORT && strncmp(event->name.data, "numpy.", strlen("numpy.")) == 0)
        tongs_event_flag(event, TONGS_UNKNOWN, "no-numpy", "this service accepts PyTorch tensors only");
}

static bool is_safe(const char *path) {
    tongs_options options = TONGS_OPTIONS_INIT;
    options.max_memory = 64 << 20;
    options.on_event = forbid_numpy;

    /* A damaged or unreadable file is no failure of the call: it gets a report whose verdict is invalid. */
    tongs_report *report;
    tongs_error error;
    if (tongs_scan_path(path, &options, &report, &error) != TONGS_OK) {
        fprintf(stderr, "%s: %s\n", path, error.cause);
        return false;
    }

    tongs_verdict verdict = tongs_report_verdict(report);
    printf("%s: %s (%s)\n", path, tongs_verdict_name(verdict), tongs_report_format(report));
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++)
        printf("  %s at %s+%" PRIu64 ": %s\n", finding->rule, finding->record, finding->offset, finding->message);
    tongs_report_free(report);
    return verdict == TONGS_SAFE;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: scan FILE...\n", stderr);
        return 2;
    }
    int status = 0;
    for (int i = 1; i < argc; i++)
        if (!is_safe(argv[i])) status = 1;
    return status;
}
