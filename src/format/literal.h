/* JSON, and the Python literals of .npy headers, as values. The reader is our own because a library would need a
 * second kind of value, and the small ones take a repeated key in silence, where loaders differ in which they keep. */
#ifndef TONGS_FORMAT_LITERAL_H
#define TONGS_FORMAT_LITERAL_H

#include "pickle/collection.h"

typedef enum notation { NOTATION_JSON, NOTATION_PYTHON } notation;

/* The one value that `text` holds. Nesting is bounded by memory alone. */
value parse_literal(heap *h, span text, notation n, tongs_error *error);

/* Decodes the escape after a backslash, as one code unit. */
bool literal_escape(cursor *c, notation n, uint32_t *code);

/* The member of a dict, or the attribute of an object; no value if there is none. */
static inline value member_of(const heap *h, value owner, const char *name) {
    return dict_find(h->arena.budget, shown_kind(owner) == TONGS_OBJECT ? as_object(owner)->state : owner,
                     span_of(name));
}

#endif
