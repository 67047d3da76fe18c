#include "python/snapshot.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SNAPSHOT "tongs.snapshot"

/* Pages are small, since a stream is read for a few bytes before each storage. */
enum { PAGE = 1024, PAGES_PER_GROUP = 256, GROUP = PAGE * PAGES_PER_GROUP };

/* Pages that were read together. */
typedef struct run {
    struct run *next;
    char bytes[];
} run;

typedef struct group {
    const char *pages[PAGES_PER_GROUP]; /* NULL where none is kept */
} group;

typedef struct snapshot {
    PyObject *file; /* a function of offset and size, or NULL if `descriptor` serves */
    int descriptor;
    uint64_t size;
    group **groups; /* NULL where none has a page */
    run *runs;
    bool is_sealed;          /* it keeps no more */
    atomic_bool read_afresh; /* since it was sealed */
} snapshot;

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static size_t group_count(const snapshot *s) { return (size_t)(s->size / GROUP) + 1; }

static bool read_file(const snapshot *s, uint64_t offset, char *into, size_t size) {
    if (s->file != NULL) return read_through_python(s->file, offset, into, size);
    for (size_t done = 0; done < size;) {
        ssize_t given = pread(s->descriptor, into + done, size - done, (off_t)(offset + done));
        if (given > 0)
            done += (size_t)given;
        else if (given == 0 || errno != EINTR)
            return false;
    }
    return true;
}

static const char *kept_page(const snapshot *s, uint64_t offset) {
    const group *g = s->groups[offset / GROUP];
    return g != NULL ? g->pages[offset % GROUP / PAGE] : NULL;
}

/* The first place from `offset` on that lies in a kept page, or else `stop`. */
static uint64_t end_of_gap(const snapshot *s, uint64_t offset, uint64_t stop) {
    while (offset < stop && kept_page(s, offset) == NULL) {
        uint64_t stride = s->groups[offset / GROUP] != NULL ? PAGE : GROUP;
        offset += stride - offset % stride;
    }
    return least(offset, stop);
}

/* Keeps the pages that a gap touches. */
static bool keep(snapshot *s, uint64_t start, uint64_t stop) {
    start -= start % PAGE;
    stop = least((stop + PAGE - 1) / PAGE * PAGE, s->size);
    run *r = malloc(sizeof *r + (size_t)(stop - start));
    if (r == NULL) return false;
    r->next = s->runs;
    s->runs = r;
    if (!read_file(s, start, r->bytes, (size_t)(stop - start))) return false;
    for (uint64_t at = start; at < stop; at += PAGE) {
        group **g = &s->groups[at / GROUP];
        if (*g == NULL) *g = calloc(1, sizeof **g);
        if (*g == NULL) return false;
        (*g)->pages[at % GROUP / PAGE] = r->bytes + (at - start);
    }
    return true;
}

static bool lies_inside(const snapshot *s, uint64_t offset, uint64_t size) {
    return offset <= s->size && size <= s->size - offset;
}

static bool read_snapshot(void *user, uint64_t offset, void *into, size_t size) {
    snapshot *s = user;
    if (!lies_inside(s, offset, size)) return false;
    for (uint64_t at = offset, stop = offset + size; at < stop;) {
        char *to = (char *)into + (at - offset);
        uint64_t next = end_of_gap(s, at, stop);
        if (next == at) {
            next = least(at - at % PAGE + PAGE, stop);
            memcpy(to, kept_page(s, at) + at % PAGE, (size_t)(next - at));
            at = next;
        } else if (s->is_sealed) {
            s->read_afresh = true;
            if (!read_file(s, at, to, (size_t)(next - at))) return false;
            at = next;
        } else if (!keep(s, at, next)) {
            return false;
        }
    }
    return true;
}

static void free_snapshot(snapshot *s) {
    for (size_t i = 0; s->groups != NULL && i < group_count(s); i++) free(s->groups[i]);
    for (run *r = s->runs, *next; r != NULL; r = next) {
        next = r->next;
        free(r);
    }
    Py_XDECREF(s->file);
    free((void *)s->groups);
    free(s);
}

