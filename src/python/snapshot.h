/* A reader that gives the same bytes each time that it is asked for them, whatever happens to the file.
 *
 * A verdict depends on nothing but the bytes that the library read. A snapshot keeps those, so the verdict holds for
 * all that is later read through it. It is a capsule, which threads may share once it is sealed.
 * _native.pyi describes the functions. */
#ifndef TONGS_PYTHON_SNAPSHOT_H
#define TONGS_PYTHON_SNAPSHOT_H

#include "python/calls.h"

extern PyMethodDef snapshot_functions[];

/* The reader borrows the capsule. */
bool snapshot_reader(PyObject *capsule, tongs_reader *reader);

#endif
