#include "export/torch/checkpoint.h"

#include <stdio.h>
#include <stdlib.h>

#include "export/checksum.h"
#include "export/number.h"

enum {
    BUFFER_BYTES = 8192,
    OTHER_RECORDS = 3, /* the pickle, the byte order and the version */
    STEPS_FOR_A_RECORD = 300,
    TAR_HEADER_BYTES = 512,
    TAR_CHECKSUM_END = 156,
    ZIP_END_REACH = 72 << 10 /* loaders look for the end of a zip this far back, at most */
};

/* ---- The pickle ---- */

static bool write_pickle(sink *out, checkpoint_plan *plan) {
    pickler p = {out, .workspace = &plan->workspace};
    plan->tensors.pickler = &p;
    plan->changes = (change_list){0};
    id_map_clear(&plan->tensors.covered, &plan->workspace);
    for (size_t i = 0; i <= plan->lead; i++) pickle_protocol(&p);
    bool is_complete = rewrite_root(&plan->selected, plan->layout, &plan->forms, &plan->tensors, &plan->changes);
    for (size_t i = 0; i < plan->tail; i++) pickle_filler(&p);
    pickle_opcode(&p, PICKLE_STOP);
    (void)sink_flush(out);
    pickler_free(&p);
    plan->tensors.pickler = NULL;
    return is_complete;
}

/* Text from the file could make the pickle pass for a tar or a flatbuffer too, by its start, or for a zip, by its end.
 * Such a record is not safe, so it is padded until that text is out of reach. */
typedef struct disguise_watch {
    char head[TAR_HEADER_BYTES];
    uint64_t size, last_zip_end; /* 0 if there is none */
    uint32_t last_bytes;
} disguise_watch;

static bool watch_for_disguise(void *user, const char *data, size_t size, tongs_error *error) {
    (void)error;
    disguise_watch *watch = user;
    for (size_t i = 0; i < size; i++, watch->size++) {
        if (watch->size < sizeof watch->head) watch->head[watch->size] = data[i];
        watch->last_bytes = watch->last_bytes << 8 | (uint8_t)data[i];
        if (watch->last_bytes == 0x504B0506) watch->last_zip_end = watch->size;
    }
    return true;
}

static bool starts_in_disguise(const disguise_watch *watch, tongs_error *error) {
    if (memcmp(watch->head + 4, "PTMF", 4) == 0) return true;
    tongs_report *report;
    if (watch->size < sizeof watch->head || error->status != TONGS_OK) return false;
    if (tongs_scan_memory(watch->head, sizeof watch->head, NULL, &report, error) != TONGS_OK) return false;
    const char *format = tongs_report_format(report);
    bool is_archive = strcmp(format, "pickle") != 0 && strcmp(format, "unrecognised") != 0;
    tongs_report_free(report);
    return is_archive;
}

/* Returns its size. */
static uint64_t measure_pickle(checkpoint_plan *plan) {
    char buffer[BUFFER_BYTES];
    disguise_watch watch = {0};
    sink meter = sink_new(buffer, sizeof buffer, watch_for_disguise, &watch);
    if (!write_pickle(&meter, plan)) {
        plan->layout = ROOT_WRAPPED;
        watch = (disguise_watch){0};
        (void)write_pickle(&meter, plan);
    }
    if (starts_in_disguise(&watch, &plan->error)) plan->lead = TAR_CHECKSUM_END / 2;
    if (watch.last_zip_end > 0 && watch.size - watch.last_zip_end < ZIP_END_REACH) plan->tail = ZIP_END_REACH / 2;
    return watch.size + 2 * (plan->lead + plan->tail);
}

typedef struct pickle_record {
    sink *out;
    uint32_t checksum;
} pickle_record;

static bool pass_on(void *user, const char *data, size_t size, tongs_error *error) {
    pickle_record *record = user;
    record->checksum = checksum_add(record->checksum, data, size);
    put_bytes(record->out, data, size);
    if (sink_ok(record->out)) return true;
    *error = record->out->error;
    return false;
}

static uint32_t put_pickle(sink *out, checkpoint_plan *plan) {
    char buffer[BUFFER_BYTES];
    pickle_record record = {out, 0};
    sink inner = sink_new(buffer, sizeof buffer, pass_on, &record);
    (void)write_pickle(&inner, plan);
    if (sink_ok(out)) out->error = plan->error;
    if (sink_size(&inner) != plan->entries[0].size)
        set_failure(&out->error, TONGS_E_IO, "it changed while it was read");
    return record.checksum;
}

/* ---- The zip ---- */

static const char *const small_records[][2] = {{"archive/byteorder", "little"}, {"archive/version", "3\n"}};

