/* A depth-first walk, with its stack on the heap. A mutable value gets an empty shell on the way down, which closes
 * any cycle through it. Any other is made on the way up; if a cycle leads back to it first, it is entered again, as
 * pickle itself does, and the inner result stands. */
#include "python/values.h"

#include "python/describe.h"
#include "python/hashing.h"
#include "python/loading.h"

enum {
    PARTS = TONGS_PART_ENTRIES + 1,
    MOST_DEPTH = 2000, /* of the walk, and of a value's height */
    /* NumPy frees nested arrays of objects by plain recursion, without the guard that CPython's containers have. */
    HEIGHT_OF_AN_ARRAY = 20
};

/* Estimates of what CPython and this walk allocate. */
enum { BYTES_PER_ITEM = 32, BYTES_PER_ATOM = 64, BYTES_PER_CONTAINER = 256 };

typedef struct frame {
    const tongs_value *value;
    PyObject *name;  /* of its class, whose parts are then its children; NULL for a built-in container */
    PyObject *shell; /* may be NULL */
    size_t next, count;
} frame;

typedef struct walk {
    loading loading;
    made *results; /* the children so far of each frame */
    size_t result_count, result_capacity;
    size_t depth;
    frame frames[MOST_DEPTH];
} walk;

static bool too_deep(void) { return refuse(TONGS_E_LIMIT, "values are nested too deeply for Python"); }

static bool reserve_result(walk *w) {
    if (w->result_count < w->result_capacity) return true;
    size_t capacity = 2 * w->result_capacity + 64;
    made *results = capacity <= SIZE_MAX / sizeof(made) ? PyMem_Realloc(w->results, capacity * sizeof(made)) : NULL;
    if (results == NULL) {
        PyErr_NoMemory();
        return false;
    }
    w->results = results;
    w->result_capacity = capacity;
    return true;
}

/* Takes the reference, which is NULL after a failure. An `identity` other than 0 puts it in the memo too. */
static bool push_result(walk *w, made result, uint64_t identity) {
    if (result.object == NULL) return false;
    if (!reserve_result(w)) {
        Py_DECREF(result.object);
        return false;
    }
    w->results[w->result_count++] = result;
    return identity == 0 || memo_put(&w->loading.memo, identity, result);
}

static bool push_scalar(walk *w, PyObject *scalar) { return push_result(w, (made){scalar, 1, 0}, 0); }
static bool push_known(walk *w, made known) {
    return push_result(w, (made){Py_NewRef(known.object), known.weight, known.height}, 0);
}

static void drop_results(walk *w, size_t count) {
    for (; count > 0; count--) Py_DECREF(w->results[--w->result_count].object);
}

static void drop_frame(walk *w) {
    frame *f = &w->frames[--w->depth];
    Py_XDECREF(f->name);
    Py_XDECREF(f->shell);
}

/* ---- The way down ---- */

static bool start_builtin(frame *f, tongs_kind kind) {
    f->count = tongs_value_count(f->value) * (kind == TONGS_DICT ? 2 : 1);
    if (kind == TONGS_TUPLE || kind == TONGS_FROZENSET) return true;
    f->shell = kind == TONGS_LIST ? PyList_New(0) : kind == TONGS_DICT ? PyDict_New() : PySet_New(NULL);
    return f->shell != NULL;
}

static bool start_classed(walk *w, frame *f, tongs_kind kind) {
    tongs_text name = tongs_value_class(f->value);
    f->count = PARTS;
    if (!loading_spend(&w->loading, name.size) || (f->name = describe_text(name)) == NULL) return false;
    if (kind != TONGS_OBJECT && kind != TONGS_DICT && kind != TONGS_LIST) return true;
    hook start = kind == TONGS_OBJECT ? HOOK_START_OBJECT : HOOK_START_CONTAINER;
    f->shell = PyObject_CallFunctionObjArgs(w->loading.hooks[start], f->name, NULL);
    if (f->shell == NULL) return false;
    if (f->shell == Py_None) Py_CLEAR(f->shell);
    return true;
}

