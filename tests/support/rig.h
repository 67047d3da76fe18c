/* What tests of the lower layers share: a budget on a counting heap, seeded numbers, and allocation sweeps. */
#ifndef TONGS_SUPPORT_RIG_H
#define TONGS_SUPPORT_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "heap.h"
#include "source/source.h"

typedef struct rig {
    test_heap heap;
    budget *budget;
    tongs_error error;
    size_t reads;        /* from sources made by rig_input */
    uint64_t bytes_read; /* likewise */
    size_t failing_read; /* counted from 1; 0 fails none */
    span input;
} rig;

/* Zeros in `options` select the defaults. */
void rig_start(rig *r, tongs_options options);
/* Asserts that nothing leaked, and that the memory limit held. */
void rig_finish(rig *r);
/* Borrows `bytes` as a source that is not in memory, and whose reads are counted. One at a time. */
source *rig_input(rig *r, span bytes);

/* Runs `attempt` with each allocation refused in turn, once and for good, then with each read failing in turn.
 * It must fail exactly when it met the fault, with the fault's status, and leak nothing. */
void rig_sweep(bool (*attempt)(rig *r, const void *context), const void *context);

#define assert_error(error, wanted_status, words)                                                                      \
    do {                                                                                                               \
        assert_int_equal((error)->status, wanted_status);                                                              \
        if (strstr((error)->cause, words) == NULL) fail_msg("\"%s\" lacks \"%s\"", (error)->cause, words);             \
    } while (0)

/* Asserts that the extent is exactly these bytes. */
void assert_extent_holds(extent e, span bytes);

/* A number below `bound`, from a sequence that the first value of `*seed` fixes. */
uint64_t seeded_below(uint64_t *seed, uint64_t bound);

/* Bytes from malloc. Start one as all zeros. */
typedef struct blob {
    char *data;
    size_t size;
} blob;

static inline span blob_span(blob b) { return (span){b.data != NULL ? b.data : "", b.size}; }
/* Appends `size` zeros, and returns them. */
uint8_t *blob_extend(blob *b, size_t size);
void blob_add(blob *b, span bytes);
void blob_add_number(blob *b, uint64_t number, size_t width); /* little-endian */
void blob_free(blob *b);
/* Seeded bytes that compress to about half. */
blob blob_of_noise(uint64_t seed, size_t size);

#endif
