/* More sweeps in the manner of rig_sweep. The attempt must fail exactly when it met the fault, and leak nothing. */
#ifndef TONGS_SUPPORT_RIG_FAULTS_H
#define TONGS_SUPPORT_RIG_FAULTS_H

#include "rig.h"

/* Fails each read in turn and no allocation, for a test that tries many layouts of one file. */
void rig_sweep_reads(bool (*attempt)(rig *r, const void *context), const void *context);
/* Cancels at each charge to the budget in turn, and grants those that follow. */
void rig_sweep_charges(bool (*attempt)(rig *r, const void *context), const void *context);

#endif
