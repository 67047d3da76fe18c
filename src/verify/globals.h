/* Imports: each name is looked up once in the table, the policy and the list of dangerous names. */
#ifndef TONGS_VERIFY_GLOBALS_H
#define TONGS_VERIFY_GLOBALS_H

#include "verify/judge.h"

/* Judges the naming of a global, by its Python 3 name, and gives the scope's one value for it. */
value judge_import(judge *j, span module, span name);

#endif
