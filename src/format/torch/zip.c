/* The zip that torch.save writes: data.pkl, and a record for each storage. */
#include "format/archive.h"
#include "pickle/collection.h"

enum { NEWEST_VERSION = 10, LONGEST_METADATA = 4096 };

bool has_torch_version(const archive *a) { return archive_has(a, "version") || archive_has(a, ".data/version"); }

static bool load_metadata(session *s, archive *a, size_t index, span *content) {
    if (index == NO_RECORD || container_record(a->records, index)->size <= LONGEST_METADATA)
        return archive_load(s, a, index, content);
    report_note(s->report, RULE_MALFORMED, 0, NULL, "the record `%.*s` is far too long",
                QUOTED(archive_name(a, index)));
    return false;
}

static void check_version(session *s, archive *a) {
    size_t index = archive_has(a, ".data/version") ? archive_find(a, SPAN(".data/version"))
                                                   : archive_require(s, a, SPAN("version"));
    span text;
    uint64_t version;
    if (!load_metadata(s, a, index, &text)) return;
    span digits = span_trim(text);
    size_t size = 0;
    while (size < digits.size && is_digit(digits.data[size])) size++;
    if (!span_decimal(span_head(digits, size), &version) || version < 1 || version > NEWEST_VERSION)
        report_note(s->report, RULE_UNSUPPORTED, 0, NULL, "the archive's version, `%.*s`, is not one from 1 to %d",
                    QUOTED(digits), NEWEST_VERSION);
}

void read_torch_metadata(session *s, archive *a, reading *out) {
    span text;
    tongs_error error;
    check_version(s, a);
    if (load_metadata(s, a, archive_find(a, SPAN("byteorder")), &text)) {
        a->big_endian = span_is(text, "big");
        if (!a->big_endian && !span_is(text, "little"))
            report_note(s->report, RULE_MALFORMED, 0, NULL, "the record `byteorder` is neither `little` nor `big`");
    }
    if (load_metadata(s, a, archive_find(a, SPAN(".data/serialization_id")), &text) && s->keeps_values)
        session_check(s,
                      dict_put(s->heap, &out->details, SPAN("serialization_id"),
                               make_text_leniently(s->heap, text, &error), &error),
                      &error);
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

FLATTENED value resolve_in_folder(judge *j, value given) {
    storage_folder *f = j->scope->format;
    values parts = tuple_items(given);
    storage_id id;
    if (parts.count != 5 || !is_text(parts.at[0], "storage")) return UNFIT;
    if (!read_storage_id(j->heap, parts, &id, j->error)) return NO_VALUE;
    size_t index = f->ending.size > 0 ? find_with_ending(f, id.key)
                                      : container_find_near(f->archive->records, f->likely, f->folder, id.key);
    f->likely = index + 1;
    if (index != NO_RECORD) return archive_storage(j->heap, f->archive, index, &id, f->leniency, j->error);
    return JUDGE_FAULT(j, "the storage record `%.*s%.*s%.*s` is missing",
                       QUOTED(span_after(f->folder, f->archive->top.size)), QUOTED(id.key), QUOTED(f->ending));
}

static bool fits(const archive *a) {
    return archive_has(a, "data.pkl") && !archive_has(a, "constants.pkl") &&
           (has_torch_version(a) || archive_has(a, "data/0"));
}

static void read_torch_zip(session *s, archive *a, reading *out) {
    storage_folder storages;
    scope checkpoint = session_scope(s);
    checkpoint.resolve = resolve_in_folder;
    checkpoint.format = &storages;
    read_torch_metadata(s, a, out);
    if (storage_folder_start(s, a, "data/", &storages)) out->root = archive_pickle(s, a, SPAN("data.pkl"), &checkpoint);
}

const archive_format torch_zip_format = {"torch-zip", fits, read_torch_zip};
