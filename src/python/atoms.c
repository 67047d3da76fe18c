#include "python/atoms.h"

#include "python/describe.h"
#include "python/footprint.h"

enum {
    STEPS_PER_TEXT = 1,
    WIDE_BYTES_PER_STEP = 8,
    STEPS_PER_SURROGATE = 20, /* CPython decodes each by a call of its error handler */
    STEPS_PER_BYTES = 8,
    STEPS_PER_BIG_INT = 24
};

static bool charge_wide_text(meter *cost, tongs_text text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    uint64_t length = 0, surrogates = 0;
    unsigned highest = 0;
    for (size_t i = 0; i < text.size; i++) {
        length += (bytes[i] & 0xC0) != 0x80;
        surrogates += bytes[i] == 0xED && bytes[i + 1] >= 0xA0;
        if (bytes[i] > highest) highest = bytes[i];
    }
    unsigned width = highest >= 0xF0 ? 4 : highest >= 0xC4 ? 2 : 1;
    uint64_t steps = STEPS_PER_TEXT + text.size / WIDE_BYTES_PER_STEP + surrogates * STEPS_PER_SURROGATE;
    /* The decoder copies what it has so far whenever it meets a wider character, and its error handler the input. */
    uint64_t copies = length * (width > 2 ? 2 : 1) + (surrogates > 0 ? text.size : 0);
    return meter_charge(cost, footprint_of_text(length, width), steps) && meter_borrow(cost, copies);
}

PyObject *atom_text(meter *cost, tongs_text text) {
    unsigned char bits = 0;
    for (size_t i = 0; i < text.size; i++) bits |= (unsigned char)text.data[i];
    bool is_paid =
        bits < 0x80 ? meter_charge(cost, footprint_of_ascii(text.size), STEPS_PER_TEXT) : charge_wide_text(cost, text);
    return is_paid ? describe_text(text) : NULL;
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

/* The bytes may never have been parsed, and so have earned no work. Memory alone bounds how many are copied. */
static bool charge_bytes(meter *cost, tongs_kind kind, uint64_t size) {
    if (kind == TONGS_BIG_INT)
        return meter_charge(cost, footprint_of_big_int(size), STEPS_PER_BIG_INT) && meter_borrow(cost, size);
    return meter_charge(cost, kind == TONGS_BYTES ? footprint_of_bytes(size) : footprint_of_bytearray(size),
                        STEPS_PER_BYTES);
}

PyObject *atom_bytes(meter *cost, const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    uint64_t size = tongs_value_size(value);
    if (!charge_bytes(cost, kind, size)) return NULL;
    if (size > (uint64_t)PY_SSIZE_T_MAX) return PyErr_NoMemory();
    bool is_mutable = kind == TONGS_BYTEARRAY;
    PyObject *bytes = (is_mutable ? PyByteArray_FromStringAndSize : PyBytes_FromStringAndSize)(NULL, (Py_ssize_t)size);
    if (bytes == NULL) return NULL;
    if (!copy_bytes(value, (is_mutable ? PyByteArray_AsString : PyBytes_AsString)(bytes))) {
        Py_DECREF(bytes);
        return NULL;
    }
    if (kind != TONGS_BIG_INT) return bytes;
    PyObject *integer = integer_from(bytes);
    Py_DECREF(bytes);
    return integer;
}
