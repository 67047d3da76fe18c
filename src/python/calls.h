/* Calling the library from Python: the GIL, signals and errors.
 *
 * Throughout the binding, NULL or false means that a Python exception is set, and a returned PyObject is a new
 * reference. Include this first, as Python.h requires. */
#ifndef TONGS_PYTHON_CALLS_H
#define TONGS_PYTHON_CALLS_H

#include <Python.h>

#include "tongs.h"

#define DOCUMENT_CAPSULE "tongs.document"

enum { BYTES_BETWEEN_SIGNALS = 32 << 20 };

/* Raises tongs.Error for a fault that has no place in the file. Returns false. */
bool refuse(tongs_status status, const char *cause);

/* Whether a call of the library went well. An exception that a callback left is kept, even if the library read on. */
bool succeeded(tongs_status status, const tongs_error *error);

/* A tongs_reader's function, over a Python function of offset and size. Like every callback, it runs on the thread that
 * called the library, so an exception waits in that thread's state. */
bool read_through_python(void *read, uint64_t offset, void *into, size_t size);

/* Converters for PyArg_ParseTuple. A document comes from its capsule. */
int to_uint64(PyObject *number, void *out);
int to_document(PyObject *capsule, void *out);
/* Finds a listed tensor that has data. */
bool find_stored_tensor(PyObject *capsule, Py_ssize_t index, const tongs_tensor **tensor);

/* Each fills a whole destination in pieces, without the GIL, and lets signal handlers run between them. A `buffer` is
 * a writable Python object of the right size, and the CRC of what goes into it is checked. */
bool copy_bytes(const tongs_value *value, char *into);
bool copy_storage(const tongs_storage *storage, PyObject *buffer);
bool copy_tensor(const tongs_tensor *tensor, tongs_dtype as, PyObject *buffer);

/* Whether a dense copy of the tensor would be within max_expansion. */
bool check_expansion(const tongs_tensor *tensor);

#endif
