/* A pickler stores nearly every value in the memo, and fetches few of them again. A look at the rest of the input
 * tells which, so that the others need not be kept. */
#ifndef TONGS_PICKLE_LOOKAHEAD_H
#define TONGS_PICKLE_LOOKAHEAD_H

#include "pickle/machine.h"

/* Has the memo foresee the indices that come next, if that is cheap beside what has been read. Call it when the
 * memo's array is full. */
NOINLINE bool look_ahead(machine *m);

#endif
