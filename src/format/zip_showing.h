/* A compressor copies what it cannot shorten, and git under core.compression=0 copies everything. The end of a
 * compressed zip then shows through, and a loader that looks for a zip from the end finds it without decompressing. */
#ifndef TONGS_FORMAT_ZIP_SHOWING_H
#define TONGS_FORMAT_ZIP_SHOWING_H

#include "container/container.h"

/* Whether `showing` gives a loader nothing that the zip in `unpacked` does not: it lists the same records, and each
 * has the same bytes or has lost its header. If the answer is no because of a fault, `error` says which. */
bool zip_shows_only(container *showing, extent unpacked, tongs_error *error);

#endif
