/* A caller may hold a source for each of a million records, but decoders and descriptors are scarce. So a record's
 * source borrows its reader for each read, and the container keeps only the latest few. */
#include "container/pool.h"

#include "container/container_private.h"

enum { MEMORY_PER_READER = 8 << 20, FEWEST_READERS = 2 };

static size_t pool_size(const container *c) {
    return (size_t)smaller(larger(c->budget->limit.memory / MEMORY_PER_READER, FEWEST_READERS), c->kind->most_readers);
}

/* Removes the record's reader, and hands over the pool's reference. The lock is held. */
static source *take_reader(container *c, size_t index) {
    for (size_t i = 0; i < c->reader_count; i++) {
        if (c->readers[i].index != index) continue;
        source *reader = c->readers[i].reader;
        memmove(&c->readers[i], &c->readers[i + 1], (--c->reader_count - i) * sizeof *c->readers);
        return reader;
    }
    return NULL;
}

source *pool_borrow(container *c, size_t index, extent stored, tongs_error *error) {
    os_mutex_lock(&c->lock);
    source *reader = take_reader(c, index), *evicted = NULL;
    if (reader == NULL) reader = c->kind->make_reader(c, index, stored, error);
    if (reader != NULL) {
        if (c->reader_count == pool_size(c)) evicted = c->readers[--c->reader_count].reader;
        memmove(&c->readers[1], &c->readers[0], c->reader_count++ * sizeof *c->readers);
        c->readers[0] = (pooled_reader){index, source_retain(reader)};
    }
    os_mutex_unlock(&c->lock);
    source_release(evicted);
    return reader;
}

void pool_drop(container *c, size_t index) {
    os_mutex_lock(&c->lock);
    source *reader = take_reader(c, index);
    os_mutex_unlock(&c->lock);
    source_release(reader);
}
