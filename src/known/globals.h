/* What a global's name means: to the table, to the list of dangerous names, and to the caller's policy. */
#ifndef TONGS_KNOWN_GLOBALS_H
#define TONGS_KNOWN_GLOBALS_H

#include "known/script_class.h"
#include "known/table.h"
#include "report/policy.h"

typedef struct meaning {
    const row *row;                   /* or NULL */
    const script_class *script_class; /* or NULL */
    ruling ruling;
    bool is_dangerous; /* or denied; and not allowed by its whole name */
    bool is_announced;
    unsigned reported; /* the rules, as bits, that it has already broken */
} meaning;

/* NULL unless it is a global that a pickle named. */
static inline meaning *meaning_of(value v) { return as_global(v) != NULL ? as_global(v)->meaning : NULL; }

/* The scope's one value for this name. */
value global_intern(scope *s, span module, span name, tongs_error *error);
/* Lists it among the imports and, if naming it is a finding, adds that. */
void global_announce(tongs_report *r, global_node *g, uint64_t offset);
/* The name by which a policy could allow it, or NULL. */
const char *global_allowance(const global_node *g);

/* Applies CPython's fix_imports. */
void rename_from_python_2(span *module, span *name);
/* Whether the name, or the tail of a dotted one, is known to run code or to touch files, processes or the network. */
bool name_is_dangerous(span full, size_t module_size);

#endif
