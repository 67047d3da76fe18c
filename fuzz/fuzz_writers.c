/* Every writer, on whatever the input opens or scans as. JSON must be valid, text must be harmless to a terminal,
 * output must be whole or absent, a safetensors layout must be aligned and free of gaps, and time must be charged.
 * If the input asks for trouble, each writer's allocations and reads also fail in turn. */
#include <stdlib.h>

#include "cost.h"
#include "export/comparison.h"
#include "export/graph.h"
#include "export/leftovers.h"
#include "export/records.h"
#include "export/safetensors.h"
#include "export/sarif.h"
#include "export/tensors.h"
#include "export/tiny_tensors.h"
#include "export/unlisted.h"
#include "export/value_json.h"
#include "export/value_tree.h"
#include "export/verdicts.h"
#include "faults.h"
#include "multipart.h"

enum { MOST_OUTPUT = 1 << 16, BUFFER_BYTES = 2048, MOST_SCRATCH = 1 << 20, MOST_FAULTS = 12 };

static char output[MOST_OUTPUT + 1];
static size_t output_size;
static bool has_trouble;

static bool collect(void *user, const char *data, size_t size, tongs_error *error) {
    (void)user;
    (void)error;
    REQUIRE(size <= MOST_OUTPUT - output_size);
    memcpy(output + output_size, data, size);
    output_size += size;
    return true;
}

/* ---- A strict check of JSON's grammar ---- */

static const char *skip_spaces(const char *at) { return at + strspn(at, " \n"); }

static const char *skip_digits(const char *at) {
    size_t count = strspn(at, "0123456789");
    REQUIRE(count > 0);
    return at + count;
}

static const char *skip_string(const char *at) {
    REQUIRE(*at == '"');
    for (at++; *at != '"'; at++) {
        REQUIRE((unsigned char)*at >= ' ');
        if (*at != '\\') continue;
        at++;
        REQUIRE(*at != '\0' && strchr("\"\\nrtu", *at) != NULL);
        REQUIRE(*at != 'u' || strspn(at + 1, "0123456789abcdef") >= 4);
    }
    return at + 1;
}

static const char *skip_scalar(const char *at) {
    if (*at == '"') return skip_string(at);
    if (strncmp(at, "null", 4) == 0 || strncmp(at, "true", 4) == 0) return at + 4;
    if (strncmp(at, "false", 5) == 0) return at + 5;
    if (*at == '-') at++;
    at = *at == '0' ? at + 1 : skip_digits(at);
    if (*at == '.') at = skip_digits(at + 1);
    return *at == 'e' ? skip_digits(at + 1 + (at[1] == '+' || at[1] == '-')) : at;
}

static void require_json(const char *at) {
    static char closers[MOST_OUTPUT];
    size_t depth = 0;
    for (;;) {
        at = skip_spaces(at);
        if (depth > 0 && closers[depth - 1] == '}') {
            at = skip_string(at);
            REQUIRE(*at == ':');
            at = skip_spaces(at + 1);
        }
        if (*at == '[' || *at == '{') {
            closers[depth++] = *at == '[' ? ']' : '}';
            at = skip_spaces(at + 1);
            if (*at != closers[depth - 1]) continue;
        } else {
            at = skip_scalar(at);
        }
        for (at = skip_spaces(at); depth > 0 && *at == closers[depth - 1]; at = skip_spaces(at + 1)) depth--;
        if (depth == 0) break;
        REQUIRE(*at == ',');
        at++;
    }
    REQUIRE(*skip_spaces(at) == '\0');
}

/* ---- The writers ---- */

static void require_printable(const char *text, size_t size) {
    for (const char *end = text + size; text < end; text++) {
        text = require_harmless_line(text);
        REQUIRE(*text == '\n' || text == end);
    }
}

typedef void writer_function(sink *out, const void *subject);

