/* Options, limits, and the three kinds of input. */
#define _POSIX_C_SOURCE 200809L

#include <unistd.h>

#include "checks.h"

static void options_may_be_shorter_or_longer_than_ours(void **state) {
    (void)state;
    span file = pickled("m.C");
    tongs_options older = {.struct_size = offsetof(tongs_options, max_memory), .max_memory = 1};
    check_report(scanned(file, &older), "unknown");
    older.flags = TONGS_SAFE_ONLY;
    assert_int_equal(refusal(file, &older)->status, TONGS_E_REFUSED);

    struct {
        tongs_options known;
        uint64_t later;
    } newer = {TONGS_OPTIONS_INIT, 0};
    newer.known.struct_size = sizeof newer;
    check_report(scanned(file, &newer.known), "unknown");
    newer.later = 1;
    assert_int_equal(refusal(file, &newer.known)->status, TONGS_E_ARGUMENT);
}

static void wrong_options_are_refused(void **state) {
    (void)state;
    const tongs_options *wrong[] = {&(tongs_options){0}, OPTIONS(.flags = 1 << 20), OPTIONS(.max_nesting = 33)};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        tongs_report *report;
        assert_int_equal(tongs_scan_memory("N.", 2, wrong[i], &report, NULL), TONGS_E_ARGUMENT);
        assert_null(report);
        assert_int_equal(refusal(SPAN("N."), wrong[i])->status, TONGS_E_ARGUMENT);
    }
}

static void safe_only_refuses_all_but_safe(void **state) {
    (void)state;
    const tongs_options *options = OPTIONS(.flags = TONGS_SAFE_ONLY);
    check_text(rendered_names(opened(zip_checkpoint(pickled(TENSOR)), options)), "tensor");
    assert_error(refusal(pickled("m.C"), options), TONGS_E_REFUSED, "m.C");
    assert_error(refusal(pickled(PAYLOAD), options), TONGS_E_REFUSED, "os.system");
    assert_error(refusal(ZIP({"a", pickled("1")}, {"b", pickled("m.C")}), options), TONGS_E_REFUSED, "m.C");
}

static void each_limit_names_its_flag(void **state) {
    (void)state;
    span none = pickled("None"), text = repeated(SPAN("a"), 1 << 20);
    const struct {
        const char *flag;
        const tongs_options *options;
        span file;
    } cases[] = {
        {"--max-memory", OPTIONS(.max_memory = 1 << 18),
         JOINED(SPAN("\x80\2"), repeated(SPAN("]"), 100000), SPAN("."))},
        {"--max-work", OPTIONS(.max_work = 1000),
         JOINED(SPAN("\x80\2cbuiltins\nset\nq\0("), repeated(SPAN("N"), 1000), SPAN("l\x85q\1"),
                repeated(SPAN("h\0h\1R0"), 1000), SPAN("."))},
        {"--max-expansion", OPTIONS(.max_expansion = 1000),
         packed(CODEC_GZIP, packed(CODEC_GZIP, pickled_around("?", text)))},
        {"--max-nesting", OPTIONS(.max_nesting = 2), ZIP({"a", ZIP({"b", ZIP({"c", none})})})},
        {"--max-records", OPTIONS(.max_records = 2), ZIP({"a", none}, {"b", none}, {"c", none})},
        {"--max-dimensions", OPTIONS(.max_dimensions = 2), pickled("torch.FloatTensor([[[1.0]]])")},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_verdict_at(cases[i].flag, cases[i].file, NULL, "safe");
        check_verdict_at(cases[i].flag, cases[i].file, cases[i].options, "limit");
        assert_error(refusal(cases[i].file, cases[i].options), TONGS_E_LIMIT, cases[i].flag);
    }
    span named = pickled("{'abcd': " LOOSE_TENSOR "}");
    check_text(rendered_names(opened(named, OPTIONS(.max_name = 4))), "abcd");
    assert_error(refusal(named, OPTIONS(.max_name = 3)), TONGS_E_LIMIT, "--max-name");
}

static void zero_strides_are_refused_before_the_caller_allocates(void **state) {
    (void)state;
    span file = zip_checkpoint(pickled("torch._utils._rebuild_tensor(" STORAGE ", 0, (1000000000000), (0))"));
    tongs_error error;
    assert_int_equal(tongs_tensor_read(tongs_tensor_at(opened(file, NULL), 0), 0, NULL, 0, 0, &error), TONGS_E_LIMIT);
    assert_error(&error, TONGS_E_LIMIT, "--max-expansion");
}

