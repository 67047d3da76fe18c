/* Lists a zip from its central directory alone. What only one of the two loaders would accept is an oddity. */
#include "container/zip_directory.h"

#include "container/zip.h"

#include <inttypes.h>

#include "container/heapsort.h"
#include "container/zip_end.h"
#include "container/zip_record.h"
#include "source/crc.h"
#include "source/stream.h"

enum {
    ENCRYPTION_FLAGS = 1 << 0 | 1 << 5 | 1 << 6 | 1 << 13, /* encrypted, patched, strongly so, masked */
    NEWEST_VERSION = 63,
    DOS_FOLDER = 0x10,
    EXTRA_UNICODE_PATH = 0x7075,
    FIRST_READ = 64 << 10
};

/* One entry of the directory, while it is in the stream's window. */
typedef struct central {
    zip_entry entry;
    span stored_name, name; /* `name` is what the record will be listed as */
    uint64_t size;
    unsigned version, flags;
    bool dos_folder;
} central;

static void suspect(container *c, const central *e, bool is_odd, const char *oddity) {
    if (is_odd) container_note(c, e->name, 0, "%s", oddity);
}

static bool widen(cursor *field, uint64_t *number) { return *number != UINT32_MAX || cursor_number(field, 8, number); }

static int next_ascii(cursor *c) {
    while (cursor_peek(c) >= 0x80) cursor_skip(c, 1);
    return cursor_next(c);
}

/* Whether `unicode` only spells in UTF-8 a name that is stored in an old code page, as zips from Windows do. */
static bool is_transcription(span stored, span unicode) {
    if (utf8_valid(stored, true)) return false;
    for (cursor a = span_cursor(stored), b = span_cursor(unicode);;) {
        int letter = next_ascii(&a);
        if (letter != next_ascii(&b)) return false;
        if (letter < 0) return true;
    }
}

NOINLINE static void read_unicode_path(container *c, central *e, cursor field) {
    uint64_t version, crc;
    bool whole = cursor_number(&field, 1, &version) && cursor_number(&field, 4, &crc);
    suspect(c, e, !whole, "its Unicode path field is malformed");
    if (!whole || version != 1 || crc != crc_extend(0, e->stored_name.data, e->stored_name.size)) return;
    span unicode = cursor_span(field);
    if (unicode.size == 0 || span_equal(unicode, e->stored_name)) return;
    if (is_transcription(e->stored_name, unicode))
        e->name = unicode;
    else
        container_note(c, e->name, 0, "an extra field renames it to '%.*s' for zipfile, but not for PyTorch",
                       QUOTED(unicode));
}

static void read_extra_fields(container *c, central *e, cursor extra) {
    bool widened = false;
    for (uint64_t id, size; cursor_number(&extra, 2, &id) && cursor_number(&extra, 2, &size);) {
        cursor field;
        if (!cursor_split(&extra, size, &field)) {
            suspect(c, e, true, "its extra field is malformed");
            return;
        }
        if (id == EXTRA_UNICODE_PATH) read_unicode_path(c, e, field);
        if (id != ZIP_EXTRA_ZIP64) continue;
        bool sound = !widened && widen(&field, &e->size) && widen(&field, &e->entry.packed_size) &&
                     widen(&field, &e->entry.header);
        suspect(c, e, !sound, "its zip64 extra field is too short, or is repeated");
        widened = true;
    }
}

/* Takes `size` bytes, or all that are left. */
static cursor take_up_to(cursor *from, size_t size) {
    cursor head = *from;
    cursor_split(from, smaller(size, from->left), &head);
    return head;
}

static bool read_central(container *c, stream *s, central *e, tongs_error *error) {
    cursor fixed, rest;
    if (!stream_take(s, ZIP_CENTRAL_SIZE, &fixed, error)) return false;
    const uint8_t *h = fixed.at;
    if (memcmp(h, "PK\1\2", 4) != 0) return MALFORMED(error, fixed.offset, "an entry has no signature");
    size_t name_size = load_le16(h + 28), extra_size = load_le16(h + 30);
    size_t rest_size = name_size + extra_size + load_le16(h + 32);
    e->entry = (zip_entry){.header = load_le32(h + 42),
                           .packed_size = load_le32(h + 20),
                           .crc = load_le32(h + 16),
                           .method = load_le16(h + 10)};
    e->size = load_le32(h + 24);
    e->version = h[6];
    e->flags = load_le16(h + 8);
    e->dos_folder = (h[38] & DOS_FOLDER) != 0;
    if (!stream_take(s, smaller(rest_size, stream_left(s)), &rest, error)) return false;
    bool cut = rest.left < rest_size;
    e->name = e->stored_name = cursor_span(take_up_to(&rest, name_size));
    suspect(c, e, cut, "its entry runs past the end of the zip's directory");
    read_extra_fields(c, e, take_up_to(&rest, extra_size));
    return true;
}

