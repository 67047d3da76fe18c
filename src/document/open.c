/* Scanning and opening, from each kind of input. */
#include "document/document.h"
#include "document/input.h"
#include "document/losses.h"
#include "document/names.h"
#include "document/record_list.h"
#include "document/select.h"
#include "document/sharing.h"
#include "format/safetensors.h"
#include "pickle/collection.h"

const char *tongs_version(void) { return TONGS_VERSION; }

/* A NULL path, reader or stream, which no input of memory could be mistaken for. */
static const input no_input = {.size = 1};

static input of_path(const char *path) { return path != NULL ? (input){.path = path} : no_input; }
static input of_reader(const tongs_reader *reader) { return reader != NULL ? (input){.reader = reader} : no_input; }
static input of_stream(const tongs_stream *from) { return from != NULL ? (input){.stream = from} : no_input; }

static tongs_status scan(input in, const tongs_options *options, tongs_report **report, tongs_error *error) {
    tongs_error problem;
    pass p;
    bool ok = read_input(&in, options, false, &p, &problem);
    heap_clear(&p.heap);
    if (!ok) tongs_report_free(p.report);
    *report = ok ? p.report : NULL;
    return error_publish(ok, &problem, error);
}

tongs_status tongs_scan_path(const char *path, const tongs_options *options, tongs_report **report,
                             tongs_error *error) {
    return scan(of_path(path), options, report, error);
}

tongs_status tongs_scan_memory(const void *data, size_t size, const tongs_options *options, tongs_report **report,
                               tongs_error *error) {
    return scan((input){.data = data, .size = size}, options, report, error);
}

tongs_status tongs_scan_reader(const tongs_reader *reader, const tongs_options *options, tongs_report **report,
                               tongs_error *error) {
    return scan(of_reader(reader), options, report, error);
}

tongs_status tongs_scan_descriptor(int descriptor, const tongs_options *options, tongs_report **report,
                                   tongs_error *error) {
    return scan((input){.descriptor = &descriptor}, options, report, error);
}

tongs_status tongs_scan_stream(const tongs_stream *from, const tongs_options *options, tongs_report **report,
                               tongs_error *error) {
    return scan(of_stream(from), options, report, error);
}

static bool check_verdict(const pass *p, tongs_error *error) {
    if ((p->options.flags & TONGS_SAFE_ONLY) == 0 || p->report->verdict == TONGS_SAFE) return true;
    const tongs_finding *worst = tongs_report_finding(p->report, 0);
    for (size_t i = 1; worst->verdict != p->report->verdict; i++) worst = tongs_report_finding(p->report, i);
    error_set(error, TONGS_E_REFUSED, worst->offset, "refused, as the verdict is %s: %s",
              tongs_verdict_name(worst->verdict), worst->message);
    return error_within(error, span_of(worst->record));
}

static bool refuse_with_first_fault(const tongs_report *r, tongs_error *error) {
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(r, i)) != NULL && f->verdict != TONGS_INVALID; i++) continue;
    if (f == NULL) return true;
    error_set(error, TONGS_E_MALFORMED, f->offset, "nothing can be salvaged: %s", f->message);
    return error_within(error, span_of(f->record));
}

/* Some files can be judged, but hold no value to give. */
static bool take_content(pass *p, tongs_error *error) {
    parsed_file *found = &p->found;
    if (exists(found->safetensors) && !read_safetensors(&p->heap, p->report->salvages, found, error)) return false;
    if (p->report->salvages && exists(found->root) &&
        !add_absent_weights(&p->heap, found->weight_map, &found->root, error))
        return false;
    /* The values would be one loader's, and so a guess. */
    if (p->report->met_ambiguity) found->root = found->details = NO_VALUE;
    if (exists(found->root) || (p->report->salvages && found->archive != NULL)) return true;
    if (!refuse_with_first_fault(p->report, error)) return false;
    if (strcmp(found->format, "json") == 0)
        return FAIL(
            error, TONGS_E_UNSUPPORTED, 0,
            "the file is JSON that holds pickles or names code, but is not itself a checkpoint; scan it instead");
    return FAIL(error, TONGS_E_UNSUPPORTED, 0, "%s",
                span_among(span_of(found->format), "sharded safetensors")
                    ? "the shards of an index can be reached only from its path"
                    : "the file holds pickles, but is not itself a checkpoint; scan it instead");
}

