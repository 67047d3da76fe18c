/* How deeply the values of a TorchScript pickle nest. libtorch frees, prints and types them by recursion. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_PICKLE_DEPTH_H
#define TONGS_FORMAT_TORCHSCRIPT_PICKLE_DEPTH_H

#include "format/archive.h"

/* Adds a finding unless each container is complete before another holds it, which excludes cycles, and containers and
 * type tags are of bounded depth. It reports no damage: whoever reads the record's values does that. */
void check_pickle_depth(session *s, archive *a, size_t index);

#endif
