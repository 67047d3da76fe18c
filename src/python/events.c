#include "python/events.h"

#include "python/describe.h"

/* A file may give one huge or cyclic value to any number of calls, so each event copies only so much. Text and bytes
 * are spelt out once, and their own events can afford more. */
enum { MOST_VALUES = 256, MOST_DEPTH = 8, MOST_BYTES = 4 << 10, MOST_SPELT_BYTES = 16 << 20 };

typedef struct copying {
    PyObject *listener;
    size_t values_left, bytes_left;
    bool is_whole;
} copying;

static PyObject *left_out(copying *c) {
    c->is_whole = false;
    return Py_NewRef(Py_Ellipsis);
}

static size_t take_bytes(copying *c, uint64_t wanted) {
    size_t size = wanted < c->bytes_left ? (size_t)wanted : c->bytes_left;
    c->bytes_left -= size;
    if (size < wanted) c->is_whole = false;
    return size;
}

static PyObject *copy_text(copying *c, tongs_text text) {
    return describe_text((tongs_text){text.data, take_bytes(c, text.size)});
}

static PyObject *copy_content(copying *c, const tongs_value *value) {
    size_t size = take_bytes(c, tongs_value_size(value));
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (bytes == NULL || tongs_value_read(value, 0, PyBytes_AsString(bytes), size, NULL) == TONGS_OK) return bytes;
    Py_DECREF(bytes);
    return PyErr_Occurred() ? NULL : left_out(c);
}

static PyObject *copy_value(copying *c, const tongs_value *value, unsigned depth);

static bool append(PyObject *list, PyObject *item) {
    bool ok = item != NULL && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return ok;
}

/* The items, or the keys and items by turns. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_DEPTH bounds it */
static PyObject *copy_children(copying *c, const tongs_value *value, unsigned depth) {
    PyObject *list = PyList_New(0);
    size_t count = tongs_value_count(value), i = 0;
    bool ok = list != NULL, is_dict = tongs_value_kind(value) == TONGS_DICT;
    for (; ok && i < count && c->values_left > 0; i++) {
        if (is_dict) ok = append(list, copy_value(c, tongs_value_key(value, i), depth + 1));
        ok = ok && append(list, copy_value(c, tongs_value_item(value, i), depth + 1));
    }
    if (i < count) c->is_whole = false;
    if (!ok) Py_CLEAR(list);
    return list;
}

static PyObject *ask_listener(const copying *c, const char *method, PyObject *argument) {
    return argument != NULL ? PyObject_CallMethod(c->listener, method, "(N)", argument) : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
static PyObject *copy_value(copying *c, const tongs_value *value, unsigned depth) {
    if (c->values_left == 0 || depth > MOST_DEPTH) return left_out(c);
    c->values_left--;
    switch (tongs_value_kind(value)) {
    case TONGS_ABSENT:
    case TONGS_NONE: return Py_NewRef(Py_None);
    case TONGS_BOOL: return PyBool_FromLong(tongs_value_int(value) != 0);
    case TONGS_INT: return PyLong_FromLongLong(tongs_value_int(value));
    case TONGS_FLOAT: return PyFloat_FromDouble(tongs_value_float(value));
    case TONGS_TEXT: return copy_text(c, tongs_value_text(value));
    case TONGS_BYTES:
    case TONGS_BYTEARRAY: return copy_content(c, value);
    case TONGS_BIG_INT:
        return tongs_value_size(value) > c->bytes_left ? left_out(c)
                                                       : ask_listener(c, "integer", copy_content(c, value));
    case TONGS_LIST:
    case TONGS_SET: return copy_children(c, value, depth);
    case TONGS_TUPLE:
    case TONGS_FROZENSET: return ask_listener(c, "row", copy_children(c, value, depth));
    case TONGS_DICT: return ask_listener(c, "mapping", copy_children(c, value, depth));
    default: return ask_listener(c, "named", copy_text(c, tongs_value_class(value)));
    }
}

static void add_findings(const tongs_event *event, PyObject *flags) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(flags); i++) {
        int verdict;
        const char *rule, *message;
        if (!PyArg_ParseTuple(PyTuple_GetItem(flags, i), "iss", &verdict, &rule, &message)) return;
        tongs_event_flag(event, (tongs_verdict)verdict, rule, message);
    }
}

static void tell(PyObject *listener, const tongs_event *event) {
    bool is_spelt = event->kind == TONGS_EVENT_TEXT || event->kind == TONGS_EVENT_BYTES;
    copying c = {listener, MOST_VALUES, is_spelt ? MOST_SPELT_BYTES : MOST_BYTES, true};
    PyObject *name = copy_text(&c, event->name);
    const tongs_value *given = event->kind == TONGS_EVENT_CALL ? event->arguments : event->value;
    PyObject *value = name != NULL ? copy_value(&c, given, 0) : NULL;
    PyObject *finding = NULL;
    if (value != NULL) finding = event->finding != NULL ? describe_finding(event->finding) : Py_NewRef(Py_None);
    PyObject *flags = NULL;
    if (finding != NULL)
        flags = PyObject_CallMethod(listener, "hear", "isKOOiO", (int)event->kind, event->record,
                                    (unsigned long long)event->offset, name, value, (int)c.is_whole, finding);
    if (flags != NULL) add_findings(event, flags);
    Py_XDECREF(flags);
    Py_XDECREF(finding);
    Py_XDECREF(value);
    Py_XDECREF(name);
}

void events_tell(PyObject *listener, const tongs_event *event) {
    PyGILState_STATE gil = PyGILState_Ensure();
    if (!PyErr_Occurred()) tell(listener, event);
    PyGILState_Release(gil);
}
