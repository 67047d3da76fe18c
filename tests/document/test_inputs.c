/* Descriptors, streams, the temporary folder and the deadline. */
#define _POSIX_C_SOURCE 200809L

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "checks.h"

typedef struct trickle {
    span rest;
    size_t most;
    bool fails_at_end;
} trickle;

static bool give_some(void *user, void *into, size_t capacity, size_t *size) {
    trickle *t = user;
    *size = (size_t)smaller(smaller(capacity, t->most), t->rest.size);
    memcpy(into, t->rest.data, *size);
    t->rest = span_after(t->rest, *size);
    return *size > 0 || !t->fails_at_end;
}

static void check_stream(trickle input, const tongs_options *options, const char *wanted, const char *words) {
    tongs_report *report;
    assert_int_equal(tongs_scan_stream(&(tongs_stream){&input, give_some}, options, &report, NULL), TONGS_OK);
    check_report(report, wanted);
    if (words != NULL) check_finding(report, words);
    tongs_report_free(report);
}

static void check_descriptor(int descriptor, const tongs_options *options, const char *wanted) {
    tongs_report *report;
    assert_int_equal(tongs_scan_descriptor(descriptor, options, &report, NULL), TONGS_OK);
    check_report(report, wanted);
    tongs_report_free(report);
}

static void check_first_tensor(tongs_document *document) {
    char bytes[8];
    assert_int_equal(tongs_tensor_read(tongs_tensor_at(document, 0), 0, bytes, sizeof bytes, 0, NULL), TONGS_OK);
    assert_memory_equal(bytes, SIX_FLOATS.data, sizeof bytes);
    tongs_close(document);
}

/* The payload comes after 3 MiB, and after `extra` bytes more. */
static span long_pickle(const char *notation, size_t extra) {
    size_t size = (3 << 20) + extra;
    return pickled_around(spelt("[?, %s]", notation), repeated(SPAN("x"), size));
}

static void a_file_is_read_whole_and_its_descriptor_is_left_alone(void **state) {
    (void)state;
    scratch_write("model", zip_checkpoint(pickled(TENSOR)));
    int descriptor = open("model", O_RDONLY);
    assert_int_equal(lseek(descriptor, 5, SEEK_SET), 5);
    check_descriptor(descriptor, NULL, "safe");
    tongs_document *document;
    assert_int_equal(tongs_open_descriptor(descriptor, NULL, &document, NULL), TONGS_OK);
    assert_int_equal(lseek(descriptor, 0, SEEK_CUR), 5);
    assert_int_equal(close(descriptor), 0);
    check_first_tensor(document);
    check_descriptor(descriptor, NULL, "unreadable");
    check_descriptor(-1, NULL, "unreadable");
}

static void a_socket_is_read_to_its_end(void **state) {
    (void)state;
    int ends[2];
    span file = pickled(PAYLOAD);
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_int_equal(write(ends[0], file.data, file.size), file.size);
    assert_int_equal(shutdown(ends[0], SHUT_WR), 0);
    check_descriptor(ends[1], NULL, "dangerous");
    assert_int_equal(write(ends[1], "no", 2), 2);
    assert_int_equal(close(ends[0]) | close(ends[1]), 0);
}

