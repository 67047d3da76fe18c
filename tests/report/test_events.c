/* The events that a caller must ask for. */
#include <inttypes.h>

#include "checks.h"
#include "corpus.h"

#define BIT(kind) TONGS_EVENT_BIT(TONGS_EVENT_##kind)

static void log_event(void *user, const tongs_event *event) {
    static const char *const kinds[] = {"record", "import", "call",  "finding", "keywords",
                                        "state",  "text",   "bytes", "opcode",  "content"};
    const char **log = user;
    *log = spelt("%s%s@%" PRIu64 " %s %s\n", *log, kinds[event->kind], event->offset, event->name.data,
                 event->value != NULL ? rendered(event->value) : "-");
}

static const char *log_of(span file, uint64_t events) {
    const char *log = "";
    scanned(file, OPTIONS(.user = &log, .on_event = log_event, .events = events));
    return log;
}

static void keywords_state_and_text_come_only_when_asked_for(void **state) {
    (void)state;
    span file = SPAN("\x80\4cm\nC\n)}\x8c\1kC\1vs\x92K\7b.");
    check_text(log_of(file, 0), "import@2 m.C -\nfinding@2  -\ncall@16 m.C -\n");
    check_text(log_of(file, BIT(KEYWORDS) | BIT(STATE) | BIT(TEXT) | BIT(BYTES)),
               "text@9  'k'\nbytes@12  x'76'\nkeywords@16 m.C {'k': x'76'}\nstate@19 m.C 7\n");
}

static void text_is_seen_in_every_spelling_and_wherever_it_goes(void **state) {
    (void)state;
    check_text(log_of(SPAN("\x80\2Va\\u0062\n0S'c\\x64'\n0U\1e0X\1\0\0\0f0Pid\n."), BIT(TEXT)),
               "text@2  'ab'\ntext@12  'cd'\ntext@22  'e'\ntext@26  'f'\ntext@33  'id'\n");
}

static void bytes_that_are_no_pickle_raise_nothing(void **state) {
    (void)state;
    span prose = SPAN("Very\ncat\ndog\n!");
    check_text(log_of(ZIP({"a", prose}), BIT(TEXT) | BIT(OPCODE)), "");
    /* The refusal of a whole file quotes that reading, so its opcodes are shown. */
    check_text(log_of(prose, BIT(TEXT) | BIT(OPCODE)), "opcode@0 UNICODE 'ery'\nopcode@5 GLOBAL 'at dog'\n");
}

static void postponed_opcodes_keep_their_order_among_imports(void **state) {
    (void)state;
    check_text(log_of(SPAN("(cm\nC\np1\nI5\nt."), BIT(OPCODE) | BIT(IMPORT)),
               "opcode@0 MARK -\nopcode@1 GLOBAL 'm C'\nimport@1 m.C -\nopcode@6 PUT 1\nopcode@9 INT 5\n"
               "opcode@12 TUPLE -\nopcode@13 STOP -\n");
}

static void a_record_shows_its_bytes(void **state) {
    (void)state;
    check_text(log_of(ZIP({"a", SPAN("N.")}), BIT(RECORD) | BIT(CONTENT)), "record@0  -\ncontent@0  x'4e2e'\n");
}

static void forbid_addresses(void *user, const tongs_event *event) {
    (void)user;
    if (strstr(tongs_value_text(event->value).data, "://") != NULL)
        tongs_event_flag(event, TONGS_UNKNOWN, "url", "an address");
}

static void a_rule_about_text_reaches_nested_files(void **state) {
    (void)state;
    span file = ZIP({"inner.pt", zip_checkpoint(pickled("{'a': ['x://y']}"))});
    const tongs_report *report = scanned(file, OPTIONS(.on_event = forbid_addresses, .events = BIT(TEXT)));
    check_report(report, "url");
    check_text(finding_of(report, "url")->record, "inner.pt/data.pkl");
    assert_int_equal(refusal(file, OPTIONS(.events = BIT(CONTENT) << 1))->status, TONGS_E_ARGUMENT);
}

static void ignore_event(void *user, const tongs_event *event) {
    (void)user;
    (void)event;
}

static void compare_scans(const char *path, void *user) {
    (void)user;
    const tongs_report *plain = scanned_path(path, OPTIONS(.on_event = ignore_event));
    const tongs_report *observed =
        scanned_path(path, OPTIONS(.on_event = ignore_event, .events = BIT(CONTENT) * 2 - 1));
    check_text_at(path, tongs_verdict_name(tongs_report_verdict(observed)),
                  tongs_verdict_name(tongs_report_verdict(plain)));
    const tongs_finding *wanted;
    for (size_t i = 0; (wanted = tongs_report_finding(plain, i)) != NULL; i++)
        check_text_at(path, tongs_report_finding(observed, i)->message, wanted->message);
}

static void listening_changes_no_report(void **state) {
    (void)state;
    corpus_visit("cases/scan/*", 1, compare_scans, NULL);
    corpus_visit("cases/wild/*", 1, compare_scans, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(keywords_state_and_text_come_only_when_asked_for),
        file_test(text_is_seen_in_every_spelling_and_wherever_it_goes),
        file_test(bytes_that_are_no_pickle_raise_nothing),
        file_test(postponed_opcodes_keep_their_order_among_imports),
        file_test(a_record_shows_its_bytes),
        file_test(a_rule_about_text_reaches_nested_files),
        file_test(listening_changes_no_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
