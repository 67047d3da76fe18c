/* A sound file that meets a limit is blamed for nothing else, wherever the limit falls. */
#include "checks.h"
#include "corpus.h"
#include "fingerprint.h"

enum { QUICK_STRIDE = 3 };

typedef struct limit {
    const char *flag;
    size_t field;
    uint64_t least, most;
} limit;

static const limit limits_swept[] = {
    {"--max-memory", offsetof(tongs_options, max_memory), 4096, 1 << 24},
    {"--max-work", offsetof(tongs_options, max_work), 1, 1 << 22},
    {"--max-expansion", offsetof(tongs_options, max_expansion), 1, 1 << 22},
    {"--max-nesting", offsetof(tongs_options, max_nesting), 1, 8},
    {"--max-records", offsetof(tongs_options, max_records), 1, 1024},
    {"--max-dimensions", offsetof(tongs_options, max_dimensions), 1, 64},
    {"--max-name", offsetof(tongs_options, max_name), 1, 4096},
    {"--max-findings", offsetof(tongs_options, max_findings), 1, 1024},
};

static size_t wrong_outcomes, times_met[COUNT_OF(limits_swept)];

static void complain(const char *path, const limit *l, uint64_t amount, const char *rule, const char *message) {
    print_error("%s with %s %zu: %s: %s\n", path, l->flag, (size_t)amount, rule, message);
    wrong_outcomes++;
}

/* Both return whether the limit was met. `sound` is what the default limits give. */
static bool scan_meets(const char *path, const tongs_options *options, const limit *l, uint64_t amount,
                       const tongs_report *sound) {
    tongs_report *report;
    assert_int_equal(tongs_scan_path(path, options, &report, NULL), TONGS_OK);
    bool is_met = finding_of(report, "limit") != NULL;
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(report, i)) != NULL; i++) {
        bool is_right =
            strcmp(f->rule, "limit") == 0 ? strstr(f->message, l->flag) != NULL : finding_of(sound, f->rule) != NULL;
        if (!is_right) complain(path, l, amount, f->rule, f->message);
    }
    tongs_verdict verdict = tongs_report_verdict(report);
    if (verdict != (is_met ? TONGS_INVALID : tongs_report_verdict(sound)))
        complain(path, l, amount, "the verdict", tongs_verdict_name(verdict));
    tongs_report_free(report);
    return is_met;
}

static fingerprint load(const char *path, const tongs_options *options) {
    fingerprint print = {0};
    tongs_document *document;
    if (tongs_open_path(path, options, &document, &print.error) == TONGS_OK) print = fingerprint_of(document);
    tongs_close(document);
    return print;
}

static bool load_meets(const char *path, const tongs_options *options, const limit *l, uint64_t amount,
                       const fingerprint *sound) {
    tongs_error error = load(path, options).error;
    bool is_met = error.status == TONGS_E_LIMIT;
    if (is_met ? strstr(error.cause, l->flag) == NULL : error.status != sound->error.status)
        complain(path, l, amount, "loading", error.cause);
    return is_met;
}

/* Each amount is larger than the last by one part in `*fineness`. */
static void sweep_file(const char *path, void *fineness) {
    tongs_report *sound;
    assert_int_equal(tongs_scan_path(path, NULL, &sound, NULL), TONGS_OK);
    fingerprint loaded = load(path, NULL);
    bool is_sound = tongs_report_verdict(sound) < TONGS_INVALID && loaded.error.status != TONGS_E_LIMIT;
    for (size_t i = 0; i < COUNT_OF(limits_swept) && is_sound; i++) {
        const limit *l = &limits_swept[i];
        for (uint64_t amount = l->least; amount < l->most; amount += 1 + amount / *(const uint64_t *)fineness) {
            tongs_options options = TONGS_OPTIONS_INIT;
            memcpy((char *)&options + l->field, &amount, sizeof amount);
            bool scan_met = scan_meets(path, &options, l, amount, sound);
            if (!load_meets(path, &options, l, amount, &loaded) && !scan_met) break;
            times_met[i]++;
        }
    }
    tongs_report_free(sound);
}

static void meeting_a_limit_gives_that_limit_alone(void **state) {
    (void)state;
    uint64_t fine = 32, usual = wants_all_tests() ? fine : 4;
    /* No file of the corpus expands beyond its share. */
    span zeros = JOINED(SPAN("\x80\3B\0\0\x10\0"), repeated(SPAN("\0"), 1 << 20), SPAN("."));
    scratch_write("zeros", packed(CODEC_GZIP, packed(CODEC_GZIP, zeros)));
    sweep_file("zeros", &usual);
    scratch_write("zip-in-a-tar", TAR({"best.pt", zip_checkpoint(pickled(TENSOR))}));
    sweep_file("zip-in-a-tar", &fine);
    corpus_visit("samples/*", 1, sweep_file, &usual);
    corpus_visit("cases/*/*", wants_all_tests() ? 1 : QUICK_STRIDE, sweep_file, &usual);
    corpus_visit("cases/*/*/*.index.json", 1, sweep_file, &usual);
    for (size_t i = 0; i < COUNT_OF(limits_swept); i++) assert_true(times_met[i] > 0);
    assert_int_equal(wrong_outcomes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {file_test(meeting_a_limit_gives_that_limit_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
