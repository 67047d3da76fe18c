/* One scan or opening of one input, with the promises that hold of a single call. */
#ifndef TONGS_FUZZ_TRIAL_H
#define TONGS_FUZZ_TRIAL_H

#include "inspection.h"
#include "survey.h"

typedef enum input_route { BY_MEMORY, BY_READER, BY_STREAM, BY_PATH, BY_DESCRIPTOR } input_route;

typedef struct subject {
    input_route route;
    span bytes;       /* empty for a folder */
    const char *path; /* BY_PATH and BY_DESCRIPTOR */
    bool is_pipe;     /* so that it can be read only once */
} subject;

/* Start one with the first six fields. */
typedef struct trial {
    subject subject;
    const conditions *conditions;
    trouble trouble;
    uint64_t amount; /* which call fails, counted from 1, or the limit */
    bool observes;   /* it asks for every event, for sharing and for a far deadline; none may change a result */
    survey *survey;  /* may be NULL */

    test_heap heap;
    tongs_allocator allocator; /* stands before the heap's */
    budget *budget;            /* the first block that is allocated */
    size_t streamed, reads, long_reads, releases, progress_calls;
    bool met_failed_read, was_cancelled, met_shell, met_unsafe_event;

    tongs_error error; /* its status is the call's */
    bool has_report, met_limit, names_other_files, is_safetensors;
    bool blames_the_file; /* though its reader or allocator failed */
    tongs_verdict verdict;
    uint64_t report; /* its digest */
    inspection document;
} trial;

void trial_scan(trial *t);
void trial_open(trial *t);

#endif
