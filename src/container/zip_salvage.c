#include "container/zip_salvage.h"

#include "container/zip.h"
#include "container/zip_record.h"
#include "source/stream.h"

#define LOCAL_HEADER "PK\3\4"
#define DESCRIPTOR "PK\7\10"
#define DIRECTORY_ENTRY "PK\1\2"

enum { SIGNATURE_SIZE = 4, SHORT_DESCRIPTOR = 16, LONG_DESCRIPTOR = 24, STEPS_PER_DESCRIPTOR = 10 };

typedef struct found_record {
    zip_entry entry;
    uint64_t size;
    bool has_descriptor;
} found_record;

typedef struct salvage {
    zip_container *zip;
    stream in;
    map names;       /* of the records so far */
    map descriptors; /* the place of each, by where it says that its record's data starts */
    bool has_descriptors;
} salvage;

static bool stands_at(const stream *in, const char signature[SIGNATURE_SIZE]) {
    return memcmp(in->at, signature, SIGNATURE_SIZE) == 0;
}

/* Moves to the next place at which either signature stands, or else to the end. */
static bool find_signature(stream *in, const char one[SIGNATURE_SIZE], const char other[SIGNATURE_SIZE],
                           tongs_error *error) {
    while (stream_left(in) >= SIGNATURE_SIZE) {
        if (!stream_fill(in, SIGNATURE_SIZE, error)) return false;
        if (stands_at(in, one) || stands_at(in, other)) return true;
        const uint8_t *next = memchr(in->at + 1, 'P', (size_t)(in->end - in->at) - 1);
        in->at = next != NULL ? next : in->end;
    }
    stream_seek(in, in->over.size);
    return true;
}

static void read_zip64_sizes(cursor extra, found_record *r) {
    for (uint64_t id, size; cursor_number(&extra, 2, &id) && cursor_number(&extra, 2, &size);) {
        cursor field;
        if (!cursor_split(&extra, size, &field)) return;
        if (id == ZIP_EXTRA_ZIP64 && r->entry.packed_size == UINT32_MAX && cursor_number(&field, 8, &r->size))
            cursor_number(&field, 8, &r->entry.packed_size);
    }
}

/* Whether the bytes are a descriptor, with sizes of this width, of a record that has `length` bytes before it. */
static bool read_descriptor(cursor bytes, size_t width, uint64_t length, found_record *r) {
    cursor fixed;
    if (!cursor_split(&bytes, 8 + 2 * width, &fixed)) return false;
    uint64_t packed_size = load_le(fixed.at + 8, width), size = load_le(fixed.at + 8 + width, width);
    /* The upper half of a long size would pass for a short size of 0. */
    bool is_consistent = r->entry.method == ZIP_STORED ? size == length : size > 0 || width == 8 || length <= 2;
    if (packed_size != length || !is_consistent) return false;
    r->entry.crc = load_le32(fixed.at + SIGNATURE_SIZE);
    r->entry.packed_size = length;
    r->size = size;
    return true;
}

/* A writer that streams puts the sizes after the data, and so only a record's own descriptor says where it starts.
 * They are all found in one pass, since the search for one that is gone would run to the end of the file. */
static bool index_descriptors(salvage *s, tongs_error *error) {
    s->has_descriptors = true;
    for (stream *in = &s->in;; in->at++) {
        if (!find_signature(in, DESCRIPTOR, DESCRIPTOR, error) || !stream_fill(in, LONG_DESCRIPTOR, error))
            return false;
        if (stream_left(in) < SHORT_DESCRIPTOR) return true;
        uint64_t place = stream_offset(in), lengths[] = {load_le32(in->at + 8), load_le64(in->at + 8)};
        for (size_t i = 0; i < COUNT_OF(lengths) && lengths[i] <= place; i++) {
            if (!budget_work(s->zip->base.budget, STEPS_PER_DESCRIPTOR, error)) return false;
            map_entry *entry = map_enter(&s->descriptors, &s->zip->base.arena, SPAN(""), place - lengths[i], error);
            if (entry == NULL) return false;
            if (entry->held.number == 0) entry->held.number = place;
        }
    }
}

static bool find_descriptor(salvage *s, found_record *r, bool *is_whole, tongs_error *error) {
    stream *in = &s->in;
    uint64_t start = stream_offset(in);
    if (!s->has_descriptors && !index_descriptors(s, error)) return false;
    const map_entry *entry = map_find(&s->descriptors, s->zip->base.budget, SPAN(""), start);
    if (entry == NULL) return true;
    stream_seek(in, entry->held.number);
    if (!stream_fill(in, LONG_DESCRIPTOR, error)) return false;
    cursor bytes = {in->at, (size_t)(in->end - in->at), 0};
    uint64_t length = entry->held.number - start;
    *is_whole = read_descriptor(bytes, 4, length, r) || read_descriptor(bytes, 8, length, r);
    return true;
}

