/* Judges calls and instantiations. Each gives the result, or no value with the site's error. */
#ifndef TONGS_VERIFY_CALLS_H
#define TONGS_VERIFY_CALLS_H

#include "verify/judge.h"

/* target(*arguments), where `kind` is ACTION_CALL or ACTION_NEW. */
value judge_call(judge *j, action_kind kind, value target, value arguments, value keywords);
/* The same, for a call to which the loader adds arguments of its own, so that no row applies. */
value judge_opaque_call(judge *j, value target, value arguments);

#endif
