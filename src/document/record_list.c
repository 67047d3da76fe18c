/* A document's records, as callers see them. */
#include "document/record_list.h"

#include <inttypes.h>

static size_t record_count(const tongs_document *d) {
    return d->archive != NULL ? container_count(d->archive->records) : 0;
}

bool list_records(tongs_document *d, tongs_error *error) {
    d->records = arena_array(&d->heap.arena, record_count(d), sizeof *d->records, error);
    for (size_t i = 0; d->records != NULL && i < record_count(d); i++)
        d->records[i] =
            (tongs_record){published(archive_name(d->archive, i)), container_record(d->archive->records, i)->size,
                           (tongs_record_kind)d->archive->uses[i].kind};
    return d->records != NULL;
}

const tongs_record *tongs_record_at(const tongs_document *document, size_t index) {
    return index < record_count(document) ? &document->records[index] : NULL;
}

const tongs_record *tongs_record_find(const tongs_document *document, const char *name) {
    if (document->archive == NULL) return NULL;
    size_t index = archive_find(document->archive, span_of(name));
    if (index == NO_RECORD) index = container_find(document->archive->records, SPAN(""), span_of(name));
    return index != NO_RECORD && span_is(archive_name(document->archive, index), name) ? &document->records[index]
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
    size_t index = (size_t)(((uintptr_t)wanted - (uintptr_t)d->records) / sizeof *wanted);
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
