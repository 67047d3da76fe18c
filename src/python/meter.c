#include "python/meter.h"

static bool tell_builder(const meter *m, const char *method, uint64_t bytes) {
    PyObject *done = PyObject_CallMethod(m->builder, method, "K", (unsigned long long)bytes);
    Py_XDECREF(done);
    return done != NULL;
}

bool meter_settle(meter *m) {
    uint64_t bytes = m->bytes, steps = m->steps;
    m->bytes = m->steps = 0;
    tongs_error error;
    return tell_builder(m, "spend", bytes) && succeeded(tongs_document_charge(m->document, steps, &error), &error);
}

bool meter_borrow(meter *m, uint64_t bytes) { return bytes < BYTES_PER_BATCH || tell_builder(m, "borrow", bytes); }
