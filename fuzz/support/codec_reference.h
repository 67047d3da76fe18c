/* What a compression library itself makes of a stream, when it is given all of it in one call. Nothing of src/source
 * is used: no pieces, no budget, and no looking ahead. */
#ifndef TONGS_FUZZ_CODEC_REFERENCE_H
#define TONGS_FUZZ_CODEC_REFERENCE_H

#include "source/codec.h"

typedef enum reference_end {
    REFERENCE_WHOLE,    /* the input is whole streams, and nothing else */
    REFERENCE_TRAILING, /* something that gives no output follows a whole stream */
    REFERENCE_BROKEN,   /* the first stream is damaged or cut, or a later one that gave output is */
    REFERENCE_UNDECIDED /* the output passes the room, or the library wants too much memory or is inconsistent */
} reference_end;

typedef struct reference {
    span output; /* it lasts until the next call */
    reference_end end;
} reference;

/* The build has the codec's library. liblzma notices only at the end of a call that a chunk has overrun its size, so
 * a call that fails gives more if it has more room. Python drops that output. With `is_bytewise`, liblzma is slowly
 * asked for one byte at a time, which gives all that Python could get. */
reference reference_decode(codec which, span packed, bool is_bytewise);

#endif
