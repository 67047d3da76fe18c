/* tongs._native, whose functions _native.pyi describes. A document is a capsule, so each call that reads one holds a
 * reference to it, and no thread can close it under another. */
#include "python/describe.h"
#include "python/input.h"
#include "python/records.h"
#include "python/snapshot.h"
#include "python/tensor_parts.h"
#include "python/values.h"
#include "python/writing.h"

static void close_document(PyObject *capsule) {
    tongs_close(PyCapsule_GetPointer(capsule, DOCUMENT_CAPSULE));
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static PyObject *native_version(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return PyUnicode_FromString(tongs_version());
}

static PyObject *native_default_max_memory(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return PyLong_FromUnsignedLong(TONGS_DEFAULT_MAX_MEMORY);
}

static PyObject *native_scan(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_report *report = input_scan(arguments);
    PyObject *described = report != NULL ? describe_report(report) : NULL;
    tongs_report_free(report);
    return described;
}

static PyObject *native_scan_in_walk(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *request;
    const char *path;
    int was_named, skips_other_formats;
    if (!PyArg_ParseTuple(arguments, "O!ypp", &PyTuple_Type, &request, &path, &was_named, &skips_other_formats))
        return NULL;
    tongs_report *report = input_scan(request);
    if (report == NULL) return NULL;
    unsigned flags =
        (was_named ? TONGS_WALK_NAMED_FILE : 0) | (skips_other_formats ? TONGS_WALK_SKIP_OTHER_FORMATS : 0);
    const char *skipped = tongs_report_skip_reason(report, path[0] != '\0' ? path : NULL, flags);
    PyObject *described = Py_BuildValue("Nz", describe_report(report), skipped);
    tongs_report_free(report);
    return described;
}

static PyObject *ask_of_path(bool (*question)(const char *path), PyObject *path) {
    PyObject *encoded;
    if (!PyUnicode_FSConverter(path, (void *)&encoded)) return NULL;
    bool answer = question(PyBytes_AsString(encoded));
    Py_DECREF(encoded);
    return PyBool_FromLong(answer);
}

static PyObject *native_is_checkpoint_folder(PyObject *Py_UNUSED(module), PyObject *path) {
    return ask_of_path(tongs_is_checkpoint_folder, path);
}

static PyObject *native_is_named_as_weights(PyObject *Py_UNUSED(module), PyObject *path) {
    return ask_of_path(tongs_is_named_as_weights, path);
}

static PyObject *native_open(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document = input_open(arguments);
    PyObject *capsule = document != NULL ? PyCapsule_New(document, DOCUMENT_CAPSULE, close_document) : NULL;
    if (capsule != NULL)
        PyCapsule_SetContext(capsule, Py_NewRef(arguments));
    else
        tongs_close(document);
    return capsule;
}

static PyObject *native_report(PyObject *Py_UNUSED(module), PyObject *capsule) {
    tongs_document *document;
    return to_document(capsule, &document) ? describe_report(tongs_document_report(document)) : NULL;
}

static PyObject *native_salvage(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    Py_ssize_t most;
    if (!PyArg_ParseTuple(arguments, "O&n", to_document, &document, &most)) return NULL;
    return describe_salvage(document, (size_t)most);
}

static PyObject *native_has_checksum(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", to_document, &document, &index)) return NULL;
    const tongs_tensor *tensor = tongs_tensor_at(document, (size_t)index);
    const tongs_storage *storage = tensor != NULL ? tongs_tensor_storage(tensor) : NULL;
    PyThreadState *thread = PyEval_SaveThread();
    bool has_checksum = storage != NULL && tongs_storage_has_checksum(storage);
    PyEval_RestoreThread(thread);
    return PyBool_FromLong(has_checksum);
}

static PyObject *native_tensors(PyObject *Py_UNUSED(module), PyObject *capsule) {
    tongs_document *document;
    return to_document(capsule, &document) ? describe_tensors(document) : NULL;
}

static PyObject *native_read(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const tongs_tensor *tensor;
    Py_ssize_t index;
    int as_float32;
    PyObject *capsule, *allocate;
    if (!PyArg_ParseTuple(arguments, "OnpO", &capsule, &index, &as_float32, &allocate)) return NULL;
    if (!find_stored_tensor(capsule, index, &tensor) || !check_expansion(tensor)) return NULL;
    tongs_dtype stored = tongs_tensor_dtype(tensor), as = as_float32 ? TONGS_FLOAT32 : stored;
    unsigned long long size = tongs_tensor_size(tensor) / tongs_dtype_size(stored) * tongs_dtype_size(as);
    PyObject *buffer = PyObject_CallFunction(allocate, "K", size);
    if (buffer != NULL && !copy_tensor(tensor, as, buffer)) Py_CLEAR(buffer);
    return buffer;
}

static PyObject *native_build(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    PyObject *builder;
    if (!PyArg_ParseTuple(arguments, "O&O", to_document, &document, &builder)) return NULL;
    return values_build(document, builder);
}

static PyObject *native_charge(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    unsigned long long steps;
    if (!PyArg_ParseTuple(arguments, "O&K", to_document, &document, &steps)) return NULL;
    tongs_error error;
    return succeeded(tongs_document_charge(document, steps, &error), &error) ? Py_NewRef(Py_None) : NULL;
}

static PyMethodDef functions[] = {{"version", native_version, METH_NOARGS, NULL},
                                  {"default_max_memory", native_default_max_memory, METH_NOARGS, NULL},
                                  {"scan", native_scan, METH_VARARGS, NULL},
                                  {"scan_in_walk", native_scan_in_walk, METH_VARARGS, NULL},
                                  {"is_checkpoint_folder", native_is_checkpoint_folder, METH_O, NULL},
                                  {"is_named_as_weights", native_is_named_as_weights, METH_O, NULL},
                                  {"open", native_open, METH_VARARGS, NULL},
                                  {"report", native_report, METH_O, NULL},
                                  {"tensors", native_tensors, METH_O, NULL},
                                  {"salvage", native_salvage, METH_VARARGS, NULL},
                                  {"has_checksum", native_has_checksum, METH_VARARGS, NULL},
                                  {"read", native_read, METH_VARARGS, NULL},
                                  {"build", native_build, METH_VARARGS, NULL},
                                  {"charge", native_charge, METH_VARARGS, NULL},
                                  {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "tongs._native", .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void) {
    PyMethodDef *const tables[] = {snapshot_functions, record_functions, tensor_part_functions, writing_functions};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module != NULL && i < sizeof tables / sizeof(PyMethodDef *); i++)
        if (PyModule_AddFunctions(module, tables[i]) < 0) Py_CLEAR(module);
#ifdef Py_GIL_DISABLED
    /* There is no global state, and threads share only what the library lets them. */
    if (module != NULL && PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED) < 0) Py_CLEAR(module);
#endif
    return module;
}
