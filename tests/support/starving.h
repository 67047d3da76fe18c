/* Makes every file that a test checks a test of failed allocations and reads too. */
#ifndef TONGS_SUPPORT_STARVING_H
#define TONGS_SUPPORT_STARVING_H

#include "rig.h"

/* Opens the file at `path`, or else these bytes through a reader, and refuses its requests for memory or for bytes one
 * at a time. Each time, opening must fail with that fault's status and leak nothing. Returns the first request for
 * which it did not, counted from 1, or else 0.
 *
 * Most files start alike, so a request is refused only if the sizes of those around it are new to this program. */
size_t find_mishandled_request(const char *path, span bytes, const tongs_options *options);

#endif