static bool fill_document(tongs_document *d, const tongs_options *options, tongs_error *error) {
    heap *h = &d->heap;
    span id = SPAN("serialization_id");
    bool as_state_dict = (options->flags & TONGS_STATE_DICT) != 0,
         has_key = options->key != NULL && options->key[0] != '\0';
    bool has_id = exists(dict_find(h->arena.budget, d->details, id));
    if (!has_id && !dict_put(h, &d->details, id, make_text(h, SPAN(""), error), error)) return false;
    if (has_key && exists(d->root) && !select_key(d, span_of(options->key), error)) return false;
    if (!list_tensors(d, as_state_dict && exists(d->root), !has_key && !as_state_dict, error) ||
        !list_records(d, error))
        return false;
    return (options->flags & TONGS_FIND_SHARING) == 0 || find_sharing(d, error);
}

/* Inside the library, a deadline that has passed is a cancellation. */
static bool is_in_time(const tongs_report *r, tongs_error *error) {
    if (r == NULL || !r->arena.budget->is_late) return true;
    budget_explain_lateness(r->arena.budget, error);
    return false;
}

static tongs_status open_document(input in, const tongs_options *options, tongs_document **document,
                                  tongs_error *error) {
    tongs_error problem;
    pass p;
    bool ok = read_input(&in, options, true, &p, &problem) && check_verdict(&p, &problem) && take_content(&p, &problem);
    tongs_document *d = ok ? budget_alloc(p.heap.arena.budget, sizeof *d, &problem) : NULL;
    if (d == NULL) {
        (void)is_in_time(p.report, &problem);
        heap_clear(&p.heap);
        tongs_report_free(p.report);
    } else {
        *d = (tongs_document){
            p.heap, p.report, p.found.root, p.found.details, .archive = p.found.archive, .inputs = p.inputs};
        d->flags = p.options.flags;
        ok = fill_document(d, &p.options, &problem);
        if (!is_in_time(p.report, &problem)) ok = false;
        budget_end_opening(d->heap.arena.budget);
        if (!ok) tongs_close(d);
    }
    *document = ok ? d : NULL;
    return error_publish(*document != NULL, &problem, error);
}

tongs_status tongs_open_path(const char *path, const tongs_options *options, tongs_document **document,
                             tongs_error *error) {
    return open_document(of_path(path), options, document, error);
}

tongs_status tongs_open_memory(const void *data, size_t size, const tongs_options *options, tongs_document **document,
                               tongs_error *error) {
    return open_document((input){.data = data, .size = size}, options, document, error);
}

tongs_status tongs_open_reader(const tongs_reader *reader, const tongs_options *options, tongs_document **document,
                               tongs_error *error) {
    return open_document(of_reader(reader), options, document, error);
}

tongs_status tongs_open_descriptor(int descriptor, const tongs_options *options, tongs_document **document,
                                   tongs_error *error) {
    return open_document((input){.descriptor = &descriptor}, options, document, error);
}

tongs_status tongs_open_stream(const tongs_stream *from, const tongs_options *options, tongs_document **document,
                               tongs_error *error) {
    return open_document(of_stream(from), options, document, error);
}

void tongs_close(tongs_document *document) {
    if (document == NULL) return;
    tongs_report *report = document->report;
    budget *b = document->heap.arena.budget;
    VECTOR_FREE(b, &document->tensors);
    VECTOR_FREE(b, &document->losses);
    heap_clear(&document->heap);
    budget_free(b, document, sizeof *document);
    tongs_report_free(report);
}

const tongs_report *tongs_document_report(const tongs_document *document) { return document->report; }
uint64_t tongs_document_flags(const tongs_document *document) { return document->flags; }
const tongs_value *tongs_document_root(const tongs_document *document) { return &document->root; }
const tongs_value *tongs_document_details(const tongs_document *document) { return &document->details; }

tongs_status tongs_document_charge(const tongs_document *document, uint64_t steps, tongs_error *error) {
    tongs_error problem;
    return error_publish(budget_use(document->heap.arena.budget, steps, &problem), &problem, error);
}

uint64_t tongs_document_steps_left(const tongs_document *document) {
    return budget_steps_left(document->heap.arena.budget);
}

uint64_t tongs_document_memory_left(const tongs_document *document) {
    return budget_memory_left(document->heap.arena.budget);
}

tongs_status tongs_document_charge_output(const tongs_document *document, uint64_t size, tongs_error *error) {
    tongs_error problem;
    return error_publish(budget_output(document->heap.arena.budget, size, &problem), &problem, error);
}

tongs_status tongs_document_check_unchanged(const tongs_document *document, tongs_error *error) {
    tongs_error problem;
    return error_publish(inputs_are_unchanged(document->inputs, &problem), &problem, error);
}
