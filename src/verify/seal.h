/* Sealing, and the two rules that cover everything that can be reached from a value. Each node is marked with the rules
 * that it has met, so it is walked once, and a later change to it comes to the judge's notice. */
#ifndef TONGS_VERIFY_SEAL_H
#define TONGS_VERIFY_SEAL_H

#include "verify/judge.h"

/* Python's stack holds many times this many frames of hashing or freeing. */
enum { DEEPEST = 100 };

enum {
    MARK_CLAIM = 7, /* the bits that hold a claim; a node with one is sealed */
    MARK_INERT = 8,
    MARK_KEPT = 16,        /* it is in a place where nothing looks */
    MARK_HANDED_OVER = 32, /* it is given to an allowed class's own code */
    MARK_CONSTRUCTED = 64  /* an allowed constructor or function made it, so it may be a whole layer without a state */
};

static inline bool is_sealed(value v) { return (node_of(v)->marks & MARK_CLAIM) != 0; }
static inline bool is_constructed(value v) { return (node_of(v)->marks & MARK_CONSTRUCTED) != 0; }
static inline bool lies_under_an_array(value v) { return (node_of(v)->marks & MARK_CLAIM) == CLAIM_AS_ELEMENTS; }

/* Seals a container or an object. It fails if an earlier claim does not go with this one. */
bool seal(value v, claim wanted);

/* Seals all that can be reached. `*culprit` is the first value that is live or has an owner; no value if none is. */
bool seal_inert(judge *j, value v, value *culprit);

/* Puts values where nothing looks, and reports any class or function that may not be kept there. `marks` is MARK_KEPT,
 * with MARK_HANDED_OVER if bytes in them are to be judged as pickles. */
bool keep(judge *j, values kept, unsigned marks);

#endif
