/* A record as a source, which works out the CRC while the record is read in order. */
#include "container/record.h"

#include "container/container_private.h"

#include <inttypes.h>

#include "container/pool.h"
#include "source/crc.h"

enum {
    PIECE = 128 << 10, /* read and summed while it is still in the processor's cache */
    SMALLEST_PIECE = 4 << 10,
    MOST_HELD = 1 << 20
};

typedef struct record_source {
    source base;
    container *owner; /* retained */
    size_t index;
    record_progress *progress;
    uint8_t *copy;
} record_source;

static bool read_plainly(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (s->memory != NULL) return source_read_memory(s, offset, into, size, error);
    if (s->verbatim) return extent_read(s->beneath, offset, into, size, error);
    const record_source *r = (record_source *)s;
    source *reader = pool_borrow(r->owner, r->index, s->beneath, error);
    bool given = reader != NULL && extent_read(source_whole(reader), offset, into, size, error);
    source_release(reader);
    return given;
}

typedef struct running_crc {
    uint64_t done;
    uint32_t crc;
} running_crc;

/* Publishes `mine` if it is further on, and returns the furthest that any thread has come. */
static running_crc share_progress(const record_source *r, running_crc mine) {
    os_mutex_lock(&r->owner->lock);
    if (mine.done > r->progress->done) {
        r->progress->done = mine.done;
        r->progress->crc = mine.crc;
    }
    running_crc furthest = {r->progress->done, r->progress->crc};
    os_mutex_unlock(&r->owner->lock);
    return furthest;
}

static running_crc progress_of(const record_source *r) { return share_progress(r, (running_crc){0}); }

static bool continues(running_crc sum, uint64_t offset, size_t size) {
    return sum.done >= offset && sum.done - offset < size;
}

static bool read_and_sum(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    const record_source *r = (record_source *)s;
    /* Threads that gather a strided tensor make many short reads, which must not queue for the lock. */
    if (!continues((running_crc){.done = r->progress->done}, offset, size))
        return read_plainly(s, offset, into, size, error);
    running_crc sum = progress_of(r);
    for (uint8_t *next = into; size > 0;) {
        size_t piece = (size_t)smaller(size, PIECE);
        if (!read_plainly(s, offset, next, piece, error)) return false;
        if (continues(sum, offset, piece)) {
            size_t known = (size_t)(sum.done - offset);
            if (r->progress->stored_crc != 0) sum.crc = crc_extend(sum.crc, next + known, piece - known);
            sum.done = offset + piece;
        }
        offset += piece;
        next += piece;
        size -= piece;
    }
    share_progress(r, sum);
    return true;
}

static bool sum_the_rest(record_source *r, tongs_error *error) {
    source *s = &r->base;
    uint64_t done = progress_of(r).done;
    if (done == s->size) return true;
    uint64_t affordable = larger(budget_memory_left(s->budget) / 4, SMALLEST_PIECE);
    size_t capacity = (size_t)smaller(smaller(s->size - done, PIECE), affordable);
    uint8_t *piece = budget_alloc(s->budget, capacity, error);
    if (piece == NULL) return false;
    while (done < s->size && read_and_sum(s, done, piece, (size_t)smaller(s->size - done, capacity), error))
        done = progress_of(r).done;
    budget_free(s->budget, piece, capacity);
    return done == s->size;
}

/* No read reaches the end of an empty stream, so its reader is asked. */
static bool verify_reader(const record_source *r, tongs_error *error) {
    source *reader = pool_borrow(r->owner, r->index, r->base.beneath, error);
    bool sound = reader != NULL && source_verify(reader, error);
    source_release(reader);
    return sound;
}

static bool verify_record(source *s, tongs_error *error) {
    record_source *r = (record_source *)s;
    uint32_t stored = r->progress->stored_crc;
    if (!s->verbatim && s->size == 0 && !verify_reader(r, error)) return false;
    if ((stored != 0 || !s->verbatim) && !sum_the_rest(r, error)) return false;
    if (stored == 0) return source_verify(s->beneath.source, error);
    uint32_t found = progress_of(r).crc;
    return found == stored ||
           FAIL(error, TONGS_E_CHECKSUM, 0, "wrong CRC: the bytes give %08" PRIx32 ", and %08" PRIx32 " is stored",
                found, stored);
}

