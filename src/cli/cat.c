#include "cli/cat.h"

#include "cli/cat_finding.h"
#include "cli/console.h"
#include "cli/read_job.h"

typedef struct printing {
    const tongs_document *document;
    const tongs_storage *storage;
    sink *out;
} printing;

static bool print_piece(void *user, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    (void)offset;
    sink *out = user;
    put_bytes(out, data, size);
    if (sink_flush(out)) return true;
    *error = out->error;
    return false;
}

/* The first step only reads, so that nothing of a damaged record is printed. */
static bool step(reader *r, void *user, size_t index, tongs_error *error) {
    const printing *p = user;
    if (index > 0) return reader_read_storage(r, p->storage, print_piece, p->out, error);
    uint64_t steps_before = tongs_document_steps_left(p->document);
    return reader_read_storage(r, p->storage, NULL, NULL, error) &&
           can_afford_second_pass(p->document, steps_before, error);
}

static int run(const request *r, const tongs_document *document, sink *out) {
    const tongs_record *record = tongs_record_find(document, r->operands[1]);
    if (record == NULL) {
        say(r->operands[0], "there is no record '%s'; 'tongs records' lists them", r->operands[1]);
        return EXIT_REFUSED;
    }
    tongs_storage *storage = NULL;
    tongs_error error = {0};
    out->payer = NULL; /* the whole is paid for before any of it is printed */
    bool ok = tongs_document_charge_output(document, record->size, &error) == TONGS_OK &&
              tongs_record_storage(document, record, record->size, TONGS_UINT8, &storage, &error) == TONGS_OK &&
              read_job_run(&(read_job){.steps = 2, .step = step, .user = &(printing){document, storage, out}}, &error);
    tongs_storage_release(storage);
    return ok ? EXIT_FINE : refuse_with(r->operands[0], &error);
}

const command cat_command = {
    .name = "cat",
    .bit = FOR_CAT,
    .operands = "FILE RECORD",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "print one member's bytes",
    .description =
        "Checks one record and prints its bytes as they are. Nothing is escaped, so send a stranger's "
        "record to a file or a pager, not straight to a terminal. With --salvage, it takes any record that a "
        "finding names, even a nested or a damaged one.",
    .example = "tongs cat script.pt data.pkl > data.pkl",
    .run_on = run,
    .run_unopened = cat_record_of_finding,
};
