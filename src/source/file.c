/* Sources that the operating system holds: files, pipes and mappings. */
#include "source/file.h"

#include <inttypes.h>

#include "base/vector.h"

typedef struct file_source {
    source base;
    os_file file;
    os_facts facts;
} file_source;

static bool read_file(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    return os_read_at(((file_source *)s)->file, offset, into, size, error);
}

static source *retain_file(source *s, tongs_error *error) {
    (void)error;
    return source_retain(s);
}

static void close_file(source *s) { os_close(((file_source *)s)->file); }

static const source_kind file_kind = {.read = read_file, .destroy = close_file, .open_file = retain_file};

source *source_of_file(budget *b, os_file file, const os_facts *facts, tongs_error *error) {
    source *s = source_new(b, &file_kind, sizeof(file_source), facts->size, (extent){0}, error);
    if (s == NULL) {
        os_close(file);
        return NULL;
    }
    ((file_source *)s)->file = file;
    ((file_source *)s)->facts = *facts;
    return s;
}

bool source_is_unchanged(const source *s, tongs_error *error) {
    if (s->kind != &file_kind) return true;
    const file_source *f = (const file_source *)s;
    os_facts now;
    if (!os_facts_of(f->file, &now, error)) return false;
    return os_facts_agree(&f->facts, &now) || FAIL(error, TONGS_E_IO, 0, "the file has changed since it was opened");
}

/* A pipe is held in blocks, since one growing buffer would need its bytes twice over. */
enum { PIPE_BLOCK = 64 << 10 };

typedef struct pipe_source {
    source base;
    VECTOR(uint8_t *) blocks;
} pipe_source;

static bool read_blocks(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    (void)error;
    for (size_t done = 0, piece; done < size; done += piece) {
        size_t at = (size_t)offset + done;
        piece = (size_t)smaller(size - done, PIPE_BLOCK - at % PIPE_BLOCK);
        memcpy((uint8_t *)into + done, ((pipe_source *)s)->blocks.items[at / PIPE_BLOCK] + at % PIPE_BLOCK, piece);
    }
    return true;
}

static void free_blocks(source *s) {
    pipe_source *p = (pipe_source *)s;
    for (size_t i = 0; i < p->blocks.count; i++) budget_free(s->budget, p->blocks.items[i], PIPE_BLOCK);
    VECTOR_FREE(s->budget, &p->blocks);
}

static bool drain_pipe(pipe_source *p, os_file pipe, tongs_error *error) {
    budget *b = p->base.budget;
    for (size_t given = PIPE_BLOCK; given == PIPE_BLOCK; p->base.size += given) {
        uint8_t *block = VECTOR_RESERVE(b, &p->blocks, 1, error) ? budget_alloc(b, PIPE_BLOCK, error) : NULL;
        if (block == NULL) return false;
        p->blocks.items[p->blocks.count++] = block;
        if (!os_read_next(pipe, block, PIPE_BLOCK, &given, error)) return false;
    }
    return true;
}

static source *source_of_pipe(budget *b, os_file pipe, tongs_error *error) {
    static const source_kind kind = {.read = read_blocks, .destroy = free_blocks};
    source *s = source_new(b, &kind, sizeof(pipe_source), 0, (extent){0}, error);
    if (s == NULL || drain_pipe((pipe_source *)s, pipe, error)) return s;
    if (error->status == TONGS_E_LIMIT)
        error_set(error, TONGS_E_LIMIT, s->size,
                  "the pipe does not fit in %" PRIu64
                  " bytes of memory: large input must be seekable, so save it to a file, or raise --max-memory",
                  b->limit.memory);
    source_release(s);
    return NULL;
}

source *source_of_path(budget *b, const char *path, tongs_error *error) {
    os_file file;
    os_facts facts;
    if (!os_open(path, &file, &facts, error)) return NULL;
    if (facts.kind == OS_FILE) return source_of_file(b, file, &facts, error);
    source *s = NULL;
    if (facts.is_pipe) {
        s = source_of_pipe(b, file, error);
    } else {
        error_set(error, TONGS_E_IO, 0, "cannot read: it is a %s, not a regular file or a pipe",
                  facts.kind == OS_FOLDER ? "folder" : "device");
    }
    os_close(file);
    return s;
}

/* Threads that ask at once each make a mapping, and all keep the first. */
static const uint8_t *mapping_of(source *s, os_file file) {
    const uint8_t *published = atomic_load(&s->mapping);
    if (published != NULL || s->size != (size_t)s->size || !budget_take_mapping(s->budget)) return published;
    const uint8_t *own = os_map(file, (size_t)s->size);
    if (own != NULL && atomic_compare_exchange_strong(&s->mapping, &published, own)) return own;
    if (own != NULL) os_unmap(own, (size_t)s->size);
    budget_release_mapping(s->budget);
    return published;
}

bool extent_map(extent e, const uint8_t **bytes, tongs_error *error) {
    *bytes = NULL;
    extent low = extent_lowest(e);
    if (low.source->kind->open_file == NULL) return true;
    source *opened = low.source->kind->open_file(low.source, error);
    if (opened == NULL) return false;
    os_file file = ((file_source *)opened)->file;
    os_facts now;
    bool ok = os_facts_of(file, &now, error);
    const uint8_t *whole = ok && range_fits(low.offset, low.size, now.size) ? mapping_of(low.source, file) : NULL;
    if (whole != NULL) *bytes = whole + low.offset;
    source_release(opened);
    return ok;
}
