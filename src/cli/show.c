#include "cli/show.h"

#include "cli/console.h"
#include "export/tiny_tensors.h"
#include "export/value_json.h"
#include "export/value_tree.h"

typedef struct shown {
    const tongs_value *value, *constants;
} shown;

static void write_json(sink *out, const void *subject) {
    const shown *s = subject;
    write_value_json(out, s->value, s->constants);
    put_char(out, '\n');
}

static void write_tree(sink *out, const void *subject) {
    const shown *s = subject;
    write_value_tree(out, s->value, s->constants);
}

static int run(const request *r, const tongs_document *document, sink *out) {
    const tongs_value *details = tongs_document_details(document);
    shown s = {r->details ? details : tongs_document_root(document),
               r->options.key == NULL ? tongs_value_get(details, "constants") : NULL};
    tiny_tensors tiny;
    tongs_error error = {0};
    out->tiny_tensors = &tiny;
    int code = tiny_tensors_read(&tiny, document, r->options.max_memory / 32, &error)
                   ? print_whole(r, out, r->json ? write_json : write_tree, &s)
                   : refuse_with(r->operands[0], &error);
    out->tiny_tensors = NULL;
    tiny_tensors_free(&tiny);
    return code;
}

const command show_command = {
    .name = "show",
    .bit = FOR_SHOW,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print the saved value",
    .description = "Prints the saved value as a tree that shortens long values, or in full as JSON. A model appears "
                   "as its tree of modules, a tiny tensor with its values, and an omegaconf as its settings.",
    .example = "tongs show --json model.ckpt | jq .epoch",
    .run_on = run,
};
