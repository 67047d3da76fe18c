/* A temporary folder that is the working directory for one cmocka test. */
#ifndef TONGS_SUPPORT_SCRATCH_H
#define TONGS_SUPPORT_SCRATCH_H

#include "rig.h"

int scratch_enter(void **state);
int scratch_leave(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *path, span bytes);

#endif
