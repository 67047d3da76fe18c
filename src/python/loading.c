#include "python/loading.h"

#include <stdlib.h>

#include "python/describe.h"
#include "python/hashing.h"

enum { REPORTED_AT_ONCE = 64 << 10 };

bool loading_start(loading *l, PyObject *builder, uint64_t max_work) {
    static const char *const names[HOOK_COUNT] = {"spend",        "allocate", "named",  "start_container",
                                                  "start_object", "finish",   "tensor", "key"};
    *l = (loading){.work_left = max_work};
    for (size_t i = 0; i < HOOK_COUNT; i++)
        if ((l->hooks[i] = PyObject_GetAttrString(builder, names[i])) == NULL) return false;
    return true;
}

void loading_end(loading *l) {
    memo_free(&l->memo);
    for (size_t i = 0; i < HOOK_COUNT; i++) Py_XDECREF(l->hooks[i]);
}

bool loading_spend(loading *l, uint64_t bytes) {
    l->unreported = weight_sum(l->unreported, bytes);
    if (l->unreported < REPORTED_AT_ONCE) return true;
    PyObject *done = PyObject_CallFunction(l->hooks[HOOK_SPEND], "K", (unsigned long long)l->unreported);
    l->unreported = 0;
    Py_XDECREF(done);
    return done != NULL;
}

/* Borrowed from the memo. */
static PyObject *copy_of_root(loading *l, const tongs_storage *root) {
    const made *known = memo_find(&l->memo, (uintptr_t)root);
    if (known != NULL) return known->object;
    PyObject *buffer =
        PyObject_CallFunction(l->hooks[HOOK_ALLOCATE], "K", (unsigned long long)tongs_storage_size(root));
    bool ok =
        buffer != NULL && copy_storage(root, buffer) && memo_put(&l->memo, (uintptr_t)root, (made){.object = buffer});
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

bool loading_copy_roots(loading *l, const tongs_document *document) {
    size_t tensors = tongs_tensor_count(document), count = 0;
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
    const tongs_tensor *tensor = tongs_value_tensor(value);
    const tongs_storage *storage = tongs_tensor_storage(tensor);
    if (storage == NULL) return describe_view(value, Py_None);
    /* The view costs nothing here, but the caller's first sum or copy would. */
    if (tongs_tensor_size(tensor) > tongs_storage_size(storage) && !check_expansion(tensor)) return NULL;
    PyObject *root = copy_of_root(l, tongs_storage_root(storage));
    return root != NULL ? describe_view(value, root) : NULL;
}

static PyObject *integer_from(PyObject *bytes) {
    PyObject *from_bytes = PyObject_GetAttrString((PyObject *)&PyLong_Type, "from_bytes");
    PyObject *arguments = from_bytes != NULL ? Py_BuildValue("Os", bytes, "little") : NULL;
    PyObject *keywords = arguments != NULL ? Py_BuildValue("{sO}", "signed", Py_True) : NULL;
    PyObject *integer = keywords != NULL ? PyObject_Call(from_bytes, arguments, keywords) : NULL;
    Py_XDECREF(keywords);
    Py_XDECREF(arguments);
    Py_XDECREF(from_bytes);
    return integer;
}

PyObject *loading_bytes(loading *l, const tongs_value *value) {
    uint64_t size = tongs_value_size(value);
    if (!loading_spend(l, size)) return NULL;
    if (size > (uint64_t)PY_SSIZE_T_MAX) return PyErr_NoMemory();
    bool is_mutable = tongs_value_kind(value) == TONGS_BYTEARRAY;
    PyObject *bytes = (is_mutable ? PyByteArray_FromStringAndSize : PyBytes_FromStringAndSize)(NULL, (Py_ssize_t)size);
    if (bytes == NULL) return NULL;
    if (!copy_bytes(value, (is_mutable ? PyByteArray_AsString : PyBytes_AsString)(bytes))) {
        Py_DECREF(bytes);
        return NULL;
    }
    if (tongs_value_kind(value) != TONGS_BIG_INT) return bytes;
    PyObject *integer = integer_from(bytes);
    Py_DECREF(bytes);
    return integer;
}
