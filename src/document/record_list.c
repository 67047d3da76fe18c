/* A document's records, as callers see them. */
#include "document/record_list.h"

#include <inttypes.h>

#include "base/os.h"

/* Few callers ask for records, so the room for them stays untouched until one does. */
typedef struct record_list {
    os_mutex lock;
    budget *budget;
    uint64_t size; /* of this allocation */
    atomic_bool is_filled;
    tongs_record items[];
} record_list;

static size_t record_count(const tongs_document *d) {
    return d->archive != NULL ? container_count(d->archive->records) : 0;
}

static void free_list(void *owned) {
    record_list *list = owned;
    os_mutex_destroy(&list->lock);
    budget_free(list->budget, list, list->size);
}

bool list_records(tongs_document *d, tongs_error *error) {
    uint64_t size = sizeof *d->records + (uint64_t)record_count(d) * sizeof *d->records->items;
    d->records = budget_alloc(d->heap.arena.budget, size, error);
    if (d->records == NULL) return false;
    d->records->budget = d->heap.arena.budget;
    d->records->size = size;
    atomic_init(&d->records->is_filled, false);
    os_mutex_init(&d->records->lock);
    return heap_own(&d->heap, d->records, free_list, error);
}

static void fill(const tongs_document *d, record_list *list) {
    os_mutex_lock(&list->lock);
    for (size_t i = 0; !list->is_filled && i < record_count(d); i++)
        list->items[i] =
            (tongs_record){published(archive_name(d->archive, i)), container_record(d->archive->records, i)->size,
                           (tongs_record_kind)d->archive->uses[i].kind, !archive_holds(d->archive, i)};
    list->is_filled = true;
    os_mutex_unlock(&list->lock);
}

const tongs_record *tongs_record_at(const tongs_document *document, size_t index) {
    if (index >= record_count(document)) return NULL;
    if (!document->records->is_filled) fill(document, document->records);
    return &document->records->items[index];
}

const tongs_record *tongs_record_find(const tongs_document *document, const char *name) {
    if (document->archive == NULL) return NULL;
    size_t index = archive_find(document->archive, span_of(name));
    if (index == NO_RECORD) index = container_find(document->archive->records, SPAN(""), span_of(name));
    return index != NO_RECORD && span_is(archive_name(document->archive, index), name)
               ? tongs_record_at(document, index)
               : NULL;
}

static bool check_request(const tongs_document *d, const tongs_record *wanted, size_t index, uint64_t count,
                          tongs_dtype dtype, tongs_error *error) {
    if (wanted == NULL) return FAIL(error, TONGS_E_NOT_FOUND, 0, "there is no such record");
    if (tongs_record_at(d, index) != wanted || tongs_dtype_size(dtype) == 0)
        return FAIL(error, TONGS_E_ARGUMENT, 0, "the record is not this document's, or the dtype is none");
    if (saturating_multiply(count, tongs_dtype_size(dtype)) <= wanted->size) return true;
    error_set(error, TONGS_E_MALFORMED, wanted->size, "the record is too short for %" PRIu64 " elements of %s", count,
              tongs_dtype_name(dtype));
    return error_within(error, archive_name(d->archive, index));
}

static tongs_storage *storage_in_record(const tongs_document *d, const tongs_record *wanted, uint64_t count,
                                        tongs_dtype dtype, tongs_error *error) {
    size_t index = (size_t)(((uintptr_t)wanted - (uintptr_t)d->records->items) / sizeof *wanted);
    if (!check_request(d, wanted, index, count, dtype, error)) return NULL;
    tongs_storage *root = storage_new(d->heap.arena.budget, dtype, count, error);
    if (root != NULL) storage_place_in_record(root, d->archive->records, index, d->archive->big_endian);
    return root;
}

tongs_status tongs_record_storage(const tongs_document *document, const tongs_record *which, uint64_t count,
                                  tongs_dtype dtype, tongs_storage **storage, tongs_error *error) {
    tongs_error problem;
    *storage = storage_in_record(document, which, count, dtype, &problem);
    return error_publish(*storage != NULL, &problem, error);
}
