#ifndef TONGS_PYTHON_VALUES_H
#define TONGS_PYTHON_VALUES_H

#include "python/calls.h"

/* The document's root as Python objects, with its sharing and cycles. */
PyObject *values_build(const tongs_document *document, PyObject *builder);

#endif
