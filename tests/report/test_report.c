/* Findings, imports and events. */
#include <inttypes.h>

#include "checks.h"
#include "report/report.h"

static void rules_have_unique_ids_and_none_is_safe(void **state) {
    (void)state;
    assert_non_null(tongs_rule_at(0));
    for (size_t i = 0; tongs_rule_at(i) != NULL; i++) {
        assert_in_range(tongs_rule_at(i)->verdict, TONGS_UNKNOWN, TONGS_DANGEROUS);
        assert_true(strlen(tongs_rule_at(i)->summary) > 0);
        for (size_t k = 0; k < i; k++) assert_string_not_equal(tongs_rule_at(k)->id, tongs_rule_at(i)->id);
    }
}

static void a_finding_has_its_place_and_shows_the_arguments(void **state) {
    (void)state;
    span pickle = pickled(PAYLOAD);
    const tongs_finding *f = finding_of(scanned(zip_checkpoint(pickle), NULL), "dangerous-call");
    check_text(f->record, "data.pkl");
    assert_int_equal(pickle.data[f->offset], 'R');
    assert_non_null(strstr(f->message, "os.system(\"echo tongs\")"));
}

static void text_from_the_file_is_escaped_and_shortened(void **state) {
    (void)state;
    span call = pickled(spelt("os.system('\x1b[2J\xE2\x80\x8F%s')", repeated(SPAN("a"), 3000).data));
    const tongs_finding *f = finding_of(scanned(ZIP({"\x1b\xFF", call}), NULL), "dangerous-call");
    check_text(f->record, "\\x1b\\xff");
    assert_true(is_ascii(span_of(f->message)) && strchr(f->message, '\x1b') == NULL && strlen(f->message) < 512);
    check_text(tongs_report_import(scanned(SPAN("\x80\2cm\x1b\nC\7\n."), NULL), 0)->name, "C\\x07");
}

static void the_worst_finding_decides_and_none_is_erased(void **state) {
    (void)state;
    span unknown = SPAN("\x80\2cm\nC\n0"), dangerous = SPAN("\x80\2cos\nsystem\n0"), fault = SPAN("\xFF");
    check_verdict(JOINED(unknown, SPAN("N.")), "unknown");
    check_verdict(JOINED(unknown, fault), "invalid");
    check_verdict(JOINED(dangerous, unknown, fault), "dangerous");
    assert_non_null(finding_of(scanned(JOINED(dangerous, unknown, fault), NULL), "unknown-global"));
    check_verdict(ZIP({"a", JOINED(unknown, fault)}, {"b", pickled(PAYLOAD)}), "dangerous-call");
}

static void each_import_is_listed_once_with_its_worst_use(void **state) {
    (void)state;
    const tongs_report *report = scanned(
        pickled("[__builtin__.set([]), builtins.set, builtins.bytearray(), builtins.bytearray(9), os.system]"), NULL);
    const char *listed = "";
    const tongs_import *import;
    for (size_t i = 0; (import = tongs_report_import(report, i)) != NULL; i++)
        listed = spelt("%s%s %s %s; ", listed, import->module, import->name, tongs_verdict_name(import->verdict));
    check_text(listed, "builtins set safe; builtins bytearray unknown; os system dangerous; ");
}

static void an_import_keeps_the_library_that_vouched_for_it(void **state) {
    (void)state;
    tongs_report *report;
    assert_int_equal(tongs_scan_memory("N.", 2, NULL, &report, NULL), TONGS_OK);
    report_import(report, SPAN("m"), SPAN("Known"), TONGS_SAFE, 0, "acme");
    report_import(report, SPAN("m"), SPAN("Known"), TONGS_UNKNOWN, 0, NULL);
    report_import(report, SPAN("m"), SPAN("Other"), TONGS_UNKNOWN, 0, NULL);
    check_text(tongs_report_import(report, 0)->library, "acme");
    assert_null(tongs_report_import(report, 1)->library);
    tongs_report_free(report);
}

static void the_flag_against_libraries_reaches_the_report(void **state) {
    (void)state;
    assert_false(scanned(SPAN("N."), NULL)->without_libraries);
    assert_true(scanned(SPAN("N."), OPTIONS(.flags = TONGS_NO_LIBRARIES))->without_libraries);
}

