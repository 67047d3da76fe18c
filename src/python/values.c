/* A depth-first walk, with its stack on the heap. A mutable value gets an empty shell on the way down, which closes
 * any cycle through it. Any other is made on the way up; if a cycle leads back to it first, it is entered again, as
 * pickle itself does, and the inner result stands. Only what can be met twice is put in the memo. */
#include "python/values.h"

#include <stddef.h>
#include <string.h>

#include "python/atoms.h"
#include "python/footprint.h"
#include "python/hashing.h"
#include "python/loading.h"

enum {
    MOST_DEPTH = 2000, /* of the walk, and of a value's height */
    /* NumPy frees nested arrays of objects by plain recursion, without the guard that CPython's containers have. */
    HEIGHT_OF_AN_ARRAY = 20,
    CHILDREN_AT_ONCE = 16,
    STEPS_PER_CHILD = 1,
    /* Most of these are the collector's, which visits a container many times, and each slot of a set. */
    STEPS_PER_CONTAINER = 16,
    STEPS_PER_SET = 44
};

typedef struct frame {
    const tongs_value *value;
    tongs_kind kind;
    bool is_appending;  /* its children go straight into the shell; those of other frames wait among the results */
    bool has_tensors;   /* among its children */
    uint64_t identity;  /* 0 unless it belongs in the memo */
    PyObject *name;     /* borrowed: of its class, whose parts are then its children; NULL for a built-in container */
    PyObject *shell;    /* may be NULL */
    unsigned height;    /* the greatest of its children's so far */
    size_t count, read; /* its children, and how many of them have been in the batch */
    const tongs_child *next, *end; /* what is left of the batch */
} frame;

typedef struct walk {
    loading loading;
    made *results; /* the children so far of each frame */
    size_t result_count, result_capacity;
    frame *top;
    frame frames[1 + MOST_DEPTH]; /* the first stands for the caller, and has the root as its one child */
    tongs_child batches[1 + MOST_DEPTH][CHILDREN_AT_ONCE];
} walk;

static bool too_deep(void) { return refuse(TONGS_E_LIMIT, "values are nested too deeply for Python"); }

static bool reserve_results(walk *w, size_t more) {
    if (more <= w->result_capacity - w->result_count) return true;
    uint64_t capacity = (uint64_t)w->result_count + more + w->result_capacity / 8 + 64;
    if (!meter_charge(&w->loading.cost, (capacity - w->result_capacity) * sizeof(made), 0)) return false;
    made *results =
        capacity <= SIZE_MAX / sizeof(made) ? PyMem_Realloc(w->results, (size_t)capacity * sizeof(made)) : NULL;
    if (results == NULL) {
        PyErr_NoMemory();
        return false;
    }
    w->results = results;
    w->result_capacity = (size_t)capacity;
    return true;
}

static void drop_results(walk *w, size_t count) {
    w->result_count -= count;
    const made *dropped = w->results + w->result_count;
    for (size_t i = 0; i < count; i++) Py_XDECREF(dropped[i].object);
}

/* Gives a frame its next child. Takes the reference, which is NULL after a failure. */
static inline bool deliver(walk *w, frame *f, made child) {
    if (child.object == NULL) return false;
    if (child.height > f->height) f->height = child.height;
    if (!f->is_appending) {
        w->results[w->result_count++] = child;
        return true;
    }
    bool ok = PyList_Append(f->shell, child.object) == 0;
    Py_DECREF(child.object);
    return ok;
}

/* Passes `result` on, after putting it in the memo unless `identity` is 0. */
static inline made remembered(loading *l, made result, uint64_t identity) {
    if (identity != 0 && result.object != NULL && !memo_put(&l->memo, &l->cost, identity, result))
        Py_CLEAR(result.object);
    return result;
}

/* ---- The way down ---- */

