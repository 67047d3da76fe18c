#include "python/records.h"

#include <sys/mman.h>

#include "python/describe.h"

static PyObject *record_at(const void *document, size_t index) {
    const tongs_record *r = tongs_record_at(document, index);
    if (r == NULL) return NULL;
    /* A stray record gets no name, since it must not answer for one inside the top folder. */
    Py_ssize_t name_size = r->is_stray ? 0 : (Py_ssize_t)r->name.size;
    return Py_BuildValue("NK", PyBytes_FromStringAndSize(r->name.data, name_size), (unsigned long long)r->size);
}

static PyObject *native_records(PyObject *Py_UNUSED(module), PyObject *capsule) {
    tongs_document *document;
    return to_document(capsule, &document) ? describe_each(record_at, document) : NULL;
}

static tongs_storage *storage_of_record(const tongs_document *document, Py_ssize_t index) {
    const tongs_record *r = tongs_record_at(document, (size_t)index);
    tongs_storage *storage;
    tongs_error error;
    tongs_status status = tongs_record_storage(document, r, r != NULL ? r->size : 0, TONGS_UINT8, &storage, &error);
    return succeeded(status, &error) ? storage : NULL;
}

static PyObject *offset_in_file(const tongs_storage *storage) {
    uint64_t offset;
    tongs_error error;
    tongs_status status = tongs_storage_file_offset(storage, &offset, &error);
    if (status == TONGS_E_NOT_FOUND) return Py_NewRef(Py_None);
    return succeeded(status, &error) ? PyLong_FromUnsignedLongLong(offset) : NULL;
}

static PyObject *native_record_offset(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", to_document, &document, &index)) return NULL;
    tongs_storage *storage = storage_of_record(document, index);
    PyObject *offset = storage != NULL ? offset_in_file(storage) : NULL;
    tongs_storage_release(storage);
    return offset;
}

static PyObject *native_storage_offset(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const tongs_tensor *tensor;
    PyObject *capsule;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "On", &capsule, &index) || !find_stored_tensor(capsule, index, &tensor))
        return NULL;
    return offset_in_file(tongs_tensor_storage(tensor));
}

static PyObject *native_read_record(PyObject *Py_UNUSED(module), PyObject *arguments) {
    tongs_document *document;
    Py_ssize_t index;
    PyObject *buffer;
    if (!PyArg_ParseTuple(arguments, "O&nO", to_document, &document, &index, &buffer)) return NULL;
    tongs_storage *storage = storage_of_record(document, index);
    bool ok = storage != NULL && copy_storage(storage, buffer);
    tongs_storage_release(storage);
    return ok ? Py_NewRef(Py_None) : NULL;
}

/* Fresh memory takes longer to fault in, page by page, than to fill. This only advises, and so may fail. */
static void fault_in(char *memory, size_t size) {
#ifdef MADV_POPULATE_WRITE
    enum { LEAST_SIZE = 256 << 10, ALIGNMENT = 64 << 10 };
    if (size < LEAST_SIZE) return;
    size_t before = (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT;
    unsigned char residence = 0;
    if (mincore(memory + before, 1, &residence) == 0 && (residence & 1) != 0) return; /* it is not fresh */
    PyThreadState *thread = PyEval_SaveThread();
    (void)madvise(memory + before, (size - before) / ALIGNMENT * ALIGNMENT, MADV_POPULATE_WRITE);
    PyEval_RestoreThread(thread);
#else
    (void)memory;
    (void)size;
#endif
}

static PyObject *native_memory_to_fill(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *address;
    Py_ssize_t size;
    int is_size_sure;
    if (!PyArg_ParseTuple(arguments, "Onp", &address, &size, &is_size_sure)) return NULL;
    static char nothing;
    char *memory = size > 0 ? PyLong_AsVoidPtr(address) : &nothing;
    if (memory == NULL || size < 0) return PyErr_Format(PyExc_ValueError, "there is no such memory");
    if (is_size_sure) fault_in(memory, (size_t)size);
    return PyMemoryView_FromMemory(memory, size, PyBUF_WRITE);
}

PyMethodDef record_functions[] = {{"records", native_records, METH_O, NULL},
                                  {"record_offset", native_record_offset, METH_VARARGS, NULL},
                                  {"storage_offset", native_storage_offset, METH_VARARGS, NULL},
                                  {"read_record", native_read_record, METH_VARARGS, NULL},
                                  {"memory_to_fill", native_memory_to_fill, METH_VARARGS, NULL},
                                  {0}};
