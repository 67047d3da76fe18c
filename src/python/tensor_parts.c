#include "python/tensor_parts.h"

/* `numbers` holds the starts and then the counts. */
static bool read_block(const tongs_tensor *tensor, tongs_dtype as, const Py_buffer *numbers, const Py_buffer *into) {
    size_t rank = tongs_tensor_rank(tensor);
    if ((size_t)numbers->len != 2 * rank * sizeof(uint64_t)) {
        PyErr_SetString(PyExc_ValueError, "the block has another rank than the tensor");
        return false;
    }
    const uint64_t *start = numbers->buf;
    tongs_error error;
    PyThreadState *thread = PyEval_SaveThread();
    tongs_status status =
        tongs_tensor_read_block(tensor, as, start, start + rank, into->buf, (size_t)into->len, &error);
    PyEval_RestoreThread(thread);
    return succeeded(status, &error);
}

static PyObject *native_read_block(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const tongs_tensor *tensor;
    PyObject *capsule;
    Py_ssize_t index;
    Py_buffer numbers, into;
    if (!PyArg_ParseTuple(arguments, "Ony*w*", &capsule, &index, &numbers, &into)) return NULL;
    bool ok =
        find_stored_tensor(capsule, index, &tensor) && read_block(tensor, tongs_tensor_dtype(tensor), &numbers, &into);
    PyBuffer_Release(&numbers);
    PyBuffer_Release(&into);
    return ok ? Py_NewRef(Py_None) : NULL;
}

/* The start of DLPack's DLTensor, with which a DLManagedTensor begins, and of its DLManagedTensorVersioned. */
typedef struct dl_tensor {
    void *data;
    int32_t device_type, device_id, rank;
    uint8_t type_code;
} dl_tensor;

typedef struct dl_versioned {
    uint32_t major, minor;
    void *context;
    void (*deleter)(void *self);
    uint64_t flags;
    dl_tensor tensor;
} dl_versioned;

static PyObject *native_set_dlpack_type(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    unsigned char code;
    if (!PyArg_ParseTuple(arguments, "Ob", &capsule, &code)) return NULL;
    dl_tensor *tensor;
    if (PyCapsule_IsValid(capsule, "dltensor_versioned")) {
        dl_versioned *versioned = PyCapsule_GetPointer(capsule, "dltensor_versioned");
        if (versioned->major != 1) return PyErr_Format(PyExc_BufferError, "this version of DLPack is not known");
        tensor = &versioned->tensor;
    } else {
        tensor = PyCapsule_GetPointer(capsule, "dltensor");
    }
    if (tensor == NULL) return NULL;
    tensor->type_code = code;
    return Py_NewRef(Py_None);
}

PyMethodDef tensor_part_functions[] = {{"read_block", native_read_block, METH_VARARGS, NULL},
                                       {"set_dlpack_type", native_set_dlpack_type, METH_VARARGS, NULL},
                                       {0}};
