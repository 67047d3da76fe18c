#include "cli/convert.h"

#include <stdlib.h>

#include "cli/choose.h"
#include "cli/console.h"
#include "cli/paths.h"
#include "cli/to_safetensors.h"
#include "cli/to_torch.h"
#include "export/safetensors.h"

static bool is_same_file(const char *a, const char *b) {
    path_facts first, second;
    return system_look(a, true, &first) && system_look(b, true, &second) && first.kind == second.kind &&
           memcmp(first.identity, second.identity, sizeof first.identity) == 0;
}

/* Whether the file at `path` exists, somewhere under `folder`. */
static bool lies_under(const char *path, const char *folder) {
    char *real = system_real_path(path);
    bool found = false;
    for (size_t size; real != NULL && !found && (size = path_folder_size(real)) > 0; real[size - 1] = '\0') {
        real[size] = '\0';
        found = is_same_file(real, folder);
    }
    free(real);
    return found;
}

/* Whether the file at `path` is one that shards in `folder` would replace. */
static bool is_among_shards(const char *path, const char *folder) {
    char *real = system_real_path(path);
    if (real == NULL) return false;
    char *name = real + path_folder_size(real);
    bool is_named_so = is_shard_name(name) || strcmp(name, SHARD_INDEX_NAME) == 0;
    *name = '\0';
    bool found = is_named_so && is_same_file(real, folder);
    free(real);
    return found;
}

/* from_pretrained takes this file, if it is there, and never looks at the index. */
static bool holds_unsharded_model(const char *folder) {
    char *path = path_join(folder, "model.safetensors");
    path_facts facts;
    bool found = path != NULL && folder[0] != '\0' && system_look(path, true, &facts);
    free(path);
    return found;
}

/* Any file inside an unzipped checkpoint, or beside a shard index, may be a part of it, but for an earlier output. */
static bool output_may_be_input(const request *r, const tongs_document *document) {
    const char *input = input_path(r->operands[0]), *output = r->operands[1], *suffix = strrchr(output, '.');
    if (is_same_file(input, output)) return true;
    if (r->max_shard_size > 0) return is_among_shards(input, output);
    if (suffix != NULL && strcmp(suffix, ".safetensors") == 0) return false;
    if (lies_under(output, input)) return true;
    if (strcmp(tongs_report_format(tongs_document_report(document)), "sharded") != 0) return false;
    char *parent = path_parent(input);
    bool found = parent == NULL || lies_under(output, parent);
    free(parent);
    return found;
}

static int run(const request *r, const tongs_document *document, sink *out) {
    static const dtype_choice choices[] = {[CAST_FLOAT32] = {.is_cast = true, .target = TONGS_FLOAT32},
                                           [CAST_FLOAT16] = {.is_cast = true, .target = TONGS_FLOAT16},
                                           [CAST_BFLOAT16] = {.is_cast = true, .target = TONGS_BFLOAT16}};
    if (strcmp(r->operands[1], "-") == 0) {
        say(NULL, "convert cannot write to standard output; name a file");
        return EXIT_REFUSED;
    }
    if (output_may_be_input(r, document)) {
        say(r->operands[1], "it is the input, or may be part of it, which is never replaced");
        return EXIT_REFUSED;
    }
    if (r->max_shard_size > 0 && holds_unsharded_model(r->operands[1])) {
        say(r->operands[1], "it has a model.safetensors already, which would be loaded in place of the shards");
        return EXIT_REFUSED;
    }
    conversion c = {r, r->operands[0], r->operands[1], .choice = choices[r->cast]};
    tongs_error error = {0};
    int code = spare_quantizers(&c.choice, document, &error) && choose_tensors(r, document, &c.selected, &error)
                   ? (r->to == TO_TORCH ? convert_to_torch : convert_to_safetensors)(&c, out)
                   : refuse_with(c.input, &error);
    chosen_tensors_free(&c.selected);
    free(c.choice.spared);
    return code;
}

static bool check(const request *r) {
    const char *misplaced = NULL;
    if (r->keep_values) misplaced = "--keep-values";
    if (r->tied != 0) misplaced = "--tied";
    if (r->max_shard_size > 0) misplaced = "--max-shard-size";
    return r->to != TO_TORCH || misplaced == NULL ||
           wrong_call(r->command, "%s is for safetensors; --to torch writes one file that keeps values and ties",
                      misplaced);
}

const command convert_command = {
    .name = "convert",
    .bit = FOR_CONVERT,
    .operands = "FILE OUT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "write safetensors, or a checkpoint for PyTorch's safe mode",
    .description = "Writes every tensor to a safetensors file, or to a folder of shards. With --to torch, it rewrites "
                   "the whole checkpoint so that torch.load(weights_only=True) reads it. It checks the CRCs on the "
                   "way, and says what it changed or left out. The output appears only when it is complete.",
    .example = "tongs convert --key state_dict model.ckpt model.safetensors",
    .check = check,
    .run_on = run,
};
