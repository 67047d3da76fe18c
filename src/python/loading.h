/* The state of one `load`, and the objects that it makes with the help of a tongs._builder.Builder. */
#ifndef TONGS_PYTHON_LOADING_H
#define TONGS_PYTHON_LOADING_H

#include "python/memo.h"

enum { PARTS = TONGS_PART_ENTRIES + 1 };

/* The builder's attributes. */
typedef enum hook {
    HOOK_ALLOCATE,
    HOOK_NAMED,
    HOOK_START_CONTAINER,
    HOOK_FINISH_CONTAINER,
    HOOK_REBUILD,
    HOOK_TENSOR,
    HOOK_KEY,
    HOOK_REBUILT_NAMES,
    HOOK_OBJECT_CLASS,
    HOOK_COUNT
} hook;

typedef struct loading {
    PyObject *hooks[HOOK_COUNT];
    PyObject *class_field, *part_fields[PARTS]; /* the names of a tongs.Object's attributes */
    memo memo;
    meter cost;
} loading;

/* Call loading_end even after a failure. */
bool loading_start(loading *l, const tongs_document *document, PyObject *builder);
void loading_end(loading *l);

/* Copies the root storages of all listed tensors, in the order that costs least. */
bool loading_copy_roots(loading *l);
/* describe_view, over the one copy of the root. */
PyObject *loading_view(loading *l, const tongs_value *value);

/* The name of a value's class, borrowed. Each is made once. */
PyObject *loading_class_name(loading *l, const tongs_value *value);
/* A tongs.Object, which lacks its parts until it is filled. Most files with objects have many, so this runs no Python.
 */
PyObject *loading_new_object(loading *l, PyObject *class_name);
bool loading_fill_object(const loading *l, PyObject *object, const made parts[PARTS]);

#endif
