/* Decompression as a source: any range can be read, in memory that does not grow with the content. */
#ifndef TONGS_SOURCE_UNPACK_H
#define TONGS_SOURCE_UNPACK_H

#include "source/codec.h"
#include "source/source.h"

typedef struct unpacked {
    source *source;       /* all that could be decoded, which a streaming loader would have acted on; the caller's */
    uint64_t consumed;    /* packed bytes that belong to the stream, or to the streams that follow one another */
    uint64_t python_size; /* how much of `source` Python reads, which stops at padding between xz streams */
    tongs_error damage;   /* why decoding stopped early or failed its checksum; TONGS_OK if it did not */
} unpacked;

/* Decodes once to learn the size. A missing library, a limit or a failed read is an error; damage is not. */
bool unpack_measured(extent packed, codec c, unpacked *out, tongs_error *error);

/* Decodes nothing yet. A stream that is damaged, or ends before or after `size`, fails the read that meets this. */
source *unpack_sized(extent packed, codec c, uint64_t size, tongs_error *error);
/* The same, for a stream that is opened many times. `*reached` starts at 0 and outlives the source: it keeps how far
 * any of them has decoded, so that no byte counts as expansion twice. */
source *unpack_sized_again(extent packed, codec c, uint64_t size, _Atomic uint64_t *reached, tongs_error *error);

#endif
