/* Fails each allocation and each read in turn, and cuts files at every length. The samples are always swept, and the
 * cases in full only with TONGS_TEST_ALL. */
#include "corpus.h"
#include "fingerprint.h"

/* Larger cases are traps for time, which a sweep would square. */
enum { LARGEST_FILE = 32 * 1024, QUICK_FILE_STRIDE = 11, QUICK_CUT_STRIDE = 29 };

typedef struct fault {
    bool of_reads; /* or else of allocations */
    bool lasts;
} fault;

typedef struct trial {
    const char *path;
    span bytes; /* read through a callback, unless `by_path` */
    bool by_path;
    fault fault;
    size_t nth; /* 0 for no fault */
    test_heap heap;
    size_t reads, releases;
} trial;

typedef struct outcome {
    fingerprint print;
    tongs_verdict verdict; /* of a scan */
    bool met_fault;
} outcome;

static size_t wrong_outcomes;

static bool read_or_fail(void *user, uint64_t offset, void *into, size_t size) {
    trial *t = user;
    assert_true(range_fits(offset, size, t->bytes.size));
    t->reads++;
    bool fails = t->fault.of_reads && t->nth != 0 && (t->fault.lasts ? t->reads >= t->nth : t->reads == t->nth);
    if (fails)
        memset(into, 0xA5, size);
    else
        memcpy(into, t->bytes.data + offset, size);
    return !fails;
}

static void count_release(void *user) { ((trial *)user)->releases++; }

static void scan(trial *t, const tongs_reader *reader, const tongs_options *options, outcome *out) {
    tongs_report *report;
    tongs_error *error = &out->print.error;
    error->status = t->by_path ? tongs_scan_path(t->path, options, &report, error)
                               : tongs_scan_reader(reader, options, &report, error);
    assert_int_equal(report != NULL, error->status == TONGS_OK);
    if (report != NULL) out->print.sum = out->verdict = tongs_report_verdict(report);
    tongs_report_free(report);
}

static void load(trial *t, const tongs_reader *reader, const tongs_options *options, outcome *out) {
    tongs_document *document;
    tongs_error *error = &out->print.error;
    tongs_status status = t->by_path ? tongs_open_path(t->path, options, &document, error)
                                     : tongs_open_reader(reader, options, &document, error);
    assert_int_equal(document != NULL, status == TONGS_OK);
    if (document != NULL) out->print = fingerprint_of(document);
    tongs_close(document);
}

typedef void operation(trial *t, const tongs_reader *reader, const tongs_options *options, outcome *out);

static void complain(const trial *t, const char *what, const outcome *found) {
    print_error("%s (%zu bytes), fault at %zu: %s; status %d, verdict %s, \"%s\"\n", t->path, t->bytes.size, t->nth,
                what, found->print.error.status, tongs_verdict_name(found->verdict), found->print.error.cause);
    wrong_outcomes++;
}

static outcome attempt(operation *run, trial t) {
    t.heap = (test_heap){.refuse_at = t.fault.of_reads ? 0 : t.nth, .keep_refusing = t.fault.lasts};
    tongs_options options = options_using(&t.heap);
    options.max_work = 1 << 18;
    outcome out = {0};
    run(&t, &(tongs_reader){&t, t.bytes.size, read_or_fail, count_release}, &options, &out);
    if (t.heap.live != 0) complain(&t, "memory leaked", &out);
    if (t.releases != !t.by_path) complain(&t, "the reader was not released once", &out);
    out.met_fault = t.fault.of_reads ? t.reads >= t.nth : t.heap.refused;
    return out;
}

static bool is_alike(const outcome *a, const outcome *b) {
    tongs_status status = a->print.error.status;
    return status == b->print.error.status && (status != TONGS_OK || a->print.sum == b->print.sum);
}

