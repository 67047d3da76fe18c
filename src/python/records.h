/* A document's bytes as they are stored, for a loader that makes the values itself. _native.pyi describes the
 * functions. */
#ifndef TONGS_PYTHON_RECORDS_H
#define TONGS_PYTHON_RECORDS_H

#include "python/calls.h"

extern PyMethodDef record_functions[];

#endif
