/* Converting a document through the library's writers. _native.pyi describes the function. */
#ifndef TONGS_PYTHON_WRITING_H
#define TONGS_PYTHON_WRITING_H

#include "python/calls.h"

extern PyMethodDef writing_functions[];

#endif
