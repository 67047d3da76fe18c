/* The limits of one file, and what has been drawn on them. A budget is counted, and safe across threads.
 *
 * Every allowance is a limit plus a share for each byte of real input. Nothing that the file expands to earns more, so
 * allowances add up and never multiply. Time is counted in steps of about 10 ns. */
#ifndef TONGS_BASE_BUDGET_H
#define TONGS_BASE_BUDGET_H

#include <stdatomic.h>

#include "base/checked.h"
#include "base/error.h"
#include "base/hash.h"

typedef struct limits {
    uint64_t memory, work, expansion, nesting, records, dimensions, name, findings, stream;
} limits;

typedef struct budget {
    atomic_size_t references;
    tongs_allocator allocator;
    limits limit;
    hash_key key;
    _Atomic uint64_t memory_used, mappings_left;
    _Atomic uint64_t input; /* the bytes that have earned their shares */
    /* Steps: for anything; for use and for bulk; and for bulk alone. */
    _Atomic uint64_t work_left, earned_left, bulk_left;
    _Atomic uint64_t bulk_taken;                   /* out of the last of those */
    _Atomic uint64_t unpack_left, examine_left;    /* bytes */
    _Atomic uint64_t unpacked, written, given_out; /* bytes so far */
    uint64_t dense;                                /* bytes in the dense copies of the listed tensors */
    _Atomic uint64_t charged; /* steps and bytes in all, which fuzzing compares with time; threads may lose some */
    /* Only the opening thread touches these, and budget_end_opening ends their use. */
    bool opening;
    bool is_watched; /* by a progress callback or a deadline */
    bool is_late;    /* the deadline has passed, and each charge fails as if the caller had cancelled */
    uint64_t examined, next_progress, next_clock;
    uint64_t timeout_ms, deadline; /* 0 if there is none; the second is a time of os_milliseconds */
    const char *temporary_folder;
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

/* A process may have only so many mappings, and a folder any number of files. False if the input has had its share. */
bool budget_take_mapping(budget *b);
void budget_release_mapping(budget *b);

/* Each byte of real input earns its shares. Call this once for each file that is opened. */
void budget_admit_input(budget *b, uint64_t size);

/* Charges steps of judging and opening that the size of the input does not already bound. */
bool budget_work(budget *b, uint64_t steps, tongs_error *error);
/* Adds to the work. Only the input's own bytes may earn it. */
void budget_earn_work(budget *b, uint64_t steps);
/* The most that budget_work would grant now. */
uint64_t budget_work_left(const budget *b);
/* Gives back steps that budget_work took, as far as what the input's size has earned can pay for them instead. */
void budget_reclaim_work(budget *b, uint64_t steps);

/* Charges steps of decoding, gathering and writing. The input's size pays for them, or max_expansion if that gives
 * more, and after that work does. */
bool budget_bulk(budget *b, uint64_t steps, tongs_error *error);

/* Charges steps that any honest file needs in step with its size, such as printing its values or hashing its keys.
 * The input's size pays for them, and then work. */
bool budget_use(budget *b, uint64_t steps, tongs_error *error);
/* Gives back steps that budget_use took. */
void budget_return_use(budget *b, uint64_t steps);
/* The most that budget_bulk would grant now. */
uint64_t budget_steps_left(const budget *b);
/* The steps that judging and opening have taken so far, with one for each byte that was parsed. */
uint64_t budget_steps_taken(const budget *b);

/* Charges bytes that are about to be written out, and the steps of writing them. */
bool budget_output(budget *b, uint64_t size, tongs_error *error);

/* The file pays for one reading of all that it holds, and for what is written out. A caller that has been given more
 * than that is reading again by its own choice, and the file is no longer charged for the bytes that it asks for. */
void budget_give_out(budget *b, uint64_t size);
bool budget_is_rereading(const budget *b);

/* Charges bytes that a decompressor gives for the first time. */
bool budget_unpack(budget *b, uint64_t size, tongs_error *error);
/* Charges bytes that a parser is about to read, which bounds how often overlapping or nested input is read again.
 * Within the input's share they earn work; past it they cost work. */
NOINLINE bool budget_examine(budget *b, uint64_t size, tongs_error *error);

/* Fails once the deadline has passed. Each charge looks now and then; whatever may wait must look for itself. */
bool budget_check_deadline(budget *b, tongs_error *error);
/* The same, and lets the progress callback cancel, for input that is still arriving. */
bool budget_check_waiting(budget *b, tongs_error *error);
/* How long a wait may last before the deadline, and `most` at most. */
unsigned budget_milliseconds_left(const budget *b, unsigned most);
/* Sets the error that a caller is given for a deadline that has passed. */
void budget_explain_lateness(const budget *b, tongs_error *error);

/* From now on the progress callback is not called, and there is no deadline. Until then each charge may fail with
 * TONGS_E_CANCELLED. */
void budget_end_opening(budget *b);

/* How many bytes of dense copies may be made from storages of this size, and from the input. */
uint64_t budget_dense_allowance(const budget *b, uint64_t stored);

#endif
