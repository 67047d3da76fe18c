#include "container/zip_salvage.h"

#include "container/zip.h"
#include "container/zip_record.h"
#include "source/stream.h"

enum { SIGNATURE_SIZE = 4, SHORT_DESCRIPTOR = 16, LONG_DESCRIPTOR = 24 };

typedef struct found_record {
    zip_entry entry;
    uint64_t size;
    bool has_descriptor;
} found_record;

/* Moves to the next place at which the signature stands, or else to the end. */
static bool find_signature(stream *in, const char signature[SIGNATURE_SIZE], tongs_error *error) {
    while (stream_left(in) >= SIGNATURE_SIZE) {
        if (!stream_fill(in, SIGNATURE_SIZE, error)) return false;
        if (memcmp(in->at, signature, SIGNATURE_SIZE) == 0) return true;
        const uint8_t *next = memchr(in->at + 1, signature[0], (size_t)(in->end - in->at) - 1);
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
    uint64_t crc, packed_size, size;
    if (!cursor_skip(&bytes, SIGNATURE_SIZE) || !cursor_number(&bytes, 4, &crc) ||
        !cursor_number(&bytes, width, &packed_size) || !cursor_number(&bytes, width, &size))
        return false;
    /* The upper half of a long size would pass for a short size of 0. */
    bool is_consistent = r->entry.method == ZIP_STORED ? size == length : size > 0 || width == 8 || length <= 2;
    if (packed_size != length || !is_consistent) return false;
    r->entry.crc = (uint32_t)crc;
    r->entry.packed_size = length;
    r->size = size;
    return true;
}

/* A writer that streams puts the sizes after the data. Only the true descriptor gives its own distance. */
static bool find_descriptor(stream *in, found_record *r, bool *is_whole, tongs_error *error) {
    for (uint64_t start = stream_offset(in);; in->at++) {
        if (!find_signature(in, "PK\7\10", error) || !stream_fill(in, LONG_DESCRIPTOR, error)) return false;
        if (stream_left(in) < SHORT_DESCRIPTOR) return true;
        cursor bytes = {in->at, (size_t)(in->end - in->at), 0};
        uint64_t length = stream_offset(in) - start;
        *is_whole = read_descriptor(bytes, 4, length, r) || read_descriptor(bytes, 8, length, r);
        if (*is_whole) return true;
    }
}

static bool add_record(zip_container *z, span name, const found_record *r, bool is_whole, tongs_error *error) {
    if (is_whole && r->size == 0 && span_ends(name, SPAN("/"))) return true;
    return container_add(&z->base, name, is_whole ? r->size : 0, is_whole ? 0 : RECORD_LOST, error) &&
           VECTOR_PUSH(z->base.budget, &z->entries, r->entry, error);
}

/* The stream stands at a local header. It is left after the record's data, or if that is not whole, before it. */
static bool read_record(zip_container *z, stream *in, tongs_error *error) {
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
    r.entry.stored_name = arena_copy(&z->base.arena, cursor_span(name), error);
    if (r.entry.stored_name == NULL || !stream_take(in, extra_size, &extra, error)) return false;
    read_zip64_sizes(extra, &r);
    uint64_t data = stream_offset(in);
    bool is_whole = !r.has_descriptor && r.entry.packed_size <= stream_left(in) &&
                    (r.entry.method != ZIP_STORED || r.size == r.entry.packed_size);
    if (r.has_descriptor && !find_descriptor(in, &r, &is_whole, error)) return false;
    stream_seek(in, is_whole ? data + r.entry.packed_size : data);
    return add_record(z, (span){r.entry.stored_name, name_size}, &r, is_whole, error);
}

static bool read_records(zip_container *z, stream *in, tongs_error *error) {
    for (;;) {
        if (!find_signature(in, "PK\3\4", error)) return false;
        if (stream_left(in) < ZIP_LOCAL_SIZE) return true;
        if (!read_record(z, in, error)) return false;
    }
}

container *zip_salvage(extent file, tongs_error *error) {
    container *c = container_new(file.source->budget, &zip_kind, file, error);
    if (c == NULL) return NULL;
    c->end = file.size;
    c->is_salvaged = true;
    stream in = stream_start(file);
    bool listed = read_records((zip_container *)c, &in, error);
    stream_finish(&in);
    return container_finish(c, listed, error);
}
