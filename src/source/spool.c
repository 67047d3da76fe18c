#include "source/spool.h"

#include <inttypes.h>

#include "base/vector.h"
#include "source/file.h"

/* Memory is held in blocks, since one growing buffer would need its bytes twice over. */
enum { BLOCK = 64 << 10, MOST_HELD = 32 << 20, SHARE_OF_MEMORY = 8, WAIT_FOR_WRITER_MS = 2000 };

typedef struct block_source {
    source base;
    VECTOR(uint8_t *) blocks;
} block_source;

static bool read_blocks(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    (void)error;
    for (size_t done = 0, piece; done < size; done += piece) {
        size_t at = (size_t)offset + done;
        piece = (size_t)smaller(size - done, BLOCK - at % BLOCK);
        memcpy((uint8_t *)into + done, ((block_source *)s)->blocks.items[at / BLOCK] + at % BLOCK, piece);
    }
    return true;
}

static void free_blocks(source *s) {
    block_source *held = (block_source *)s;
    for (size_t i = 0; i < held->blocks.count; i++) budget_free(s->budget, held->blocks.items[i], BLOCK);
    VECTOR_FREE(s->budget, &held->blocks);
}

typedef struct spool {
    budget *budget;
    const tongs_stream *stream; /* or else the pipe */
    os_file pipe;
    uint64_t size; /* so far */
    bool has_ended;
    tongs_error *error;
} spool;

static bool read_some(spool *s, uint8_t *into, size_t capacity, size_t *given) {
    if (s->stream == NULL) {
        unsigned patience = budget_milliseconds_left(s->budget, WAIT_FOR_WRITER_MS);
        return os_read_next(s->pipe, into, capacity, patience, given, &s->has_ended, s->error);
    }
    if (!s->stream->read(s->stream->user, into, capacity, given))
        return FAIL(s->error, TONGS_E_IO, s->size, "the stream failed");
    s->has_ended = *given == 0;
    return *given <= capacity || FAIL(s->error, TONGS_E_ARGUMENT, 0, "the stream gave more than was asked for");
}

/* Only the last block is left short. */
static bool fill_block(spool *s, uint8_t *block, size_t *filled) {
    for (*filled = 0; *filled < BLOCK && !s->has_ended;) {
        size_t given = 0;
        if (!read_some(s, block + *filled, BLOCK - *filled, &given) || !budget_check_waiting(s->budget, s->error))
            return false;
        *filled += given;
        s->size += given;
        if (s->size > s->budget->limit.stream)
            return FAIL(s->error, TONGS_E_LIMIT, s->budget->limit.stream,
                        "the stream is longer than %" PRIu64 " bytes; raise --max-stream", s->budget->limit.stream);
    }
    return true;
}

/* Reads into memory, until the input ends or `most` bytes are held. `obstacle` says why no file takes them. */
static bool hold(spool *s, block_source *held, uint64_t most, const char *obstacle) {
    budget *b = s->budget;
    while (!s->has_ended && s->size < most) {
        uint8_t *block = VECTOR_RESERVE(b, &held->blocks, 1, s->error) ? budget_alloc(b, BLOCK, s->error) : NULL;
        if (block == NULL && s->error->status == TONGS_E_LIMIT)
            error_set(s->error, TONGS_E_LIMIT, s->size,
                      "the pipe does not fit in %" PRIu64 " bytes of memory (%s): large input must be seekable, so "
                      "save it to a file, or raise --max-memory",
                      b->limit.memory, obstacle);
        if (block == NULL) return false;
        held->blocks.items[held->blocks.count++] = block;
        size_t filled;
        if (!fill_block(s, block, &filled)) return false;
        held->base.size = s->size;
    }
    return true;
}

/* Writes the held blocks, of which there is one at least, and then the rest of the input. */
static source *move_to_file(spool *s, const block_source *held, os_file file) {
    bool ok = true;
    for (size_t i = 0; ok && i < held->blocks.count; i++) ok = os_append(file, held->blocks.items[i], BLOCK, s->error);
    uint8_t *block = held->blocks.items[0];
    for (size_t filled; ok && !s->has_ended;)
        ok = fill_block(s, block, &filled) && os_append(file, block, filled, s->error);
    os_facts facts;
    if (ok && os_facts_of(file, &facts, s->error)) return source_of_file(s->budget, file, &facts, s->error);
    os_close(file);
    return NULL;
}

static source *keep_input(spool *s, block_source *held) {
    const char *folder = s->budget->temporary_folder;
    uint64_t most = larger(smaller(MOST_HELD, s->budget->limit.memory / SHARE_OF_MEMORY), BLOCK);
    if (!hold(s, held, folder != NULL ? most : UINT64_MAX, "no temporary file is in use")) return NULL;
    if (s->has_ended) return source_retain(&held->base);
    os_file file;
    tongs_error obstacle;
    if (os_open_temporary(folder, &file, &obstacle)) return move_to_file(s, held, file);
    return hold(s, held, UINT64_MAX, obstacle.cause) ? source_retain(&held->base) : NULL;
}

static source *source_of_spool(spool s) {
    static const source_kind kind = {.read = read_blocks, .destroy = free_blocks};
    source *held = source_new(s.budget, &kind, sizeof(block_source), 0, (extent){0}, s.error);
    source *kept = held != NULL ? keep_input(&s, (block_source *)held) : NULL;
    source_release(held);
    return kept;
}

source *source_of_stream(budget *b, const tongs_stream *input, tongs_error *error) {
    return source_of_spool((spool){b, .stream = input, .error = error});
}

source *source_of_pipe(budget *b, os_file pipe, tongs_error *error) {
    return source_of_spool((spool){b, .pipe = pipe, .error = error});
}
