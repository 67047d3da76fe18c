/* Tells the setup's observer of each opcode. The input and the stack are left as they were. */
#ifndef TONGS_PICKLE_OBSERVING_H
#define TONGS_PICKLE_OBSERVING_H

#include "pickle/machine.h"

/* Call these two around each opcode that has been fetched. `has_run` says whether it succeeded, and is returned unless
 * the observer fails. */
bool observe_before(machine *m);
bool observe_after(machine *m, uint8_t byte, bool has_run);

#endif
