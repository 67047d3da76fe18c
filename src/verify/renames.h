/* The names that Python 3 gives to Python 2's globals, as CPython's _compat_pickle has them. */
#ifndef TONGS_VERIFY_RENAMES_H
#define TONGS_VERIFY_RENAMES_H

#include "base/text.h"

/* Applies CPython's fix_imports. */
void rename_from_python_2(span *module, span *name);

#endif
