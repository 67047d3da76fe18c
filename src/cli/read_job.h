/* Reads a document's bytes in pieces, on two threads where that helps, with a progress bar. */
#ifndef TONGS_CLI_READ_JOB_H
#define TONGS_CLI_READ_JOB_H

#include "cli/request.h"

/* One thread's buffer. */
typedef struct reader reader;

typedef struct read_job {
    const char *label; /* on the progress bar; NULL for no bar */
    uint64_t bytes;    /* in all */
    size_t steps;
    /* A storage that tells whether the file can be read in two places at once; NULL if it cannot. */
    const tongs_storage *sample;
    /* Called once for each step, from either thread, until one fails. */
    bool (*step)(reader *r, void *user, size_t index, tongs_error *error);
    void *user;
} read_job;

/* The error is that of the first step that fails, whichever thread ran it. */
bool read_job_run(const read_job *job, tongs_error *error);

/* Small enough to stay in the cache between the copy, the CRC and the write. */
enum { CACHED_PIECE = 256 << 10 };

/* A buffer of `size` bytes, good until the next call. NULL after a failure. */
void *reader_buffer(reader *r, size_t size, tongs_error *error);
/* Counts bytes as done. Returns false, with an error, if an earlier step has failed so that this one may stop. */
bool reader_advance(reader *r, size_t bytes, tongs_error *error);

/* Takes the next piece of a storage or a tensor. */
typedef bool piece_taker(void *user, uint64_t offset, const void *data, size_t size, tongs_error *error);

/* Reads a storage from start to end, and checks its CRC. `take` may be NULL. */
bool reader_read_storage(reader *r, const tongs_storage *storage, piece_taker *take, void *user, tongs_error *error);

#endif
