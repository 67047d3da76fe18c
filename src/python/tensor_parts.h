/* Reading a block of a tensor, and handing one over by DLPack. _native.pyi describes the functions. */
#ifndef TONGS_PYTHON_TENSOR_PARTS_H
#define TONGS_PYTHON_TENSOR_PARTS_H

#include "python/calls.h"

extern PyMethodDef tensor_part_functions[];

#endif