static bool push_frame(walk *w, const tongs_value *value, tongs_kind kind) {
    if (w->depth == MOST_DEPTH) return too_deep();
    frame *f = &w->frames[w->depth++];
    *f = (frame){.value = value};
    bool has_class = kind == TONGS_OBJECT || tongs_value_class(value).size > 0;
    uint64_t identity = tongs_value_identity(value);
    return loading_spend(&w->loading, BYTES_PER_CONTAINER) &&
           (has_class ? start_classed(w, f, kind) : start_builtin(f, kind)) &&
           (f->shell == NULL || identity == 0 || memo_put(&w->loading.memo, identity, (made){f->shell, 1, 0}));
}

static made make_atom(loading *l, const tongs_value *value, tongs_kind kind) {
    tongs_text text = kind == TONGS_GLOBAL ? tongs_value_class(value) : tongs_value_text(value);
    if (!loading_spend(l, BYTES_PER_ATOM + (uint64_t)text.size)) return (made){0};
    if (kind == TONGS_TEXT) return (made){describe_text(text), 1 + text.size / 64, 0};
    if (kind == TONGS_GLOBAL)
        return (made){PyObject_CallFunction(l->hooks[HOOK_NAMED], "N", describe_text(text)), 1, 0};
    /* Bytes keep their hash, and an integer does not. */
    return (made){loading_bytes(l, value), 1 + tongs_value_size(value) / (kind == TONGS_BIG_INT ? 8 : 64), 0};
}

/* Pushes the value's result, or a frame that will leave it. */
static bool enter(walk *w, const tongs_value *value) {
    if (!loading_spend(&w->loading, BYTES_PER_ITEM)) return false;
    tongs_kind kind = tongs_value_kind(value);
    uint64_t identity = tongs_value_identity(value);
    const made *known = kind != TONGS_INT && kind != TONGS_FLOAT ? memo_find(&w->loading.memo, identity) : NULL;
    if (known != NULL) return push_known(w, *known);
    switch (kind) {
    case TONGS_ABSENT:
    case TONGS_NONE: return push_scalar(w, Py_NewRef(Py_None));
    case TONGS_BOOL: return push_scalar(w, PyBool_FromLong(tongs_value_int(value) != 0));
    case TONGS_INT: return push_scalar(w, PyLong_FromLongLong(tongs_value_int(value)));
    case TONGS_FLOAT: return push_scalar(w, PyFloat_FromDouble(tongs_value_float(value)));
    case TONGS_BIG_INT:
    case TONGS_TEXT:
    case TONGS_BYTES:
    case TONGS_BYTEARRAY:
    case TONGS_GLOBAL: return push_result(w, make_atom(&w->loading, value, kind), identity);
    default: return push_frame(w, value, kind);
    }
}

static const tongs_value *child_at(const frame *f, size_t index) {
    if (f->name != NULL) {
        const tongs_value *part = tongs_value_part(f->value, (tongs_part)index);
        bool is_just_the_name = index == TONGS_PART_CALLABLE && tongs_value_kind(part) == TONGS_GLOBAL;
        return is_just_the_name ? NULL : part;
    }
    if (tongs_value_kind(f->value) != TONGS_DICT) return tongs_value_item(f->value, index);
    return (index % 2 == 0 ? tongs_value_key : tongs_value_item)(f->value, index / 2);
}

/* ---- The way up ---- */

static PyObject *tuple_of(const made *items, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple != NULL && i < count; i++)
        PyTuple_SetItem(tuple, (Py_ssize_t)i, Py_NewRef(items[i].object));
    return tuple;
}

static PyObject *finish_classed(walk *w, const frame *f, const made *parts) {
    PyObject *const *hooks = w->loading.hooks, *shell = f->shell != NULL ? f->shell : Py_None;
    if (tongs_value_tensor(f->value) == NULL)
        return PyObject_CallFunction(hooks[HOOK_FINISH], "OON", shell, f->name, tuple_of(parts, PARTS));
    return PyObject_CallFunction(hooks[HOOK_TENSOR], "ONO", f->name, loading_view(&w->loading, f->value),
                                 parts[TONGS_PART_STATE].object);
}

