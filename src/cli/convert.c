#define _POSIX_C_SOURCE 200809L

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/draft.h"
#include "cli/tensor_pass.h"
#include "export/leftovers.h"
#include "export/number.h"
#include "export/quote.h"

typedef struct conversion {
    const request *request;
    const tongs_document *document;
    safetensors_plan plan;
    tensor_pass pass;
    draft output;
    uint64_t header_written;
} conversion;

static bool is_same_file(int folder, const char *path, const struct stat *other) {
    struct stat status;
    return fstatat(folder, path, &status, 0) == 0 && status.st_dev == other->st_dev && status.st_ino == other->st_ino;
}

/* The folder whose files are the input's records, or -1: the input itself, or the one that holds a shard index. */
static int open_folder_of_records(const char *input, const tongs_document *document) {
    int folder = open(input, O_RDONLY | O_DIRECTORY | O_NONBLOCK | O_CLOEXEC);
    if (folder >= 0 || strstr(tongs_report_format(tongs_document_report(document)), "shard") == NULL) return folder;
    char *copy = strdup(input);
    if (copy != NULL) folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    return folder;
}

static bool output_is_input(const request *r, const tongs_document *document) {
    const char *input = input_path(r->operands[0]);
    struct stat output;
    if (stat(r->operands[1], &output) != 0) return false;
    if (is_same_file(AT_FDCWD, input, &output)) return true;
    int folder = open_folder_of_records(input, document);
    if (folder < 0) return false;
    bool found = false;
    const tongs_record *record;
    for (size_t i = 0; !found && (record = tongs_record_at(document, i)) != NULL; i++)
        found = is_same_file(folder, record->name.data, &output);
    (void)close(folder);
    return found;
}

static bool take_header(void *user, const char *data, size_t size, tongs_error *error) {
    conversion *c = user;
    c->header_written += size;
    return draft_write(&c->output, c->header_written - size, data, size, error);
}

static bool take_piece(void *user, size_t index, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    const conversion *c = user;
    return draft_write(&c->output, c->plan.header_size + c->plan.offsets[index] + offset, data, size, error);
}

static bool write_header(conversion *c, tongs_error *error) {
    char buffer[65536];
    sink header = sink_new(buffer, sizeof buffer, take_header, c);
    write_safetensors_header(&header, &c->plan);
    if (sink_flush(&header)) return true;
    *error = header.error;
    return false;
}

static int write_file(conversion *c) {
    const request *r = c->request;
    const char *at_fault = r->operands[1];
    tongs_error error = {0};
    bool ok = draft_open(&c->output, r->operands[1], r->force, c->plan.header_size + c->plan.data_size, &error) &&
              write_header(c, &error);
    if (ok && !tensor_pass_copy(&c->pass, &r->options, "converting", take_piece, c, &error)) {
        at_fault = r->operands[0];
        ok = false;
    }
    ok = ok && draft_publish(&c->output, &error);
    draft_close(&c->output);
    return ok ? EXIT_FINE : refuse_with(at_fault, &error);
}

static void say_what_was_left_out(const conversion *c, const leftovers *left) {
    for (size_t i = 0; i < tongs_tensor_count(c->document); i++) {
        if (c->plan.offsets[i] != SAFETENSORS_LEFT_OUT) continue;
        const tongs_tensor *tensor = tongs_tensor_at(c->document, i);
        char name[200];
        (void)tongs_escape(tongs_tensor_name(tensor).data, tongs_tensor_name(tensor).size, name, sizeof name);
        say(NULL, "left out tensor '%s', which %s", name, safetensors_obstacle(c->plan.choice, tensor));
    }
    if (left->count == 0 && !left->is_partial) return;
    char buffer[2 * sizeof left->names];
    sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
    put(&words, left->is_partial ? "left out at least " : "left out ");
    put_counted(&words, left->count, "value");
    put(&words, left->count == 1 ? " that is not a tensor" : " that are not tensors");
    for (size_t i = 0; i < left->named; i++) {
        put(&words, i > 0 ? ", " : ": ");
        put(&words, left->names[i]);
    }
    if (left->named < left->count) put(&words, ", ...");
    say(NULL, "%.*s", (int)words.used, buffer);
}

static void put_json(sink *out, const conversion *c, const leftovers *left) {
    put(out, "{\"path\":");
    put_json_string(out, c->output.path);
    put(out, ",\"tensors\":");
    put_unsigned(out, c->plan.count);
    put(out, ",\"bytes\":");
    put_unsigned(out, c->plan.header_size + c->plan.data_size);
    put(out, ",\"skipped_tensors\":[");
    for (size_t i = 0, listed = 0; i < tongs_tensor_count(c->document); i++) {
        if (c->plan.offsets[i] != SAFETENSORS_LEFT_OUT) continue;
        if (listed++ > 0) put_char(out, ',');
        put_json_text(out, tongs_tensor_name(tongs_tensor_at(c->document, i)));
    }
    put(out, "],\"left_out\":{\"count\":");
    put_unsigned(out, left->count);
    put(out, ",\"names\":[");
    for (size_t i = 0; i < left->named; i++) {
        if (i > 0) put_char(out, ',');
        put_json_string(out, left->names[i]);
    }
    put(out, "]}}\n");
}

static void put_summary(sink *out, const conversion *c) {
    put(out, "wrote ");
    put_counted(out, c->plan.count, "tensor");
    put(out, ", ");
    put_size(out, c->plan.data_size);
    put(out, ", to ");
    put_escaped(out, text_from(c->output.path));
    put_char(out, '\n');
}

static int report(const conversion *c, sink *out) {
    leftovers left;
    find_leftovers(tongs_document_root(c->document), c->request->options.max_memory / 8, &left);
    if (c->request->json) {
        put_json(out, c, &left);
    } else {
        say_what_was_left_out(c, &left);
        put_summary(out, c);
    }
    return finish_output(out, NULL);
}

static int run(const request *r, const tongs_document *document, sink *out) {
    static const dtype_choice choices[] = {[CAST_FLOAT32] = {true, TONGS_FLOAT32},
                                           [CAST_FLOAT16] = {true, TONGS_FLOAT16},
                                           [CAST_BFLOAT16] = {true, TONGS_BFLOAT16}};
    if (strcmp(r->operands[1], "-") == 0) {
        say(NULL, "convert cannot write to standard output; name a file");
        return EXIT_REFUSED;
    }
    if (output_is_input(r, document)) {
        say(r->operands[1], "it is the input, or part of it, which is never replaced");
        return EXIT_REFUSED;
    }
    conversion c = {.request = r, .document = document};
    tongs_error error = {0};
    bool planned = safetensors_plan_make(&c.plan, document, choices[r->cast], r->skip_unwritable, &error) &&
                   tensor_pass_plan(&c.pass, document, choices[r->cast], c.plan.offsets, &error) &&
                   tensor_pass_check(&c.pass, &r->options, &error);
    int code = planned ? write_file(&c) : refuse_with(r->operands[0], &error);
    tensor_pass_free(&c.pass);
    if (code == EXIT_FINE) code = report(&c, out);
    safetensors_plan_free(&c.plan);
    return code;
}

const command convert_command = {
    .name = "convert",
    .bit = FOR_CONVERT,
    .operands = "FILE OUT.safetensors",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "write the tensors as safetensors",
    .description = "Writes every tensor to a safetensors file, checks the CRCs on the way, and says what it left "
                   "out. The output appears only when it is complete.",
    .example = "tongs convert --key state_dict model.ckpt model.safetensors",
    .run_on = run,
};
