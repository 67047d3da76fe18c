#include "python/describe.h"

PyObject *describe_text(tongs_text text) {
    PyObject *decoded = PyUnicode_DecodeUTF8(text.data, (Py_ssize_t)text.size, "surrogatepass");
    if (decoded != NULL || !PyErr_ExceptionMatches(PyExc_UnicodeDecodeError)) return decoded;
    PyErr_Clear(); /* it came from a record's name, which may hold any bytes */
    return PyUnicode_DecodeUTF8(text.data, (Py_ssize_t)text.size, "surrogateescape");
}

PyObject *describe_each(item_maker *make, const void *owner) {
    PyObject *list = PyList_New(0), *item;
    if (list == NULL) return NULL;
    for (size_t i = 0; !PyErr_Occurred() && (item = make(owner, i)) != NULL; i++) {
        PyList_Append(list, item);
        Py_DECREF(item);
    }
    PyObject *tuple = PyErr_Occurred() ? NULL : PyList_AsTuple(list);
    Py_DECREF(list);
    return tuple;
}

static PyObject *import_at(const void *report, size_t index) {
    const tongs_import *i = tongs_report_import(report, index);
    return i != NULL ? Py_BuildValue("sssz", i->module, i->name, tongs_verdict_name(i->verdict), i->library) : NULL;
}

PyObject *describe_finding(const tongs_finding *f) {
    return Py_BuildValue("sssKsz", f->rule, tongs_verdict_name(f->verdict), f->record, (unsigned long long)f->offset,
                         f->message, f->allow);
}

static PyObject *finding_at(const void *report, size_t index) {
    const tongs_finding *f = tongs_report_finding(report, index);
    return f != NULL ? describe_finding(f) : NULL;
}

PyObject *describe_report(const tongs_report *report) {
    PyObject *imports = describe_each(import_at, report);
    if (imports == NULL) return NULL;
    return Py_BuildValue("ssNNK", tongs_report_format(report), tongs_verdict_name(tongs_report_verdict(report)),
                         imports, describe_each(finding_at, report),
                         (unsigned long long)tongs_report_spare_scans(report));
}

static PyObject *numbers_of(const uint64_t *numbers, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple != NULL && i < count; i++) {
        PyObject *number = PyLong_FromUnsignedLongLong(numbers[i]);
        if (number == NULL || PyTuple_SetItem(tuple, (Py_ssize_t)i, number) < 0) Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *tensor_at(const void *document, size_t index) {
    const tongs_tensor *t = tongs_tensor_at(document, index);
    if (t == NULL) return NULL;
    tongs_role role = tongs_tensor_role(t);
    const char *role_name = role == TONGS_ROLE_PARAMETER ? "parameter"
                            : role == TONGS_ROLE_BUFFER  ? "buffer"
                                                         : "tensor";
    PyObject *name = describe_text(tongs_tensor_name(t));
    PyObject *shape = name != NULL ? numbers_of(tongs_tensor_shape(t), tongs_tensor_rank(t)) : NULL;
    PyObject *device = shape != NULL ? describe_text(tongs_tensor_device(t)) : NULL;
    return Py_BuildValue("NsNNs", name, tongs_dtype_name(tongs_tensor_dtype(t)), shape, device, role_name);
}

PyObject *describe_tensors(const tongs_document *document) { return describe_each(tensor_at, document); }

typedef struct first_losses {
    const tongs_document *document;
    size_t most;
} first_losses;

static PyObject *loss_at(const void *owner, size_t index) {
    const first_losses *first = owner;
    const tongs_loss *loss = index < first->most ? tongs_loss_at(first->document, index) : NULL;
    return loss != NULL ? Py_BuildValue("Ns", describe_text(loss->name), loss->cause) : NULL;
}

PyObject *describe_salvage(const tongs_document *document, size_t most) {
    bool has_root = tongs_value_kind(tongs_document_root(document)) != TONGS_ABSENT;
    return Py_BuildValue("NN", PyBool_FromLong(has_root), describe_each(loss_at, &(first_losses){document, most}));
}

static PyObject *truth(bool holds) { return holds ? Py_True : Py_False; }

PyObject *describe_view(const tongs_value *value, PyObject *root) {
    const tongs_tensor *t = tongs_value_tensor(value);
    const tongs_storage *storage = tongs_tensor_storage(t);
    unsigned long long offset = storage != NULL ? tongs_storage_offset(storage) + tongs_tensor_offset(t) : 0;
    unsigned flags = tongs_tensor_flags(t);
    PyObject *shape = numbers_of(tongs_tensor_shape(t), tongs_tensor_rank(t));
    if (shape == NULL) return NULL;
    return Py_BuildValue("OsKKNNOOOO", root, tongs_dtype_name(tongs_tensor_dtype(t)), offset,
                         (unsigned long long)tongs_tensor_size(t), shape,
                         numbers_of(tongs_tensor_strides(t), tongs_tensor_rank(t)),
                         truth(flags & TONGS_TENSOR_REQUIRES_GRAD), truth(flags & TONGS_TENSOR_CONJUGATE),
                         truth(flags & TONGS_TENSOR_NEGATIVE), truth(tongs_value_kind(value) == TONGS_STORAGE));
}
