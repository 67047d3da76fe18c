#include "cli/verify.h"

#include "cli/console.h"
#include "cli/read_job.h"
#include "cli/tensor_pass.h"
#include "export/number.h"
#include "export/quote.h"

typedef struct verifying {
    const tongs_document *document;
    tensor_pass pass;
    size_t records;
    uint64_t bytes;
} verifying;

static bool check_record(reader *r, void *user, size_t index, tongs_error *error) {
    const verifying *v = user;
    const tongs_record *record = tongs_record_at(v->document, index);
    tongs_storage *storage = NULL;
    bool ok = tongs_record_storage(v->document, record, record->size, TONGS_UINT8, &storage, error) == TONGS_OK &&
              reader_read_storage(r, storage, NULL, NULL, error);
    tongs_storage_release(storage);
    return ok;
}

/* Where there are records, every storage has been read with them, and only the CRCs of nested archives are left. */
static bool check_root(reader *r, void *user, size_t index, tongs_error *error) {
    const verifying *v = user;
    const tongs_storage *root = tensor_pass_root(&v->pass, index);
    if (v->records > 0) return tongs_storage_verify(root, error) == TONGS_OK;
    return reader_read_storage(r, root, NULL, NULL, error);
}

static bool check_all(verifying *v, tongs_error *error) {
    for (const tongs_record *record; (record = tongs_record_at(v->document, v->records)) != NULL; v->records++)
        v->bytes = saturating_sum(v->bytes, record->size);
    const tongs_storage *sample = v->pass.root_count > 0 ? tensor_pass_root(&v->pass, 0) : NULL;
    read_job records = {"verifying", v->bytes, v->records, sample, check_record, v};
    read_job roots = {"verifying", v->records > 0 ? 0 : v->pass.root_bytes, v->pass.root_count, sample, check_root, v};
    v->bytes = saturating_sum(records.bytes, roots.bytes);
    return read_job_run(&records, error) && read_job_run(&roots, error);
}

static void put_json(sink *out, const verifying *v) {
    put(out, "{\"format\":");
    put_json_string(out, tongs_report_format(tongs_document_report(v->document)));
    put(out, ",\"records\":");
    put_unsigned(out, v->records);
    put(out, ",\"storages\":");
    put_unsigned(out, v->pass.root_count);
    put(out, ",\"bytes\":");
    put_unsigned(out, v->bytes);
    put(out, "}\n");
}

static void put_summary(sink *out, const verifying *v) {
    put(out, "no damage found in ");
    put_counted(out, v->records, "record");
    put(out, " and ");
    put_counted(out, v->pass.root_count, "storage");
    put(out, ", ");
    put_size(out, v->bytes);
    put(out, " (");
    put(out, tongs_report_format(tongs_document_report(v->document)));
    put(out, ")\n");
}

static int run(const request *r, const tongs_document *document, sink *out) {
    verifying v = {.document = document};
    tongs_error error = {0};
    tensor_selection all = select_all(document);
    bool ok = tensor_pass_plan(&v.pass, &all, (dtype_choice){0}, NULL, &error) && check_all(&v, &error);
    if (ok) (r->json ? put_json : put_summary)(out, &v);
    tensor_pass_free(&v.pass);
    return ok ? finish_output(out, NULL) : refuse_with(r->operands[0], &error);
}

const command verify_command = {
    .name = "verify",
    .bit = FOR_VERIFY,
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "read every record, and check its CRC",
    .description = "Reads every record and storage, and checks each CRC that the file has. Where a format has none, "
                   "it shows only that the bytes are there. For whether a file is safe, use scan.",
    .example = "tongs verify model.pt",
    .run_on = run,
};
