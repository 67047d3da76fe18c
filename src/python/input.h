/* Scanning and opening. `arguments` are those of _native.scan and _native.open: a source, and its settings. */
#ifndef TONGS_PYTHON_INPUT_H
#define TONGS_PYTHON_INPUT_H

#include "python/calls.h"

tongs_report *input_scan(PyObject *arguments);
/* The document borrows the source, so `arguments` must outlive it. */
tongs_document *input_open(PyObject *arguments);

#endif
