#include "trial.h"

#include "roles.h"
#include "safe_rules.h"

enum { LONG_READ = 8 << 10 };

static bool read_bytes(void *user, uint64_t offset, void *into, size_t size) {
    trial *t = user;
    REQUIRE(t->releases == 0 && offset <= t->subject.bytes.size && size <= t->subject.bytes.size - offset);
    bool fails = ++t->reads == t->amount && t->trouble == TROUBLE_FAILED_READ;
    if (size > LONG_READ) fails |= ++t->long_reads == t->amount && t->trouble == TROUBLE_FAILED_LONG_READ;
    if (fails) {
        t->met_failed_read = true;
        t->document.owed = TONGS_E_IO;
        return false;
    }
    memcpy(into, t->subject.bytes.data + offset, size);
    return true;
}

static void *allocate(void *user, size_t size) {
    trial *t = user;
    void *block = t->heap.allocator.allocate(&t->heap, size);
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
    if (++t->progress_calls == t->amount && t->trouble == TROUBLE_CANCELLATION) t->was_cancelled = true;
    return !t->was_cancelled;
}

static bool has_policy(const trial *t) { return (t->conditions->switches & WITH_POLICY) != 0; }

static void on_event(void *user, const tongs_event *event) {
    trial *t = user;
    span name = {event->name.data, event->name.size};
    require_harmless(event->record);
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

void trial_scan(trial *t) {
    const subject *s = &t->subject;
    tongs_policy *policy = policy_for(t);
    tongs_options options = options_for(t, policy);
    tongs_reader reader = {t, s->bytes.size, read_bytes, count_release};
    tongs_report *report;
    tongs_status status = s->route == BY_PATH ? tongs_scan_path(s->path, &options, &report, &t->error)
                          : s->route == BY_READER
                              ? tongs_scan_reader(&reader, &options, &report, &t->error)
                              : tongs_scan_memory(s->bytes.data, s->bytes.size, &options, &report, &t->error);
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
    t->document.is_on_disk = t->subject.route == BY_PATH;
    if (run_is_thorough()) {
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
    const subject *s = &t->subject;
    tongs_policy *policy = policy_for(t);
    tongs_options options = options_for(t, policy);
    tongs_reader reader = {t, s->bytes.size, read_bytes, count_release};
    tongs_document *document;
    tongs_status status = s->route == BY_PATH ? tongs_open_path(s->path, &options, &document, &t->error)
                          : s->route == BY_READER
                              ? tongs_open_reader(&reader, &options, &document, &t->error)
                              : tongs_open_memory(s->bytes.data, s->bytes.size, &options, &document, &t->error);
    tongs_policy_free(policy);
    take_status(t, status, document);
    REQUIRE(t->document.owed == TONGS_OK || status != TONGS_OK);
    REQUIRE(status != TONGS_E_IO || t->met_failed_read || s->route == BY_PATH);
    bool is_own_refusal = status == TONGS_E_REFUSED && (t->conditions->switches & WITH_OWN_FINDINGS) != 0;
    t->blames_the_file = t->document.owed != TONGS_OK && status != t->document.owed && !is_own_refusal;
    t->document.owed = TONGS_OK;
    if (document != NULL) take_document(t, document, options.flags);
    tongs_close(document);
    inspect_survivor(&t->document);
    REQUIRE(t->document.owed == TONGS_OK);
    finish(t, &options);
}
