/* Time is made a steady measure in three ways. It is the thread's own CPU time. It is compared with that of a fixed
 * pickle in the same process, which cancels the speed of the machine and of the sanitizers. And a run that looks slow
 * is repeated beside that pickle, and fails only if it is slow every time. */
#define _POSIX_C_SOURCE 200809L

#include "cost.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    TOLERANCE = 16, /* times as long for each step as the fixed pickle takes */
    ATTEMPTS = 5,
    FREE_STEPS = 20000,
    STEPS_PER_ALLOCATION = 32,
    BYTES_ALLOCATED_PER_STEP = 32,
    FIXED_ENTRIES = 2000
};

typedef struct meter {
    const void *budget; /* the first block of each file */
    uint64_t steps;
} meter;

static void *allocate(void *user, size_t size) {
    meter *m = user;
    void *block = malloc(size);
    if (m->budget == NULL) m->budget = block;
    m->steps += STEPS_PER_ALLOCATION + size / BYTES_ALLOCATED_PER_STEP;
    return block;
}

static void release(void *user, void *block, size_t size) {
    meter *m = user;
    if (block == m->budget) {
        REQUIRE(size == sizeof(budget));
        const budget *b = block;
        m->steps += b->charged + b->input;
        m->budget = NULL;
    }
    free(block);
}

static double cpu_seconds(void) {
    struct timespec now;
    REQUIRE(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds_per_step(metered_run *run, const void *subject, uint64_t free_steps) {
    meter m = {.steps = free_steps};
    test_heap unused = {0};
    tongs_options options = fuzz_options(&unused);
    options.allocator = &(tongs_allocator){&m, allocate, release};
    double start = cpu_seconds();
    run(&options, subject);
    return (cpu_seconds() - start) / (double)m.steps;
}

/* A dict of integers, in which every byte is parsed and every key hashed. */
static void scan_fixed_pickle(const tongs_options *options, const void *subject) {
    (void)subject;
    uint8_t pickle[3 + 5 * FIXED_ENTRIES + 1] = {0x80, 2, '}'}, *at = pickle + 3;
    for (unsigned i = 0; i < FIXED_ENTRIES; i++, at += 5) {
        unsigned key = i * 40503;
        memcpy(at, (uint8_t[]){'M', (uint8_t)key, (uint8_t)(key >> 8), 'N', 's'}, 5);
    }
    *at = '.';
    tongs_report *report;
    REQUIRE(tongs_scan_memory(pickle, sizeof pickle, options, &report, NULL) == TONGS_OK);
    REQUIRE(tongs_report_verdict(report) == TONGS_SAFE);
    tongs_report_free(report);
}

bool cost_is_in_step(metered_run *run, const void *subject) {
    static double usual;
    double ratio = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (usual == 0 || attempt > 0) {
            scan_fixed_pickle(NULL, NULL); /* warms the caches */
            usual = seconds_per_step(scan_fixed_pickle, NULL, 0);
        }
        ratio = seconds_per_step(run, subject, FREE_STEPS) / usual;
        if (ratio <= TOLERANCE) return true;
    }
    (void)fprintf(stderr, "each step that was charged took %.0f times as long as usual\n", ratio);
    return false;
}
