/* Holds the time that the library takes to the work that it charges. */
#ifndef TONGS_FUZZ_COST_H
#define TONGS_FUZZ_COST_H

#include "harness.h"

/* Makes calls on `subject` under `options`, frees all that they give, and does next to nothing else. */
typedef void metered_run(const tongs_options *options, const void *subject);

/* Whether the run's CPU time is in step with what its budgets were charged. It may be run several times. */
bool cost_is_in_step(metered_run *run, const void *subject);

#endif