static tongs_error render_once(writer_function *writer, const void *subject) {
    char buffer[BUFFER_BYTES];
    sink out = sink_new(buffer, sizeof buffer, collect, NULL);
    out.max_output = MOST_OUTPUT;
    out.max_scratch = MOST_SCRATCH;
    output_size = 0;
    bool ok = sink_render(&out, writer, subject);
    output[output_size] = '\0';
    REQUIRE(ok == (out.error.status == TONGS_OK));
    if (!ok) require_sound_error(&out.error);
    return out.error;
}

/* tongs_storage_has_checksum cannot fail, and says no after a fault. So a listing's last field may name too much. */
static span comparable_output(void) {
    const char *last_field = strstr(output, ",\"without_checksum\":");
    return (span){output, last_field != NULL ? (size_t)(last_field - output) : output_size};
}

/* A writer passes on a fault, or gives what it would have given anyway. It is none the worse for it afterwards. */
static void fail_each_request(writer_function *writer, const void *subject) {
    static char troubled[MOST_OUTPUT];
    for (size_t nth = 1; nth <= MOST_FAULTS; nth++) {
        plan_fault(nth);
        tongs_status status = render_once(writer, subject).status, fault = take_fault();
        if (fault == TONGS_OK) {
            REQUIRE(status != TONGS_E_NOMEM && status != TONGS_E_IO);
            return;
        }
        if (status == fault) continue;
        span given = {memcpy(troubled, output, output_size), comparable_output().size};
        tongs_status usual = render_once(writer, subject).status;
        REQUIRE(usual == status || usual == TONGS_E_LIMIT);
        REQUIRE(usual != TONGS_OK || span_equal(given, comparable_output()));
    }
}

static bool render(writer_function *writer, const void *subject) {
    if (has_trouble) fail_each_request(writer, subject);
    tongs_error error = render_once(writer, subject);
    /* The library's limit on decoding a compressed file again can be met in the second pass. */
    REQUIRE(error.status == TONGS_OK || output_size == 0 || strstr(error.cause, "--max-work") != NULL);
    return error.status == TONGS_OK;
}

typedef enum writer_id {
    VALUE_TREE,
    TENSOR_TABLE,
    RECORD_TABLE,
    GRAPH_TREE,
    GRAPH_DOT,
    SCAN_TEXT, /* and as JSON: */
    VALUE_JSON,
    TENSOR_JSON,
    RECORD_JSON,
    GRAPH_JSON,
    SCAN_JSON,
    SCAN_SARIF,
    WRITER_COUNT
} writer_id;

typedef struct subjects {
    writer_id writer;
    const tongs_report *report;
    const tongs_document *document; /* may be NULL, and then so is the graph */
    const tongs_graph *graph;
    const tiny_tensors *tiny;
} subjects;

static void write_scan(sink *out, const scan_writer *writer, const tongs_report *report) {
    scan_totals totals = {0};
    if (writer->begin != NULL) writer->begin(out);
    write_scan_result(out, writer, &(scan_result){.path = "a\033\xff.pt", .report = report}, &totals);
    if (writer->end != NULL) writer->end(out, &totals);
}

static void write_subject(sink *out, const void *subject) {
    const subjects *s = subject;
    const tongs_value *root = s->document != NULL ? tongs_document_root(s->document) : NULL;
    const tongs_value *details = s->document != NULL ? tongs_document_details(s->document) : NULL;
    tensor_listing listing = {.with_offsets = true, .with_losses = true};
    out->tiny_tensors = s->tiny;
    if (s->document != NULL) listing.selected = select_all(s->document);
    switch (s->writer) {
    case VALUE_TREE: write_value_tree(out, root, tongs_value_get(details, "constants")); break;
    case VALUE_JSON: write_value_json(out, root, tongs_value_get(details, "constants")); break;
    case TENSOR_TABLE: {
        tensor_table measured = measure_tensors_table(out, &listing);
        write_tensors_table(out, &measured);
        break;
    }
    case TENSOR_JSON: write_tensors_json(out, &listing); break;
    case RECORD_TABLE: write_records_table(out, s->document); break;
    case RECORD_JSON: write_records_json(out, s->document); break;
    case GRAPH_TREE: write_graph_tree(out, s->graph); break;
    case GRAPH_DOT: write_graph_dot(out, s->graph); break;
    case GRAPH_JSON: write_graph_json(out, s->graph); break;
    case SCAN_TEXT: write_scan(out, &scan_as_text, s->report); break;
    case SCAN_JSON: write_scan(out, &scan_as_json, s->report); break;
    default: write_scan(out, &scan_as_sarif, s->report);
    }
}

