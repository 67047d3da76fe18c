/* The state of one `load`, and the objects that are made from bytes of the file. */
#ifndef TONGS_PYTHON_LOADING_H
#define TONGS_PYTHON_LOADING_H

#include "python/memo.h"

typedef struct loading {
    PyObject *builder; /* a tongs._builder.Builder, which makes all that has a class, and keeps the memory limit */
    memo memo;
    uint64_t work_left;
    uint64_t unreported; /* bytes that the builder has not yet been told of */
} loading;

/* Charges memory that is about to be allocated. Now and then this runs Python code, which lets signal handlers and
 * other threads in. */
bool loading_spend(loading *l, uint64_t bytes);

/* Copies the root storages of all listed tensors, in the order that costs least. */
bool loading_copy_roots(loading *l, const tongs_document *document);
/* describe_view, over the one copy of the root. */
PyObject *loading_view(loading *l, const tongs_value *value);
/* The object for a BYTES, BYTEARRAY or BIG_INT value. */
PyObject *loading_bytes(loading *l, const tongs_value *value);

#endif
