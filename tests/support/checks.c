#include "checks.h"

#include "starving.h"

typedef struct handles {
    tongs_report *report;
    tongs_document *document;
} handles;

static blob owned; /* an array of handles */
static size_t failed_checks;

static handles own(handles h, tongs_status status, const tongs_error *error) {
    if (status != TONGS_OK) fail_msg("%s (record \"%s\")", error->cause, error->record);
    blob_add(&owned, (span){(const char *)&h, sizeof h});
    return h;
}

int checks_finish(void **state) {
    for (size_t at = 0; at < owned.size; at += sizeof(handles)) {
        handles h;
        memcpy(&h, owned.data + at, sizeof h);
        tongs_report_free(h.report);
        tongs_close(h.document);
    }
    blob_free(&owned);
    forget_files();
    int result = scratch_leave(state) | (failed_checks > 0);
    failed_checks = 0;
    return result;
}

static void starve(const char *place, const char *path, span file, const tongs_options *options) {
    size_t nth = find_mishandled_request(path, file, options);
    if (nth != 0) check_text_at(place, spelt("no error, or a leak, when request %zu fails", nth), "its error");
}

const tongs_report *scanned(span file, const tongs_options *options) {
    handles h = {0};
    tongs_error error;
    tongs_status status = tongs_scan_memory(file.data, file.size, options, &h.report, &error);
    return own(h, status, &error).report;
}

const tongs_report *scanned_path(const char *path, const tongs_options *options) {
    handles h = {0};
    tongs_error error;
    starve(path, path, SPAN(""), options);
    tongs_status status = tongs_scan_path(path, options, &h.report, &error);
    return own(h, status, &error).report;
}

const tongs_document *opened(span file, const tongs_options *options) {
    handles h = {0};
    tongs_error error;
    starve("a file that is opened", NULL, file, options);
    tongs_status status = tongs_open_memory(file.data, file.size, options, &h.document, &error);
    return own(h, status, &error).document;
}

const tongs_document *opened_path(const char *path, const tongs_options *options) {
    handles h = {0};
    tongs_error error;
    tongs_status status = tongs_open_path(path, options, &h.document, &error);
    return own(h, status, &error).document;
}

const tongs_error *refusal(span file, const tongs_options *options) {
    static tongs_error error;
    tongs_document *document;
    tongs_status status = tongs_open_memory(file.data, file.size, options, &document, &error);
    assert_int_not_equal(status, TONGS_OK);
    assert_int_equal(status, error.status);
    assert_null(document);
    return &error;
}

const tongs_finding *finding_of(const tongs_report *report, const char *rule) {
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(report, i)) != NULL && strcmp(f->rule, rule) != 0; i++) continue;
    return f;
}

void check_text_at(const char *place, const char *found, const char *wanted) {
    if (found != NULL && strcmp(found, wanted) == 0) return;
    print_error("%s\n    wanted: %s\n    found:  %s\n", place, wanted, found != NULL ? found : "NULL");
    failed_checks++;
}

void check_report_at(const char *place, const tongs_report *report, const char *wanted) {
    tongs_verdict verdict = tongs_report_verdict(report);
    const tongs_finding *f = finding_of(report, wanted);
    if ((f != NULL && f->verdict == verdict) || strcmp(wanted, tongs_verdict_name(verdict)) == 0) return;
    check_text_at(place, tongs_verdict_name(verdict), wanted);
    for (size_t i = 0; (f = tongs_report_finding(report, i)) != NULL; i++)
        print_error("        %s in \"%s\": %s\n", f->rule, f->record, f->message);
}

void check_verdict_at(const char *place, span file, const tongs_options *options, const char *wanted) {
    const tongs_report *report = scanned(file, options);
    check_report_at(place, report, wanted);
    starve(place, NULL, file, options);
    bool has_fault = false;
    for (size_t i = 0; tongs_report_finding(report, i) != NULL; i++)
        has_fault = has_fault || tongs_report_finding(report, i)->verdict == TONGS_INVALID;
    tongs_document *document;
    bool opens = tongs_open_memory(file.data, file.size, options, &document, NULL) == TONGS_OK;
    check_text_at(place, opens ? tongs_verdict_name(tongs_report_verdict(tongs_document_report(document))) : "refused",
                  has_fault ? "refused" : tongs_verdict_name(tongs_report_verdict(report)));
    tongs_close(document);
}

void check_root_at(const char *place, span file, const char *wanted) {
    tongs_document *document;
    tongs_error error;
    bool opens = tongs_open_memory(file.data, file.size, NULL, &document, &error) == TONGS_OK;
    check_text_at(place, opens ? rendered(tongs_document_root(document)) : error.cause, wanted);
    tongs_close(document);
    starve(place, NULL, file, NULL);
}

static void check_words_at(const char *place, const char *found, const char *words) {
    if (strstr(found, words) == NULL) check_text_at(place, found, words);
}

void check_refusal_at(const char *place, span file, const char *words) {
    tongs_document *document;
    tongs_error error;
    bool opens = tongs_open_memory(file.data, file.size, NULL, &document, &error) == TONGS_OK;
    check_words_at(place, opens ? "(it opens)" : error.cause, words);
    tongs_close(document);
    check_verdict_at(place, file, NULL, "invalid");
}

void check_finding_at(const char *place, const tongs_report *report, const char *words) {
    blob all = {0};
    for (size_t i = 0; tongs_report_finding(report, i) != NULL; i++)
        blob_add(&all, span_of(spelt("%s; ", tongs_report_finding(report, i)->message)));
    check_words_at(place, kept(all).data, words);
}

void check_verdicts(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_verdict_at(e->notation, zip_checkpoint(pickled(e->notation)), NULL, e->wanted);
}

void check_honest(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++) {
        span file = zip_checkpoint(pickled(e->notation));
        check_verdict_at(e->notation, file, NULL, "safe");
        check_root_at(e->notation, file, e->wanted != NULL ? e->wanted : e->notation);
    }
}

void check_roots(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_root_at(e->notation, zip_checkpoint(pickled(e->notation)), e->wanted != NULL ? e->wanted : e->notation);
}

void check_refusals(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_refusal_at(e->notation, zip_checkpoint(pickled(e->notation)), e->wanted);
}