static void no_memory_limit_is_passed_or_gives_a_false_safe(void **state) {
    (void)state;
    span file = packed(CODEC_GZIP, zip_checkpoint(pickled("[" TENSOR ", " PAYLOAD "]")));
    tongs_verdict verdict = TONGS_SAFE;
    for (uint64_t limit = 1; limit < 8 << 20; limit += 1 + limit / 16) {
        test_heap heap = {0};
        tongs_options options = options_using(&heap);
        options.max_memory = limit;
        tongs_report *report;
        tongs_status status = tongs_scan_memory(file.data, file.size, &options, &report, NULL);
        if (status == TONGS_E_ARGUMENT && verdict == TONGS_SAFE) continue; /* no room even for a report */
        assert_int_equal(status, TONGS_OK);
        verdict = tongs_report_verdict(report);
        assert_true(verdict >= TONGS_INVALID);
        tongs_report_free(report);
        assert_true(heap.peak <= limit && heap.live == 0);
    }
    assert_int_equal(verdict, TONGS_DANGEROUS);
}

typedef struct progress {
    size_t calls, cancel_at;
    uint64_t examined;
} progress;

static bool note_progress(void *user, uint64_t examined) {
    progress *p = user;
    assert_true(examined >= p->examined);
    p->examined = examined;
    return ++p->calls != p->cancel_at;
}

static void progress_rises_and_can_cancel_at_any_call(void **state) {
    (void)state;
    span file = ZIP({"a", JOINED(SPAN("\x80\2"), repeated(SPAN("N0"), 2 << 20), SPAN("N."))});
    progress whole = {0};
    check_report(scanned(file, OPTIONS(.user = &whole, .on_progress = note_progress)), "safe");
    assert_true(whole.calls >= 2 && whole.examined > 0);
    for (size_t nth = 1; nth <= whole.calls; nth *= 2) {
        progress p = {.cancel_at = nth};
        const tongs_options *options = OPTIONS(.user = &p, .on_progress = note_progress);
        tongs_report *report;
        assert_int_equal(tongs_scan_memory(file.data, file.size, options, &report, NULL), TONGS_E_CANCELLED);
        assert_null(report);
        assert_int_equal(p.calls, nth);
        p = (progress){.cancel_at = 1};
        assert_int_equal(refusal(file, options)->status, TONGS_E_CANCELLED);
    }
}

typedef struct lender {
    span bytes;
    size_t releases;
} lender;

static bool lend(void *user, uint64_t offset, void *into, size_t size) {
    const lender *l = user;
    assert_int_equal(l->releases, 0);
    memcpy(into, l->bytes.data + offset, size);
    return true;
}

static void take_back(void *user) { ((lender *)user)->releases++; }

static void a_reader_is_released_once_when_nothing_needs_it(void **state) {
    (void)state;
    lender l = {zip_checkpoint(pickled(TENSOR)), 0};
    tongs_reader reader = {&l, l.bytes.size, lend, take_back};
    tongs_document *document;
    assert_int_equal(tongs_open_reader(&reader, NULL, &document, NULL), TONGS_OK);
    tongs_storage *slice;
    assert_int_equal(tongs_storage_slice(tongs_tensor_storage(tongs_tensor_at(document, 0)), 1, 2, 1, &slice, NULL),
                     TONGS_OK);
    tongs_close(document);
    char bytes[4];
    assert_int_equal(tongs_storage_read(slice, 0, bytes, 4, 0, NULL), TONGS_OK);
    assert_memory_equal(bytes, SIX_FLOATS.data + 4, 4);
    tongs_storage_release(slice);
    assert_int_equal(l.releases, 1);

    l.releases = 0;
    tongs_report *report;
    assert_int_equal(tongs_scan_reader(&reader, NULL, &report, NULL), TONGS_OK);
    assert_int_equal(l.releases, 1);
    tongs_report_free(report);
    assert_int_equal(tongs_open_reader(&reader, &(tongs_options){0}, &document, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(l.releases, 2);
}

static void a_missing_file_has_a_report_but_no_document(void **state) {
    (void)state;
    check_report(scanned_path("absent.pt", NULL), "unreadable");
    tongs_document *document;
    assert_int_equal(tongs_open_path("absent.pt", NULL, &document, NULL), TONGS_E_IO);
    assert_null(document);
}

static void a_file_that_shrinks_gives_an_error(void **state) {
    (void)state;
    scratch_write("a.pt", zip_checkpoint(pickled(TENSOR)));
    const tongs_tensor *t = tongs_tensor_at(opened_path("a.pt", NULL), 0);
    assert_int_equal(truncate("a.pt", 10), 0);
    char bytes[8];
    assert_int_equal(tongs_tensor_read(t, 0, bytes, sizeof bytes, 0, NULL), TONGS_E_IO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(options_may_be_shorter_or_longer_than_ours),
        file_test(wrong_options_are_refused),
        file_test(safe_only_refuses_all_but_safe),
        file_test(each_limit_names_its_flag),
        file_test(zero_strides_are_refused_before_the_caller_allocates),
        file_test(no_memory_limit_is_passed_or_gives_a_false_safe),
        file_test(progress_rises_and_can_cancel_at_any_call),
        file_test(a_reader_is_released_once_when_nothing_needs_it),
        file_test(a_missing_file_has_a_report_but_no_document),
        file_test(a_file_that_shrinks_gives_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
