#define _POSIX_C_SOURCE 200809L

#include "trial.h"

#include <fcntl.h>
#include <unistd.h>

#include "packers.h"
#include "roles.h"
#include "safe_rules.h"

enum { LONG_READ = 8 << 10, LONG_STREAM = 128 << 10, MEMORY_FOR_A_LONG_STREAM = 1 << 20 };

static bool read_bytes(void *user, uint64_t offset, void *into, size_t size) {
    trial *t = user;
    REQUIRE(t->releases == 0 && offset <= t->subject.bytes.size && size <= t->subject.bytes.size - offset);
    bool fails = ++t->reads == t->amount && t->trouble == TROUBLE_FAILED_READ;
    survey_request(t->survey, TROUBLE_FAILED_READ, t->reads);
    if (size > LONG_READ) fails |= ++t->long_reads == t->amount && t->trouble == TROUBLE_FAILED_LONG_READ;
    if (fails) {
        t->met_failed_read = true;
        t->document.owed = TONGS_E_IO;
        return false;
    }
    memcpy(into, t->subject.bytes.data + offset, size);
    return true;
}

/* The pieces are of uneven sizes. */
static bool read_next(void *user, void *into, size_t capacity, size_t *size) {
    trial *t = user;
    *size = (size_t)smaller(smaller(capacity, 1 + 7 * t->streamed), t->subject.bytes.size - t->streamed);
    t->streamed += *size;
    return read_bytes(t, t->streamed - *size, into, *size);
}

static void *allocate(void *user, size_t size) {
    trial *t = user;
    void *block = t->heap.allocator.allocate(&t->heap, size);
    survey_request(t->survey, TROUBLE_ONE_REFUSAL, t->heap.requests);
    if (t->heap.requests == 1) t->budget = block;
    if (block == NULL) t->document.owed = TONGS_E_NOMEM;
    return block;
}

static void release(void *user, void *block, size_t size) {
    trial *t = user;
    t->heap.allocator.release(&t->heap, block, size);
}

static void count_release(void *user) { ((trial *)user)->releases++; }

static bool on_progress(void *user, uint64_t examined) {
    trial *t = user;
    (void)examined;
    bool cancels = t->trouble == TROUBLE_CANCELLATION || t->trouble == TROUBLE_REFUSED_CHARGE;
    if (++t->progress_calls == t->amount && cancels) t->was_cancelled = true;
    if (t->survey != NULL || t->trouble == TROUBLE_REFUSED_CHARGE) t->budget->next_progress = 0;
    survey_request(t->survey, TROUBLE_REFUSED_CHARGE, t->progress_calls);
    return !t->was_cancelled;
}

static bool has_policy(const trial *t) { return (t->conditions->switches & WITH_POLICY) != 0; }

static void on_event(void *user, const tongs_event *event) {
    trial *t = user;
    span name = {event->name.data, event->name.size};
    require_harmless(event->record);
    if (event->kind > TONGS_EVENT_FINDING) {
        REQUIRE(t->observes && (event->value != NULL || event->kind == TONGS_EVENT_OPCODE));
        REQUIRE(event->kind != TONGS_EVENT_TEXT || tongs_value_kind(event->value) == TONGS_TEXT);
        return;
    }
    REQUIRE(name.data[name.size] == '\0');
    if (event->kind == TONGS_EVENT_FINDING) require_harmless(event->finding->message);
    if (event->kind == TONGS_EVENT_CALL) REQUIRE(tongs_value_kind(event->arguments) == TONGS_TUPLE);
    if (event->kind == TONGS_EVENT_CALL || event->kind == TONGS_EVENT_IMPORT)
        t->met_shell |= span_among(name, "os.system posix.system subprocess.Popen builtins.eval");
    t->met_unsafe_event |= !event_may_be_safe(event, has_policy(t));
    if ((t->conditions->switches & WITH_OWN_FINDINGS) != 0)
        tongs_event_flag(event, (tongs_verdict)(event->offset % 5), "own-\033rule",
                         event->name.data[0] != '\0' ? event->name.data : "-");
}

static tongs_policy *policy_for(const trial *t) {
    span text = SPAN(TRIAL_POLICY);
    tongs_policy *policy = NULL;
    if (has_policy(t))
        REQUIRE(tongs_policy_new(NULL, &policy, NULL) == TONGS_OK &&
                tongs_policy_parse(policy, text.data, text.size, NULL) == TONGS_OK);
    return policy;
}

