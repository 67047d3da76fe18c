/* Many threads on one document. Under ThreadSanitizer these also show that nothing races. */
#include <pthread.h>

#include "checks.h"
#include "corpus.h"
#include "fingerprint.h"

enum { THREADS = 8 };

typedef struct job {
    pthread_t thread;
    const tongs_document *document;
    tongs_storage *storage;
    const tongs_options *options;
    span file;
    fingerprint found;
} job;

static void start(job *j, void *(*work)(void *)) { assert_int_equal(pthread_create(&j->thread, NULL, work, j), 0); }

static void assert_all_found(job jobs[THREADS], uint32_t sum) {
    for (size_t i = 0; i < THREADS; i++) assert_int_equal(pthread_join(jobs[i].thread, NULL), 0);
    for (size_t i = 0; i < THREADS; i++) {
        if (jobs[i].found.error.status != TONGS_OK) fail_msg("%s", jobs[i].found.error.cause);
        assert_int_equal(jobs[i].found.sum, sum);
    }
}

static void *read_document(void *user) {
    job *j = user;
    j->found = fingerprint_of(j->document);
    return NULL;
}

/* The threads get a fresh document, so that they meet in whatever is done on first use. */
static void read_together(const char *path, void *user) {
    (void)user;
    job jobs[THREADS];
    const tongs_document *document = opened_path(path, NULL);
    for (size_t i = 0; i < THREADS; i++) {
        jobs[i] = (job){.document = document};
        start(&jobs[i], read_document);
    }
    assert_all_found(jobs, fingerprint_of(opened_path(path, NULL)).sum);
}

static void threads_read_what_one_thread_reads(void **state) {
    (void)state;
    static const char *const patterns[] = {
        "samples/*",          "cases/archives/*", "cases/core/deflated.pt", "cases/core/big-endian.pt",
        "cases/core/*views*", "cases/wild/*.gz"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) corpus_visit(patterns[i], 1, read_together, NULL);
}

static void *read_and_release(void *user) {
    job *j = user;
    const void *data;
    if (tongs_storage_data(j->storage, &data, &j->found.error) == TONGS_OK) j->found.sum = load_le32(data);
    tongs_storage_release(j->storage);
    return NULL;
}

static void slices_are_released_while_their_document_closes(void **state) {
    (void)state;
    span file = packed(CODEC_GZIP, zip_checkpoint(pickled(TENSOR)));
    for (int round = 0; round < 20; round++) {
        tongs_document *document;
        assert_int_equal(tongs_open_memory(file.data, file.size, NULL, &document, NULL), TONGS_OK);
        const tongs_storage *whole = tongs_tensor_storage(tongs_tensor_at(document, 0));
        job jobs[THREADS] = {0};
        for (size_t i = 0; i < THREADS; i++) {
            assert_int_equal(tongs_storage_slice(whole, 1, 2, 1, &jobs[i].storage, NULL), TONGS_OK);
            start(&jobs[i], read_and_release);
        }
        tongs_close(document);
        assert_all_found(jobs, 0x40000000); /* 2.0f */
    }
}

static void *scan(void *user) {
    job *j = user;
    tongs_report *report;
    if (tongs_scan_memory(j->file.data, j->file.size, j->options, &report, &j->found.error) == TONGS_OK)
        j->found.sum = tongs_report_verdict(report);
    tongs_report_free(report);
    return NULL;
}

static void scans_share_one_policy(void **state) {
    (void)state;
    tongs_policy *policy;
    assert_int_equal(tongs_policy_new(NULL, &policy, NULL), TONGS_OK);
    assert_int_equal(tongs_policy_deny(policy, "m.*", NULL), TONGS_OK);
    job jobs[THREADS], each = {.options = OPTIONS(.policy = policy), .file = pickled("m.C@()")};
    for (size_t i = 0; i < THREADS; i++) {
        jobs[i] = each;
        start(&jobs[i], scan);
    }
    assert_all_found(jobs, TONGS_DANGEROUS);
    tongs_policy_free(policy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(threads_read_what_one_thread_reads),
        file_test(slices_are_released_while_their_document_closes),
        file_test(scans_share_one_policy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
