/* Removes unfinished output when a signal ends the process. */
#ifndef TONGS_CLI_CLEANUP_H
#define TONGS_CLI_CLEANUP_H

#include <signal.h>

/* From now on, a fatal signal first calls `undo`, which may use only what a signal handler may. It replaces any earlier
 * one. */
void cleanup_on_signal(void (*undo)(void));

/* Signals to the calling thread wait between these two. */
sigset_t signals_hold(void);
void signals_release(const sigset_t *before);

#endif
