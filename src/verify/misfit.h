/* Why a value does not fit a schema, and the finding that says so. */
#ifndef TONGS_VERIFY_MISFIT_H
#define TONGS_VERIFY_MISFIT_H

#include "verify/judge.h"

typedef enum misfit_cause {
    MISFIT_KIND, /* it is not what `wanted` describes */
    MISFIT_NAME, /* it is a name for which `wanted` has no slot */
    MISFIT_LIVE,
    MISFIT_SHARED,
    MISFIT_DEEP,
    MISFIT_CONDITION /* of `wanted` */
} misfit_cause;

typedef struct misfit {
    misfit_cause cause;
    value culprit;
    const schema *wanted;
    bool is_of_attribute;
    span path[4]; /* the slots around the culprit, innermost first */
    size_t path_size;
} misfit;

/* Adds the next slot outwards to the path. Returns false. */
COLD bool misfit_within(misfit *m, span slot_name);
/* Adds the finding. It starts with `role` and the subject's class. */
COLD void misfit_note(judge *j, const misfit *m, rule which, const char *role, value subject);

#endif
