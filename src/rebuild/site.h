/* What the makers of values are given. Nothing in this folder can vouch for anything: it makes the value that a call or
 * a state spells, says that it does not understand one, or reports a fault. */
#ifndef TONGS_REBUILD_SITE_H
#define TONGS_REBUILD_SITE_H

#include "pickle/vm.h"
#include "report/report.h"

/* What a maker gives for something that it does not understand, but that is no fault. It never becomes a value. */
#define UNMADE ((value){3U << 3 | TAG_CONSTANT})
static inline bool is_unmade(value v) { return is_same(v, UNMADE); }

typedef enum nested_kind {
    NESTED_CHECKPOINT,    /* `what` is bytes for torch.load */
    NESTED_PICKLE,        /* `what` is bytes for pickle.loads */
    NESTED_NEXT_PICKLE,   /* the pickle that comes next in the site's own input */
    NESTED_SIBLING_ARRAY, /* `what` names a .npy file beside this one; UNMADE if that cannot be reached */
    NESTED_SIBLING_BYTES  /* the same, of a compressed file, whose content is given as bytes */
} nested_kind;

/* Whose view of the bytes is being followed. */
typedef enum loader {
    LOADER_PICKLE,
    LOADER_JOBLIB,          /* arrays' bytes may lie between the opcodes */
    LOADER_PICKLE_ON_JOBLIB /* a joblib file is being read again, as pickle.load would */
} loader;

/* The place in a pickle at which a value is made. */
typedef struct site {
    heap *heap;
    tongs_error *error;
    tongs_report *report;
    dialect dialect;
    loader loader;
    stream *in;
    uint64_t offset; /* of the opcode */
    bool is_inside_frame;
    /* A maker or a resolver that succeeds may name its tuple here, if it keeps neither that nor a tuple in it. */
    value spent;
    value (*open_nested)(struct site *at, nested_kind kind, value what);
    /* Resolves a persistent id, or gives UNMADE. NULL if the loader resolves none. */
    value (*resolve)(struct site *at, value id);
    void *format;         /* the resolver's */
    uint64_t first_array; /* the offset of the first bytes that only joblib passes over, or 0 */
    bool lacks_a_sibling; /* that has been reported */
} site;

typedef struct call_parts {
    value callee, tuple, keywords;
    values arguments; /* the tuple's */
    value inner;      /* what the function gave that the callee calls in turn; mostly no value */
} call_parts;

/* Each gives a value, UNMADE, or no value with the site's error. A builder's value takes the place of its target. */
typedef value maker(site *at, const call_parts *call);
typedef value builder(site *at, object *target, value state);

/* `return REBUILD_FAULT(at, ...)` from either. */
#define REBUILD_FAULT(at, ...) (error_set((at)->error, TONGS_E_MALFORMED, 0, __VA_ARGS__), NO_VALUE)
/* The fault of a call that should have made a tensor. */
COLD value wrong_arguments(site *at, const call_parts *call);

/* ---- how a maker tells whether it understands its arguments ---- */

static inline bool is_integer(value v) {
    return kind_of(v) == TONGS_INT || kind_of(v) == TONGS_BIG_INT || kind_of(v) == TONGS_BOOL;
}
static inline bool is_integer_or_none(value v) { return is_integer(v) || is_none(v); }
static inline bool is_real(value v) { return is_integer(v) || kind_of(v) == TONGS_FLOAT; }
static inline bool is_bytes_or_text(value v) { return is_bytes(v) || kind_of(v) == TONGS_TEXT; }
static inline bool is_list(value v) { return kind_of(v) == TONGS_LIST; }
static inline bool is_list_or_tuple(value v) { return is_list(v) || kind_of(v) == TONGS_TUPLE; }
static inline bool is_dict(value v) { return kind_of(v) == TONGS_DICT; }
static inline bool is_dict_or_none(value v) { return is_dict(v) || is_none(v); }
static inline bool is_tensor(value v) { return shown_kind(v) == TONGS_TENSOR; }
/* A global that is the user's or some third party's. */
static inline bool is_outside_table(value v) { return as_global(v) != NULL && !as_global(v)->is_in_table; }
/* A tuple, list or torch.Size of integers. */
bool is_shape(value v);

typedef bool value_test(value v);

/* Whether there are at least `least` values, and no more than there are tests, and each passes the test in its place.
 */
#define VALUES_ARE(given, least, ...)                                                                                  \
    values_are(given, least, (value_test *const[]){__VA_ARGS__}, COUNT_OF(((value_test *const[]){__VA_ARGS__})))
bool values_are(values given, size_t least, value_test *const *tests, size_t most);

#endif
