/* Runs the VM over one pickle, and passes each of its actions to the rule that covers it. The values and the findings
 * come from the same pass. */
#ifndef TONGS_VERIFY_HOOK_H
#define TONGS_VERIFY_HOOK_H

#include "verify/judge.h"

/* The caller reports the error, if the attempt counts. */
bool judge_pickle(scope *s, stream *in, pickle_attempt *attempt, tongs_error *error);

#endif
