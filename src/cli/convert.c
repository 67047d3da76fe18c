#define _XOPEN_SOURCE 700

#include "cli/convert.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/atomic_file.h"
#include "cli/console.h"
#include "cli/tensor_pass.h"
#include "cli/unlisted_notice.h"
#include "export/leftovers.h"
#include "export/number.h"
#include "export/quote.h"

typedef struct conversion {
    const request *request;
    const tongs_document *document;
    safetensors_plan plan;
    tensor_pass pass;
    atomic_file output;
    uint64_t header_written;
} conversion;

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Whether the file at `path` exists, somewhere under `folder`. */
static bool lies_under(const char *path, const char *folder) {
    char *real = realpath(path, NULL);
    bool found = false;
    while (real != NULL && !found) {
        char *slash = strrchr(real, '/');
        if (slash == NULL) break;
        *slash = '\0';
        found = is_same_file(slash == real ? "/" : real, folder);
    }
    free(real);
    return found;
}

/* Any file inside an unzipped checkpoint, or beside a shard index, may be a part of it, but for an earlier output. */
static bool output_may_be_input(const request *r, const tongs_document *document) {
    const char *input = input_path(r->operands[0]), *output = r->operands[1], *suffix = strrchr(output, '.');
    if (is_same_file(input, output)) return true;
    if (suffix != NULL && strcmp(suffix, ".safetensors") == 0) return false;
    if (lies_under(output, input)) return true;
    if (strcmp(tongs_report_format(tongs_document_report(document)), "sharded") != 0) return false;
    char *copy = strdup(input);
    bool found = copy == NULL || lies_under(output, dirname(copy));
    free(copy);
    return found;
}

static bool take_header(void *user, const char *data, size_t size, tongs_error *error) {
    conversion *c = user;
    c->header_written += size;
    return atomic_file_write(&c->output, c->header_written - size, data, size, error);
}

static bool take_piece(void *user, size_t index, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    const conversion *c = user;
    return atomic_file_write(&c->output, c->plan.header_size + c->plan.offsets[index] + offset, data, size, error);
}

static bool write_header(conversion *c, tongs_error *error) {
    char buffer[65536];
    sink header = sink_new(buffer, sizeof buffer, take_header, c);
    write_safetensors_header(&header, &c->plan);
    if (sink_flush(&header)) return true;
    *error = header.error;
    return false;
}

/* Returns NULL, or the path that the error is about. The caller closes the output in either case. */
static const char *write_output(conversion *c, tongs_error *error) {
    const request *r = c->request;
    const char *input = r->operands[0], *output = r->operands[1];
    uint64_t size = c->plan.header_size + c->plan.data_size;
    if (tongs_document_charge_output(c->document, size, error) != TONGS_OK) return input;
    if (!atomic_file_open(&c->output, output, r->force, size, error)) return output;
    if (!write_header(c, error)) return output;
    if (!tensor_pass_copy(&c->pass, &r->options, "converting", PIECES_SCATTERED, take_piece, c, error)) return input;
    if (tongs_document_check_unchanged(c->document, error) != TONGS_OK) return input;
    if (!atomic_file_publish(&c->output, error)) return output;
    return NULL;
}

static int write_file(conversion *c) {
    tongs_error error = {0};
    const char *at_fault = write_output(c, &error);
    atomic_file_close(&c->output);
    if (at_fault != NULL) return refuse_with(at_fault, &error);
    return EXIT_FINE;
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

static void put_json(sink *out, const conversion *c, const leftovers *left, const unlisted_arrays *unlisted) {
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
    put(out, "]},\"unlisted_arrays\":");
    put_unlisted_json(out, unlisted);
    put(out, "}\n");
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
    find_leftovers(c->document, c->request->options.max_memory / 8, &left);
    unlisted_arrays unlisted = search_for_unlisted(c->request, c->document);
    say_unlisted(&unlisted);
    if (c->request->json) {
        put_json(out, c, &left, &unlisted);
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
    if (output_may_be_input(r, document)) {
        say(r->operands[1], "it is the input, or may be part of it, which is never replaced");
        return EXIT_REFUSED;
    }
    conversion c = {.request = r, .document = document};
    tongs_error error = {0};
    bool planned = safetensors_plan_make(&c.plan, document, choices[r->cast], r->skip_unwritable, &error) &&
                   tensor_pass_plan(&c.pass, document, choices[r->cast], c.plan.offsets, &error) &&
                   tensor_pass_check(&c.pass, &error);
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
