#define _POSIX_C_SOURCE 200809L

#include "promises.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cost.h"
#include "trial.h"

enum { THOROUGH_SHARE = 48, SCANNED_SHARE = 4 };

typedef struct checker {
    void (*check)(multipart *mp, const void *context);
    const void *context;
} checker;

static void read_and_check(span input, const void *context) {
    const checker *c = context;
    multipart mp;
    multipart_read_stretched(&mp, input);
    c->check(&mp, c->context);
}

int fuzz_multipart(void (*check)(multipart *mp, const void *context), const void *context, const uint8_t *data,
                   size_t size) {
    return fuzz_at_depths(read_and_check, &(checker){check, context}, input_span(data, size), THOROUGH_SHARE);
}

static tongs_verdict verdict_of(const trial *t) { return t->has_report ? t->verdict : TONGS_DANGEROUS; }

static void require_same_document(const trial *a, const trial *b) {
    REQUIRE(a->report == b->report && a->document.structure == b->document.structure);
    REQUIRE(a->document.content == b->document.content || a->document.was_hindered || b->document.was_hindered);
}

/* The two need different amounts of memory, so only one may meet a limit. */
static void require_doors_agree(const trial *a, const trial *b) {
    if (a->met_limit || b->met_limit) return;
    REQUIRE(a->error.status == b->error.status);
    if (a->error.status == TONGS_OK) require_same_document(a, b);
}

static void require_scan_agrees(const trial *scan, const trial *load) {
    if (scan->met_limit || load->met_limit) return;
    switch (load->error.status) {
    case TONGS_OK: REQUIRE(scan->report == load->report); break;
    case TONGS_E_REFUSED: REQUIRE(scan->verdict != TONGS_SAFE); break;
    case TONGS_E_UNSUPPORTED:      /* a sound file may hold no value, */
    case TONGS_E_NOT_FOUND: break; /* or lack the key */
    default: REQUIRE(scan->verdict >= TONGS_INVALID || scan->is_safetensors); break; /* whose shapes no scan reads */
    }
}

/* Places the trouble where the untroubled trial shows that it will be met. */
static uint64_t amount_of_trouble(trouble kind, uint64_t given, const trial *calm) {
    switch (kind) {
    case TROUBLE_ONE_REFUSAL:
    case TROUBLE_LASTING_REFUSAL: return 1 + given % calm->heap.requests;
    case TROUBLE_FAILED_READ: return 1 + given % larger(calm->reads, 1);
    case TROUBLE_FAILED_LONG_READ: return 1 + given % calm->long_reads;
    case TROUBLE_CANCELLATION: return 1 + given % larger(calm->progress_calls, 1);
    case TROUBLE_MEMORY: return 1 + (calm->heap.peak * given >> 16);
    default: return 1 + given;
    }
}

/* Trouble may stop a call, but it never improves a verdict, and never changes what is read. */
static void check_under_trouble(const trial *calm, trouble kind, uint64_t amount, void (*run)(trial *)) {
    trial troubled = {calm->subject, calm->conditions, kind, amount, .observes = calm->observes};
    run(&troubled);
    /* A sound file is not blamed. Only a path leads to the files beside it, which may have faults of their own. */
    REQUIRE(!troubled.blames_the_file || calm->error.status != TONGS_OK || calm->subject.route == BY_PATH);
    if (!troubled.has_report) return;
    REQUIRE(calm->has_report && troubled.verdict >= smaller(calm->verdict, TONGS_INVALID));
    REQUIRE(troubled.document.structure == calm->document.structure || troubled.verdict == TONGS_DANGEROUS);
    if (run == trial_open && troubled.report == calm->report) require_same_document(calm, &troubled);
}

static void check_chosen_trouble(const trial *calm, trouble kind, void (*run)(trial *)) {
    check_under_trouble(calm, kind, amount_of_trouble(kind, load_le16(calm->conditions->amount), calm), run);
}

