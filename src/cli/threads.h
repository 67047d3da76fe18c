/* Threads. The library starts none, so the command does. */
#ifndef TONGS_CLI_THREADS_H
#define TONGS_CLI_THREADS_H

#include <stddef.h>

enum { MOST_THREADS = 256 };

/* The cores that this process may use: at least one, and MOST_THREADS at most. */
size_t usable_cores(void);

/* Runs `work` on up to `threads` threads, the caller's among them, and waits for all. If the system grants fewer,
 * fewer run, so each must take work until none is left. */
void threads_run(size_t threads, void (*work)(void *shared), void *shared);

#endif