static bool has_subject(const subjects *s) {
    if (s->writer == SCAN_TEXT || s->writer >= SCAN_JSON) return s->report != NULL;
    if (s->writer == GRAPH_TREE || s->writer == GRAPH_DOT || s->writer == GRAPH_JSON) return s->graph != NULL;
    return s->document != NULL;
}

static void run_writers(subjects s) {
    tiny_tensors tiny = {0};
    if (s.document != NULL && tiny_tensors_read(&tiny, s.document, MOST_SCRATCH, &(tongs_error){0})) s.tiny = &tiny;
    for (int writer = 0; writer < WRITER_COUNT; writer++) {
        s.writer = (writer_id)writer;
        if (!has_subject(&s) || !render(write_subject, &s)) continue;
        require_printable(output, output_size);
        if (writer >= VALUE_JSON) require_json(output);
    }
    tiny_tensors_free(&tiny);
}

typedef struct planned_file {
    const safetensors_plan *plan;
    size_t file;
} planned_file;

static void write_header(sink *out, const void *subject) {
    const planned_file *f = subject;
    write_safetensors_header(out, f->plan, f->file);
}

static void write_index(sink *out, const void *plan) { write_shard_index(out, plan); }

/* The file that is written from front to back has each tensor at its planned place. */
static void check_content(const safetensors_plan *plan, size_t file) {
    static char dense[MOST_OUTPUT];
    const safetensors_file *f = &plan->files[file];
    char buffer[BUFFER_BYTES];
    sink out = sink_new(buffer, sizeof buffer, collect, NULL);
    output_size = 0;
    if (f->header_size + f->data_size > MOST_OUTPUT) return;
    write_safetensors(&out, plan, file);
    if (!sink_flush(&out)) return;
    REQUIRE(output_size == f->header_size + f->data_size);
    for (size_t row = f->first; row < f->end; row++) {
        const tongs_tensor *tensor = selection_tensor(&plan->selected, row);
        size_t size = (size_t)chosen_size(plan->options.choice, tensor);
        if (plan->offsets[row] != SAFETENSORS_LEFT_OUT &&
            tongs_tensor_read_as(tensor, chosen_dtype(plan->options.choice, tensor), 0, dense, size, 0, NULL) ==
                TONGS_OK)
            REQUIRE(memcmp(output + f->header_size + plan->offsets[row], dense, size) == 0);
    }
}

static void check_layout(const safetensors_plan *plan, size_t file) {
    const safetensors_file *f = &plan->files[file];
    if (!render(write_header, &(planned_file){plan, file})) return;
    REQUIRE(output_size == f->header_size && f->header_size % 8 == 0);
    require_json(output + 8);
    uint64_t ends[9] = {0}, total = 0, largest = 0; /* by element size: tensors of one size follow each other */
    for (size_t row = f->first; row < f->end; row++) {
        size_t kept = plan->kept[row];
        REQUIRE(kept == SAFETENSORS_UNWRITABLE || plan->offsets[kept] != SAFETENSORS_LEFT_OUT);
        if (plan->offsets[row] == SAFETENSORS_LEFT_OUT) continue;
        const tongs_tensor *tensor = selection_tensor(&plan->selected, row);
        size_t width = tongs_dtype_size(chosen_dtype(plan->options.choice, tensor));
        uint64_t size = chosen_size(plan->options.choice, tensor);
        REQUIRE(plan->offsets[row] % width == 0 && (ends[width] == 0 || ends[width] == plan->offsets[row]));
        ends[width] = plan->offsets[row] + size;
        REQUIRE(ends[width] <= f->data_size && safetensors_file_of(plan, row) == file);
        total += size;
        if (size > largest) largest = size;
    }
    REQUIRE(total == f->data_size);
    REQUIRE(plan->options.max_shard_size == 0 || total <= plan->options.max_shard_size || total == largest);
    check_content(plan, file);
}

