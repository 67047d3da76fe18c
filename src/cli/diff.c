#include "cli/diff.h"

#include <stdlib.h>

#include "cli/choose.h"
#include "cli/console.h"
#include "cli/opening.h"
#include "cli/paths.h"
#include "cli/read_job.h"
#include "cli/tensor_pass.h"
#include "export/comparison.h"
#include "export/number.h"
#include "export/statistics.h"
#include "export/views.h"

/* A piece of a transposed tensor takes a read from each stored row, so it is made large. */
enum { STRIDED_PIECE = 12 << 20 };

typedef struct comparing {
    const request *request;
    tensor_selection sides[2];
    comparison result;
    tensor_pass pass; /* over the first side, whose rows are the first pairs */
    uint8_t *faults;  /* for each step: 0, or one more than the side that could not be read */
    size_t side_at_fault;
} comparing;

static bool blame(const comparing *c, size_t step, size_t side) {
    c->faults[step] = (uint8_t)(side + 1);
    return false;
}

static size_t piece_size(const comparing *c, const tensor_pair *pair) {
    if (is_contiguous(pair->tensors[0]) && is_contiguous(pair->tensors[1])) return CACHED_PIECE / 2;
    uint64_t affordable = (c->request->options.max_memory / 8 / CACHED_PIECE + 1) * CACHED_PIECE;
    return affordable < STRIDED_PIECE ? (size_t)affordable : STRIDED_PIECE;
}

static bool compare_values(reader *r, void *user, size_t step, tongs_error *error) {
    const comparing *c = user;
    tensor_pair *pair = &c->result.pairs[c->pass.entries[step].index];
    if (!pair_has_values(pair)) return true;
    tongs_dtype dtypes[2];
    size_t widths[2];
    for (size_t side = 0; side < 2; side++) {
        dtypes[side] = chosen_dtype(working_choice, pair->tensors[side]);
        widths[side] = tongs_dtype_size(dtypes[side]);
    }
    size_t piece = piece_size(c, pair), most = piece / (widths[0] > widths[1] ? widths[0] : widths[1]);
    char *buffer = reader_buffer(r, 2 * piece, error);
    if (buffer == NULL) return blame(c, step, 0);
    uint64_t total = chosen_size(working_choice, pair->tensors[0]) / widths[0];
    for (uint64_t at = 0; at < total; at += most) {
        size_t count = total - at < most ? (size_t)(total - at) : most;
        for (size_t side = 0; side < 2; side++)
            if (tongs_tensor_read_as(pair->tensors[side], dtypes[side], at * widths[side], buffer + side * piece,
                                     count * widths[side], 0, error) != TONGS_OK)
                return blame(c, step, side);
        uint64_t cost = pair_compare(pair, (const void *[]){buffer, buffer + piece}, count, c->request->atol);
        if (tongs_document_charge(c->sides[0].document, cost, error) != TONGS_OK) return blame(c, step, 0);
        if (!reader_advance(r, count * widths[0], error)) return false;
    }
    for (size_t side = 0; side < 2; side++)
        if (tongs_storage_verify(root_of(pair->tensors[side]), error) != TONGS_OK) return blame(c, step, side);
    return true;
}

/* Two threads read only if neither file is compressed. */
static read_job plan_job(comparing *c) {
    read_job job = {.label = "comparing", .steps = c->pass.count, .step = compare_values, .user = c};
    for (size_t step = 0; step < c->pass.count; step++) {
        const tensor_pair *pair = &c->result.pairs[c->pass.entries[step].index];
        if (!pair_has_values(pair)) continue;
        uint64_t offset = 0;
        if (job.bytes == 0 && tongs_storage_file_offset(root_of(pair->tensors[1]), &offset, NULL) == TONGS_OK)
            job.sample = root_of(pair->tensors[0]);
        job.bytes = saturating_sum(job.bytes, chosen_size(working_choice, pair->tensors[0]));
    }
    return job;
}