static bool names_a_folder(span name) { return span_ends(name, SPAN("/")) || span_ends(name, SPAN("\\")); }

/* Notes what the loaders disagree on, and settles it as the one that reads on does. */
static void settle_disagreements(container *c, central *e) {
    span after_nul = e->name, before_nul = span_cut(&after_nul, '\0');
    suspect(c, e, before_nul.size < e->name.size, "its name holds a NUL, where zipfile cuts it and PyTorch does not");
    e->name = before_nul;
    suspect(c, e, e->version > NEWEST_VERSION, "it asks for a zip version that does not exist");
    suspect(c, e, (e->flags & ENCRYPTION_FLAGS) != 0, "it is flagged as encrypted");
    suspect(c, e, e->size > 0 && (e->dos_folder || names_a_folder(e->name)), "it is marked as a folder, and has data");
    unsigned method = e->entry.method;
    if (method != ZIP_STORED && method != ZIP_DEFLATED)
        container_note(c, e->name, 0, "it is compressed by method %u, which PyTorch does not read", method);
    if (method == ZIP_STORED && e->size != e->entry.packed_size) {
        suspect(c, e, true, "it is stored uncompressed, but its two sizes differ");
        e->size = e->entry.packed_size = smaller(e->size, e->entry.packed_size);
    }
}

/* The folder of the directory's first entry, even if that is no record. PyTorch finds records by the stored name. */
typedef struct first_folder {
    span stored, listed; /* each with its `/`, or empty */
    bool is_unicode;
} first_folder;

static bool copy_folder(container *c, span name, span *folder, tongs_error *error) {
    span rest = name;
    size_t size = span_cut(&rest, '/').size;
    folder->size = size < name.size ? size + 1 : 0;
    return (folder->data = arena_copy(&c->arena, span_head(name, folder->size), error)) != NULL;
}

NOINLINE static bool read_first_folder(container *c, const central *e, first_folder *top, tongs_error *error) {
    if (!copy_folder(c, e->stored_name, &top->stored, error) || !copy_folder(c, e->name, &top->listed, error))
        return false;
    top->is_unicode = utf8_valid(top->stored, true) && span_equal(top->stored, top->listed);
    return container_set_loader_top(c, top->listed, error);
}

/* A folder in an old code page lets each entry in it be renamed. What PyTorch can ask for must keep its place. */
NOINLINE static void check_transcribed_folder(container *c, const central *e, const first_folder *top) {
    span rest = span_after(e->stored_name, top->stored.size), listed = e->name;
    if (!span_equal_folded(span_head(e->stored_name, top->stored.size), top->stored) || !utf8_valid(rest, true)) return;
    suspect(c, e, !span_accept(&listed, top->listed) || !span_equal(listed, rest),
            "an extra field gives it another place for zipfile than it has for PyTorch");
}

static bool add_entry(zip_container *z, central *e, tongs_error *error) {
    container *c = &z->base;
    c->start = smaller(c->start, e->entry.header);
    if (e->size == 0 && names_a_folder(e->name)) return true;
    if (!container_add(c, e->name, e->size, 0, error)) return false;
    span listed = c->records.items[c->records.count - 1].name;
    e->entry.stored_name_size = (uint16_t)e->stored_name.size;
    e->entry.stored_name =
        span_equal(listed, e->stored_name) ? listed.data : arena_copy(&c->arena, e->stored_name, error);
    return e->entry.stored_name != NULL && VECTOR_PUSH(c->budget, &z->entries, e->entry, error);
}

FLATTENED static bool read_entries(zip_container *z, const zip_directory *d, stream *s, uint64_t *count,
                                   tongs_error *error) {
    container *c = &z->base;
    uint64_t likely = smaller(smaller(d->count, d->size / ZIP_CENTRAL_SIZE), c->budget->limit.records);
    if (!stream_fill(s, smaller(FIRST_READ, budget_memory_left(c->budget) / 8), error)) return false;
    first_folder top = {0};
    for (central e; d->read_until_full ? stream_left(s) > 0 : *count < d->count; ++*count) {
        if (!read_central(c, s, &e, error)) return false;
        /* Only a directory that starts soundly is believed about its length. */
        if (*count == 0 && (!VECTOR_RESERVE(c->budget, &c->records, likely, error) ||
                            !VECTOR_RESERVE(c->budget, &z->entries, likely, error)))
            return false;
        e.entry.header += d->shift;
        settle_disagreements(c, &e);
        if (*count == 0 && !read_first_folder(c, &e, &top, error)) return false;
        if (!top.is_unicode) check_transcribed_folder(c, &e, &top);
        if (!add_entry(z, &e, error)) return false;
    }
    return true;
}