static source *open_own_file(source *s, tongs_error *error) {
    const record_source *r = (record_source *)s;
    return pool_borrow(r->owner, r->index, s->beneath, error);
}

static void destroy_record(source *s) {
    record_source *r = (record_source *)s;
    if (r->copy != NULL) atomic_fetch_sub(&r->owner->held, s->size);
    budget_free(s->budget, r->copy, s->size);
    /* The reader of an unfinished or long record stays, for a caller who opens it anew for each piece. */
    bool is_cheap_to_restart = r->progress == NULL || (progress_of(r).done == s->size && s->size <= PIECE);
    if (!s->verbatim && is_cheap_to_restart) pool_drop(r->owner, r->index);
    container_release(r->owner);
}

static const source_kind summed_kind = {.read = read_and_sum, .destroy = destroy_record, .verify = verify_record};

static source *record_new(container *c, const source_kind *kind, size_t index, extent beneath,
                          record_progress *progress, tongs_error *error) {
    source *s = source_new(c->budget, kind, sizeof(record_source), c->records.items[index].size, beneath, error);
    if (s == NULL) return NULL;
    record_source *r = (record_source *)s;
    r->owner = container_retain(c);
    r->index = index;
    r->progress = progress;
    s->has_checksum = progress != NULL && progress->stored_crc != 0;
    return s;
}

source *record_in_own_file(container *c, size_t index, tongs_error *error) {
    static const source_kind kind = {.read = read_plainly, .destroy = destroy_record, .open_file = open_own_file};
    return record_new(c, &kind, index, (extent){0}, NULL, error);
}

source *record_packed(container *c, size_t index, extent packed, record_progress *progress, tongs_error *error) {
    return record_new(c, &summed_kind, index, packed, progress, error);
}

bool record_is_packed(const source *s) { return s->kind == &summed_kind && !s->verbatim; }

typedef struct detached_record {
    record_source record;
    record_progress progress;
} detached_record;

static bool verify_detached(source *s, tongs_error *error) {
    const record_source *r = (record_source *)s;
    return verify_record(s, error) || error_within(error, container_short_name(r->owner, r->index));
}

source *record_detach(source *opened, container *home, size_t index, tongs_error *error) {
    static const source_kind kind = {.read = read_and_sum, .destroy = destroy_record, .verify = verify_detached};
    if (opened->kind != &summed_kind || !opened->verbatim) return source_retain(opened);
    source *s = source_new(opened->budget, &kind, sizeof(detached_record), opened->size, opened->beneath, error);
    if (s == NULL) return NULL;
    s->verbatim = true;
    s->has_checksum = opened->has_checksum;
    detached_record *d = (detached_record *)s;
    d->record.owner = container_retain(home);
    d->record.index = index;
    d->record.progress = &d->progress;
    d->progress.stored_crc = ((record_source *)opened)->progress->stored_crc;
    return s;
}

bool record_copy_is_welcome(container *c, uint64_t size) {
    return range_fits(atomic_load(&c->held), size, smaller(MOST_HELD, budget_memory_left(c->budget) / 64));
}

source *record_verbatim(container *c, size_t index, extent stored, const uint8_t *copy, record_progress *progress,
                        tongs_error *error) {
    source *s = record_new(c, &summed_kind, index, stored, progress, error);
    if (s == NULL) return NULL;
    s->verbatim = true;
    s->memory = extent_memory(stored);
    if (s->memory != NULL || copy == NULL || !record_copy_is_welcome(c, s->size)) return s;
    uint8_t *kept = budget_alloc(c->budget, s->size, error);
    if (kept == NULL) {
        source_release(s);
        return NULL;
    }
    s->memory = ((record_source *)s)->copy = memcpy(kept, copy, (size_t)s->size);
    atomic_fetch_add(&c->held, s->size);
    return s;
}
