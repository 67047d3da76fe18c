/* Opens a zip's record through its local header. */
#include "container/zip_record.h"

#include "container/zip.h"

#include <inttypes.h>

#include "container/record.h"
#include "source/unpack.h"

enum { ONE_READ = 8 << 10 }; /* a record that is no larger is read together with its header */

static zip_entry *entry_at(const container *c, size_t index) {
    return &((const zip_container *)c)->entries.items[index];
}

/* The local header, and perhaps what follows it. */
typedef struct local {
    uint8_t bytes[ONE_READ];
    size_t size;
    uint64_t data; /* its offset in the file */
} local;

static bool read_local(container *c, const zip_entry *e, local *l, tongs_error *error) {
    if (!range_fits(e->header, ZIP_LOCAL_SIZE, c->file.size))
        return MALFORMED(error, 0, "truncated: its header, at byte %" PRIu64 ", lies outside the file", e->header);
    uint64_t wanted = (uint64_t)ZIP_LOCAL_SIZE + e->stored_name_size, room = e->limit - smaller(e->header, e->limit);
    if (e->method == ZIP_STORED && e->packed_size < ONE_READ && extent_memory(c->file) == NULL &&
        record_copy_is_welcome(c, e->packed_size))
        wanted = larger(wanted, room);
    l->size = (size_t)smaller(smaller(wanted, ONE_READ), c->file.size - e->header);
    if (!extent_read(c->file, e->header, l->bytes, l->size, error)) return false;
    if (memcmp(l->bytes, "PK\3\4", 4) != 0)
        return MALFORMED(error, 0, "there is no local header at byte %" PRIu64 ", where the directory says", e->header);
    l->data = e->header + ZIP_LOCAL_SIZE + load_le16(l->bytes + 26) + load_le16(l->bytes + 28);
    return l->data <= c->file.size || MALFORMED(error, 0, "truncated: its header runs past the end of the file");
}

static bool compare_names(const container *c, const zip_entry *e, const local *l, bool *same, tongs_error *error) {
    size_t size = e->stored_name_size, done = (size_t)smaller(size, l->size - ZIP_LOCAL_SIZE);
    *same = load_le16(l->bytes + 26) == size && memcmp(l->bytes + ZIP_LOCAL_SIZE, e->stored_name, done) == 0;
    for (char more[512]; *same && done < size; done += sizeof more) {
        size_t piece = (size_t)smaller(size - done, sizeof more);
        if (!extent_read(c->file, e->header + ZIP_LOCAL_SIZE + done, more, piece, error)) return false;
        *same = memcmp(more, e->stored_name + done, piece) == 0;
    }
    return true;
}

/* A writer that streams leaves the size out, and zip64 keeps it elsewhere. */
static bool states_another_size(const zip_entry *e, const local *l) {
    uint32_t size = load_le32(l->bytes + 18);
    return !(load_le16(l->bytes + 6) & ZIP_HAS_DESCRIPTOR) && size != 0 && size != UINT32_MAX && size != e->packed_size;
}

static bool check_local(const container *c, const zip_entry *e, const local *l, tongs_error *oddity,
                        tongs_error *error) {
    bool same_name;
    if (!compare_names(c, e, l, &same_name, error)) return false;
    const char *fault = NULL;
    if (!same_name)
        fault = "its local header and the zip's directory give it different names";
    else if (!range_fits(l->data, e->packed_size, e->limit))
        fault = "its data overlaps another record or the zip's directory";
    else if (e->packed_size > 0 && (load_le16(l->bytes + 8) != e->method || states_another_size(e, l)))
        fault = "its local header and the zip's directory give it different sizes or methods";
    if (fault != NULL) error_set(oddity, TONGS_E_MALFORMED, 0, "%s", fault);
    return true;
}

static record_progress *progress_for(container *c, zip_entry *e, tongs_error *error) {
    os_mutex_lock(&c->lock);
    if (e->progress == NULL) {
        e->progress = arena_array(&c->arena, 1, sizeof *e->progress, error);
        if (e->progress != NULL) e->progress->stored_crc = e->crc;
    }
    record_progress *progress = e->progress;
    os_mutex_unlock(&c->lock);
    return progress;
}

static codec codec_of(const zip_entry *e) {
    return e->method == ZIP_DEFLATED ? CODEC_DEFLATE : e->method == ZIP_BZIP2 ? CODEC_BZIP2 : CODEC_NONE;
}

static bool open_record(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error) {
    zip_entry *e = entry_at(c, index);
    bool verbatim = e->method == ZIP_STORED || (e->packed_size == 0 && c->records.items[index].size == 0);
    if (!verbatim && codec_of(e) == CODEC_NONE)
        return FAIL(error, TONGS_E_UNSUPPORTED, 0, "zip compression method %u is not supported", e->method);
    NOT_ZEROED local l;
    if (!read_local(c, e, &l, error) || !check_local(c, e, &l, oddity, error)) return false;
    /* A stream may well end before its stated size does, and zipfile then reads it. */
    extent stored = extent_part(c->file, l.data, smaller(e->packed_size, c->file.size - l.data));
    if (verbatim && stored.size < e->packed_size)
        return MALFORMED(error, stored.size, "truncated: the file ends inside this record");
    record_progress *progress = progress_for(c, e, error);
    if (progress == NULL) return false;
    const uint8_t *copy = range_fits(l.data - e->header, stored.size, l.size) ? l.bytes + (l.data - e->header) : NULL;
    source *s = verbatim ? record_verbatim(c, index, stored, copy, progress, error)
                         : record_packed(c, index, stored, progress, error);
    if (s != NULL) *bytes = source_whole(s);
    return s != NULL;
}

static source *make_decoder(container *c, size_t index, extent stored, tongs_error *error) {
    const zip_entry *e = entry_at(c, index);
    enum { STEPS_PER_BZIP2_BLOCK = 1 << 20 }; /* one is decoded whole, however little the record claims to hold */
    if (e->method == ZIP_BZIP2 && !budget_work(c->budget, STEPS_PER_BZIP2_BLOCK, error)) return NULL;
    return unpack_sized_again(stored, codec_of(e), c->records.items[index].size, &e->progress->decoded, error);
}

static uint64_t order_of(const container *c, size_t index) {
    return extent_order(extent_after(c->file, smaller(entry_at(c, index)->header, c->file.size)));
}

static void destroy(container *c) { VECTOR_FREE(c->budget, &((zip_container *)c)->entries); }

const container_kind zip_kind = {sizeof(zip_container), open_record, order_of, destroy, make_decoder, MOST_READERS};
