#include "cli/read_job.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "cli/threads.h"

enum { MOST_READERS = 2, CACHE_LINE = 64, BYTES_WORTH_A_THREAD = 4 << 20 };

typedef struct job_state {
    const read_job *job;
    progress bar;
    atomic_size_t next_step;
    atomic_size_t failed_step; /* the first so far, or SIZE_MAX */
    system_mutex lock;         /* for changing that, and the error */
    tongs_error *error;
} job_state;

struct reader {
    job_state *shared;
    size_t step;
    char *buffer; /* what is handed out starts at its first whole cache line */
    size_t capacity;
};

void *reader_buffer(reader *r, size_t size, tongs_error *error) {
    if (r->buffer == NULL || size > r->capacity) {
        free(r->buffer);
        r->capacity = size > CACHED_PIECE ? size : CACHED_PIECE;
        r->buffer = malloc(r->capacity + CACHE_LINE);
    }
    if (r->buffer != NULL) return r->buffer + (CACHE_LINE - (uintptr_t)r->buffer % CACHE_LINE);
    set_out_of_memory(error);
    return NULL;
}

bool reader_advance(reader *r, size_t bytes, tongs_error *error) {
    progress_advance(&r->shared->bar, bytes);
    return r->step < atomic_load(&r->shared->failed_step) || set_failure(error, TONGS_E_CANCELLED, "cancelled");
}

bool reader_read_storage(reader *r, const tongs_storage *storage, piece_taker *take, void *user, tongs_error *error) {
    void *buffer = reader_buffer(r, CACHED_PIECE, error);
    if (buffer == NULL) return false;
    uint64_t size = tongs_storage_size(storage);
    for (uint64_t at = 0; at < size; at += CACHED_PIECE) {
        size_t part = size - at < CACHED_PIECE ? (size_t)(size - at) : CACHED_PIECE;
        if (tongs_storage_read(storage, at, buffer, part, 0, error) != TONGS_OK ||
            (take != NULL && !take(user, at, buffer, part, error)) || !reader_advance(r, part, error))
            return false;
    }
    return tongs_storage_verify(storage, error) == TONGS_OK;
}

static void take_steps(void *user) {
    job_state *shared = user;
    reader r = {.shared = shared};
    tongs_error error = {0};
    for (;;) {
        r.step = atomic_fetch_add(&shared->next_step, 1);
        if (r.step >= shared->job->steps || r.step > atomic_load(&shared->failed_step)) break;
        if (shared->job->step(&r, shared->job->user, r.step, &error)) continue;
        system_mutex_lock(&shared->lock);
        if (r.step < atomic_load(&shared->failed_step)) {
            atomic_store(&shared->failed_step, r.step);
            *shared->error = error;
        }
        system_mutex_unlock(&shared->lock);
    }
    free(r.buffer);
}

/* Bytes without a place in the file may be one compressed stream, which a second reader would rewind. */
static size_t count_readers(const read_job *job) {
    if (job->steps <= 1 || job->bytes < BYTES_WORTH_A_THREAD || job->sample == NULL) return 1;
    uint64_t offset = 0;
    if (tongs_storage_file_offset(job->sample, &offset, NULL) != TONGS_OK) return 1;
    return usable_cores() > 1 ? MOST_READERS : 1;
}

bool read_job_run(const read_job *job, tongs_error *error) {
    job_state shared = {.job = job, .error = error};
    atomic_init(&shared.next_step, 0);
    atomic_init(&shared.failed_step, SIZE_MAX);
    system_mutex_init(&shared.lock);
    progress_start(&shared.bar, job->label);
    shared.bar.total = job->bytes;
    threads_run(count_readers(job), take_steps, &shared);
    progress_finish(&shared.bar);
    system_mutex_destroy(&shared.lock);
    return atomic_load(&shared.failed_step) == SIZE_MAX;
}
