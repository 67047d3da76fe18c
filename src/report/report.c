#include "report/report.h"

#include <stdio.h>

/* What the event callback really points to, so that tongs_event_flag finds the report. */
typedef struct raised_event {
    tongs_event event;
    tongs_report *report;
} raised_event;

tongs_report *report_new(budget *b, const tongs_options *options, bool stops_at_fault, tongs_error *error) {
    tongs_report *r = budget_alloc(b, sizeof *r, error);
    if (r == NULL) return NULL;
    *r = (tongs_report){.arena = {.budget = budget_retain(b)},
                        .format = "unrecognised",
                        .policy = options->policy,
                        .on_event = options->on_event,
                        .user = options->user,
                        .without_libraries = (options->flags & TONGS_NO_LIBRARIES) != 0,
                        .stops_at_fault = stops_at_fault,
                        .salvages = stops_at_fault && (options->flags & TONGS_SALVAGE) != 0};
    if (r->on_event != NULL) r->events = options->events != 0 ? options->events : TONGS_DEFAULT_EVENTS;
    return r;
}

void tongs_report_free(tongs_report *report) {
    if (report == NULL) return;
    budget *b = report->arena.budget;
    VECTOR_FREE(b, &report->findings);
    VECTOR_FREE(b, &report->imports);
    arena_clear(&report->arena);
    budget_free(b, report, sizeof *report);
    budget_release(b);
}

size_t report_enter(tongs_report *r, span record) {
    size_t outer = strlen(r->record);
    phrase path = {r->record, outer, sizeof r->record, false};
    if (outer > 0) phrase_add(&path, SPAN("/"));
    phrase_add(&path, record);
    report_event(r, (tongs_event){.kind = TONGS_EVENT_RECORD});
    return outer;
}

void report_leave(tongs_report *r, size_t outer) { r->record[outer] = '\0'; }

void report_event(tongs_report *r, tongs_event event) {
    if (!report_wants(r, event.kind) || r->muted || !report_goes_on(r)) return;
    if (event.record == NULL) event.record = r->record;
    if (event.name.data == NULL) event.name.data = "";
    raised_event raised = {event, r};
    r->on_event(r->user, &raised.event);
}

static bool copy_in(tongs_report *r, const char **text, tongs_error *error) {
    return *text == NULL || (*text = arena_copy(&r->arena, span_of(*text), error)) != NULL;
}

/* Unknown things recur, once for each layer of a model, say. Only the first of equal ones in a record is kept. */
static bool keep(tongs_report *r, tongs_finding finding, tongs_error *error) {
    budget *b = r->arena.budget;
    bool recurs = finding.verdict == TONGS_UNKNOWN;
    uint64_t place = hash_span(&b->key, span_of(finding.record));
    if (recurs && map_find(&r->seen_findings, b, span_of(finding.message), place) != NULL) return true;
    if (r->findings.count >= b->limit.findings) return FAIL(error, TONGS_E_LIMIT, 0, "raise --max-findings");
    return copy_in(r, &finding.rule, error) && copy_in(r, &finding.record, error) &&
           copy_in(r, &finding.message, error) && copy_in(r, &finding.allow, error) &&
           (!recurs || map_enter(&r->seen_findings, &r->arena, span_of(finding.message), place, error) != NULL) &&
           VECTOR_PUSH(b, &r->findings, finding, error);
}

static void keep_as_overflow(tongs_report *r, const char *rule_id, tongs_verdict verdict, const tongs_error *what) {
    if (verdict <= r->overflow.verdict) return;
    bool full = r->findings.count >= r->arena.budget->limit.findings;
    error_set(&r->overflow_text, what->status, what->offset, "%.400s (other findings may be left out; raise %s)",
              what->cause, full ? "--max-findings" : "--max-memory");
    memcpy(r->overflow_text.record, what->record, sizeof what->record);
    tongs_escape(rule_id, strlen(rule_id), r->overflow_rule, sizeof r->overflow_rule);
    r->overflow =
        (tongs_finding){r->overflow_rule, verdict, r->overflow_text.record, what->offset, r->overflow_text.cause, NULL};
}

/* `what` holds the whole record name. */
static void add(tongs_report *r, const tongs_rule *under, const tongs_error *what, const char *allow, bool announce) {
    if (r->muted || !report_goes_on(r)) return;
    r->excuse = EXCUSE_NONE;
    if (under->verdict > r->verdict) r->verdict = under->verdict;
    tongs_finding finding = {under->id, under->verdict, what->record, what->offset, what->cause, allow};
    size_t before = r->findings.count;
    tongs_error problem;
    bool kept = keep(r, finding, &problem);
    if (!kept && status_is_fatal(problem.status)) r->stop = problem;
    if (!kept) keep_as_overflow(r, under->id, under->verdict, what);
    if (announce && (!kept || r->findings.count > before))
        report_event(r, (tongs_event){TONGS_EVENT_FINDING, what->record, what->offset, .finding = &finding});
    bool is_passed_over =
        r->salvages && what->status != TONGS_E_LIMIT && what->status != TONGS_E_IO && what->status != TONGS_E_REFUSED;
    if (under->verdict == TONGS_INVALID && r->stops_at_fault && !is_passed_over && report_goes_on(r)) r->stop = *what;
}

