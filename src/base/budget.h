/* The limits of one file, and what has been drawn on them. A budget is counted, and safe across threads. */
#ifndef TONGS_BASE_BUDGET_H
#define TONGS_BASE_BUDGET_H

#include <stdatomic.h>

#include "base/checked.h"
#include "base/error.h"
#include "base/hash.h"

typedef struct limits {
    uint64_t memory, work, expansion, nesting, records, dimensions, name, findings;
} limits;

typedef struct budget {
    atomic_size_t references;
    tongs_allocator allocator;
    limits limit;
    hash_key key;
    _Atomic uint64_t memory_used;
    _Atomic uint64_t work_left, replay_left, unpack_left, examine_left;
    /* Only the opening thread touches these, and budget_end_opening ends their use. */
    bool opening;
    uint64_t examined, next_progress;
    bool (*on_progress)(void *user, uint64_t examined);
    void *user;
} budget;

/* `options` is whole and not NULL; its zeros select the defaults. The caller holds the one reference. */
budget *budget_new(const tongs_options *options, tongs_error *error);
budget *budget_retain(budget *b);
void budget_release(budget *b);

/* Uninitialised memory, or NULL with TONGS_E_LIMIT or TONGS_E_NOMEM. Free it with the same size; NULL is accepted. */
void *budget_alloc(budget *b, uint64_t size, tongs_error *error);
void budget_free(budget *b, void *block, uint64_t size);
uint64_t budget_memory_left(const budget *b);

/* Each byte of real input earns a share of expansion. Call this once for each file that is opened. */
void budget_admit_input(budget *b, uint64_t size);

/* Charges steps (about 10 ns each) that the size of the input does not already bound. */
bool budget_work(budget *b, uint64_t steps, tongs_error *error);
void budget_earn_work(budget *b, uint64_t steps);

/* Charges decoding again. What decompression earns pays for this alone; when it runs out, work does. */
bool budget_replay(budget *b, uint64_t steps, tongs_error *error);
void budget_earn_replay(budget *b, uint64_t steps);

/* Charges bytes that a decompressor gives for the first time. */
bool budget_unpack(budget *b, uint64_t size, tongs_error *error);
/* Charges bytes that a parser is about to read, which bounds how often overlapping or nested input is read again.
 * Within the input's share they earn work; past it they cost work. */
NOINLINE bool budget_examine(budget *b, uint64_t size, tongs_error *error);

/* From now on the progress callback is not called. Until then each charge may fail with TONGS_E_CANCELLED. */
void budget_end_opening(budget *b);

/* How many bytes of dense copies may be made from storages of this size. */
uint64_t budget_dense_allowance(const budget *b, uint64_t stored);

#endif
