/* The types that the matcher itself must know: plain data, and the classes and instances that a policy allows. */
#ifndef TONGS_VERIFY_TYPES_H
#define TONGS_VERIFY_TYPES_H

#include "report/policy.h"
#include "verify/schema.h"

extern const type none_type, bool_type, int_type, float_type, text_type, bytes_type, bytearray_type;
/* No container can be called. */
extern const type container_type, mapping_type, list_type, tuple_type, dict_type, set_type, frozenset_type;
/* A class or a function. */
extern const type callable_type;
/* One that may be kept as data; one that fits only the slots that name it; and one that is outside the table. */
extern const type keepable_type, guarded_type, allowed_global_type;

/* What a global's name means: to the table, to the list of dangerous names, and to the caller's policy. */
typedef struct meaning {
    const type *type;
    const row *row;                          /* or NULL */
    const char *library;                     /* whose row that is; NULL for the rest of the table */
    const struct script_class *script_class; /* or NULL */
    ruling ruling;
    bool is_dangerous; /* or denied; and not allowed by its whole name */
    bool is_announced;
    bool is_class;         /* it has been instantiated */
    bool lacks_exact_name; /* that has been reported */
    unsigned reported;     /* the rules, as bits, that it has already broken */
} meaning;

/* NULL unless it is a global that a pickle named. */
static inline meaning *meaning_of(value v) { return as_global(v) != NULL ? as_global(v)->meaning : NULL; }

/* Whether it is None, a number or text, to which no rule has anything to say. */
static inline bool is_atom(value v) { return !has_node(v) || is_real(v) || (kind_of(v) == TONGS_TEXT && !is_bytes(v)); }

static inline bool is_dunder(span name) { return span_starts(name, SPAN("__")) && span_ends(name, SPAN("__")); }

/* NULL for an object that nothing has vouched for. */
const type *type_of(value v);
bool has_type(value v, const type *wanted);
static inline bool has_trait(const type *t, unsigned traits) { return t != NULL && (t->traits & traits) != 0; }

#endif
