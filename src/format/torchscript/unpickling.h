/* What libtorch's own unpickler needs of a pickle, beyond what Python's does. It frees, prints and types values by
 * recursion. It also turns every global into a bare number, and so cannot tell a function from a storage's class. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_UNPICKLING_H
#define TONGS_FORMAT_TORCHSCRIPT_UNPICKLING_H

#include "format/archive.h"

/* Adds a finding unless each container is complete before another holds it, which excludes cycles, containers and type
 * tags are of bounded depth, and globals are used as libtorch's pickler uses them. It reports no damage: whoever reads
 * the record's values does that. */
void check_unpickling(session *s, archive *a, size_t index);

/* A short text has no room to nest. A long one must be dotted names, each with at most one list of arguments. */
bool is_shallow_type(span text);
/* To the mobile loader, a text can define named tuples which later types hold by name. All its brackets then count. */
size_t named_type_brackets(span text);
enum { MOST_NAMED_TYPE_BRACKETS = 4000 };

#endif