/* `inherited` is the shell that a list or dict is to fill, or NULL if it needs one of its own. */
static bool start_builtin(loading *l, frame *f, PyObject *inherited) {
    /* A short list to which no cycle leads back is made as a tuple is, which leaves it no room to spare. */
    f->is_appending = f->kind == TONGS_LIST && (f->count > CHILDREN_AT_ONCE || f->identity != 0 || inherited != NULL);
    uint64_t bytes = f->kind == TONGS_LIST    ? footprint_of_list(f->count, f->is_appending)
                     : f->kind == TONGS_TUPLE ? footprint_of_tuple(f->count)
                     : f->kind == TONGS_DICT  ? footprint_of_dict(f->count / 2, inherited != NULL)
                                              : footprint_of_set(f->count);
    bool is_set = f->kind == TONGS_SET || f->kind == TONGS_FROZENSET;
    if (!meter_charge(&l->cost, bytes, is_set ? STEPS_PER_SET : STEPS_PER_CONTAINER)) return false;
    if (!f->is_appending && f->kind != TONGS_DICT && f->kind != TONGS_SET) return true;
    f->shell = inherited != NULL       ? Py_NewRef(inherited)
               : f->kind == TONGS_LIST ? PyList_New(0)
               : f->kind == TONGS_DICT ? PyDict_New()
                                       : PySet_New(NULL);
    return f->shell != NULL;
}

static bool start_classed(loading *l, frame *f) {
    f->name = loading_class_name(l, f->value);
    if (f->name == NULL) return false;
    if (f->kind == TONGS_OBJECT) {
        int is_rebuilt = PySet_Contains(l->hooks[HOOK_REBUILT_NAMES], f->name);
        if (is_rebuilt != 0) return is_rebuilt > 0;
        f->shell = loading_new_object(l, f->name);
    } else if (f->kind == TONGS_DICT || f->kind == TONGS_LIST) {
        f->shell = PyObject_CallFunctionObjArgs(l->hooks[HOOK_START_CONTAINER], f->name, NULL);
    } else {
        return true;
    }
    return f->shell != NULL;
}

/* The items of a deque, and the entries of an OrderedDict or its like, go straight into its shell. */
static PyObject *shell_to_inherit(const frame *parent, const tongs_child *child) {
    if (parent->name == NULL || parent->kind != child->kind || child->has_parts) return NULL;
    tongs_part content = child->kind == TONGS_LIST ? TONGS_PART_ITEMS : TONGS_PART_ENTRIES;
    return child == parent->end - PARTS + content ? parent->shell : NULL;
}

static bool push_frame(walk *w, const tongs_child *child, uint64_t identity, PyObject *inherited) {
    if (w->top == &w->frames[MOST_DEPTH]) return too_deep();
    loading *l = &w->loading;
    frame *f = ++w->top;
    *f = (frame){.value = child->value, .kind = child->kind, .identity = identity, .count = child->as.children};
    if (!(child->has_parts ? start_classed(l, f) : start_builtin(l, f, inherited))) return false;
    if (!f->is_appending && !reserve_results(w, f->count)) return false;
    return f->shell == NULL || identity == 0 ||
           memo_put(&l->memo, &l->cost, identity, made_of(f->shell, f->kind, 1, 0));
}

static bool read_batch(walk *w, frame *f) {
    tongs_child *batch = w->batches[f - w->frames];
    size_t count = tongs_value_children(f->value, f->read, batch, CHILDREN_AT_ONCE);
    f->read += count;
    f->next = batch;
    f->end = batch + count;
    /* A class that is only named is told by the name alone. */
    if (f->name != NULL && batch[TONGS_PART_CALLABLE].kind == TONGS_GLOBAL)
        batch[TONGS_PART_CALLABLE].kind = TONGS_NONE;
    return meter_charge(&w->loading.cost, 0, (uint64_t)count * STEPS_PER_CHILD);
}

static inline bool is_scalar(tongs_kind kind) { return kind <= TONGS_INT || kind == TONGS_FLOAT; }

/* A number is so small that its bytes can wait for the next charge. */
static inline PyObject *make_scalar(meter *cost, const tongs_child *child) {
    if (child->kind == TONGS_INT) {
        cost->bytes += footprint_of_int(child->as.integer);
        return PyLong_FromLongLong(child->as.integer);
    }
    if (child->kind == TONGS_FLOAT) {
        cost->bytes += FOOTPRINT_OF_NUMBER;
        return PyFloat_FromDouble(child->as.real);
    }
    return child->kind == TONGS_BOOL ? PyBool_FromLong(child->as.integer != 0) : Py_NewRef(Py_None);
}

