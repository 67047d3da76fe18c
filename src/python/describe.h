/* The library's plain facts as text and tuples. _native.pyi gives their fields. */
#ifndef TONGS_PYTHON_DESCRIBE_H
#define TONGS_PYTHON_DESCRIBE_H

#include "python/calls.h"

/* Gives item `index`, or NULL without an exception past the last. */
typedef PyObject *item_maker(const void *owner, size_t index);
/* A tuple of all the items. */
PyObject *describe_each(item_maker *make, const void *owner);

PyObject *describe_text(tongs_text text);
PyObject *describe_finding(const tongs_finding *finding);
PyObject *describe_report(const tongs_report *report);
PyObject *describe_tensors(const tongs_document *document);
/* Whether there is a root, and the first `most` losses. */
PyObject *describe_salvage(const tongs_document *document, size_t most);
/* Where a TENSOR or STORAGE value lies in `root`, which is the copy of its root storage, or None. */
PyObject *describe_view(const tongs_value *value, PyObject *root);

#endif
