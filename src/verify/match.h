/* The one matcher, which holds a value to a schema. */
#ifndef TONGS_VERIFY_MATCH_H
#define TONGS_VERIFY_MATCH_H

#include "verify/judge.h"

/* Where a value is given. */
typedef struct occasion {
    rule rule;
    const char *role;   /* "the state of" */
    value subject;      /* the object that is given it, or the global that is called with it; no value for a key */
    const type *holder; /* of that object, or of the call's result; or NULL */
    bool nests;         /* its depth is bounded, and is put in `depth` */
    unsigned depth;
    const char *const *methods; /* of the subject's row, or NULL */
} occasion;

/* The schema, or its first alternative, whose outline fits; NULL if there is none. It changes nothing. */
const schema *match_outline(const schema *s, value v);

/* Seals what fits, and reports what does not. It fails only with the site's error. */
bool match(judge *j, occasion *o, const schema *s, value v);

#endif
