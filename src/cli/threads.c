#define _GNU_SOURCE

#include "cli/threads.h"

#include <sched.h>
#include <unistd.h>

enum { STACK_BYTES = 4 << 20 };

size_t usable_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
    if (cores > MOST_THREADS) return MOST_THREADS;
    return cores < 1 ? 1 : (size_t)cores;
}

bool thread_start(pthread_t *thread, void *(*work)(void *shared), void *shared) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    (void)pthread_attr_setstacksize(&attributes, STACK_BYTES); /* some systems start far lower */
    bool started = pthread_create(thread, &attributes, work, shared) == 0;
    (void)pthread_attr_destroy(&attributes);
    return started;
}

void threads_run(size_t threads, void *(*work)(void *shared), void *shared) {
    pthread_t others[MOST_THREADS];
    size_t started = 0;
    while (started + 1 < threads && started + 1 < MOST_THREADS && thread_start(&others[started], work, shared))
        started++;
    (void)work(shared);
    while (started > 0) (void)pthread_join(others[--started], NULL);
}
