/* Sources that the operating system holds: files, pipes and mappings. */
#include "source/file.h"

#include <inttypes.h>

#include "base/vector.h"

typedef struct file_source {
    source base;
    os_file file;
} file_source;

static bool read_file(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    return os_read_at(((file_source *)s)->file, offset, into, size, error);
}

static const uint8_t *map_file(source *s, uint64_t offset, size_t size) {
    return os_map(((file_source *)s)->file, offset, size);
}

static void close_file(source *s) { os_close(((file_source *)s)->file); }

source *source_of_file(budget *b, os_file file, uint64_t size, tongs_error *error) {
    static const source_kind kind = {.read = read_file, .destroy = close_file, .map = map_file};
    source *s = source_new(b, &kind, sizeof(file_source), size, (extent){0}, error);
    if (s == NULL) {
        os_close(file);
        return NULL;
    }
    ((file_source *)s)->file = file;
    return s;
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
    if (facts.kind == OS_FILE) return source_of_file(b, file, facts.size, error);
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

static void unmap(source *s) { os_unmap(s->memory, (size_t)s->size); }

bool extent_map(extent e, source **mapped, tongs_error *error) {
    static const source_kind kind = {.read = source_read_memory, .destroy = unmap};
    *mapped = NULL;
    extent low = extent_lowest(e);
    size_t size = (size_t)e.size;
    if (low.source->kind->map == NULL || size != e.size) return true;
    const uint8_t *bytes = low.source->kind->map(low.source, low.offset, size);
    if (bytes == NULL) return true;
    *mapped = source_new(e.source->budget, &kind, sizeof(source), size, e, error);
    if (*mapped == NULL) {
        os_unmap(bytes, size);
        return false;
    }
    (*mapped)->memory = bytes;
    (*mapped)->verbatim = true;
    return true;
}