/* Fails each request that a survey chooses. */
static void sweep(subject s, const conditions *c, bool observes, void (*run)(trial *)) {
    survey found = {0};
    trial calm = {s, c, .observes = observes, .survey = &found};
    run(&calm);
    for (size_t i = 0; i < found.count; i++) check_under_trouble(&calm, found.chosen[i].kind, found.chosen[i].nth, run);
}

/* Opens the subject and reads the start of each tensor, or else scans it, which goes on past a fault. */
static void open_or_scan(const tongs_options *options, const void *context) {
    static uint8_t piece[64 << 10];
    const subject *s = context;
    tongs_document *document = NULL;
    tongs_report *report = NULL;
    if (s->route == BY_PATH) {
        if (tongs_open_path(s->path, options, &document, NULL) != TONGS_OK)
            (void)tongs_scan_path(s->path, options, &report, NULL);
    } else if (tongs_open_memory(s->bytes.data, s->bytes.size, options, &document, NULL) != TONGS_OK) {
        (void)tongs_scan_memory(s->bytes.data, s->bytes.size, options, &report, NULL);
    }
    for (size_t i = 0; document != NULL && i < tongs_tensor_count(document); i++) {
        const tongs_tensor *tensor = tongs_tensor_at(document, i);
        size_t size = (size_t)smaller(tongs_tensor_size(tensor), sizeof piece);
        if (tongs_document_charge_output(document, size, NULL) != TONGS_OK ||
            tongs_tensor_read(tensor, 0, piece, size, TONGS_READ_UNCHECKED, NULL) != TONGS_OK)
            break;
    }
    tongs_close(document);
    tongs_report_free(report);
}

/* One call. With no calm run to measure, it has only the trouble that comes early. */
static tongs_verdict check_quickly(subject s, const conditions *c) {
    enum { EARLY = 256, FEW_READS = 24, LONG_FILE = 16 << 10, FEW_LONG_READS = 4 };
    trouble kind = (trouble)(c->trouble % TROUBLE_KINDS);
    bool is_early = load_le16(c->amount) < EARLY && kind != TROUBLE_MEMORY;
    trial t = {s, c, is_early ? kind : TROUBLE_NONE, .amount = 1 + (uint64_t)load_le16(c->amount)};
    if (kind == TROUBLE_FAILED_READ) { /* reads are few, so any amount is brought among them */
        t.trouble = s.bytes.size > LONG_FILE ? TROUBLE_FAILED_LONG_READ : TROUBLE_FAILED_READ;
        t.amount = 1 + t.amount % (s.bytes.size > LONG_FILE ? FEW_LONG_READS : FEW_READS);
    }
    if (t.trouble != TROUBLE_NONE && s.route == BY_MEMORY) t.subject.route = BY_READER;
    separate_arena_objects(t.trouble == TROUBLE_ONE_REFUSAL || t.trouble == TROUBLE_LASTING_REFUSAL);
    bool scans = t.trouble != TROUBLE_NONE ? (c->switches & WITH_TROUBLED_SCAN) != 0 : run_is_one_in(SCANNED_SHARE);
    (scans ? trial_scan : trial_open)(&t);
    return verdict_of(&t);
}

