/* What a value holds, and under which step of a path. Names, --key and the graph all go by this one rule. */
#ifndef TONGS_DOCUMENT_CHILDREN_H
#define TONGS_DOCUMENT_CHILDREN_H

#include "base/vector.h"
#include "rebuild/objects.h"

typedef struct child {
    value *slot;
    /* The step is `label`, then `key` if there is one, else `index` if `is_indexed`. */
    const char *label; /* or NULL */
    value key;
    size_t index;
    bool is_indexed;
    tongs_member_kind kind; /* TONGS_MEMBER_ATTRIBUTE, but for a module's parameters, buffers and submodules */
    bool is_member;         /* an attribute of an object, by name */
    unsigned steps;         /* that finding its kind took, which the caller charges */
} child;

/* What it takes to look a name up in a map. */
static inline uint64_t steps_to_look_up(span name) { return 3 + name.size / 16; }

/* Start one with children_of. */
typedef struct children {
    const budget *budget;
    value parent;
    unsigned part;
    size_t next, next_in_group;
} children;

static inline children children_of(const budget *b, value parent) { return (children){b, parent, 0, 0, 0}; }
/* Gives the next child in stored order. `_parameters`, `_buffers` and `_modules` give their entries instead. */
bool children_next(children *c, child *out);

/* Whether it is of a kind that can have children. */
static inline bool can_hold(value v) {
    tongs_kind kind = kind_of(v);
    return kind == TONGS_OBJECT || (kind >= TONGS_LIST && kind <= TONGS_FROZENSET);
}

/* Appends the child's step to a path, after a dot unless it `is_first`. Past `most` bytes in all, it adds only one
 * more, so that a long key costs no more than a short one. */
bool path_add(budget *b, buffer *path, const child *c, bool is_first, uint64_t most, tongs_error *error);

#endif