static void free_capsule(PyObject *capsule) { free_snapshot(PyCapsule_GetPointer(capsule, SNAPSHOT)); }

static int to_snapshot(PyObject *capsule, void *out) {
    *(snapshot **)out = PyCapsule_GetPointer(capsule, SNAPSHOT);
    return *(snapshot **)out != NULL;
}

bool snapshot_reader(PyObject *capsule, tongs_reader *reader) {
    snapshot *s;
    if (!to_snapshot(capsule, &s)) return false;
    *reader = (tongs_reader){s, s->size, read_snapshot, NULL};
    return true;
}

static PyObject *native_snapshot(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *file;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(arguments, "On", &file, &size)) return NULL;
    if (size < 0) return PyErr_Format(PyExc_ValueError, "the file's size is negative");
    int descriptor = -1;
    if (PyLong_Check(file) && !PyArg_Parse(file, "i", &descriptor)) return NULL;
    snapshot *s = malloc(sizeof *s);
    if (s == NULL) return PyErr_NoMemory();
    *s = (snapshot){PyLong_Check(file) ? NULL : Py_NewRef(file), descriptor, .size = (uint64_t)size};
    s->groups = (group **)calloc(group_count(s), sizeof(group *));
    if (s->groups == NULL) PyErr_NoMemory();
    PyObject *capsule = s->groups != NULL ? PyCapsule_New(s, SNAPSHOT, free_capsule) : NULL;
    if (capsule == NULL) free_snapshot(s);
    return capsule;
}

static PyObject *native_seal(PyObject *Py_UNUSED(module), PyObject *capsule) {
    snapshot *s;
    if (!to_snapshot(capsule, &s)) return NULL;
    s->is_sealed = true;
    return Py_NewRef(Py_None);
}

static PyObject *native_read_afresh(PyObject *Py_UNUSED(module), PyObject *capsule) {
    snapshot *s;
    return to_snapshot(capsule, &s) ? PyBool_FromLong(s->read_afresh) : NULL;
}

static PyObject *native_keeps_some(PyObject *Py_UNUSED(module), PyObject *arguments) {
    snapshot *s;
    unsigned long long offset, size;
    if (!PyArg_ParseTuple(arguments, "O&KK", to_snapshot, &s, &offset, &size)) return NULL;
    return PyBool_FromLong(lies_inside(s, offset, size) && end_of_gap(s, offset, offset + size) < offset + size);
}

static PyObject *native_read_snapshot(PyObject *Py_UNUSED(module), PyObject *arguments) {
    snapshot *s;
    unsigned long long offset;
    Py_buffer view;
    if (!PyArg_ParseTuple(arguments, "O&Kw*", to_snapshot, &s, &offset, &view)) return NULL;
    bool ok = true;
    for (size_t done = 0, size = (size_t)view.len; ok && done < size; done += BYTES_BETWEEN_SIGNALS) {
        size_t piece = (size_t)least(size - done, BYTES_BETWEEN_SIGNALS);
        PyThreadState *thread = PyEval_SaveThread();
        ok = read_snapshot(s, offset + done, (char *)view.buf + done, piece);
        PyEval_RestoreThread(thread);
        if (!ok && !PyErr_Occurred()) refuse(TONGS_E_IO, "cannot read: the file has shrunk, or the system failed");
        ok = ok && PyErr_CheckSignals() == 0;
    }
    PyBuffer_Release(&view);
    return ok ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef snapshot_functions[] = {
    {"snapshot", native_snapshot, METH_VARARGS, NULL},           {"seal", native_seal, METH_O, NULL},
    {"read_afresh", native_read_afresh, METH_O, NULL},           {"keeps_some", native_keeps_some, METH_VARARGS, NULL},
    {"read_snapshot", native_read_snapshot, METH_VARARGS, NULL}, {0}};
