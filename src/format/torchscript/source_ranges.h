/* The records that map TorchScript back to the Python that it came from. libtorch reads them to word an error in the
 * source, and the mobile loader reads them at once. Both take their lengths and indices on trust. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_SOURCE_RANGES_H
#define TONGS_FORMAT_TORCHSCRIPT_SOURCE_RANGES_H

#include "format/archive.h"

/* Judges each record that ends in `.debug_pkl`. One that is a pickle must have the form that libtorch writes, and one
 * that belongs to source must be such a pickle, down to its opcodes. */
void read_source_ranges(session *s, archive *a);

#endif
