/* The table of understood globals. The loader and the verdict both come from it. */
#ifndef TONGS_KNOWN_TABLE_H
#define TONGS_KNOWN_TABLE_H

#include "known/judge.h"

enum {
    USE_NAMED = 1,      /* kept as data. A global without this is guarded: it may only be called, or be checked */
    USE_CALLED = 2,     /* REDUCE, INST, OBJ */
    USE_NEW = 4,        /* NEWOBJ */
    USE_APPENDED = 8,   /* its instances take APPEND */
    USE_ASSIGNED = 16,  /* its instances take SETITEM */
    USE_AS_TENSOR = 32, /* its instances are tensors to Python: what they do not take is a fault */
    CLASS = USE_NAMED | USE_CALLED,
    FUNCTION = USE_CALLED
};

typedef struct known_call {
    value callee; /* the global */
    value tuple;
    values arguments;
} known_call;

/* A signature lists the accepted forms, with `|` between them. Each term is followed by `?` if it may be left out, or
 * by `*` if it may repeat:
 *   n None   i an integer   o either   f a real number   s text   y bytes   l a list   t a tuple   d a plain dict
 *   h a tuple or list of integers   T a tensor   D a torch dtype   a anything that is not guarded
 *   <A B> a global of the table with one of these names
 *   [A B] an instance of such a class, or of a class outside the table, which is judged where it is named */
typedef struct row {
    const char *modules, *names; /* each separated by spaces */
    unsigned uses;
    const char *arguments; /* a signature; NULL if `make` checks them, guarded ones included */
    /* Gives the value, UNFIT, or no value with the judge's error. Without it, the value is an inert object. */
    value (*make)(judge *j, const known_call *call);
    const char *state;          /* a signature of one term; NULL if BUILD is not accepted, or `build` checks it */
    const char *const *methods; /* lines of the names that a state must not shadow, ending in NULL */
    /* Gives what takes the object's place, as `make` does. Without it, the state is copied into the object. */
    value (*build)(judge *j, object *target, value state);
    bool (*covers)(span name); /* instead of `names` */
} row;

/* Each ends with a row without modules. */
extern const row python_rows[], tensor_rows[], composite_rows[], legacy_rows[], layer_rows[], script_rows[],
    dtype_rows[], array_rows[], joblib_rows[], random_rows[];
/* It applies in the model.json era alone: elsewhere `__main__` is the user's program. */
extern const row early_script_row;

const row *table_find(dialect d, span module, span name);

/* The row of a global, or of what made an object; else NULL. */
const row *row_of(value v);
/* Whether it is a global of the table with one of these names. */
bool is_known_as(value v, const char *names);

NOINLINE bool signature_fits(const char *signature, values arguments);

/* An object that keeps the call's arguments, and takes state and items as its row says. */
object *instance_new(judge *j, const known_call *call, tongs_kind shown_as);

static inline bool is_dunder(span name) { return span_starts(name, SPAN("__")) && span_ends(name, SPAN("__")); }

/* Whether no key of a dict is a dunder. Unless `methods` is NULL, each must also be text and none of them. */
bool attributes_fit(value dict, const char *const *methods);

/* Adds a finding about the current action. It is reported once for each class and rule. */
COLD void judge_note(judge *j, rule which, value culprit, const char *format, ...) PRINTF_LIKE(4, 5);

#endif
