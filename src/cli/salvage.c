#include "cli/salvage.h"

#include "cli/console.h"
#include "export/losses.h"

enum { MOST_FAULTS_SAID = 20 };

/* A root has the order of its record, which spares the reading of all other roots. UINT64_MAX if there is none. */
static uint64_t order_of_record(const tongs_document *document, const char *name) {
    const tongs_record *record = tongs_record_find(document, name);
    tongs_storage *storage;
    if (record == NULL || record->kind != TONGS_RECORD_STORAGE ||
        tongs_record_storage(document, record, 0, TONGS_UINT8, &storage, NULL) != TONGS_OK)
        return UINT64_MAX;
    uint64_t order = tongs_storage_order(storage);
    tongs_storage_release(storage);
    return order;
}

static const tongs_tensor *find_damaged(const tongs_document *document, const tongs_error *refusal) {
    uint64_t order = order_of_record(document, refusal->record);
    const tongs_tensor *tensor;
    for (size_t i = 0; (tensor = tongs_tensor_at(document, i)) != NULL; i++) {
        const tongs_storage *storage = tongs_tensor_storage(tensor);
        if (storage == NULL || (order != UINT64_MAX && tongs_storage_order(storage) != order)) continue;
        if (tongs_storage_verify(storage, NULL) == refusal->status) break;
    }
    return tensor;
}

void explain_damage(const request *r, const tongs_document *document, const tongs_error *refusal) {
    if (r->salvage || (refusal->status != TONGS_E_MALFORMED && refusal->status != TONGS_E_CHECKSUM)) return;
    const tongs_tensor *damaged = document != NULL ? find_damaged(document, refusal) : NULL;
    if (damaged != NULL)
        say(r->operands[0], "the tensor `%s` is damaged; with --salvage, ls, show and convert give the others",
            printable(tongs_tensor_name(damaged)).text);
    else if (document == NULL)
        say(r->operands[0],
            "with --salvage, ls, show, cat and convert give what is still whole in a damaged checkpoint");
}

/* Returns whether there are any. */
static bool say_faults(const request *r, const tongs_document *document) {
    size_t count = 0;
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(tongs_document_report(document), i)) != NULL; i++) {
        if (f->verdict != TONGS_INVALID || ++count > MOST_FAULTS_SAID) continue;
        if (f->record[0] != '\0')
            say(r->operands[0], "%s (record %s)", f->message, f->record);
        else
            say(r->operands[0], "%s", f->message);
    }
    if (count > MOST_FAULTS_SAID) say(r->operands[0], "faults not shown: %zu", count - MOST_FAULTS_SAID);
    return count > 0;
}

static bool has_faults(const tongs_document *document) {
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(tongs_document_report(document), i)) != NULL; i++)
        if (f->verdict == TONGS_INVALID) return true;
    return false;
}

/* An archive that has lost the records of its format passes for a bundle with nothing in it. */
static bool has_value(const tongs_document *document) {
    const tongs_value *root = tongs_document_root(document);
    bool is_empty = tongs_value_kind(root) == TONGS_DICT && tongs_value_count(root) == 0;
    if (is_empty && tongs_tensor_count(document) == 0 && tongs_loss_at(document, 0) == NULL)
        return !has_faults(document);
    return tongs_value_kind(root) != TONGS_ABSENT;
}

bool salvaged_enough(const request *r, const tongs_document *document) {
    if (has_value(document)) return true;
    if ((r->command->bit & (FOR_CAT | FOR_RECORDS)) != 0) return true;
    say_faults(r, document);
    say(r->operands[0], "no tensor can be salvaged; with --salvage, records and cat still give the records");
    return false;
}

static void say_unchecked(const request *r, const tongs_document *document) {
    size_t count = tongs_tensor_count(document), unchecked = 0;
    for (size_t i = 0; i < count; i++) unchecked += lacks_checksum(tongs_tensor_at(document, i));
    if (unchecked == count && count > 0) {
        say(r->operands[0], "none of the tensors that are given has a checksum, so damage inside one would not show");
        return;
    }
    for (size_t i = 0; unchecked > 0 && i < count; i++) {
        const tongs_tensor *tensor = tongs_tensor_at(document, i);
        if (lacks_checksum(tensor))
            say(r->operands[0], "`%s` has no checksum", printable(tongs_tensor_name(tensor)).text);
    }
}

int say_salvage(const request *r, const tongs_document *document) {
    bool is_damaged = say_faults(r, document) || tongs_loss_at(document, 0) != NULL;
    const tongs_loss *loss;
    for (size_t i = 0; (loss = tongs_loss_at(document, i)) != NULL; i++)
        say(r->operands[0], "lost `%s`: %s", printable(loss->name).text, loss->cause);
    if ((r->command->bit & (FOR_CAT | FOR_RECORDS)) == 0) say_unchecked(r, document);
    return is_damaged ? EXIT_FLAGGED : EXIT_FINE;
}
