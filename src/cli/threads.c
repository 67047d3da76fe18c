#include "cli/threads.h"

#include "cli/system.h"

size_t usable_cores(void) {
    size_t cores = system_cores();
    if (cores > MOST_THREADS) return MOST_THREADS;
    return cores < 1 ? 1 : cores;
}

void threads_run(size_t threads, void (*work)(void *shared), void *shared) {
    system_thread others[MOST_THREADS];
    size_t started = 0;
    for (; started + 1 < threads && started + 1 < MOST_THREADS; started++) {
        others[started] = (system_thread){.work = work, .shared = shared};
        if (!system_thread_start(&others[started])) break;
    }
    work(shared);
    while (started > 0) system_thread_join(&others[--started]);
}
