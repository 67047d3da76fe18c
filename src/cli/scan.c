/* Each thread takes the next file, judges it, and then prints whatever is ready in order. */
#include "cli/scan.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/advice.h"
#include "cli/console.h"
#include "cli/paths.h"
#include "cli/progress.h"
#include "cli/targets.h"
#include "cli/threads.h"
#include "export/number.h"
#include "export/sarif.h"
#include "export/verdicts.h"

/* How far the threads may run ahead of a slow file. */
enum { SLOTS_FOR_A_THREAD = 8 };

typedef struct slot {
    target target;
    tongs_report *report;
    policy_advice advice;
    tongs_error error;
    bool is_ready;
} slot;

typedef struct scanning {
    const request *request;
    const scan_writer *writer;
    progress bar;
    slot *slots; /* file n uses slot n % slot_count */
    size_t slot_count;

    system_mutex taking; /* guards the next two; taken before `printing` */
    targets walk;
    uint64_t taken;

    system_mutex printing; /* guards the rest, and `is_ready` */
    system_condition slot_freed;
    uint64_t printed;
    scan_totals totals;
    policy_advice policy; /* for --print-policy */
    bool lacks_memory;    /* to keep all of that */
    sink *out;
} scanning;

/* NULL once there are no more files, or nowhere to print. */
static slot *take_file(scanning *s) {
    system_mutex_lock(&s->taking);
    system_mutex_lock(&s->printing);
    while (s->taken - s->printed == s->slot_count) system_condition_wait(&s->slot_freed, &s->printing);
    bool can_print = sink_ok(s->out);
    system_mutex_unlock(&s->printing);
    slot *next = &s->slots[s->taken % s->slot_count];
    bool found = can_print && targets_next(&s->walk, &next->target);
    if (found) s->taken++;
    system_mutex_unlock(&s->taking);
    return found ? next : NULL;
}

static void judge(scanning *s, slot *file) {
    file->report = NULL;
    file->error.status = TONGS_OK;
    if (file->target.skipped != NULL) return;
    if (file->target.stand_in != NULL) {
        set_failure(&file->error, TONGS_E_IO, "it is named like weights, but is %s", file->target.stand_in);
        return;
    }
    if (file->target.failure != 0) {
        errno = file->target.failure;
        set_system_failure(&file->error, "cannot look at it");
        return;
    }
    const char *path = input_path(file->target.path);
    tongs_options options = s->request->options;
    progress_share share;
    progress_share_start(&share, &s->bar, path, &options);
    uint64_t started = system_milliseconds();
    (void)tongs_scan_path(path, &options, &file->report, &file->error);
    progress_share_finish(&share);
    bool is_unknown = file->report != NULL && tongs_report_verdict(file->report) == TONGS_UNKNOWN;
    if (is_unknown && !s->request->json && !s->request->sarif)
        file->advice = advice_find(s->request, file->target.path, file->report, started);
}

static void apply_skip_rule(const request *r, const slot *file, scan_result *result) {
    const target *t = &file->target;
    unsigned flags = t->is_named ? TONGS_WALK_NAMED_FILE : 0;
    result->skipped = tongs_report_skip_reason(file->report, t->path, flags);
    if (result->skipped != NULL || tongs_report_verdict(file->report) != TONGS_INVALID) return;
    /* A pipe's name says nothing, and what came through it may be a failed download. */
    const char *name = can_be_read_again(t->path) ? t->path : NULL;
    const char *other_format = tongs_report_skip_reason(file->report, name, flags | TONGS_WALK_SKIP_OTHER_FORMATS);
    result->is_other_format = other_format != NULL;
    if (r->skip_other_formats) result->skipped = other_format;
}

static scan_result result_of(const request *r, const slot *file) {
    scan_result result = {.path = file->target.path, .skipped = file->target.skipped};
    if (file->report != NULL) apply_skip_rule(r, file, &result);
    if (result.skipped != NULL) return result;
    result.report = file->report;
    result.advice = file->advice;
    if (file->report == NULL) result.failure = file->error.cause;
    result.failed_by_limit = file->error.status == TONGS_E_ARGUMENT; /* the options leave no room for a report */
    return result;
}

/* Under --print-policy, standard output is kept for the lines, and the files that they do not help are named beside it.
 */
static size_t name_if_not_allowed(sink *out, const scan_result *result, const scan_totals *totals) {
    (void)out;
    (void)totals;
    const policy_advice *advice = &result->advice;
    tongs_verdict verdict = advice->trial != NULL ? tongs_report_verdict(advice->trial) : result_verdict(result);
    if (result->skipped != NULL || verdict == TONGS_SAFE) return 0;
    if (advice->trial == NULL && advice->count > 0)
        say(result->path, "its lines are untried, so scan it again with them");
    else
        say(result->path, "no policy lines allow it; it stays %s", tongs_verdict_name(verdict));
    return 0;
}

static const scan_writer scan_as_policy = {NULL, name_if_not_allowed, NULL};