static void tighten_one_count(tongs_options *options, uint64_t amount) {
    uint64_t *const fields[] = {&options->max_nesting, &options->max_records, &options->max_dimensions,
                                &options->max_name, &options->max_findings};
    *fields[amount % COUNT_OF(fields)] = 1 + amount / COUNT_OF(fields) % 4;
}

static tongs_options options_for(trial *t, const tongs_policy *policy) {
    tongs_options options = fuzz_options(&t->heap);
    t->allocator = (tongs_allocator){t, allocate, release};
    options.allocator = &t->allocator;
    options.flags = t->conditions->switches & WITH_OPTION_FLAGS;
    if ((t->conditions->switches & WITHOUT_LIBRARIES) != 0) options.flags |= TONGS_NO_LIBRARIES;
    if (t->observes) {
        options.flags |= TONGS_FIND_SHARING;
        options.timeout_ms = UINT32_MAX;
        options.events = TONGS_EVENT_BIT(TONGS_EVENT_CONTENT + 1) - 1;
        if (run_is_one_in(3)) options.events -= TONGS_EVENT_BIT(TONGS_EVENT_OPCODE);
    }
    if (t->subject.route == BY_STREAM && t->subject.bytes.size > LONG_STREAM) {
        options.max_memory = MEMORY_FOR_A_LONG_STREAM; /* so that it goes to a file, if one can be made */
        options.temporary_folder = run_is_one_in(5) ? "/dev/null" : temporary_folder();
    }
    options.key = t->conditions->key;
    options.policy = policy;
    options.user = t;
    options.on_event = on_event;
    options.on_progress = on_progress;
    if (t->trouble == TROUBLE_ONE_REFUSAL || t->trouble == TROUBLE_LASTING_REFUSAL)
        t->heap.refuse_at = (size_t)t->amount;
    t->heap.keep_refusing = t->trouble == TROUBLE_LASTING_REFUSAL;
    if (t->trouble == TROUBLE_MEMORY) options.max_memory = t->amount;
    if (t->trouble == TROUBLE_WORK) options.max_work = t->amount;
    if (t->trouble == TROUBLE_EXPANSION) options.max_expansion = t->amount;
    if (t->trouble == TROUBLE_COUNTS) tighten_one_count(&options, t->amount);
    return options;
}

static void take_report(trial *t, const tongs_report *report) {
    t->has_report = true;
    t->verdict = tongs_report_verdict(report);
    t->report = inspect_report(report);
    if (run_is_thorough()) inspect_skipping(report);
    t->met_limit = report_has_rule(report, "limit");
    t->is_safetensors = strcmp(tongs_report_format(report), "safetensors") == 0;
    t->names_other_files = report_has_rule(report, "unjudged-file");
    REQUIRE(!t->met_shell || t->verdict == TONGS_DANGEROUS);
    REQUIRE(!t->met_unsafe_event || t->verdict != TONGS_SAFE);
    REQUIRE(!t->met_failed_read || t->verdict >= TONGS_INVALID);
}

static void take_status(trial *t, tongs_status status, const void *handle) {
    bool no_file_could_fit = t->trouble == TROUBLE_MEMORY && t->amount < 4096;
    REQUIRE((status == TONGS_OK) == (handle != NULL) && (status != TONGS_E_ARGUMENT || no_file_could_fit));
    REQUIRE(status != TONGS_OK || !(t->heap.refused || t->was_cancelled));
    REQUIRE((status != TONGS_E_NOMEM || t->heap.refused) && (status != TONGS_E_CANCELLED || t->was_cancelled));
    if (status == TONGS_OK) t->error.status = TONGS_OK;
    REQUIRE(t->error.status == status);
    if (status != TONGS_OK) require_sound_error(&t->error);
    t->met_limit = status == TONGS_E_LIMIT;
}

static void finish(const trial *t, const tongs_options *options) {
    /* The budget itself must be allocated before it can refuse anything. */
    REQUIRE(t->heap.live == 0 && t->heap.peak <= larger(options->max_memory, sizeof(budget)));
    REQUIRE(t->releases == (t->subject.route == BY_READER));
}

static int descriptor_of(const subject *s) {
    int descriptor = open(s->path, O_RDONLY);
    REQUIRE(descriptor >= 0);
    return descriptor;
}