typedef struct conversion {
    const tongs_document *document;
    safetensors_options options;
} conversion;

static void write_conversion(sink *out, const void *subject) {
    const conversion *c = subject;
    safetensors_plan plan;
    if (safetensors_plan_make(&plan, select_all(c->document), c->options, &out->error))
        for (size_t file = 0; file < plan.file_count && sink_ok(out); file++) write_safetensors(out, &plan, file);
    safetensors_plan_free(&plan);
}

/* The input's size chooses the options. */
static void check_safetensors(const tongs_document *document, size_t size) {
    safetensors_options options = {.choice = {.is_cast = size % 3 == 0, .target = TONGS_BFLOAT16},
                                   .skips_unwritable = true,
                                   .ties_once = size % 2 == 0,
                                   .keeps_values = size % 5 < 2,
                                   .max_shard_size = size % 7 * 32,
                                   .max_scratch = MOST_OUTPUT};
    if (has_trouble) fail_each_request(write_conversion, &(conversion){document, options});
    safetensors_plan plan;
    tongs_error error = {0};
    if (safetensors_plan_make(&plan, select_all(document), options, &error)) {
        for (size_t file = 0; file < plan.file_count; file++) check_layout(&plan, file);
        if (render(write_index, &plan)) require_json(output);
    }
    safetensors_plan_free(&plan);
}

static void write_listing(sink *out, const void *listing) { write_tensors_json(out, listing); }
static void write_differences(sink *out, const void *result) { write_comparison_json(out, result); }

/* NULL if the tensor is large, or cannot be read. */
static const void *numbers_of(const tongs_tensor *tensor, char into[BUFFER_BYTES]) {
    uint64_t size = chosen_size(working_choice, tensor);
    bool ok = size <= BUFFER_BYTES && tongs_tensor_read_as(tensor, chosen_dtype(working_choice, tensor), 0, into,
                                                           (size_t)size, 0, NULL) == TONGS_OK;
    return ok ? into : NULL;
}

/* Each tensor is summed up, and is compared with the one that follows it. */
static void check_numbers(const tongs_document *document) {
    size_t count = tongs_tensor_count(document);
    statistics *rows = calloc(count + 1, sizeof *rows);
    comparison c = {{"a", "b"}, calloc(count + 1, sizeof *c.pairs), count};
    REQUIRE(rows != NULL && c.pairs != NULL);
    for (size_t i = 0; i < count; i++) {
        char buffers[2][BUFFER_BYTES];
        const tongs_tensor *tensor = tongs_tensor_at(document, i), *next = tongs_tensor_at(document, (i + 1) % count);
        const void *pieces[2] = {numbers_of(tensor, buffers[0]), numbers_of(next, buffers[1])};
        size_t size = (size_t)chosen_size(working_choice, tensor);
        c.pairs[i] = (tensor_pair){tongs_tensor_name(tensor), .tensors = {tensor, next}};
        if (pieces[0] != NULL) (void)statistics_add(&rows[i], tensor, pieces[0], size);
        if (pieces[0] != NULL && pieces[1] != NULL && pair_has_values(&c.pairs[i]))
            (void)pair_compare(&c.pairs[i], pieces, size / tongs_dtype_size(chosen_dtype(working_choice, tensor)), 0);
    }
    if (render(write_listing, &(tensor_listing){select_all(document), .statistics = rows})) require_json(output);
    if (render(write_differences, &c)) require_json(output);
    free(rows);
    free(c.pairs);
}

