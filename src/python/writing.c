#include "python/writing.h"

#include <stdarg.h>

#include "python/describe.h"

/* Calls a method of the destination, from inside the library. `format` builds a tuple. */
static bool call_back(PyObject *destination, const char *method, const char *format, ...) {
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *arguments = NULL;
    va_list given;
    va_start(given, format);
    if (!PyErr_Occurred()) arguments = Py_VaBuildValue(format, given);
    va_end(given);
    PyObject *function = arguments != NULL ? PyObject_GetAttrString(destination, method) : NULL;
    PyObject *result = function != NULL ? PyObject_CallObject(function, arguments) : NULL;
    bool ok = result != NULL;
    Py_XDECREF(result);
    Py_XDECREF(function);
    Py_XDECREF(arguments);
    PyGILState_Release(gil);
    return ok;
}

static PyObject *to_bytes(void *text) {
    const tongs_text *t = text;
    return PyBytes_FromStringAndSize(t->data, (Py_ssize_t)t->size);
}

static PyObject *to_text(void *text) { return describe_text(*(const tongs_text *)text); }

/* A copy, since a file object may keep what it is given. */
static bool write_bytes(void *destination, const void *data, size_t size) {
    return call_back(destination, "write", "(O&)", to_bytes, &(tongs_text){data, size});
}

static bool begin_file(void *destination, const char *name, uint64_t size) {
    return call_back(destination, "begin_file", "(sK)", name, (unsigned long long)size);
}

static void pass_note(void *destination, const tongs_note *note) {
    tongs_text name = note->name;
    (void)call_back(destination, "note", "(sisO&)", note->kind, (int)note->is_warning, note->message, to_text, &name);
}

/* The names are borrowed from `chosen`. */
static bool take_tensors(const tongs_document *document, PyObject *chosen, tongs_named_tensor *into) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(chosen); i++) {
        Py_ssize_t index;
        PyObject *name;
        if (!PyArg_ParseTuple(PyTuple_GetItem(chosen, i), "nS", &index, &name)) return false;
        into[i].tensor = tongs_tensor_at(document, (size_t)index);
        into[i].name = (tongs_text){PyBytes_AsString(name), (size_t)PyBytes_Size(name)};
    }
    return true;
}

static bool write_document(const tongs_document *document, bool as_checkpoint, const tongs_conversion *how) {
    tongs_output output = {how->user, write_bytes};
    tongs_error error;
    PyThreadState *thread = PyEval_SaveThread();
    tongs_status status =
        (as_checkpoint ? tongs_write_checkpoint : tongs_write_safetensors)(document, how, &output, &error);
    PyEval_RestoreThread(thread);
    return succeeded(status, &error);
}

static PyObject *native_write(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    tongs_conversion how = TONGS_CONVERSION_INIT;
    int as_checkpoint, dtype;
    PyObject *chosen;
    if (!PyArg_ParseTuple(arguments, "O&pO&O&iOO", to_document, &document, &as_checkpoint, to_uint64, &how.flags,
                          to_uint64, &how.max_shard_size, &dtype, &chosen, &how.user))
        return NULL;
    how.dtype = (tongs_dtype)dtype;
    how.on_file = begin_file;
    how.on_note = pass_note;
    tongs_named_tensor *tensors = NULL;
    if (PyTuple_Check(chosen)) {
        how.tensor_count = (size_t)PyTuple_Size(chosen);
        how.tensors = tensors = PyMem_Calloc(how.tensor_count + 1, sizeof *tensors);
        if (tensors == NULL) return PyErr_NoMemory();
    }
    bool ok =
        (tensors == NULL || take_tensors(document, chosen, tensors)) && write_document(document, as_checkpoint, &how);
    PyMem_Free(tensors);
    return ok ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef writing_functions[] = {{"write", native_write, METH_VARARGS, NULL}, {0}};