static void hand_in(scanning *s, slot *finished) {
    system_mutex_lock(&s->printing);
    finished->is_ready = true;
    if (finished == &s->slots[s->printed % s->slot_count]) {
        progress_hold(&s->bar);
        for (slot *file = finished; file->is_ready; file = &s->slots[++s->printed % s->slot_count]) {
            scan_result result = result_of(s->request, file);
            write_scan_result(s->out, s->writer, &result, &s->totals);
            if (s->request->print_policy && !advice_gather(&s->policy, &file->advice)) s->lacks_memory = true;
            tongs_report_free(file->report);
            advice_free(&file->advice);
            free(file->target.path);
            file->is_ready = false;
        }
        (void)sink_flush(s->out);
        progress_release(&s->bar);
        system_condition_signal(&s->slot_freed);
    }
    system_mutex_unlock(&s->printing);
}

static void scan_files(void *shared) {
    for (slot *file; (file = take_file(shared)) != NULL;) {
        judge(shared, file);
        hand_in(shared, file);
    }
}

static uint64_t total_size(const request *r) {
    uint64_t total = 0;
    targets walk = targets_start(r, NULL);
    for (target t; targets_next(&walk, &t); free(t.path))
        if (t.skipped == NULL) total = saturating_sum(total, progress_size_of(input_path(t.path)));
    targets_finish(&walk);
    return total;
}

static size_t count_threads(const request *r) {
    bool is_one_path = r->files_from == NULL && r->operand_count == 1 && strpbrk(r->operands[0], "*?") == NULL;
    if (is_one_path && !path_is(r->operands[0], PATH_FOLDER)) return 1;
    if (r->jobs == 0) return usable_cores();
    return r->jobs < MOST_THREADS ? (size_t)r->jobs : MOST_THREADS;
}

static void scan_all(scanning *s, size_t threads) {
    system_mutex_init(&s->taking);
    system_mutex_init(&s->printing);
    system_condition_init(&s->slot_freed);
    progress_start(&s->bar, "scanning");
    if (progress_is_wanted(&s->bar) && s->walk.list == NULL) s->bar.total = total_size(s->request);
    if (s->writer->begin != NULL) s->writer->begin(s->out);
    threads_run(threads, scan_files, s);
    progress_finish(&s->bar);
    if (s->writer->end != NULL) s->writer->end(s->out, &s->totals);
    put_gathered_advice(s->out, &s->policy);
    advice_free(&s->policy);
    if (s->lacks_memory) set_out_of_memory(&s->walk.error);
    system_condition_destroy(&s->slot_freed);
    system_mutex_destroy(&s->printing);
    system_mutex_destroy(&s->taking);
}

static int conclude(scanning *s) {
    const uint64_t *count = s->totals.by_verdict;
    if (finish_output(s->out, NULL) != EXIT_FINE) return EXIT_REFUSED;
    if (s->walk.error.status != TONGS_OK) return refuse_with(s->request->files_from, &s->walk.error);
    if (found_nothing(&s->totals)) {
        say(NULL, "no model file was found, so nothing was judged");
        return EXIT_REFUSED;
    }
    if (count[TONGS_DANGEROUS] > 0 || (count[TONGS_UNKNOWN] > 0 && s->request->fail_on != FAIL_ON_DANGEROUS))
        return EXIT_FLAGGED;
    return count[TONGS_INVALID] > 0 ? EXIT_REFUSED : EXIT_FINE;
}

static bool reads_input_once(const request *r) {
    size_t uses = r->files_from != NULL && strcmp(r->files_from, "-") == 0;
    for (size_t i = 0; i < r->operand_count; i++) uses += strcmp(r->operands[i], "-") == 0;
    return uses < 2 || wrong_call(r->command, "standard input can be read only once");
}

static int run(const request *r, sink *out) {
    if (!reads_input_once(r)) return EXIT_REFUSED;
    FILE *list = NULL;
    if (r->files_from != NULL) list = strcmp(r->files_from, "-") == 0 ? stdin : system_open_input(r->files_from);
    scanning s = {.request = r, .writer = &scan_as_text, .walk = targets_start(r, list), .out = out};
    if (r->files_from != NULL && list == NULL) {
        set_system_failure(&s.walk.error, "cannot open it");
        return refuse_with(r->files_from, &s.walk.error);
    }
    if (r->json || r->sarif) s.writer = r->json ? &scan_as_json : &scan_as_sarif;
    if (r->print_policy) s.writer = &scan_as_policy;
    system_keep_freed_memory();
    size_t threads = count_threads(r);
    s.slot_count = threads * SLOTS_FOR_A_THREAD;
    s.slots = calloc(s.slot_count, sizeof *s.slots);
    if (s.slots != NULL)
        scan_all(&s, threads);
    else
        set_out_of_memory(&s.walk.error);
    free(s.slots);
    targets_finish(&s.walk);
    if (list != NULL && list != stdin) fclose(list);
    return conclude(&s);
}

static bool check(const request *r) {
    return !r->print_policy || !(r->json || r->sarif) ||
           wrong_call(r->command, "choose one of --print-policy and %s", r->json ? "--json" : "--sarif");
}

const command scan_command = {
    .name = "scan",
    .bit = FOR_SCAN,
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "judge whether Python can load files safely",
    .description = "Judges each file as safe, unknown, invalid or dangerous. Folders are walked, and - is standard "
                   "input. Exits 1 if any file is dangerous or unknown, else 2 if any is invalid or none was judged, "
                   "else 0.",
    .example = "tongs scan --allow 'mymodels.*' downloads/",
    .check = check,
    .run = run,
};
