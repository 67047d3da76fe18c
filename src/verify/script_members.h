/* The methods and submodules of a TorchScript module that a package puts among Python's values. */
#ifndef TONGS_VERIFY_SCRIPT_MEMBERS_H
#define TONGS_VERIFY_SCRIPT_MEMBERS_H

#include "verify/judge.h"

/* Adds a finding if a loader could call one of them by its name. Returns false on an error. */
bool judge_script_members(judge *j, value module);

#endif
