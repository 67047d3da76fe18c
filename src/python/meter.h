/* What one `load` has cost: memory, which the builder limits, and work, which draws on the document's budget. */
#ifndef TONGS_PYTHON_METER_H
#define TONGS_PYTHON_METER_H

#include "python/calls.h"

/* The library's step is 10 ns of C. A fixed price counts one for up to 25 ns of CPython, its collector included: at
 * that rate an honest file earns what it needs, and memory runs out before the steps can take long. */
enum { BYTES_PER_BATCH = 256 << 10, STEPS_PER_BATCH = 64 << 10 };

typedef struct meter {
    const tongs_document *document;
    PyObject *builder;     /* borrowed */
    uint64_t bytes, steps; /* of the batch that is not yet settled */
} meter;

/* Pays for the batch. This runs Python code, which lets signal handlers, the collector and other threads in. */
bool meter_settle(meter *m);

/* Charges memory that is about to be allocated, and work that is about to be done. Each is below 2^63. */
static inline bool meter_charge(meter *m, uint64_t bytes, uint64_t steps) {
    m->bytes += bytes;
    m->steps += steps;
    return (m->bytes < BYTES_PER_BATCH && m->steps < STEPS_PER_BATCH) || meter_settle(m);
}

/* Checks that there is room for memory that will be freed again before the next charge. */
bool meter_borrow(meter *m, uint64_t bytes);

#endif
