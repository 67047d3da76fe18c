#include "codec_reference.h"

#define ZLIB_CONST
#include <zlib.h>
#ifdef TONGS_HAVE_BZIP2
#include <bzlib.h>
#endif
#ifdef TONGS_HAVE_LZMA
#include <lzma.h>
#endif
#ifdef TONGS_HAVE_LZ4
#include <lz4frame.h>
#endif
#ifdef TONGS_HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include "harness.h"

enum { ROOM = 8 << 20, MOST_MEMORY = 64 << 20 };

/* One stream. The caller sets the first four fields. */
typedef struct call {
    span packed;
    char *into;
    size_t room;
    bool is_bytewise;
    size_t taken, given;
    bool is_whole, cannot_tell;
} call;

static void inflate_once(call *c, int window_bits) {
    z_stream z = {.next_in = (const uint8_t *)c->packed.data,
                  .avail_in = (unsigned)c->packed.size,
                  .next_out = (uint8_t *)c->into,
                  .avail_out = (unsigned)c->room};
    REQUIRE(inflateInit2(&z, window_bits) == Z_OK);
    c->is_whole = inflate(&z, Z_FINISH) == Z_STREAM_END;
    c->taken = z.total_in;
    c->given = z.total_out;
    inflateEnd(&z);
}

/* joblib's `read_zfile` passes over "ZF", 19 characters of length, and one more if that is a space. */
static void inflate_zfile(call *c) {
    size_t header = span_starts(span_after(c->packed, 21), SPAN(" ")) ? 22 : 21;
    c->packed = span_after(c->packed, header);
    inflate_once(c, MAX_WBITS);
    c->taken += header;
}

#ifdef TONGS_HAVE_BZIP2
static void bunzip_once(call *c) {
    bz_stream z = {.next_in = (char *)c->packed.data,
                   .avail_in = (unsigned)c->packed.size,
                   .next_out = c->into,
                   .avail_out = (unsigned)c->room};
    REQUIRE(BZ2_bzDecompressInit(&z, 0, 0) == BZ_OK);
    c->is_whole = BZ2_bzDecompress(&z) == BZ_STREAM_END;
    c->taken = c->packed.size - z.avail_in;
    c->given = c->room - z.avail_out;
    BZ2_bzDecompressEnd(&z);
}
#endif

#ifdef TONGS_HAVE_LZMA
static void unxz_once(call *c) {
    lzma_stream z = {.next_in = (const uint8_t *)c->packed.data,
                     .avail_in = c->packed.size,
                     .next_out = (uint8_t *)c->into,
                     .avail_out = c->is_bytewise ? 1 : c->room};
    REQUIRE(lzma_auto_decoder(&z, MOST_MEMORY, 0) == LZMA_OK);
    lzma_ret result = lzma_code(&z, LZMA_FINISH);
    while (result == LZMA_OK && z.avail_out == 0 && z.total_out < c->room) {
        z.avail_out = 1;
        result = lzma_code(&z, LZMA_FINISH);
    }
    c->is_whole = result == LZMA_STREAM_END;
    c->cannot_tell = result == LZMA_MEMLIMIT_ERROR;
    c->taken = (size_t)z.total_in;
    c->given = (size_t)z.total_out;
    lzma_end(&z);
}
#endif

#ifdef TONGS_HAVE_LZ4
static void unlz4_once(call *c) {
    LZ4F_dctx *context;
    REQUIRE(!LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)));
    c->taken = c->packed.size;
    c->given = c->room;
    c->is_whole = LZ4F_decompress(context, c->into, &c->given, c->packed.data, &c->taken, NULL) == 0;
    LZ4F_freeDecompressionContext(context);
}
#endif

#ifdef TONGS_HAVE_ZSTD
/* The library takes an empty compressed block in a stream, as its command does, and refuses it in one call. */
static bool may_have_empty_compressed_block(span frame) {
    for (; frame.size > 0; frame = span_after(frame, 1))
        if (span_starts(frame, SPAN("\4\0\0")) || span_starts(frame, SPAN("\5\0\0"))) return true;
    return false;
}

static void unzstd_once(call *c) {
    c->taken = ZSTD_findFrameCompressedSize(c->packed.data, c->packed.size);
    size_t result = ZSTD_isError(c->taken) ? c->taken : ZSTD_decompress(c->into, c->room, c->packed.data, c->taken);
    c->is_whole = !ZSTD_isError(result);
    c->cannot_tell = ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ||
                     (!c->is_whole && may_have_empty_compressed_block(c->packed));
    c->given = c->is_whole ? result : 0;
}
#endif

static void decode_once(codec which, call *c) {
    switch (which) {
    case CODEC_DEFLATE: inflate_once(c, -MAX_WBITS); break;
    case CODEC_ZLIB: inflate_once(c, MAX_WBITS); break;
    case CODEC_GZIP: inflate_once(c, MAX_WBITS + 16); break;
    case CODEC_JOBLIB_ZF: inflate_zfile(c); break;
#ifdef TONGS_HAVE_BZIP2
    case CODEC_BZIP2: bunzip_once(c); break;
#endif
#ifdef TONGS_HAVE_LZMA
    case CODEC_XZ:
    case CODEC_LZMA: unxz_once(c); break;
#endif
#ifdef TONGS_HAVE_LZ4
    case CODEC_LZ4: unlz4_once(c); break;
#endif
#ifdef TONGS_HAVE_ZSTD
    case CODEC_ZSTD: unzstd_once(c); break;
#endif
    default: REQUIRE(false);
    }
}

/* Zeros after a stream of gzip or xz may be padding, on which their readers differ. */
static bool may_read_on(codec which, span rest) {
    if (which == CODEC_DEFLATE || which == CODEC_ZLIB || which == CODEC_JOBLIB_ZF) return false;
    return rest.data[0] != '\0' || (which != CODEC_GZIP && which != CODEC_XZ);
}

reference reference_decode(codec which, span packed, bool is_bytewise) {
    static char output[ROOM];
    size_t size = 0;
    for (bool is_first = true;; is_first = false) {
        call c = {packed, output + size, .room = ROOM - size, .is_bytewise = is_bytewise};
        decode_once(which, &c);
        size += c.given;
        span all = {output, size};
        if (c.cannot_tell || size == ROOM) return (reference){all, REFERENCE_UNDECIDED};
        if (!c.is_whole) return (reference){all, is_first || c.given > 0 ? REFERENCE_BROKEN : REFERENCE_TRAILING};
        packed = span_after(packed, c.taken);
        if (packed.size == 0) return (reference){all, REFERENCE_WHOLE};
        if (!may_read_on(which, packed)) return (reference){all, REFERENCE_TRAILING};
    }
}
