/* Content decides what a file is, and a file that is valid as two formats is judged as both. */
#ifndef TONGS_FORMAT_EXAMINE_H
#define TONGS_FORMAT_EXAMINE_H

#include "format/session.h"

/* Judges bytes as every format that they could be. `out` describes the foremost. */
void examine(session *s, extent bytes, expectation expected, parsed_file *out);

/* Whether the first bytes of a file are those of a format that holds weights. It judges nothing, and passes over
 * pickles of protocols 0 and 1, which start as text does. */
bool starts_as_checkpoint(span head);

#endif