static void a_stream_may_come_in_any_pieces_and_may_fail(void **state) {
    (void)state;
    span file = zip_checkpoint(pickled(TENSOR));
    check_stream((trickle){file, 1, false}, NULL, "safe", NULL);
    check_stream((trickle){file, 7, true}, NULL, "unreadable", "the stream failed");
    check_stream((trickle){SPAN(""), 7, false}, NULL, "unrecognised", "empty");
    check_stream((trickle){file, 99, false}, OPTIONS(.max_stream = file.size), "safe", NULL);
    check_stream((trickle){file, 99, false}, OPTIONS(.max_stream = file.size - 1), "limit", "--max-stream");
    tongs_document *document;
    assert_int_equal(tongs_open_stream(&(tongs_stream){&(trickle){file, 9, false}, give_some}, NULL, &document, NULL),
                     TONGS_OK);
    check_first_tensor(document);
    assert_int_equal(tongs_open_stream(NULL, NULL, &document, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_open_stream(&(tongs_stream){0}, NULL, &document, NULL), TONGS_E_ARGUMENT);
}

static void a_large_stream_goes_to_a_file_that_leaves_no_trace(void **state) {
    (void)state;
    assert_int_equal(mkdir("spool", 0700), 0);
    tongs_options *options = OPTIONS(.max_memory = 2 << 20, .temporary_folder = "spool");
    size_t to_whole_blocks = 65536 - long_pickle("None", 0).size % 65536;
    check_stream((trickle){long_pickle(PAYLOAD, 0), 50000, false}, options, "dangerous", NULL);
    check_stream((trickle){long_pickle("None", to_whole_blocks), SIZE_MAX, false}, options, "safe", NULL);
    check_stream((trickle){long_pickle("None", 0), SIZE_MAX, true}, options, "unreadable", NULL);
    assert_int_equal(rmdir("spool"), 0);
    trickle input = {long_pickle("None", 0), SIZE_MAX, false};
    check_stream(input, options, "limit", "cannot make a temporary file");
    check_stream(input, OPTIONS(.max_memory = 2 << 20), "limit", "--max-memory");
    check_stream(input, OPTIONS(.max_memory = 8 << 20, .temporary_folder = "spool"), "safe", NULL);
}

static void the_deadline_ends_the_wait_for_a_pipe(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "N.", 2), 2);
    check_descriptor(ends[0], OPTIONS(.timeout_ms = 20), "limit");
    tongs_document *document;
    tongs_error error;
    assert_int_equal(tongs_open_descriptor(ends[0], OPTIONS(.timeout_ms = 20), &document, &error), TONGS_E_LIMIT);
    assert_non_null(strstr(error.cause, "0.020 seconds; raise --timeout"));
    assert_int_equal(close(ends[0]) | close(ends[1]), 0);
    assert_int_equal(mkfifo("fifo", 0600), 0);
    const tongs_report *report = scanned_path("fifo", OPTIONS(.timeout_ms = 20));
    check_finding(report, "--timeout");
    assert_null(tongs_report_bystander(report));
}

static void pause_for(uint64_t milliseconds) {
    (void)nanosleep(&(struct timespec){(time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000}, NULL);
}

static void outstay_at_an_import(void *user, const tongs_event *event) {
    if (event->kind == TONGS_EVENT_IMPORT) pause_for(((const tongs_options *)user)->timeout_ms + 1);
}

static void a_late_scan_keeps_what_it_has_found(void **state) {
    (void)state;
    span filler = JOINED(repeated(SPAN("N0"), 20000), SPAN("N."));
    span file = ZIP({"a", pickled("m.C")}, {"b", filler}, {"c", pickled(PAYLOAD)});
    tongs_options *options = OPTIONS(.timeout_ms = 10, .on_event = outstay_at_an_import);
    options->user = options;
    const tongs_report *report;
    /* A busy machine may not even reach the import. */
    while (tongs_report_import(report = scanned(file, options), 0) == NULL) options->timeout_ms *= 2;
    check_report(report, "limit");
    assert_non_null(finding_of(report, "unknown-global"));
    check_text(finding_of(report, "limit")->record, "");
    assert_null(tongs_report_finding(report, 2));
    check_report(scanned(file, OPTIONS(.timeout_ms = UINT64_MAX)), "dangerous");
}

static void the_deadline_does_not_stay_with_a_document(void **state) {
    (void)state;
    span file = zip_checkpoint(pickled(TENSOR));
    tongs_options *options = OPTIONS(.timeout_ms = 10);
    tongs_document *document;
    while (tongs_open_memory(file.data, file.size, options, &document, NULL) == TONGS_E_LIMIT) options->timeout_ms *= 2;
    pause_for(options->timeout_ms + 1);
    assert_int_equal(tongs_document_charge(document, 1 << 20, NULL), TONGS_OK);
    check_first_tensor(document);
}

static void the_decompressors_are_those_that_work(void **state) {
    (void)state;
    for (codec c = CODEC_ZLIB; c <= CODEC_ZSTD; c++) {
        bool is_listed = false;
        for (size_t i = 0; tongs_decompressor_at(i) != NULL; i++)
            is_listed |= strcmp(tongs_decompressor_at(i), codec_name(c)) == 0;
        assert_int_equal(tongs_report_verdict(scanned(packed(c, pickled("1")), NULL)) == TONGS_SAFE, is_listed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_file_is_read_whole_and_its_descriptor_is_left_alone),
        file_test(a_socket_is_read_to_its_end),
        file_test(a_stream_may_come_in_any_pieces_and_may_fail),
        file_test(a_large_stream_goes_to_a_file_that_leaves_no_trace),
        file_test(the_deadline_ends_the_wait_for_a_pipe),
        file_test(a_late_scan_keeps_what_it_has_found),
        file_test(the_deadline_does_not_stay_with_a_document),
        file_test(the_decompressors_are_those_that_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