/* These searches give no error, so a fault must leave them complete or marked as partial. */
static void fail_searches(const tongs_document *document) {
    leftovers left[2];
    unlisted_arrays unlisted[2];
    for (size_t nth = 0; nth <= MOST_FAULTS; nth++) {
        size_t run = nth > 0; /* the first has no fault */
        unlisted[run] = (unlisted_arrays){0};
        plan_fault(nth);
        find_leftovers(document, MOST_SCRATCH, &left[run]);
        find_unlisted_arrays(document, tongs_document_root(document), MOST_SCRATCH, &unlisted[run]);
        if (take_fault() == TONGS_OK && nth > 0) return;
        REQUIRE(left[run].is_partial || left[run].count == left[0].count);
        REQUIRE(unlisted[run].is_partial || unlisted[run].count == unlisted[0].count);
    }
}

static void check_leftovers(const tongs_document *document) {
    if (has_trouble) fail_searches(document);
    leftovers left;
    find_leftovers(document, MOST_SCRATCH, &left);
    REQUIRE(left.named <= left.count);
    for (size_t i = 0; i < left.named; i++) require_printable(left.names[i], strlen(left.names[i]));
    unlisted_arrays unlisted = {0};
    find_unlisted_arrays(document, tongs_document_root(document), MOST_SCRATCH, &unlisted);
    REQUIRE(unlisted.named <= unlisted.count && unlisted.count <= unlisted.bytes);
    for (size_t i = 0; i < unlisted.named; i++)
        require_printable(unlisted.first[i].path, strlen(unlisted.first[i].path));
}

/* Runs the writers of a document with no limit but its budget. */
static void measure_writers(const tongs_options *options, const void *context) {
    const span *file = context;
    tongs_document *document;
    if (tongs_open_memory(file->data, file->size, options, &document, NULL) != TONGS_OK) return;
    tongs_graph *graph;
    (void)tongs_graph_new(document, NULL, TONGS_GRAPH_PRIMITIVES, &graph, NULL);
    for (int writer = 0; writer < WRITER_COUNT; writer++) {
        subjects s = {(writer_id)writer, .document = document, .graph = graph};
        char buffer[BUFFER_BYTES];
        sink meter = sink_new(buffer, sizeof buffer, NULL, NULL);
        meter.payer = document;
        if (has_subject(&s)) write_subject(&meter, &s);
    }
    leftovers left;
    find_leftovers(document, MOST_SCRATCH, &left);
    tongs_graph_free(graph);
    tongs_close(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    has_trouble = mp.conditions.trouble % TROUBLE_KINDS != TROUBLE_NONE;
    span file = mp.parts[0].bytes;
    test_heap heap = {0};
    tongs_options options = fuzz_options(&heap);
    tongs_document *document = NULL;
    tongs_status status = has_trouble ? open_fallible(&file, &heap, &document)
                                      : tongs_open_memory(file.data, file.size, &options, &document, NULL);
    if (status == TONGS_OK) {
        tongs_graph *graph = NULL;
        (void)tongs_graph_new(document, NULL, (unsigned)(size % 4), &graph, NULL);
        run_writers((subjects){.report = tongs_document_report(document), .document = document, .graph = graph});
        check_safetensors(document, size);
        check_numbers(document);
        check_leftovers(document);
        tongs_graph_free(graph);
        tongs_close(document);
        REQUIRE(cost_is_in_step(measure_writers, &file));
    } else {
        tongs_report *report = NULL;
        (void)tongs_scan_memory(file.data, file.size, &options, &report, NULL);
        run_writers((subjects){.report = report});
        tongs_report_free(report);
    }
    require_clean_heap(&heap);
    return 0;
}
