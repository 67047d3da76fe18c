/* The state of one `load`, and the objects that are made from bytes of the file. */
#ifndef TONGS_PYTHON_LOADING_H
#define TONGS_PYTHON_LOADING_H

#include "python/memo.h"

/* The methods of a tongs._builder.Builder, which makes all that has a class, and keeps the memory limit. */
typedef enum hook {
    HOOK_SPEND,
    HOOK_ALLOCATE,
    HOOK_NAMED,
    HOOK_START_CONTAINER,
    HOOK_START_OBJECT,
    HOOK_FINISH,
    HOOK_TENSOR,
    HOOK_KEY,
    HOOK_COUNT
} hook;

typedef struct loading {
    PyObject *hooks[HOOK_COUNT];
    memo memo;
    uint64_t work_left;
    uint64_t unreported; /* bytes that the builder has not yet been told of */
} loading;

/* Call loading_end even after a failure. */
bool loading_start(loading *l, PyObject *builder, uint64_t max_work);
void loading_end(loading *l);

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