static void the_worst_finding_is_kept_past_the_limit(void **state) {
    (void)state;
    const tongs_report *report = scanned(pickled("[m.A, m.B, m.C, m.D, os.system]"), OPTIONS(.max_findings = 2));
    check_report(report, "dangerous");
    const tongs_finding *last = tongs_report_finding(report, 2);
    assert_int_equal(last->verdict, TONGS_DANGEROUS);
    assert_non_null(strstr(last->message, "--max-findings"));
    assert_null(tongs_report_finding(report, 3));
}

static void log_event(void *user, const tongs_event *event) {
    static const char *const kinds[] = {"record", "import", "call", "finding"};
    const char **log = user;
    *log = spelt("%s%s %s@%" PRIu64 " %s%s%s\n", *log, kinds[event->kind], event->record, event->offset,
                 event->kind == TONGS_EVENT_IMPORT || event->kind == TONGS_EVENT_CALL ? event->name.data : "",
                 event->kind == TONGS_EVENT_CALL ? rendered(event->arguments) : "",
                 event->kind == TONGS_EVENT_FINDING ? event->finding->rule : "");
}

static void events_come_in_order(void **state) {
    (void)state;
    const char *log = "";
    scanned(ZIP({"a", SPAN("\x80\2cm\nC\nK\1\x85\x81"
                           "0c__builtin__\nset\n)R.")}),
            OPTIONS(.user = &log, .on_event = log_event));
    check_text(log, "record a@0 \n"
                    "import a@2 m.C\n"
                    "finding a@2 unknown-global\n"
                    "call a@10 m.C(1)\n"
                    "import a@12 builtins.set\n"
                    "call a@30 builtins.set()\n");
}

static void a_storage_is_a_tensor_in_events_too(void **state) {
    (void)state;
    const char *log = "";
    scanned(zip_checkpoint(pickled(TENSOR)), OPTIONS(.user = &log, .on_event = log_event));
    assert_null(strstr(log, "data/0")); /* weights are not entered */
    assert_non_null(strstr(log, "_rebuild_tensor_v2(float32[6](1, 2, 3, 4, 5, 6), 0, (2), (1), False, {})"));
}

static void flag_calls(void *user, const tongs_event *event) {
    assert_false(event->kind == TONGS_EVENT_FINDING && strcmp(event->finding->rule, "no-calls") == 0);
    char name[] = "no-calls";
    if (event->kind == TONGS_EVENT_CALL)
        tongs_event_flag(event, *(const tongs_verdict *)user, name, "we allow \x1b none");
}

static void a_callers_finding_can_only_make_the_verdict_worse(void **state) {
    (void)state;
    tongs_verdict given = TONGS_DANGEROUS;
    tongs_options *options = OPTIONS(.user = &given, .on_event = flag_calls);
    span file = zip_checkpoint(pickled(HOOKS));
    check_verdict_at(HERE, file, options, "no-calls");
    const tongs_finding *f = finding_of(scanned(file, options), "no-calls");
    check_text(f->record, "data.pkl");
    check_text(f->message, "we allow \\x1b none");
    given = TONGS_SAFE;
    check_verdict_at(HERE, pickled(PAYLOAD), options, "dangerous");
    given = TONGS_UNKNOWN;
    options->flags = TONGS_SAFE_ONLY;
    assert_int_equal(refusal(file, options)->status, TONGS_E_REFUSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(rules_have_unique_ids_and_none_is_safe),
        file_test(a_finding_has_its_place_and_shows_the_arguments),
        file_test(text_from_the_file_is_escaped_and_shortened),
        file_test(the_worst_finding_decides_and_none_is_erased),
        file_test(each_import_is_listed_once_with_its_worst_use),
        file_test(an_import_keeps_the_library_that_vouched_for_it),
        file_test(the_flag_against_libraries_reaches_the_report),
        file_test(the_worst_finding_is_kept_past_the_limit),
        file_test(events_come_in_order),
        file_test(a_storage_is_a_tensor_in_events_too),
        file_test(a_callers_finding_can_only_make_the_verdict_worse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
