/* Gives a pickle's imports, calls and states their meaning. The values and the findings come from the same pass. */
#ifndef TONGS_KNOWN_JUDGE_H
#define TONGS_KNOWN_JUDGE_H

#include "pickle/vm.h"
#include "report/report.h"

/* What a maker gives for something that it cannot vouch for, but that is no fault. It never becomes a value. */
#define UNFIT ((value){3U << 3 | TAG_CONSTANT})
static inline bool is_unfit(value v) { return is_same(v, UNFIT); }

typedef struct judge judge;

typedef enum nested_kind {
    NESTED_CHECKPOINT,    /* `what` is bytes for torch.load */
    NESTED_PICKLE,        /* `what` is bytes for pickle.loads */
    NESTED_NEXT_PICKLE,   /* the pickle that comes next in the judge's own input */
    NESTED_SIBLING_ARRAY, /* `what` names a .npy file beside this one; UNFIT if that cannot be reached */
    NESTED_SIBLING_BYTES  /* the same, of a compressed file, whose content is given as bytes */
} nested_kind;

/* A value under a key whose loader is known to unpickle it. */
typedef struct hiding_place {
    value content;
    uint64_t offset;
} hiding_place;
typedef VECTOR(hiding_place) hiding_places;

/* What the pickles of one file share, and what its format supplies. */
typedef struct scope {
    heap *heap;
    tongs_report *report;
    dialect dialect;
    const map *script_classes; /* each a script_class, by full name; NULL outside TorchScript */
    /* Resolves a persistent id, or gives UNFIT. NULL if the loader resolves none. */
    value (*resolve)(judge *j, value id);
    void *format; /* the resolver's */
    value (*open_nested)(judge *j, nested_kind kind, value what);
    void *session; /* open_nested's */
    hiding_places *hiding_places;
    bool follows_slices; /* the format judges the slices that a distributed checkpoint's metadata names */
    map globals;         /* each is looked up once */
    unsigned reported;   /* the rules, as bits, that objects without a class have already broken */
} scope;

typedef enum certainty {
    SURELY_A_PICKLE,
    PERHAPS_A_PICKLE,   /* it counts if it reaches its STOP, or could have an effect */
    ALSO_SOMETHING_ELSE /* it counts only if it could have an effect, or imports the unknown and reaches its STOP */
} certainty;

typedef struct pickle_reading {
    certainty certainty;
    bool has_header;        /* PROTO, so that an import counts even if the reading then fails */
    bool as_joblib;         /* arrays' bytes may lie between the opcodes */
    bool is_rereading;      /* a joblib file is being read as plain pickles */
    uint64_t repeats_until; /* what lies before this offset has been reported by an earlier reading */
    /* The results. */
    value result;
    value dropped;        /* a list of the inert objects that were popped, or no value */
    bool counts;          /* if not, nothing was reported */
    uint64_t first_array; /* the offset of the first bytes that only joblib passes over, or 0 */
} pickle_reading;

typedef struct postponed_import {
    global_node *global;
    uint64_t offset;
} postponed_import;

/* The state of one reading. */
struct judge {
    scope *scope;
    heap *heap;
    tongs_error *error;
    pickle_reading *reading;
    stream *in;
    const action *action; /* the current one */
    unsigned call_depth;
    /* What will be reported if the reading turns out to count. */
    VECTOR(postponed_import) imports;
    tongs_error doubt;
    bool met_an_id;
    uint64_t id_offset;
};

/* Reads one pickle. The caller reports the error, if the reading counts. */
bool judge_pickle(scope *s, stream *in, pickle_reading *reading, tongs_error *error);

/* Judges target(*arguments), where `kind` is ACTION_CALL or ACTION_NEW. The result is inert unless a row makes it. */
value judge_call(judge *j, action_kind kind, value target, value arguments, value keywords);
/* The same, for a call to which the loader adds arguments of its own, so that no row applies. */
value judge_opaque_call(judge *j, value target, value arguments);
/* Judges the naming of a global, by its Python 3 name. */
value judge_import(judge *j, span module, span name);

/* `return JUDGE_FAULT(j, ...)` from a maker. */
#define JUDGE_FAULT(j, ...) (error_set((j)->error, TONGS_E_MALFORMED, 0, __VA_ARGS__), NO_VALUE)

#endif
