/* An allocator that counts, and refuses on request. Start one as all zeros. It is for one thread at a time. */
#ifndef TONGS_SUPPORT_HEAP_H
#define TONGS_SUPPORT_HEAP_H

#include "tongs.h"

typedef struct test_heap {
    size_t live, peak;  /* in bytes */
    size_t requests;    /* refused ones included */
    size_t refuse_at;   /* the request to refuse, counted from 1; 0 refuses none */
    bool keep_refusing; /* and every later one */
    bool refused;
    tongs_allocator allocator;
} test_heap;

/* The allocator, which lives in `heap`. It aborts if a block is released with another size than it was asked for. */
const tongs_allocator *heap_allocator(test_heap *heap);
/* Default options that draw on `heap`. */
tongs_options options_using(test_heap *heap);

#endif
