/* What libtorch's own unpickler needs of a pickle, beyond what Python's does. It frees, prints and types values by
 * recursion. It also turns every global into a bare number, and so cannot tell a function from a storage's class. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_UNPICKLING_H
#define TONGS_FORMAT_TORCHSCRIPT_UNPICKLING_H

#include "format/archive.h"

/* Adds a finding unless each container is complete before another holds it, which excludes cycles, containers and type
 * tags are of bounded depth, and globals are used as libtorch's pickler uses them. It reports no damage: whoever reads
 * the record's values does that. */
void check_unpickling(session *s, archive *a, size_t index);

#endif
