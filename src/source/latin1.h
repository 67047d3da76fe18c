/* Bytes that the input spells as UTF-8 text, a character for each, as a source that decodes them on demand. */
#ifndef TONGS_SOURCE_LATIN1_H
#define TONGS_SOURCE_LATIN1_H

#include "source/stream.h"

/* Reads the next `size` bytes of the stream, which has them. `*bytes` is the caller's; it is NULL unless all of them
 * are characters of Latin-1, and the stream then stands anywhere among them. */
bool latin1_take(stream *in, uint32_t size, source **bytes, tongs_error *error);

#endif
