#include "python/calls.h"

#include <string.h>

static const char *status_name(tongs_status status) {
    switch (status) {
    case TONGS_E_CHECKSUM: return "checksum";
    case TONGS_E_UNSUPPORTED: return "unsupported";
    case TONGS_E_LIMIT: return "limit";
    case TONGS_E_IO: return "io";
    case TONGS_E_REFUSED: return "refused";
    case TONGS_E_NOT_FOUND: return "not-found";
    default: return "malformed";
    }
}

static bool raise_error(tongs_status status, const char *cause, const char *record, unsigned long long offset) {
    PyObject *types = PyImport_ImportModule("tongs._types");
    if (types == NULL) return false;
    PyObject *error = PyObject_CallMethod(types, "Error", "sssK", status_name(status), cause, record, offset);
    if (error != NULL) PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_DECREF(types);
    return false;
}

bool refuse(tongs_status status, const char *cause) { return raise_error(status, cause, "", 0); }

bool succeeded(tongs_status status, const tongs_error *error) {
    if (PyErr_Occurred()) return false;
    if (status == TONGS_OK) return true;
    if (status != TONGS_E_NOMEM && status != TONGS_E_ARGUMENT)
        return raise_error(status, error->cause, error->record, error->offset);
    PyErr_SetString(status == TONGS_E_NOMEM ? PyExc_MemoryError : PyExc_ValueError, error->cause);
    return false;
}

bool read_through_python(void *read, uint64_t offset, void *into, size_t size) {
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *bytes =
        PyErr_Occurred() ? NULL : PyObject_CallFunction(read, "Kn", (unsigned long long)offset, (Py_ssize_t)size);
    bool ok = bytes != NULL && PyBytes_Size(bytes) == (Py_ssize_t)size;
    if (ok) memcpy(into, PyBytes_AsString(bytes), size);
    Py_XDECREF(bytes);
    PyGILState_Release(gil);
    return ok;
}

int to_uint64(PyObject *number, void *out) {
    *(uint64_t *)out = PyLong_AsUnsignedLongLong(number);
    return !PyErr_Occurred();
}

int to_document(PyObject *capsule, void *out) {
    *(tongs_document **)out = PyCapsule_GetPointer(capsule, DOCUMENT_CAPSULE);
    return !PyErr_Occurred();
}

bool find_stored_tensor(PyObject *capsule, Py_ssize_t index, const tongs_tensor **tensor) {
    tongs_document *document;
    if (!to_document(capsule, &document)) return false;
    *tensor = tongs_tensor_at(document, (size_t)index);
    if (*tensor == NULL) {
        PyErr_Format(PyExc_IndexError, "there is no tensor %zd", index);
        return false;
    }
    return tongs_tensor_storage(*tensor) != NULL || refuse(TONGS_E_UNSUPPORTED, "a meta tensor has no data");
}

/* The bytes of a value, or else of a tensor, or else of a storage. */
typedef struct origin {
    const tongs_value *value;
    const tongs_tensor *tensor;
    tongs_dtype as;
    const tongs_storage *storage; /* whose CRC covers them */
} origin;

static tongs_status read_piece(const origin *o, size_t offset, char *into, size_t size, bool is_last,
                               tongs_error *error) {
    if (o->value != NULL) return tongs_value_read(o->value, offset, into, size, error);
    tongs_status status = o->tensor != NULL ? tongs_tensor_read_as(o->tensor, o->as, offset, into, size, 0, error)
                                            : tongs_storage_read(o->storage, offset, into, size, 0, error);
    /* The library checks the CRC by itself only when one read takes everything. */
    return status == TONGS_OK && is_last && offset > 0 ? tongs_storage_verify(o->storage, error) : status;
}

static bool copy(const origin *o, char *into, size_t size) {
    size_t done = 0;
    do {
        size_t piece = size - done < BYTES_BETWEEN_SIGNALS ? size - done : BYTES_BETWEEN_SIGNALS;
        tongs_error error;
        PyThreadState *thread = PyEval_SaveThread();
        tongs_status status = read_piece(o, done, into + done, piece, done + piece == size, &error);
        PyEval_RestoreThread(thread);
        if (!succeeded(status, &error) || PyErr_CheckSignals() < 0) return false;
        done += piece;
    } while (done < size);
    return true;
}

static bool copy_to_buffer(const origin *o, PyObject *buffer) {
    Py_buffer view;
    if (PyObject_GetBuffer(buffer, &view, PyBUF_WRITABLE) < 0) return false;
    bool ok = copy(o, view.buf, (size_t)view.len);
    PyBuffer_Release(&view);
    return ok;
}

bool copy_bytes(const tongs_value *value, char *into) {
    return copy(&(origin){.value = value}, into, (size_t)tongs_value_size(value));
}

bool copy_storage(const tongs_storage *storage, PyObject *buffer) {
    return copy_to_buffer(&(origin){.storage = storage}, buffer);
}

bool copy_tensor(const tongs_tensor *tensor, tongs_dtype as, PyObject *buffer) {
    return copy_to_buffer(&(origin){.tensor = tensor, .as = as, .storage = tongs_tensor_storage(tensor)}, buffer);
}

bool check_expansion(const tongs_tensor *tensor) {
    tongs_error error;
    PyThreadState *thread = PyEval_SaveThread();
    tongs_status status = tongs_tensor_read(tensor, 0, NULL, 0, TONGS_READ_UNCHECKED, &error);
    PyEval_RestoreThread(thread);
    return succeeded(status, &error);
}