static void add_here(tongs_report *r, rule which, tongs_error *what, const char *allow) {
    /* Bytes that may be no file at all cannot be damaged, but a failed read or a limit leaves them unread. */
    bool is_damage = tongs_rule_at(which)->verdict == TONGS_INVALID && which != RULE_UNREADABLE && which != RULE_LIMIT;
    if (r->is_speculating && is_damage) which = RULE_UNJUDGED_FILE;
    /* What a limit left unread makes a sound file look damaged or strange. The verdict is invalid already. */
    if (r->met_limit && which != RULE_LIMIT && tongs_rule_at(which)->verdict < TONGS_DANGEROUS) return;
    if (which == RULE_AMBIGUOUS && !r->muted) r->met_ambiguity = true;
    if (which == RULE_LIMIT && !r->muted) r->met_limit = true;
    error_within(what, span_of(r->record));
    add(r, tongs_rule_at(which), what, allow, true);
}

static tongs_status status_of(rule which) {
    return which == RULE_UNSUPPORTED || which == RULE_UNRECOGNISED ? TONGS_E_UNSUPPORTED : TONGS_E_MALFORMED;
}

void report_note(tongs_report *r, rule which, uint64_t offset, const char *allow, const char *format, ...) {
    tongs_error what;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&what, status_of(which), offset, format, arguments);
    va_end(arguments);
    add_here(r, which, &what, allow);
}

void report_fault_as(tongs_report *r, rule which, const tongs_error *fault) {
    tongs_error what = *fault;
    if (what.status == TONGS_E_NOT_FOUND) what.status = TONGS_E_MALFORMED; /* the file lacks it; no caller asked */
    if (!status_is_fatal(fault->status))
        add_here(r, which, &what, NULL);
    else if (report_goes_on(r))
        r->stop = *fault;
}

static rule rule_of(tongs_status status) {
    switch (status) {
    case TONGS_E_CHECKSUM: return RULE_CHECKSUM;
    case TONGS_E_UNSUPPORTED: return RULE_UNSUPPORTED;
    case TONGS_E_LIMIT: return RULE_LIMIT;
    case TONGS_E_IO: return RULE_UNREADABLE;
    default: return RULE_MALFORMED;
    }
}

void report_fault(tongs_report *r, const tongs_error *fault) { report_fault_as(r, rule_of(fault->status), fault); }

void report_excuse(tongs_report *r, excuse why, const char *what) {
    if (r->findings.count != 1 || r->overflow.verdict != TONGS_SAFE || r->met_limit) return;
    r->excuse = why;
    r->excused_as = what;
}

void report_lateness(tongs_report *r) {
    if (r->stop.status == TONGS_E_CANCELLED) r->stop = (tongs_error){0};
    tongs_error late;
    budget_explain_lateness(r->arena.budget, &late);
    report_fault(r, &late);
}

void tongs_event_flag(const tongs_event *event, tongs_verdict verdict, const char *rule_id, const char *message) {
    if (event == NULL || rule_id == NULL || message == NULL || verdict == TONGS_SAFE) return;
    char id[64];
    tongs_escape(rule_id, strlen(rule_id), id, sizeof id);
    tongs_rule under = {id, verdict == TONGS_UNKNOWN || verdict == TONGS_DANGEROUS ? verdict : TONGS_INVALID, ""};
    tongs_error what;
    error_set(&what, TONGS_E_REFUSED, event->offset, "%s", message);
    error_within(&what, span_of(event->record));
    add(((const raised_event *)event)->report, &under, &what, NULL, false);
}

static bool list_import(tongs_report *r, span module, span name, tongs_verdict verdict, const char *library,
                        tongs_error *error) {
    enum { LONGEST = 200 };
    char both[2 * LONGEST];
    phrase first = phrase_start(both, LONGEST);
    phrase_add(&first, module);
    phrase second = phrase_start(both + first.size + 1, LONGEST);
    phrase_add(&second, name);
    span key = {both, first.size + 1 + second.size};
    budget *b = r->arena.budget;
    map_entry *entry = map_find(&r->seen_imports, b, key, 0);
    if (entry != NULL) {
        tongs_import *known = &r->imports.items[entry->held.number];
        if (verdict > known->verdict) known->verdict = verdict;
        if (known->library == NULL) known->library = library;
        return true;
    }
    if (r->imports.count >= b->limit.findings)
        return FAIL(error, TONGS_E_LIMIT, 0, "the file names too many globals to list; raise --max-findings");
    if (!VECTOR_RESERVE(b, &r->imports, 1, error) || (key.data = arena_copy(&r->arena, key, error)) == NULL ||
        (entry = map_enter(&r->seen_imports, &r->arena, key, 0, error)) == NULL)
        return false;
    entry->held.number = r->imports.count;
    r->imports.items[r->imports.count++] = (tongs_import){key.data, key.data + first.size + 1, verdict, library};
    return true;
}

void report_import(tongs_report *r, span module, span name, tongs_verdict verdict, uint64_t offset,
                   const char *library) {
    tongs_error error;
    if (r->muted || list_import(r, module, name, verdict, library, &error)) return;
    error.offset = offset;
    report_fault(r, &error);
}

tongs_verdict tongs_report_verdict(const tongs_report *report) { return report->verdict; }
const char *tongs_report_format(const tongs_report *report) { return report->format; }

const char *tongs_report_bystander(const tongs_report *report) {
    return report->excuse != EXCUSE_NONE && report->excuse != EXCUSE_OTHER_FORMAT ? report->excused_as : NULL;
}

uint64_t tongs_report_spare_scans(const tongs_report *report) {
    const budget *b = report->arena.budget;
    return budget_steps_left(b) / larger(budget_steps_taken(b), 1);
}

const tongs_finding *tongs_report_finding(const tongs_report *report, size_t index) {
    if (index < report->findings.count) return &report->findings.items[index];
    return index == report->findings.count && report->overflow.verdict != TONGS_SAFE ? &report->overflow : NULL;
}

const tongs_import *tongs_report_import(const tongs_report *report, size_t index) {
    return index < report->imports.count ? &report->imports.items[index] : NULL;
}
