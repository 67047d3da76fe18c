/* One scan learns which record is meant, and a second prints it as it passes. */
#include "cli/cat_finding.h"

#include "cli/console.h"
#include "cli/paths.h"

enum { PIECE_BYTES = 64 << 10 };

typedef struct search {
    const char *name;    /* as the findings have it */
    const char *record;  /* as it is entered */
    size_t met;          /* records of that name so far */
    size_t chosen;       /* the one with the worst finding, counted from 1 */
    tongs_verdict worst; /* safe while no finding names it */
    sink *out;           /* in the second scan */
    tongs_error error;
} search;

static bool lies_in(const char *record, const char *name) {
    size_t size = strlen(name);
    return strncmp(record, name, size) == 0 && (record[size] == '\0' || record[size] == '/');
}

static void choose_record(void *user, const tongs_event *event) {
    search *s = user;
    if (event->kind == TONGS_EVENT_CONTENT) {
        s->met += strcmp(event->record, s->record) == 0;
    } else if (lies_in(event->record, s->name) && event->finding->verdict > s->worst) {
        s->worst = event->finding->verdict;
        s->chosen = s->met > 0 ? s->met : 1; /* a fault of its header comes before its bytes */
    }
}

static void print_record(void *user, const tongs_event *event) {
    search *s = user;
    if (strcmp(event->record, s->record) != 0 || ++s->met != s->chosen) return;
    char piece[PIECE_BYTES];
    uint64_t size = tongs_value_size(event->value);
    for (uint64_t at = 0; at < size && sink_ok(s->out); at += sizeof piece) {
        size_t part = size - at < sizeof piece ? (size_t)(size - at) : sizeof piece;
        if (tongs_value_read(event->value, at, piece, part, &s->error) != TONGS_OK) return;
        put_bytes(s->out, piece, part);
    }
}

static bool is_still_to_come(void *user, uint64_t examined) {
    const search *s = user;
    (void)examined;
    return s->met < s->chosen;
}

static int print_chosen(const request *r, search *s) {
    tongs_options options = r->options;
    options.user = s;
    options.on_event = print_record;
    options.on_progress = is_still_to_come;
    options.events = TONGS_EVENT_BIT(TONGS_EVENT_CONTENT);
    tongs_report *report;
    (void)tongs_scan_path(r->operands[0], &options, &report, NULL);
    tongs_report_free(report);
    if (s->met < s->chosen) set_failure(&s->error, TONGS_E_IO, "the record was not found a second time");
    return s->error.status != TONGS_OK ? refuse_with(r->operands[0], &s->error) : finish_output(s->out, r->operands[0]);
}

/* The record's own damage if it has any, since that may have changed the bytes, and else the file's. */
static const tongs_finding *fault_to_say(const tongs_report *report, const char *name) {
    const tongs_finding *finding, *first = NULL;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++) {
        if (finding->verdict != TONGS_INVALID) continue;
        if (strcmp(finding->record, name) == 0) return finding;
        if (first == NULL) first = finding;
    }
    return first;
}

/* Sets `*is_named` if a finding names the operand, whether or not `record` was read. */
static bool cat_as(const request *r, const char *record, sink *out, int *code, bool *is_named) {
    const char *path = r->operands[0];
    search first = {r->operands[1], .record = record};
    tongs_options options = r->options;
    options.user = &first;
    options.on_event = choose_record;
    options.events = TONGS_EVENT_BIT(TONGS_EVENT_CONTENT) | TONGS_EVENT_BIT(TONGS_EVENT_FINDING);
    tongs_report *report;
    bool is_found = tongs_scan_path(path, &options, &report, NULL) == TONGS_OK && first.met > 0 && first.chosen > 0;
    if (is_found) {
        *code = print_chosen(r, &(search){first.name, record, .chosen = first.chosen, .out = out});
        if (first.met > 1) say(path, "the scan read %zu records of that name; this has the worst finding", first.met);
        const tongs_finding *fault = fault_to_say(report, first.name);
        if (fault != NULL) say(path, "%s%s%s", fault->record, fault->record[0] != '\0' ? ": " : "", fault->message);
        if (fault != NULL && *code == EXIT_FINE) *code = EXIT_FLAGGED;
    }
    tongs_report_free(report);
    *is_named = first.chosen > 0;
    return is_found;
}

bool cat_record_of_finding(const request *r, sink *out, int *code) {
    if (!r->salvage || r->safe_only || !can_be_read_again(r->operands[0])) return false;
    bool is_named;
    if (cat_as(r, r->operands[1], out, code, &is_named)) return true;
    /* A finding about a zip's directory gives the name with the archive's top folder. */
    const char *slash = strchr(r->operands[1], '/');
    return is_named && slash != NULL && cat_as(r, slash + 1, out, code, &is_named);
}
