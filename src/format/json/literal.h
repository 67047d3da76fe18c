/* JSON, and the Python literals of .npy headers, as values. The reader is our own because a library would need a
 * second kind of value, and the small ones take a repeated key in silence, where loaders differ in which they keep. */
#ifndef TONGS_FORMAT_JSON_LITERAL_H
#define TONGS_FORMAT_JSON_LITERAL_H

#include "format/json/tokenizer.h"
#include "pickle/collection.h"

/* The one value that `text` holds. Nesting is bounded by memory alone. */
value parse_literal(heap *h, span text, notation n, tongs_error *error);

/* The member of a dict, or the attribute of an object; no value if there is none. */
static inline value member_of(const heap *h, value owner, const char *name) {
    return dict_find(h->arena.budget, shown_kind(owner) == TONGS_OBJECT ? as_object(owner)->state : owner,
                     span_of(name));
}

#endif