/* `first` can be read any number of times. `second` is the same input by another route. */
static tongs_verdict check_subject(subject first, subject second, const conditions *c) {
    trial scan = {first, .conditions = c}, load = scan, other = {second, c, .observes = true};
    if (surveys_are_wanted()) {
        sweep(first, c, false, trial_open);
        sweep(second.route == BY_PATH && !second.is_pipe ? second : first, c, false, trial_scan);
        sweep(second.is_pipe ? first : second, c, true, trial_open);
    }
    trouble kind = (trouble)(c->trouble % TROUBLE_KINDS);
    if (kind != TROUBLE_NONE) {
        void (*run)(trial *) = (c->switches & WITH_TROUBLED_SCAN) != 0 ? trial_scan : trial_open;
        run(&load);
        load.subject = second.route == BY_PATH ? second : first;
        check_chosen_trouble(&load, kind, run);
        /* Long reads are few, so that chance would seldom pick one. */
        if (kind == TROUBLE_FAILED_READ && load.long_reads > 0)
            check_chosen_trouble(&load, TROUBLE_FAILED_LONG_READ, run);
        return verdict_of(&load);
    }
    trial_scan(&scan);
    trial_open(&load);
    require_scan_agrees(&scan, &load);
    REQUIRE(cost_is_in_step(open_or_scan, &first));
    if (first.route != second.route) {
        bool scans = run_is_one_in(SCANNED_SHARE);
        (scans ? trial_scan : trial_open)(&other);
        /* Only a path leads to the files beside it. */
        if (second.route != BY_PATH || !scan.names_other_files) require_doors_agree(scans ? &scan : &load, &other);
    }
    return scan.verdict;
}

static tongs_verdict check_through_file(subject first, const conditions *c) {
    folder f = folder_new((parts){&(part){SPAN("input"), first.bytes}, 1});
    char path[sizeof f.path + 8];
    snprintf(path, sizeof path, "%s/input", f.path);
    tongs_verdict verdict =
        check_subject(first, (subject){run_is_one_in(3) ? BY_DESCRIPTOR : BY_PATH, first.bytes, .path = path}, c);
    folder_remove(&f);
    return verdict;
}

/* A file in a pipe may name others beside it, so the pipe is reached through a folder of our own. */
static tongs_verdict check_through_pipe(subject first, const conditions *c) {
    int ends[2];
    REQUIRE(pipe(ends) == 0 && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0);
    bool fits = write(ends[1], first.bytes.data, first.bytes.size) == (ssize_t)first.bytes.size;
    close(ends[1]);
    folder f = folder_new((parts){NULL, 0});
    char path[sizeof f.path + 8], target[32];
    snprintf(path, sizeof path, "%s/input", f.path);
    snprintf(target, sizeof target, "/dev/fd/%d", ends[0]);
    REQUIRE(symlink(target, path) == 0);
    tongs_verdict verdict = check_subject(first, fits ? (subject){BY_PATH, first.bytes, path, true} : first, c);
    folder_remove(&f);
    close(ends[0]);
    return verdict;
}

tongs_verdict check_file(span bytes, const conditions *c) {
    byte_buffer packed = {0};
    if ((c->packing & PACKING_GZIP) != 0 && run_is_thorough()) {
        pack_gzip(&packed, bytes);
        bytes = byte_buffer_span(&packed);
    }
    /* The copy has the exact size, so that a sanitizer sees a read past its end. */
    char *exact = malloc((size_t)larger(bytes.size, 1));
    REQUIRE(exact != NULL);
    subject reader = {BY_READER, .bytes = {memcpy(exact, bytes.data, bytes.size), bytes.size}};
    tongs_verdict verdict;
    if (!run_is_thorough())
        verdict = check_quickly((subject){BY_MEMORY, .bytes = reader.bytes}, c);
    else if ((c->packing & PACKING_AS_FILE) != 0)
        verdict = check_through_file(reader, c);
    else if ((c->packing & PACKING_AS_PIPE) != 0)
        verdict = check_through_pipe(reader, c);
    else
        verdict = check_subject(reader, (subject){run_is_one_in(7) ? BY_STREAM : BY_MEMORY, .bytes = reader.bytes}, c);
    free(exact);
    byte_buffer_free(&packed);
    return verdict;
}

void check_folder(parts all, span entry, const conditions *c) {
    folder f = folder_new(all);
    char path[sizeof f.path + 128];
    snprintf(path, sizeof path, "%s/%.*s", f.path, QUOTED(entry));
    subject s = {BY_PATH, SPAN(""), .path = path};
    if (run_is_thorough())
        check_subject(s, s, c);
    else
        check_quickly(s, c);
    folder_remove(&f);
}
