/* Python's equality of keys, as a keyed 128-bit digest: 1, 1.0 and True have the same one. */
#ifndef TONGS_PICKLE_DIGEST_H
#define TONGS_PICKLE_DIGEST_H

#include "pickle/value.h"

/* The key is secret, so a file cannot make unequal values share a digest. */
typedef struct digest {
    uint64_t half[2];
} digest;

/* What a set or dict has once it holds many keys, or any that is not simple. A frozenset always has one. */
typedef struct key_index {
    table table; /* by the first half of each key's digest */
    digest sum;  /* of all the keys, whatever their order */
} key_index;

/* Fails with TONGS_E_MALFORMED on a value that Python cannot hash. */
bool digest_of(budget *b, value key, digest *out, tongs_error *error);
digest digest_of_text(const budget *b, span text);

#endif