static tongs_status scan_subject(trial *t, const tongs_options *options, tongs_report **report) {
    const subject *s = &t->subject;
    tongs_reader reader = {t, s->bytes.size, read_bytes, count_release};
    switch (s->route) {
    case BY_MEMORY: return tongs_scan_memory(s->bytes.data, s->bytes.size, options, report, &t->error);
    case BY_READER: return tongs_scan_reader(&reader, options, report, &t->error);
    case BY_STREAM: return tongs_scan_stream(&(tongs_stream){t, read_next}, options, report, &t->error);
    case BY_PATH: return tongs_scan_path(s->path, options, report, &t->error);
    default: break;
    }
    int descriptor = descriptor_of(s);
    tongs_status status = tongs_scan_descriptor(descriptor, options, report, &t->error);
    REQUIRE(close(descriptor) == 0);
    return status;
}

static tongs_status open_subject(trial *t, const tongs_options *options, tongs_document **document) {
    const subject *s = &t->subject;
    tongs_reader reader = {t, s->bytes.size, read_bytes, count_release};
    switch (s->route) {
    case BY_MEMORY: return tongs_open_memory(s->bytes.data, s->bytes.size, options, document, &t->error);
    case BY_READER: return tongs_open_reader(&reader, options, document, &t->error);
    case BY_STREAM: return tongs_open_stream(&(tongs_stream){t, read_next}, options, document, &t->error);
    case BY_PATH: return tongs_open_path(s->path, options, document, &t->error);
    default: break;
    }
    int descriptor = descriptor_of(s);
    tongs_status status = tongs_open_descriptor(descriptor, options, document, &t->error);
    REQUIRE(close(descriptor) == 0);
    return status;
}

void trial_scan(trial *t) {
    tongs_policy *policy = policy_for(t);
    tongs_options options = options_for(t, policy);
    tongs_report *report;
    tongs_status status = scan_subject(t, &options, &report);
    tongs_policy_free(policy);
    take_status(t, status, report);
    REQUIRE(status == TONGS_OK || status == TONGS_E_NOMEM || status == TONGS_E_CANCELLED || status == TONGS_E_ARGUMENT);
    if (report != NULL) take_report(t, report);
    tongs_report_free(report);
    finish(t, &options);
}

static void take_document(trial *t, const tongs_document *document, uint64_t flags) {
    take_report(t, tongs_document_report(document));
    REQUIRE(t->verdict != TONGS_INVALID && (t->verdict == TONGS_SAFE || (flags & TONGS_SAFE_ONLY) == 0));
    REQUIRE(tongs_value_get(tongs_document_details(document), "serialization_id") != NULL);
    if (tongs_tensor_count(document) > 1) last_input_held_tensors = true;
    t->document.file = t->subject.bytes;
    t->document.is_on_disk = t->subject.route >= BY_STREAM;
    if (run_is_thorough() || t->trouble != TROUBLE_NONE) { /* trouble that opening did not meet may lie in these */
        REQUIRE(tongs_document_check_unchanged(document, NULL) == TONGS_OK);
        REQUIRE(tongs_report_spare_scans(tongs_document_report(document)) <= tongs_document_steps_left(document));
        inspect_values(&t->document, tongs_document_root(document));
        inspect_values(&t->document, tongs_document_details(document));
        inspect_tensors(&t->document, document);
        inspect_records(&t->document, document);
        inspect_graph(&t->document, document);
    } else {
        for (size_t i = 0; i < tongs_tensor_count(document); i++)
            inspect_geometry(&t->document, tongs_tensor_at(document, i));
    }
    bool has_saved_root = t->conditions->key[0] == '\0';
    if (t->verdict == TONGS_SAFE && has_saved_root && t->trouble == TROUBLE_NONE) require_safe_values(document);
}

void trial_open(trial *t) {
    tongs_policy *policy = policy_for(t);
    tongs_options options = options_for(t, policy);
    tongs_document *document;
    tongs_status status = open_subject(t, &options, &document);
    tongs_policy_free(policy);
    take_status(t, status, document);
    REQUIRE(t->document.owed == TONGS_OK || status != TONGS_OK);
    REQUIRE(status != TONGS_E_IO || t->met_failed_read || t->subject.route == BY_PATH);
    bool is_own_refusal = status == TONGS_E_REFUSED && (t->conditions->switches & WITH_OWN_FINDINGS) != 0;
    t->blames_the_file = t->document.owed != TONGS_OK && status != t->document.owed && !is_own_refusal;
    t->document.owed = TONGS_OK;
    if (document != NULL) take_document(t, document, options.flags);
    tongs_close(document);
    inspect_survivor(&t->document);
    REQUIRE(t->document.owed == TONGS_OK);
    finish(t, &options);
}
