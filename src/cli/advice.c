#include "cli/advice.h"

#include <stdlib.h>

#include "cli/paths.h"

/* An honest file needs one or two. The bound keeps a hostile one from being read without end. */
enum { MOST_TRIALS = 4 };

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_without_repeats(policy_advice *advice) {
    qsort((void *)advice->names, advice->count, sizeof *advice->names, compare_names);
    size_t kept = 0;
    for (size_t i = 0; i < advice->count; i++) {
        if (kept > 0 && strcmp(advice->names[i], advice->names[kept - 1]) == 0)
            free(advice->names[i]);
        else
            advice->names[kept++] = advice->names[i];
    }
    advice->count = kept;
}

/* Adds the names that a report's findings suggest. Returns false if memory runs out. */
static bool add_suggestions(policy_advice *advice, const tongs_report *report) {
    size_t findings = 0;
    while (tongs_report_finding(report, findings) != NULL) findings++;
    char **names = (char **)realloc((void *)advice->names, (advice->count + findings + 1) * sizeof *names);
    if (names == NULL) return false;
    advice->names = names;
    for (size_t i = 0; i < findings; i++) {
        const char *name = tongs_report_finding(report, i)->allow;
        if (name == NULL) continue;
        names[advice->count] = copy_of(name);
        if (names[advice->count] == NULL) return false;
        advice->count++;
    }
    sort_without_repeats(advice);
    return true;
}

bool advice_gather(policy_advice *all, policy_advice *one) {
    if (one->count == 0) return true;
    char **names = (char **)realloc((void *)all->names, (all->count + one->count) * sizeof *names);
    if (names == NULL) return false;
    memcpy((void *)(names + all->count), (void *)one->names, one->count * sizeof *names);
    all->names = names;
    all->count += one->count;
    one->count = 0;
    return true;
}

void put_gathered_advice(sink *out, policy_advice *all) {
    if (all->count > 0) sort_without_repeats(all);
    for (size_t i = 0; i < all->count; i++) {
        put(out, "allow ");
        put(out, all->names[i]);
        put_char(out, '\n');
    }
}

/* Takes the time since `started` off the timeout, if there is one. Returns whether any is left. */
static bool shorten_timeout(tongs_options *options, const request *r, uint64_t started) {
    if (r->options.timeout_ms == 0) return true;
    uint64_t spent = system_milliseconds() - started;
    options->timeout_ms = r->options.timeout_ms - spent;
    return spent < r->options.timeout_ms;
}

/* Scans under the request's options and policy, with the advice's names allowed too. NULL if that is impossible. */
static tongs_report *scan_as_advised(const request *r, const char *path, const policy_advice *advice,
                                     uint64_t started) {
    tongs_policy *policy;
    if (tongs_policy_new(NULL, &policy, NULL) != TONGS_OK) return NULL;
    bool ok = r->policy_text == NULL || tongs_policy_parse(policy, r->policy_text, r->policy_size, NULL) == TONGS_OK;
    for (size_t i = 0; ok && i < advice->count; i++)
        ok = tongs_policy_allow(policy, advice->names[i], NULL) == TONGS_OK;
    tongs_options options = r->options;
    options.policy = policy;
    tongs_report *report = NULL;
    if (ok && shorten_timeout(&options, r, started)) (void)tongs_scan_path(path, &options, &report, NULL);
    tongs_policy_free(policy);
    if (shorten_timeout(&options, r, started)) return report;
    tongs_report_free(report);
    return NULL;
}

policy_advice advice_find(const request *r, const char *operand, const tongs_report *report, uint64_t started) {
    policy_advice advice = {0};
    if (!add_suggestions(&advice, report) || advice.count == 0 || !can_be_read_again(operand)) return advice;
    uint64_t affordable = tongs_report_spare_scans(report);
    for (uint64_t i = 0; i < MOST_TRIALS && i < affordable; i++) {
        size_t tried = advice.count;
        tongs_report *trial = scan_as_advised(r, operand, &advice, started);
        bool ok = trial != NULL && add_suggestions(&advice, trial);
        if (ok && advice.count == tried) {
            advice.trial = trial;
            break;
        }
        /* What is allowed may be looked at more closely, so a trial can cost more than the first scan. */
        if (ok && tongs_report_spare_scans(trial) < affordable) affordable = tongs_report_spare_scans(trial);
        tongs_report_free(trial);
        if (!ok) break;
    }
    return advice;
}

void advice_free(policy_advice *advice) {
    for (size_t i = 0; i < advice->count; i++) free(advice->names[i]);
    free((void *)advice->names);
    tongs_report_free(advice->trial);
    *advice = (policy_advice){0};
}
