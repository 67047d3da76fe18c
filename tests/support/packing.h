/* Compresses with the libraries' own encoders. */
#ifndef TONGS_SUPPORT_PACKING_H
#define TONGS_SUPPORT_PACKING_H

#include "rig.h"
#include "source/unpack.h"

/* Appends one stream. Returns false if this build lacks the library. */
bool blob_add_packed(blob *to, codec c, span plain);

#endif