/* A name that zeros have overwritten, wholly or in part, names nothing. */
static bool is_name_of_a_file(span name) {
    return name.size > 0 && memchr(name.data, '\0', name.size) == NULL && !span_ends(name, SPAN("/"));
}

static bool add_record(salvage *s, const found_record *r, bool is_whole, tongs_error *error) {
    container *c = &s->zip->base;
    span name = {r->entry.stored_name, r->entry.stored_name_size};
    if (!is_name_of_a_file(name)) return true;
    return map_enter(&s->names, &c->arena, name, 0, error) != NULL &&
           container_add(c, name, is_whole ? r->size : 0, is_whole ? 0 : RECORD_LOST, error) &&
           VECTOR_PUSH(c->budget, &s->zip->entries, r->entry, error);
}

/* The stream stands at a local header. It is left after the record's data, or if that is not whole, before it. */
static bool read_record(salvage *s, tongs_error *error) {
    stream *in = &s->in;
    cursor fixed, name, extra;
    if (!stream_take(in, ZIP_LOCAL_SIZE, &fixed, error)) return false;
    const uint8_t *h = fixed.at;
    found_record r = {{.header = fixed.offset,
                       .packed_size = load_le32(h + 18),
                       .limit = in->over.size,
                       .crc = load_le32(h + 14),
                       .stored_name_size = load_le16(h + 26),
                       .method = load_le16(h + 8)},
                      load_le32(h + 22),
                      (load_le16(h + 6) & ZIP_HAS_DESCRIPTOR) != 0};
    size_t name_size = r.entry.stored_name_size, extra_size = load_le16(h + 28);
    if (name_size + extra_size > stream_left(in)) return true;
    if (!stream_take(in, name_size, &name, error)) return false;
    r.entry.stored_name = arena_copy(&s->zip->base.arena, cursor_span(name), error);
    if (r.entry.stored_name == NULL || !stream_take(in, extra_size, &extra, error)) return false;
    read_zip64_sizes(extra, &r);
    uint64_t data = stream_offset(in);
    bool is_whole = !r.has_descriptor && r.entry.packed_size <= stream_left(in) &&
                    (r.entry.method != ZIP_STORED || r.size == r.entry.packed_size);
    if (r.has_descriptor && !find_descriptor(s, &r, &is_whole, error)) return false;
    stream_seek(in, is_whole ? data + r.entry.packed_size : data);
    return add_record(s, &r, is_whole, error);
}

/* What is left of the directory tells of records whose own headers are gone. They are lost, and not absent. */
static bool read_directory_entry(salvage *s, tongs_error *error) {
    cursor fixed, name;
    if (!stream_take(&s->in, ZIP_CENTRAL_SIZE, &fixed, error)) return false;
    found_record r = {.entry = {.header = fixed.offset, .stored_name_size = load_le16(fixed.at + 28)}};
    if (r.entry.stored_name_size > stream_left(&s->in)) return true;
    if (!stream_take(&s->in, r.entry.stored_name_size, &name, error)) return false;
    if (map_find(&s->names, s->zip->base.budget, cursor_span(name), 0) != NULL) return true;
    r.entry.stored_name = arena_copy(&s->zip->base.arena, cursor_span(name), error);
    return r.entry.stored_name != NULL && add_record(s, &r, false, error);
}

static bool read_records(salvage *s, tongs_error *error) {
    for (;;) {
        if (!find_signature(&s->in, LOCAL_HEADER, DIRECTORY_ENTRY, error)) return false;
        if (stream_left(&s->in) < ZIP_LOCAL_SIZE) return true;
        bool is_local = stands_at(&s->in, LOCAL_HEADER);
        if (!is_local && stream_left(&s->in) < ZIP_CENTRAL_SIZE) return true;
        if (!(is_local ? read_record : read_directory_entry)(s, error)) return false;
    }
}

container *zip_salvage(extent file, tongs_error *error) {
    container *c = container_new(file.source->budget, &zip_kind, file, error);
    if (c == NULL) return NULL;
    c->end = file.size;
    c->is_salvaged = true;
    salvage s = {(zip_container *)c, .in = stream_start(file)};
    bool listed = read_records(&s, error);
    stream_finish(&s.in);
    return container_finish(c, listed, error);
}
