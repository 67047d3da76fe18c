/* The helpers through which a pickle makes an instance or names an attribute, spelled as what they do. */
#ifndef TONGS_VERIFY_FORWARDING_H
#define TONGS_VERIFY_FORWARDING_H

#include "verify/judge.h"

/* class.__new__(class, *arguments, **keywords), which is then given the items of `content`. */
typedef struct instantiation {
    value class, keywords, content;
    values arguments;
    bool hashes_arguments; /* the one argument is a list of a set's members */
} instantiation;

static inline bool may_be_called(value v) { return kind_of(v) == TONGS_GLOBAL || kind_of(v) == TONGS_OBJECT; }

/* For copyreg's three helpers. It is false if the arguments spell no instantiation. */
bool forwarded_instantiation(forwarding how, values given, instantiation *out);

/* getattr(global, name) is how protocols below 4 write a dotted name. This judges that import, or gives UNMADE. */
value forwarded_import(judge *j, values given);

#endif
