#include "cli/ls.h"

#include <stdlib.h>

#include "cli/choose.h"
#include "cli/console.h"
#include "cli/tensor_pass.h"
#include "cli/unlisted_notice.h"
#include "export/checksum.h"
#include "export/tensors.h"

static bool add_to_checksum(void *user, size_t index, uint64_t offset, const void *data, size_t size,
                            tongs_error *error) {
    (void)offset;
    (void)error;
    uint32_t *checksums = user;
    checksums[index] = checksum_add(checksums[index], data, size);
    return true;
}

/* Returns one for each tensor, for the caller to free; NULL after a failure. */
static uint32_t *compute_checksums(const request *r, const tensor_selection *selected, tongs_error *error) {
    uint32_t *checksums = calloc(selected->count + 1, sizeof *checksums);
    if (checksums == NULL) {
        set_out_of_memory(error);
        return NULL;
    }
    tensor_pass pass;
    bool ok = tensor_pass_plan(&pass, selected, (dtype_choice){0}, NULL, error) && tensor_pass_check(&pass, error) &&
              tensor_pass_copy(&pass, &r->options, "reading", PIECES_IN_ORDER, add_to_checksum, checksums, error);
    tensor_pass_free(&pass);
    if (ok) return checksums;
    free(checksums);
    return NULL;
}

static void write_json(sink *out, const void *listing) { write_tensors_json(out, listing); }
static void write_table(sink *out, const void *table) { write_tensors_table(out, table); }

static int print_table(const request *r, sink *out, const tensor_listing *listing) {
    tensor_table table = measure_tensors_table(out, listing);
    return print_whole(r, out, write_table, &table);
}

static int list(const request *r, const tensor_selection *selected, sink *out) {
    tongs_error error = {0};
    uint32_t *checksums = r->checksum ? compute_checksums(r, selected, &error) : NULL;
    if (r->checksum && checksums == NULL) return refuse_with(r->operands[0], &error);
    statistics *stats = r->stats ? gather_statistics(selected, &r->options, &error) : NULL;
    if (r->stats && stats == NULL) {
        free(checksums);
        return refuse_with(r->operands[0], &error);
    }
    tensor_listing listing = {*selected,  checksums,  stats,
                              r->offsets, r->salvage, search_for_unlisted(r, selected->document)};
    int code = r->json ? print_whole(r, out, write_json, &listing) : print_table(r, out, &listing);
    if (code == EXIT_FINE) say_unlisted(&listing.unlisted);
    free(checksums);
    free(stats);
    return code;
}

static int run(const request *r, const tongs_document *document, sink *out) {
    tongs_error error = {0};
    tensor_selection selected;
    int code =
        choose_tensors(r, document, &selected, &error) ? list(r, &selected, out) : refuse_with(r->operands[0], &error);
    chosen_tensors_free(&selected);
    return code;
}

const command ls_command = {
    .name = "ls",
    .bit = FOR_LS,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "list the tensors",
    .description =
        "Lists every tensor with its dtype, shape and size. It reads no weights unless --checksum or --stats is given.",
    .example = "tongs ls --key state_dict model.ckpt",
    .run_on = run,
};
