/* The caller's allowances and denials. */
#ifndef TONGS_REPORT_POLICY_H
#define TONGS_REPORT_POLICY_H

#include "base/text.h"

typedef enum ruling {
    RULING_NONE,
    RULING_CLASS_ALLOWED, /* for plain loading: by `module.*`, `package.**` or `instantiate` */
    RULING_ALLOWED,       /* by its whole name */
    RULING_DENIED
} ruling;

/* `full` is `module.name`. `policy` may be NULL. */
ruling policy_rule(const tongs_policy *policy, span full, size_t module_size);

/* Whether a line of a policy could allow exactly this name. */
bool policy_can_name(span full);

#endif
