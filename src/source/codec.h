/* The compression formats, and how each is recognised. */
#ifndef TONGS_SOURCE_CODEC_H
#define TONGS_SOURCE_CODEC_H

#include "base/text.h"

typedef enum codec {
    CODEC_NONE,
    CODEC_DEFLATE, /* raw, as in a zip; it has no magic */
    CODEC_ZLIB,
    CODEC_GZIP,
    CODEC_BZIP2,
    CODEC_XZ,
    CODEC_LZMA,
    CODEC_LZ4,
    CODEC_ZSTD,
    CODEC_JOBLIB_ZF /* "ZF", a length, then zlib */
} codec;

/* The codec whose magic starts `head`, which holds the first 32 bytes or all that there are. It is recognised even
 * if this build lacks its library. */
codec codec_detect(span head);
/* Whether Python's lzma module, which knows more headers than codec_detect does, may get any bytes from a file that
 * starts with `head`. */
bool may_start_as_lzma(span head);
/* zstd and LZ4 share a kind of frame that their decoders pass over: this magic, a 32-bit size, and that many bytes. */
bool starts_as_skippable_frame(span head);
/* Whether ordinary text or numbers may start with the codec's magic by chance. */
bool codec_magic_is_weak(codec c);
const char *codec_name(codec c);

/* The steps of decoding. Long runs cost the least, and what costs more has to be spelt out in packed bytes. So each
 * packed byte runs up a debt, of which each byte that goes in or out pays a part. */
typedef struct codec_cost {
    unsigned bytes_per_step; /* of output, at the least */
    unsigned debt_per_packed_byte, most_paid_per_byte;
} codec_cost;

/* Of the stream that starts with `head`. */
codec_cost codec_cost_of(codec c, span head);

typedef struct codec_traits {
    const char *name, *library;
    codec_cost cost;
    bool weak_magic;
    bool repeats; /* Python reads on into a stream that follows */
} codec_traits;

const codec_traits *codec_traits_of(codec c);
/* The bytes of `head` that stand before the engine's own stream. */
size_t codec_preamble(codec c, span head);

#endif
