/* How much a run checks. Every input gets a quick run. The costly checks would take most of a fuzzer's time, so only a
 * share of the inputs then get a thorough run too. An input's own bytes decide, so that it does the same each time. */
#ifndef TONGS_FUZZ_DEPTH_H
#define TONGS_FUZZ_DEPTH_H

#include "base/text.h"

/* While this is set, every input gets both runs. So it does if the environment has TONGS_FUZZ_THOROUGH. */
extern bool is_replaying;

/* A whole fuzz target. One input in `share` gets the thorough run. */
int fuzz_at_depths(void (*run)(span input, const void *context), const void *context, span input, unsigned share);

/* Outside fuzz_at_depths, every run is. */
bool run_is_thorough(void);
/* True of one input in `sides`, whatever its depth. */
bool run_is_one_in(unsigned sides);

/* Gives each arena object an allocation of its own, as a thorough run does, in a build that can. No arena may be in
 * use. */
void separate_arena_objects(bool are_separate);

#endif
