/* Touching fresh pages costs more than the work that is done in them. This hides some of that, under glibc. */
#ifndef TONGS_CLI_MEMORY_H
#define TONGS_CLI_MEMORY_H

#include "tongs.h"

/* Has malloc keep what is freed, for the next use. Call it before anything is allocated. */
void memory_prepare(void);

/* Gives `options` an allocator that, once the file proves to need much memory, has a second thread touch the heap's
 * next pages. It serves one document in a process, which one thread alone may use. */
void memory_run_ahead(tongs_options *options);

#endif
