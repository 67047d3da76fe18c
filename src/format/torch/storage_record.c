#include "format/torch/storage_record.h"

#include <inttypes.h>

static bool may_be_meta(const storage_id *id, unsigned leniency) {
    return (leniency & STORAGE_META) != 0 && is_text(id->device, "meta");
}

static value name_again(heap *h, value first, const storage_id *id, unsigned leniency, tongs_error *error) {
    bool is_meta = as_storage(first)->is_meta;
    if (is_meta && !may_be_meta(id, leniency)) {
        error_set(error, TONGS_E_MALFORMED, 0, "storage `%.*s` holds no bytes, but is named with a real device",
                  QUOTED(id->key));
        return NO_VALUE;
    }
    value again = storage_named_again(h, first, id, (leniency & STORAGE_RETYPED) != 0, error);
    if (exists(again)) as_storage(again)->is_meta = is_meta;
    return again;
}

value archive_storage(heap *h, archive *a, size_t index, const storage_id *id, unsigned leniency, tongs_error *error) {
    const record *r = container_record(a->records, index);
    value *made = &a->storages[index];
    archive_claim(a, index);
    if (exists(*made)) return name_again(h, *made, id, leniency, error);
    uint64_t size = saturating_multiply(id->count, tongs_dtype_size(id->dtype));
    if ((r->flags & RECORD_LINK) != 0) {
        error_set(error, TONGS_E_MALFORMED, 0, "storage `%.*s` is a link or a device%s", QUOTED(r->name),
                  a->kind == ARCHIVE_FOLDER ? "; --follow-links follows links" : "");
        return NO_VALUE;
    }
    bool is_meta = r->size == 0 && (r->flags & RECORD_LOST) == 0 && size > 0 && may_be_meta(id, leniency);
    bool is_hollow = is_meta || (r->flags & RECORD_LOST) != 0 || (r->size == 0 && (leniency & STORAGE_HOLLOW) != 0);
    if ((r->size < size && !is_hollow) || (r->size > size && (leniency & STORAGE_SHORTER) == 0)) {
        error_set(error, TONGS_E_MALFORMED, 0, "storage `%.*s` holds %" PRIu64 " bytes, not %" PRIu64 " elements of %s",
                  QUOTED(archive_name(a, index)), r->size, id->count, tongs_dtype_name(id->dtype));
        return NO_VALUE;
    }
    tongs_storage *root = storage_new(h->arena.budget, id->dtype, id->count, error);
    if (root != NULL && (r->size >= size || (r->flags & RECORD_LOST) != 0) && !a->is_order_unknown)
        storage_place_in_record(root, a->records, index, a->big_endian);
    *made = storage_value(h, root, id->dtype, id->device, error);
    if (!exists(*made)) return NO_VALUE;
    as_storage(*made)->is_meta = is_meta;
    as_storage(*made)->is_big_endian = a->big_endian;
    return *made;
}

bool storage_folder_start(session *s, archive *a, const char *folder, storage_folder *out) {
    tongs_error error;
    size_t size = strlen(folder);
    char *joined = arena_alloc(&s->heap->arena, (uint64_t)a->top.size + size + 1, &error);
    if (!session_check(s, joined != NULL, &error)) return false;
    memcpy(joined, a->top.data, a->top.size);
    memcpy(joined + a->top.size, folder, size + 1);
    *out = (storage_folder){a, {joined, a->top.size + size}, SPAN(""), 0, 0};
    return true;
}

NOINLINE static size_t find_with_ending(const storage_folder *f, span key) {
    char name[256];
    memcpy(name, key.data, key.size);
    memcpy(name + key.size, f->ending.data, f->ending.size);
    return container_find_near(f->archive->records, f->likely, f->folder, (span){name, key.size + f->ending.size});
}

FLATTENED value resolve_in_folder(site *at, value given) {
    storage_folder *f = at->format;
    values parts = tuple_items(given);
    storage_id id;
    if (parts.count == 6 && (f->leniency & STORAGE_NO_VIEW) != 0 && is_none(parts.at[5])) parts.count = 5;
    if (parts.count != 5 || !is_text(parts.at[0], "storage")) return UNMADE;
    if (!read_storage_id(at->heap, parts, &id, at->error)) return NO_VALUE;
    size_t index = f->ending.size > 0 ? find_with_ending(f, id.key)
                                      : container_find_near(f->archive->records, f->likely, f->folder, id.key);
    f->likely = index + 1;
    value storage = index != NO_RECORD ? archive_storage(at->heap, f->archive, index, &id, f->leniency, at->error)
                                       : REBUILD_FAULT(at, "the storage record `%.*s%.*s%.*s` is missing",
                                                       QUOTED(span_after(f->folder, f->archive->top.size)),
                                                       QUOTED(id.key), QUOTED(f->ending));
    if (!exists(storage)) return salvage_storage(at, id.dtype, id.count);
    at->spent = given;
    return storage;
}