static int by_cheapest_order(const void *first, const void *second) {
    const storage_record *a = *(const storage_record *const *)first, *b = *(const storage_record *const *)second;
    uint64_t a_order = tongs_storage_order(a->root), b_order = tongs_storage_order(b->root);
    if (a_order != b_order) return a_order < b_order ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

static bool list_entries(checkpoint_plan *plan, uint64_t pickle_size) {
    size_t count = plan->tensors.record_count;
    if (!workspace_spend(&plan->workspace, (uint64_t)count * STEPS_FOR_A_RECORD)) return false;
    plan->entry_count = OTHER_RECORDS + count;
    plan->entries = workspace_allocate(&plan->workspace, plan->entry_count, sizeof *plan->entries);
    plan->order = (const storage_record **)workspace_allocate(&plan->workspace, count, sizeof(storage_record *));
    if (plan->entries == NULL || plan->order == NULL) return false;
    for (size_t i = 0; i < count; i++) plan->order[i] = &plan->tensors.records[i];
    qsort((void *)plan->order, count, sizeof(storage_record *), by_cheapest_order);
    plan->entries[0] = (zip_entry){"archive/data.pkl", .size = pickle_size};
    for (size_t i = 1; i < plan->entry_count; i++) {
        zip_entry *entry = &plan->entries[i];
        if (i < OTHER_RECORDS) {
            (void)snprintf(entry->name, sizeof entry->name, "%s", small_records[i - 1][0]);
            entry->size = strlen(small_records[i - 1][1]);
        } else {
            (void)snprintf(entry->name, sizeof entry->name, "archive/data/%zu", plan->order[i - OTHER_RECORDS]->key);
            entry->size = plan->order[i - OTHER_RECORDS]->size;
            plan->data_size = saturating_sum(plan->data_size, entry->size);
        }
    }
    return plan->data_size < INT64_MAX / 2 ||
           set_failure(&plan->error, TONGS_E_UNSUPPORTED, "the tensors are larger than any file can be");
}

static uint64_t measure_zip(checkpoint_plan *plan) {
    char buffer[BUFFER_BYTES];
    sink meter = sink_new(buffer, sizeof buffer, NULL, NULL);
    for (size_t i = 0; i < plan->entry_count; i++) {
        zip_begin_record(&meter, &plan->entries[i]);
        meter.passed += plan->entries[i].size;
        zip_end_record(&meter, &plan->entries[i]);
    }
    zip_put_directory(&meter, plan->entries, plan->entry_count);
    return sink_size(&meter);
}

bool checkpoint_plan_make(checkpoint_plan *plan, tensor_selection selected, root_layout layout, dtype_choice choice,
                          uint64_t max_memory, tongs_error *error) {
    *plan = (checkpoint_plan){.selected = selected, .layout = layout, .tensors = {.choice = choice}};
    /* The pickle is measured now and written later, so each step is paid for twice, and none can be refused then. */
    plan->workspace = (workspace){selected.document, max_memory, &plan->error, .price = 2};
    plan->forms = forms_start(&plan->workspace);
    if (list_entries(plan, measure_pickle(plan))) plan->size = measure_zip(plan);
    for (size_t row = 0; row < selected.count && workspace_ok(&plan->workspace); row++)
        plan->tensor_count += !row_hides_pickle(&plan->forms, &selected, row);
    plan->workspace.price = 0;
    if (workspace_ok(&plan->workspace)) return true;
    *error = plan->error;
    return false;
}

void checkpoint_plan_free(checkpoint_plan *plan) {
    forms_free(&plan->forms);
    tensor_writer_free(&plan->tensors, &plan->workspace);
    free(plan->entries);
    free((void *)plan->order);
}

static uint32_t put_record(sink *out, const storage_record *record, infinity_listener *listener, void *user) {
    if (record->copied == NULL) return put_storage(out, record->root).checksum;
    copy_totals totals = put_dense_copy(out, record->choice, record->copied);
    if (totals.infinities > 0 && listener != NULL) listener(user, record->copied, totals.infinities);
    return totals.checksum;
}

void write_checkpoint(sink *out, checkpoint_plan *plan, infinity_listener *listener, void *user) {
    for (size_t i = 0; i < plan->entry_count && sink_ok(out); i++) {
        zip_entry *entry = &plan->entries[i];
        zip_begin_record(out, entry);
        if (i == 0) {
            entry->checksum = put_pickle(out, plan);
        } else if (i < OTHER_RECORDS) {
            put(out, small_records[i - 1][1]);
            entry->checksum = checksum_add(0, small_records[i - 1][1], (size_t)entry->size);
        } else {
            entry->checksum = put_record(out, plan->order[i - OTHER_RECORDS], listener, user);
        }
        zip_end_record(out, entry);
    }
    if (sink_ok(out)) zip_put_directory(out, plan->entries, plan->entry_count);
}