/* A fault is either reported as what it is, or changes nothing. A scan reports a failed read in its verdict. */
static bool is_acceptable(operation *run, fault f, const outcome *sound, const outcome *found) {
    tongs_status status = found->print.error.status;
    if (run == scan && f.of_reads) return status == TONGS_OK && found->verdict >= TONGS_INVALID;
    return status == (f.of_reads ? TONGS_E_IO : TONGS_E_NOMEM) || is_alike(sound, found);
}

static void sweep(operation *run, trial t) {
    outcome sound = attempt(run, t);
    for (t.nth = 1;; t.nth++) {
        outcome found = attempt(run, t);
        if (!found.met_fault) break;
        if (!is_acceptable(run, t.fault, &sound, &found)) complain(&t, run == scan ? "scan" : "load", &found);
    }
}

static void sweep_file(const char *path, void *user) {
    bool has_siblings = span_ends(span_of(path), SPAN(".index.json"));
    trial t = {path, .by_path = has_siblings || tongs_is_checkpoint_folder(path), .fault = *(const fault *)user};
    blob bytes = t.by_path ? (blob){0} : blob_of_file(path);
    t.bytes = blob_span(bytes);
    if (bytes.size <= LARGEST_FILE) {
        sweep(scan, t);
        sweep(load, t);
    }
    blob_free(&bytes);
}

static void sweep_corpus(fault f) {
    wrong_outcomes = 0;
    corpus_visit("samples/*", 1, sweep_file, &f);
    corpus_visit("cases/*/*", wants_all_tests() ? 1 : QUICK_FILE_STRIDE, sweep_file, &f);
    corpus_visit("cases/*/*/*.index.json", 1, sweep_file, &f);
    assert_int_equal(wrong_outcomes, 0);
}

static void survives_each_refused_allocation(void **state) {
    (void)state;
    sweep_corpus((fault){.lasts = false});
}

static void survives_running_out_of_memory_at_each_allocation(void **state) {
    (void)state;
    sweep_corpus((fault){.lasts = true});
}

static void survives_each_failed_read(void **state) {
    (void)state;
    sweep_corpus((fault){.of_reads = true});
}

static void survives_losing_the_input_at_each_read(void **state) {
    (void)state;
    sweep_corpus((fault){.of_reads = true, .lasts = true});
}

/* Only padding can be lost without an error, and more bytes never lift a dangerous verdict. */
static void cut_file(const char *path, void *user) {
    if (tongs_is_checkpoint_folder(path)) return;
    blob bytes = blob_of_file(path);
    trial t = {path, .bytes = blob_span(bytes)};
    outcome whole = attempt(load, t);
    bool was_dangerous = false;
    for (t.bytes.size = 0; t.bytes.size < bytes.size; t.bytes.size += *(const size_t *)user) {
        outcome scanned = attempt(scan, t), loaded = attempt(load, t);
        if (loaded.print.error.status == TONGS_OK ? !is_alike(&whole, &loaded) : scanned.verdict < TONGS_INVALID)
            complain(&t, "the cut went unnoticed", &scanned);
        if (was_dangerous && scanned.verdict != TONGS_DANGEROUS) complain(&t, "a finding was lost", &scanned);
        was_dangerous = scanned.verdict == TONGS_DANGEROUS;
    }
    blob_free(&bytes);
}

static void notices_a_cut_at_every_length(void **state) {
    (void)state;
    wrong_outcomes = 0;
    corpus_visit("samples/*", 1, cut_file, &(size_t){wants_all_tests() ? 1 : QUICK_CUT_STRIDE});
    if (wants_all_tests()) corpus_visit("cases/[ac]*/*", 1, cut_file, &(size_t){QUICK_CUT_STRIDE});
    assert_int_equal(wrong_outcomes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_each_refused_allocation),
        cmocka_unit_test(survives_running_out_of_memory_at_each_allocation),
        cmocka_unit_test(survives_each_failed_read),
        cmocka_unit_test(survives_losing_the_input_at_each_read),
        cmocka_unit_test(notices_a_cut_at_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
