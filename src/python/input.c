#include "python/input.h"

#include <string.h>
#include <time.h>

#include "python/events.h"
#include "python/snapshot.h"

/* Taking the GIL from a busy thread costs a switch interval, 5 ms, so signals are looked for only this often. */
enum { MILLISECONDS_BETWEEN_CHECKS = 50 };

typedef struct request {
    /* The source is the first of these that is set. */
    PyObject *path; /* encoded */
    PyObject *memory;
    tongs_stream stream;
    tongs_reader reader;
    PyObject *listener;
    tongs_options options;
    tongs_policy *policy;
    int64_t next_check;
} request;

static bool read_next_through_python(void *read, void *into, size_t capacity, size_t *size) {
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *bytes = PyErr_Occurred() ? NULL : PyObject_CallFunction(read, "n", (Py_ssize_t)capacity);
    Py_ssize_t given = bytes != NULL ? PyBytes_Size(bytes) : -1;
    bool ok = given >= 0 && (size_t)given <= capacity;
    *size = ok ? (size_t)given : 0;
    if (ok) memcpy(into, PyBytes_AsString(bytes), *size);
    Py_XDECREF(bytes);
    PyGILState_Release(gil);
    return ok;
}

static void pass_event(void *user, const tongs_event *event) { events_tell(((request *)user)->listener, event); }

static int64_t milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool check_signals(void *user, uint64_t examined) {
    (void)examined;
    request *r = user;
    if (milliseconds() < r->next_check) return true;
    PyGILState_STATE gil = PyGILState_Ensure();
    bool goes_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    PyGILState_Release(gil);
    if (goes_on) r->next_check = milliseconds() + MILLISECONDS_BETWEEN_CHECKS;
    return goes_on;
}

static bool take_source(request *r, PyObject *source) {
    if (PyUnicode_Check(source)) return PyUnicode_FSConverter(source, &r->path) != 0;
    if (PyBytes_Check(source)) {
        r->memory = source;
        return true;
    }
    if (PyCallable_Check(source)) {
        r->stream = (tongs_stream){source, read_next_through_python};
        return true;
    }
    if (PyCapsule_CheckExact(source)) return snapshot_reader(source, &r->reader);
    r->reader.read = read_through_python;
    return PyArg_ParseTuple(source, "O&O", to_uint64, &r->reader.size, &r->reader.user) != 0;
}

static bool start_policy(request *r) {
    tongs_error error;
    if (r->policy == NULL && !succeeded(tongs_policy_new(NULL, &r->policy, &error), &error)) return false;
    r->options.policy = r->policy;
    return true;
}

static bool take_policy_file(request *r, PyObject *content) {
    size_t size = (size_t)PyBytes_Size(content);
    tongs_error error;
    if (size == 0) return true;
    return start_policy(r) && succeeded(tongs_policy_parse(r->policy, PyBytes_AsString(content), size, &error), &error);
}

static bool take_rules(request *r, PyObject *names, tongs_status (*add)(tongs_policy *, const char *, tongs_error *)) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(names); i++) {
        const char *name;
        tongs_error error;
        if (!PyArg_Parse(PyTuple_GetItem(names, i), "s", &name) || !start_policy(r) ||
            !succeeded(add(r->policy, name, &error), &error))
            return false;
    }
    return true;
}

static bool take_request(request *r, PyObject *arguments) {
    *r = (request){.options = TONGS_OPTIONS_INIT, .next_check = milliseconds() + MILLISECONDS_BETWEEN_CHECKS};
    tongs_options *o = &r->options;
    PyObject *source, *allow, *instantiate, *deny, *policy_file;
    int safe_only, follow_links, state_dict, no_libraries, salvage, finds_sharing;
    if (!PyArg_ParseTuple(arguments, "O(O!O!O!SzppppppO&O&O&O&O&O&O&O&O&O&yO&O)", &source, &PyTuple_Type, &allow,
                          &PyTuple_Type, &instantiate, &PyTuple_Type, &deny, &policy_file, &o->key, &safe_only,
                          &follow_links, &state_dict, &no_libraries, &salvage, &finds_sharing, to_uint64,
                          &o->max_memory, to_uint64, &o->max_work, to_uint64, &o->max_expansion, to_uint64,
                          &o->max_nesting, to_uint64, &o->max_records, to_uint64, &o->max_dimensions, to_uint64,
                          &o->max_name, to_uint64, &o->max_findings, to_uint64, &o->max_stream, to_uint64,
                          &o->timeout_ms, &o->temporary_folder, to_uint64, &o->events, &r->listener))
        return false;
    if (safe_only) o->flags |= TONGS_SAFE_ONLY;
    if (follow_links) o->flags |= TONGS_FOLLOW_LINKS;
    if (state_dict) o->flags |= TONGS_STATE_DICT;
    if (no_libraries) o->flags |= TONGS_NO_LIBRARIES;
    if (salvage) o->flags |= TONGS_SALVAGE;
    if (finds_sharing) o->flags |= TONGS_FIND_SHARING;
    if (r->listener != Py_None) o->on_event = pass_event;
    o->user = r;
    o->on_progress = check_signals;
    return take_source(r, source) && take_rules(r, allow, tongs_policy_allow) &&
           take_rules(r, instantiate, tongs_policy_instantiate) && take_rules(r, deny, tongs_policy_deny) &&
           take_policy_file(r, policy_file);
}

/* Opens if `document` is not NULL, and else scans. */
static bool run(const request *r, tongs_report **report, tongs_document **document) {
    const char *path = r->path != NULL ? PyBytes_AsString(r->path) : NULL;
    const char *data = r->memory != NULL ? PyBytes_AsString(r->memory) : NULL;
    size_t size = r->memory != NULL ? (size_t)PyBytes_Size(r->memory) : 0;
    tongs_error error;
    tongs_status status;
    PyThreadState *thread = PyEval_SaveThread();
    if (document != NULL)
        status = path != NULL             ? tongs_open_path(path, &r->options, document, &error)
                 : data != NULL           ? tongs_open_memory(data, size, &r->options, document, &error)
                 : r->stream.read != NULL ? tongs_open_stream(&r->stream, &r->options, document, &error)
                                          : tongs_open_reader(&r->reader, &r->options, document, &error);
    else
        status = path != NULL             ? tongs_scan_path(path, &r->options, report, &error)
                 : data != NULL           ? tongs_scan_memory(data, size, &r->options, report, &error)
                 : r->stream.read != NULL ? tongs_scan_stream(&r->stream, &r->options, report, &error)
                                          : tongs_scan_reader(&r->reader, &r->options, report, &error);
    PyEval_RestoreThread(thread);
    return succeeded(status, &error);
}

static bool serve(PyObject *arguments, tongs_report **report, tongs_document **document) {
    request r;
    bool ok = take_request(&r, arguments) && run(&r, report, document);
    Py_XDECREF(r.path);
    tongs_policy_free(r.policy);
    return ok;
}

tongs_report *input_scan(PyObject *arguments) {
    tongs_report *report = NULL;
    if (serve(arguments, &report, NULL)) return report;
    tongs_report_free(report);
    return NULL;
}

tongs_document *input_open(PyObject *arguments) {
    tongs_document *document = NULL;
    if (serve(arguments, NULL, &document)) return document;
    tongs_close(document);
    return NULL;
}
