#include "python/loading.h"

#include <stdlib.h>

#include "python/atoms.h"
#include "python/describe.h"
#include "python/footprint.h"

enum { STEPS_PER_OBJECT = 32 }; /* most of them are the collector's */

bool loading_start(loading *l, const tongs_document *document, PyObject *builder) {
    static const char *const hooks[HOOK_COUNT] = {"allocate", "named", "start_container", "finish_container", "rebuild",
                                                  "tensor",   "key",   "rebuilt_names",   "object_class"};
    static const char *const parts[PARTS] = {"callable", "args", "kwargs", "state", "items", "entries"};
    *l = (loading){.cost = {.document = document, .builder = builder}};
    for (size_t i = 0; i < HOOK_COUNT; i++)
        if ((l->hooks[i] = PyObject_GetAttrString(builder, hooks[i])) == NULL) return false;
    for (size_t i = 0; i < PARTS; i++)
        if ((l->part_fields[i] = PyUnicode_InternFromString(parts[i])) == NULL) return false;
    l->class_field = PyUnicode_InternFromString("class_name");
    return l->class_field != NULL;
}

void loading_end(loading *l) {
    memo_free(&l->memo);
    for (size_t i = 0; i < HOOK_COUNT; i++) Py_XDECREF(l->hooks[i]);
    for (size_t i = 0; i < PARTS; i++) Py_XDECREF(l->part_fields[i]);
    Py_XDECREF(l->class_field);
}

/* ---- Tensors ---- */

/* Borrowed from the memo. */
static PyObject *copy_of_root(loading *l, const tongs_storage *root) {
    const made *known = memo_find(&l->memo, (uintptr_t)root);
    if (known != NULL) return known->object;
    PyObject *buffer =
        PyObject_CallFunction(l->hooks[HOOK_ALLOCATE], "K", (unsigned long long)tongs_storage_size(root));
    bool ok = buffer != NULL && copy_storage(root, buffer) &&
              memo_put(&l->memo, &l->cost, (uintptr_t)root, (made){.object = buffer});
    Py_XDECREF(buffer);
    return ok ? buffer : NULL;
}

typedef struct queued_root {
    uint64_t order;
    const tongs_storage *root;
} queued_root;

static int by_order(const void *a, const void *b) {
    uint64_t left = ((const queued_root *)a)->order, right = ((const queued_root *)b)->order;
    return (left > right) - (left < right);
}

bool loading_copy_roots(loading *l) {
    const tongs_document *document = l->cost.document;
    size_t tensors = tongs_tensor_count(document), count = 0;
    if (!meter_borrow(&l->cost, (uint64_t)tensors * sizeof(queued_root))) return false;
    queued_root *queue = PyMem_Calloc(tensors, sizeof *queue);
    if (queue == NULL) {
        PyErr_NoMemory();
        return false;
    }
    for (size_t i = 0; i < tensors; i++) {
        const tongs_storage *storage = tongs_tensor_storage(tongs_tensor_at(document, i));
        if (storage != NULL) queue[count++] = (queued_root){tongs_storage_order(storage), tongs_storage_root(storage)};
    }
    qsort(queue, count, sizeof *queue, by_order);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) ok = copy_of_root(l, queue[i].root) != NULL;
    PyMem_Free(queue);
    return ok;
}

PyObject *loading_view(loading *l, const tongs_value *value) {
    const tongs_storage *storage = tongs_tensor_storage(tongs_value_tensor(value));
    if (storage == NULL) return describe_view(value, Py_None);
    PyObject *root = copy_of_root(l, tongs_storage_root(storage));
    return root != NULL ? describe_view(value, root) : NULL;
}

/* ---- Objects ---- */

PyObject *loading_class_name(loading *l, const tongs_value *value) {
    tongs_text text = tongs_value_class(value);
    const made *known = memo_find(&l->memo, (uintptr_t)text.data);
    if (known != NULL) return known->object;
    PyObject *name = atom_text(&l->cost, text);
    bool ok = name != NULL && memo_put(&l->memo, &l->cost, (uintptr_t)text.data, (made){.object = name});
    Py_XDECREF(name);
    return ok ? name : NULL;
}

PyObject *loading_new_object(loading *l, PyObject *class_name) {
    if (!meter_charge(&l->cost, FOOTPRINT_OF_OBJECT, STEPS_PER_OBJECT)) return NULL;
    PyObject *object = PyType_GenericAlloc((PyTypeObject *)l->hooks[HOOK_OBJECT_CLASS], 0);
    if (object != NULL && PyObject_SetAttr(object, l->class_field, class_name) < 0) Py_CLEAR(object);
    return object;
}

bool loading_fill_object(const loading *l, PyObject *object, const made parts[PARTS]) {
    for (size_t i = 0; i < PARTS; i++)
        if (PyObject_SetAttr(object, l->part_fields[i], parts[i].object) < 0) return false;
    return true;
}