static bool compare(comparing *c, const tongs_document *const documents[2], tongs_error *error) {
    for (c->side_at_fault = 0; c->side_at_fault < 2; c->side_at_fault++)
        if (!choose_tensors(c->request, documents[c->side_at_fault], &c->sides[c->side_at_fault], error)) return false;
    c->side_at_fault = 0;
    if (!comparison_pair_up(&c->result, c->sides, error)) return false;
    if (!tensor_pass_plan(&c->pass, &c->sides[0], working_choice, NULL, error)) return false;
    c->faults = calloc(c->pass.count + 1, 1);
    if (c->faults == NULL) return set_out_of_memory(error);
    read_job job = plan_job(c);
    if (!read_job_run(&job, error)) {
        size_t step = 0;
        while (step < c->pass.count && c->faults[step] == 0) step++;
        c->side_at_fault = c->faults[step] == 2;
        return false;
    }
    for (; c->side_at_fault < 2; c->side_at_fault++)
        if (tongs_document_check_unchanged(documents[c->side_at_fault], error) != TONGS_OK) return false;
    return true;
}

static void write_json(sink *out, const void *result) { write_comparison_json(out, result); }
static void write_text(sink *out, const void *result) { write_comparison_text(out, result); }

/* A key that only one file has is for that one, so that a checkpoint can be compared with what was taken from it.
 * Returns false once it has said why it cannot. */
static bool open_both(const request *r, tongs_document *documents[2]) {
    tongs_error errors[2] = {{0}};
    for (size_t side = 0; side < 2; side++)
        documents[side] = open_quietly(r->options, r->operands[side], &errors[side]);
    size_t side = documents[0] != NULL;
    if (documents[side] != NULL) return true;
    if (r->options.key != NULL && errors[side].status == TONGS_E_NOT_FOUND && documents[1 - side] != NULL) {
        tongs_options whole = r->options;
        whole.key = NULL;
        if (can_be_read_again(r->operands[side]))
            documents[side] = open_quietly(whole, r->operands[side], &errors[side]);
    }
    if (documents[side] == NULL) {
        refuse_with(r->operands[side], &errors[side]);
        return false;
    }
    say(r->operands[side], "it lacks the key, and is compared whole");
    return true;
}

static int compare_and_print(const request *r, const tongs_document *first, const tongs_document *second, sink *out) {
    out->payer = first;
    comparing c = {r, .result = {.paths = {r->operands[0], r->operands[1]}}};
    tongs_error error = {0};
    int code = compare(&c, (const tongs_document *[]){first, second}, &error)
                   ? print_whole(r, out, r->json ? write_json : write_text, &c.result)
                   : refuse_with(r->operands[c.side_at_fault], &error);
    if (code == EXIT_FINE && count_different(&c.result) > 0) code = EXIT_FLAGGED;
    free(c.faults);
    free(c.result.pairs);
    tensor_pass_free(&c.pass);
    chosen_tensors_free(&c.sides[0]);
    chosen_tensors_free(&c.sides[1]);
    return code;
}

static int run(const request *r, sink *out) {
    tongs_document *documents[2];
    int code = open_both(r, documents) ? compare_and_print(r, documents[0], documents[1], out) : EXIT_REFUSED;
    tongs_close(documents[0]);
    tongs_close(documents[1]);
    return code;
}

static bool check(const request *r) {
    return strcmp(r->operands[0], "-") != 0 || strcmp(r->operands[1], "-") != 0 ||
           wrong_call(r->command, "standard input can be read only once");
}

const command diff_command = {
    .name = "diff",
    .bit = FOR_DIFF,
    .operands = "A B",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "compare the tensors of two files",
    .description = "Compares the tensors of two files, in any formats, by name, dtype, shape and values. Other values, "
                   "such as the epoch, are not compared. Exits 0 if they are the same, 1 if they differ, and 2 on "
                   "trouble.",
    .example = "tongs diff --atol 1e-6 before.pt after.pt",
    .check = check,
    .run = run,
};