static PyObject *finish_list(const frame *f, const made *items) {
    PyObject *list = Py_XNewRef(f->shell);
    for (size_t i = 0; list != NULL && i < f->count; i++)
        if (PyList_Append(list, items[i].object) < 0) Py_CLEAR(list);
    return list;
}

/* A tensor may be a key, as in an optimizer's state, but the array that stands for it may not. */
static bool replace_tensor_keys(walk *w, const frame *f, made *items) {
    for (size_t i = 0; i < f->count; i += tongs_value_kind(f->value) == TONGS_DICT ? 2 : 1) {
        if (tongs_value_tensor(child_at(f, i)) == NULL) continue;
        PyObject *key = PyObject_CallFunctionObjArgs(w->loading.hooks[HOOK_KEY], items[i].object, NULL);
        if (key == NULL) return false;
        Py_DECREF(items[i].object);
        items[i].object = key;
    }
    return true;
}

static PyObject *finish_hashed(walk *w, const frame *f, made *items, uint64_t *weight) {
    PyObject *collection = f->shell != NULL ? Py_NewRef(f->shell) : PyFrozenSet_New(NULL);
    if (collection != NULL &&
        !(replace_tensor_keys(w, f, items) && fill_hashed(collection, items, f->count, &w->loading.work_left, weight)))
        Py_CLEAR(collection);
    return collection;
}

static made finish(walk *w, const frame *f, made *children) {
    tongs_kind kind = tongs_value_kind(f->value);
    made result = {NULL, 1, 0};
    for (size_t i = 0; i < f->count; i++) {
        result.weight = weight_sum(result.weight, children[i].weight);
        if (children[i].height > result.height) result.height = children[i].height;
    }
    /* A list passes its height on, since an array's items come in one. */
    if (f->shell == NULL)
        result.height += f->name != NULL ? HEIGHT_OF_AN_ARRAY : 1;
    else if (kind != TONGS_LIST)
        result.height = 0;
    if (result.height > MOST_DEPTH) {
        too_deep();
        return result;
    }
    result.object = f->name != NULL       ? finish_classed(w, f, children)
                    : kind == TONGS_TUPLE ? tuple_of(children, f->count)
                    : kind == TONGS_LIST  ? finish_list(f, children)
                                          : finish_hashed(w, f, children, &result.weight);
    if (f->shell != NULL || result.weight == 0) result.weight = 1; /* a shell is hashed by its address, if at all */
    return result;
}

/* Replaces the top frame's children with its result. */
static bool leave(walk *w) {
    const frame *f = &w->frames[w->depth - 1];
    uint64_t identity = tongs_value_identity(f->value);
    const made *inner = f->shell == NULL ? memo_find(&w->loading.memo, identity) : NULL;
    made result = inner != NULL ? *inner : finish(w, f, w->results + w->result_count - f->count);
    if (inner != NULL) Py_INCREF(result.object);
    drop_results(w, f->count);
    drop_frame(w);
    return push_result(w, result, identity);
}

PyObject *values_build(const tongs_document *document, PyObject *builder, uint64_t max_work) {
    walk *w = PyMem_Calloc(1, sizeof *w);
    if (w == NULL) return PyErr_NoMemory();
    bool ok = loading_start(&w->loading, builder, max_work) && reserve_result(w) &&
              loading_copy_roots(&w->loading, document) && enter(w, tongs_document_root(document));
    while (ok && w->depth > 0) {
        frame *top = &w->frames[w->depth - 1];
        ok = top->next < top->count ? enter(w, child_at(top, top->next++)) : leave(w);
    }
    PyObject *root = ok ? Py_NewRef(w->results[0].object) : NULL;
    while (w->depth > 0) drop_frame(w);
    drop_results(w, w->result_count);
    loading_end(&w->loading);
    PyMem_Free(w->results);
    PyMem_Free(w);
    return root;
}