static inline bool is_atom(tongs_kind kind) { return kind < TONGS_LIST || kind == TONGS_GLOBAL; }

static made make_atom(loading *l, const tongs_child *child) {
    tongs_kind kind = child->kind;
    if (kind == TONGS_TEXT) return made_of(atom_text(&l->cost, child->as.text), kind, 1 + child->as.text.size / 64, 0);
    if (kind == TONGS_GLOBAL) {
        PyObject *name = loading_class_name(l, child->value);
        PyObject *named = name != NULL ? PyObject_CallFunctionObjArgs(l->hooks[HOOK_NAMED], name, NULL) : NULL;
        return made_of(named, kind, 1, 0);
    }
    /* Bytes keep their hash, and an integer does not. */
    uint64_t weight = 1 + tongs_value_size(child->value) / (kind == TONGS_BIG_INT ? 8 : 64);
    return made_of(atom_bytes(&l->cost, child->value), kind, weight, 0);
}

/* Delivers the child's result to the top frame, or pushes a frame that will. */
static inline bool enter(walk *w, frame *f, const tongs_child *child) {
    loading *l = &w->loading;
    if (is_scalar(child->kind)) return deliver(w, f, made_of(make_scalar(&l->cost, child), child->kind, 1, 0));
    if (child->kind >= TONGS_TENSOR) f->has_tensors = true;
    PyObject *inherited = shell_to_inherit(f, child);
    /* A shared value without a shell may be entered again, and then its children are met twice as well. */
    bool may_recur = inherited == NULL && (child->is_shared || (f->identity != 0 && f->shell == NULL));
    uint64_t identity = may_recur ? tongs_value_identity(child->value) : 0;
    const made *known = may_recur ? memo_find(&l->memo, identity) : NULL;
    if (known != NULL) {
        Py_INCREF(known->object);
        return deliver(w, f, *known);
    }
    if (is_atom(child->kind)) return deliver(w, f, remembered(l, make_atom(l, child), identity));
    return push_frame(w, child, identity, inherited);
}

/* ---- The way up ---- */

/* Makes a list or a tuple, and moves the items' references into it. */
static PyObject *sequence_of(tongs_kind kind, made *items, size_t count) {
    PyObject *sequence = kind == TONGS_LIST ? PyList_New((Py_ssize_t)count) : PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; sequence != NULL && i < count; i++) {
        (kind == TONGS_LIST ? PyList_SetItem : PyTuple_SetItem)(sequence, (Py_ssize_t)i, items[i].object);
        items[i].object = NULL;
    }
    return sequence;
}

static PyObject *finish_classed(loading *l, const frame *f, made *parts) {
    PyObject *state = parts[TONGS_PART_STATE].object;
    if (tongs_value_tensor(f->value) != NULL)
        return PyObject_CallFunction(l->hooks[HOOK_TENSOR], "ONO", f->name, loading_view(l, f->value), state);
    if (f->shell == NULL)
        return PyObject_CallFunction(l->hooks[HOOK_REBUILD], "ON", f->name, sequence_of(TONGS_TUPLE, parts, PARTS));
    if (f->kind == TONGS_OBJECT) return loading_fill_object(l, f->shell, parts) ? Py_NewRef(f->shell) : NULL;
    return PyObject_CallFunctionObjArgs(l->hooks[HOOK_FINISH_CONTAINER], f->shell, parts[TONGS_PART_ARGUMENTS].object,
                                        state, NULL);
}

/* A tensor may be a key, as in an optimizer's state, but the array that stands for it may not. */
static bool replace_tensor_keys(loading *l, const frame *f, made *items) {
    for (size_t i = 0; i < f->count; i += f->kind == TONGS_DICT ? 2 : 1) {
        if (items[i].kind != TONGS_TENSOR && items[i].kind != TONGS_STORAGE) continue;
        PyObject *key = PyObject_CallFunctionObjArgs(l->hooks[HOOK_KEY], items[i].object, NULL);
        if (key == NULL) return false;
        Py_DECREF(items[i].object);
        items[i].object = key;
    }
    return true;
}