static bool read_directory(zip_container *z, const zip_directory *d, tongs_error *error) {
    container *c = &z->base;
    uint64_t count = 0;
    stream s = stream_start(extent_part(c->file, d->start, d->size));
    bool whole = read_entries(z, d, &s, &count, error);
    stream_finish(&s);
    if (!whole) {
        error->offset += d->start;
        if (error->status != TONGS_E_MALFORMED) return false;
        if (!d->read_by_count || count < d->count || count == 0) {
            tongs_error reason = *error;
            return MALFORMED(error, reason.offset, "the zip's central directory is damaged: %s", reason.cause);
        }
        container_note(c, SPAN(""), error->offset, "other data follows the entries of the zip's directory");
    }
    if (count != d->count)
        container_note(c, SPAN(""), d->start, "the zip's directory has %" PRIu64 " entries, and claims %" PRIu64, count,
                       d->count);
    return true;
}

static bool lies_before(const void *a, const void *b) {
    return ((const zip_entry *)a)->header < ((const zip_entry *)b)->header;
}

/* Ends each record's room at the record that follows it in the file. */
static bool set_limits(zip_container *z, uint64_t directory_start, tongs_error *error) {
    zip_entry *entries = z->entries.items;
    size_t count = z->entries.count, rising = 1;
    while (rising < count && lies_before(&entries[rising - 1], &entries[rising])) rising++;
    VECTOR(void *) sorted = {0};
    if (rising < count) {
        if (!VECTOR_RESERVE(z->base.budget, &sorted, count, error)) return false;
        for (size_t i = 0; i < count; i++) sorted.items[i] = &entries[i];
        sort_pointers(sorted.items, count, lies_before);
    }
    for (uint64_t limit = directory_start; count-- > 0;) {
        zip_entry *e = sorted.items != NULL ? sorted.items[count] : &entries[count];
        e->limit = limit;
        limit = smaller(limit, e->header);
    }
    VECTOR_FREE(z->base.budget, &sorted);
    return true;
}

static void check_layout(zip_container *z) {
    container *c = &z->base;
    for (size_t i = 0; i < z->entries.count; i++) {
        const zip_entry *e = &z->entries.items[i];
        uint64_t least = saturating_add(e->packed_size, (uint64_t)ZIP_LOCAL_SIZE + e->stored_name_size);
        if (range_fits(e->header, least, e->limit)) continue;
        container_note(c, c->records.items[i].name, 0, "%s",
                       range_fits(e->header, least, c->file.size) ? "it overlaps another record or the zip's directory"
                                                                  : "truncated: it lies past the end of the file");
    }
    if (c->start > 0)
        container_note(c, SPAN(""), 0, "%" PRIu64 " bytes of other data come before the zip's first record", c->start);
}

static container *list_directory(extent file, const zip_ending *ending, const zip_directory *d, tongs_error *error) {
    if (!range_fits(d->start, d->size, file.size)) {
        error_set(error, TONGS_E_MALFORMED, ending->offset, "the zip's central directory lies outside the file");
        return NULL;
    }
    container *c = container_new(file.source->budget, &zip_kind, file, error);
    if (c == NULL) return NULL;
    zip_container *z = (zip_container *)c;
    c->start = z->directory_start = d->start;
    z->shift = d->shift;
    c->end = ending->end;
    if (ending->oddity != NULL) container_note(c, SPAN(""), ending->offset, "%s", ending->oddity);
    bool listed = read_directory(z, d, error) && set_limits(z, d->start, error);
    if (listed) check_layout(z);
    return container_finish(c, listed, error);
}

bool zip_read(extent file, container *readings[2], tongs_error *error) {
    readings[0] = readings[1] = NULL;
    zip_ending ending;
    if (!zip_read_ending(file, &ending, error)) return false;
    size_t count = 0;
    for (size_t i = 0; i < ending.directory_count; i++) {
        readings[count] = list_directory(file, &ending, &ending.directories[i], error);
        if (readings[count] != NULL) {
            count++;
        } else if (error->status != TONGS_E_MALFORMED) {
            container_release(readings[0]);
            readings[0] = NULL;
            return false;
        }
    }
    return count > 0;
}

span zip_stored_name(const container *c, size_t index) {
    const zip_entry *e = &((const zip_container *)c)->entries.items[index];
    return (span){e->stored_name, e->stored_name_size};
}

bool zip_lists_the_same(const container *whole, const container *part, uint64_t offset) {
    const zip_container *w = (const zip_container *)whole, *p = (const zip_container *)part;
    return w->directory_start == offset + p->directory_start && w->shift == offset + p->shift &&
           w->entries.count == p->entries.count;
}

bool zip_has_header(const container *c, size_t index, bool *has_header, tongs_error *error) {
    uint64_t header = ((const zip_container *)c)->entries.items[index].header;
    char signature[4] = {0};
    bool is_inside = range_fits(header, sizeof signature, c->file.size);
    if (is_inside && !extent_read(c->file, header, signature, sizeof signature, error)) return false;
    *has_header = memcmp(signature, "PK\3\4", sizeof signature) == 0;
    return true;
}