static PyObject *finish_hashed(loading *l, const frame *f, made *items, uint64_t *weight) {
    /* A table that grows is copied from one of at most half its size. */
    if (f->count > CHILDREN_AT_ONCE) {
        uint64_t table = f->kind == TONGS_DICT ? footprint_of_dict(f->count / 2, false) : footprint_of_set(f->count);
        if (!meter_borrow(&l->cost, table / 2)) return NULL;
    }
    if (f->has_tensors && !replace_tensor_keys(l, f, items)) return NULL;
    PyObject *collection = f->shell != NULL ? Py_NewRef(f->shell) : PyFrozenSet_New(NULL);
    if (collection != NULL && !fill_hashed(collection, items, f->count, &l->cost, weight)) Py_CLEAR(collection);
    return collection;
}

static made finish(loading *l, const frame *f, made *children) {
    /* A shell is hashed by its address, if at all. A list passes its height on, since an array's items come in one. */
    uint64_t weight = 1;
    unsigned height = f->kind == TONGS_LIST ? f->height : 0;
    if (f->shell == NULL && f->kind != TONGS_LIST) {
        for (size_t i = 0; i < f->count; i++) weight += children[i].weight;
        height = f->height + (f->name != NULL ? HEIGHT_OF_AN_ARRAY : 1);
    }
    if (height > MOST_DEPTH) {
        too_deep();
        return (made){0};
    }
    uint64_t comparing = 0;
    PyObject *object;
    if (f->name != NULL)
        object = finish_classed(l, f, children);
    else if (f->kind == TONGS_LIST && f->shell != NULL)
        object = Py_NewRef(f->shell);
    else if (f->kind == TONGS_LIST || f->kind == TONGS_TUPLE)
        object = sequence_of(f->kind, children, f->count);
    else
        object = finish_hashed(l, f, children, &comparing);
    return made_of(object, f->kind, f->kind == TONGS_FROZENSET ? 1 + comparing : weight, height);
}

/* Pops the top frame, and delivers its result to the one below. */
static bool leave(walk *w) {
    loading *l = &w->loading;
    frame *f = w->top--;
    size_t waiting = f->is_appending ? 0 : f->count;
    const made *inner = f->shell == NULL && f->identity != 0 ? memo_find(&l->memo, f->identity) : NULL;
    made result = inner != NULL ? *inner : finish(l, f, w->results + w->result_count - waiting);
    if (inner != NULL) Py_INCREF(result.object);
    drop_results(w, waiting);
    Py_XDECREF(f->shell);
    return deliver(w, f - 1, remembered(l, result, f->identity));
}

/* Runs until the first frame has its child. */
static bool run(walk *w) {
    for (;;) {
        frame *f = w->top;
        for (const tongs_child *child = f->next; child != f->end && w->top == f; f->next = ++child)
            if (!enter(w, f, child)) return false;
        if (w->top != f) continue;
        if (f == w->frames) return true;
        if (!(f->read < f->count ? read_batch(w, f) : leave(w))) return false;
    }
}

PyObject *values_build(const tongs_document *document, PyObject *builder) {
    walk *w = PyMem_Malloc(sizeof *w); /* most of it is never touched */
    if (w == NULL) return PyErr_NoMemory();
    memset(w, 0, offsetof(walk, frames));
    tongs_child root = tongs_value_describe(tongs_document_root(document));
    w->top = w->frames;
    *w->top = (frame){.next = &root, .end = &root + 1};
    bool ok = loading_start(&w->loading, document, builder) && reserve_results(w, 1) &&
              loading_copy_roots(&w->loading) && run(w) && meter_settle(&w->loading.cost);
    PyObject *result = ok ? Py_NewRef(w->results[0].object) : NULL;
    for (; w->top != w->frames; w->top--) Py_XDECREF(w->top->shell);
    if (w->results != NULL) drop_results(w, w->result_count);
    loading_end(&w->loading);
    PyMem_Free(w->results);
    PyMem_Free(w);
    return result;
}
