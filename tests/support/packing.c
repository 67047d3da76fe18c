#include "packing.h"

#include <stdio.h>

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
#endif

static size_t pack_deflate(span plain, uint8_t *out, size_t room, int window_bits) {
    z_stream z = {.next_in = (const uint8_t *)plain.data, .avail_in = (unsigned)plain.size};
    z.next_out = out;
    z.avail_out = (unsigned)room;
    assert_int_equal(deflateInit2(&z, 1, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(&z, Z_FINISH), Z_STREAM_END);
    deflateEnd(&z);
    return room - z.avail_out;
}

#ifdef TONGS_HAVE_LZMA
static size_t pack_lzma(span plain, uint8_t *out, size_t room, codec c) {
    lzma_stream z = LZMA_STREAM_INIT;
    lzma_options_lzma options;
    assert_false(lzma_lzma_preset(&options, 0));
    assert_int_equal(c == CODEC_XZ ? lzma_easy_encoder(&z, 0, LZMA_CHECK_CRC64) : lzma_alone_encoder(&z, &options),
                     LZMA_OK);
    z.next_in = (const uint8_t *)plain.data;
    z.avail_in = plain.size;
    z.next_out = out;
    z.avail_out = room;
    assert_int_equal(lzma_code(&z, LZMA_FINISH), LZMA_STREAM_END);
    lzma_end(&z);
    return room - z.avail_out;
}
#endif

static size_t pack(codec c, span plain, uint8_t *out, size_t room) {
    switch (c) {
    case CODEC_DEFLATE: return pack_deflate(plain, out, room, -MAX_WBITS);
    case CODEC_ZLIB: return pack_deflate(plain, out, room, MAX_WBITS);
    case CODEC_GZIP: return pack_deflate(plain, out, room, MAX_WBITS + 16);
    case CODEC_JOBLIB_ZF: {
        size_t lead = (size_t)snprintf((char *)out, room, "ZF0x%-17zx", plain.size);
        return lead + pack_deflate(plain, out + lead, room - lead, MAX_WBITS);
    }
#ifdef TONGS_HAVE_BZIP2
    case CODEC_BZIP2: {
        unsigned size = (unsigned)room;
        assert_int_equal(
            BZ2_bzBuffToBuffCompress((char *)out, &size, (char *)plain.data, (unsigned)plain.size, 1, 0, 0), BZ_OK);
        return size;
    }
#endif
#ifdef TONGS_HAVE_LZMA
    case CODEC_XZ:
    case CODEC_LZMA: return pack_lzma(plain, out, room, c);
#endif
#ifdef TONGS_HAVE_LZ4
    case CODEC_LZ4: {
        LZ4F_preferences_t checked = {.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled};
        size_t size = LZ4F_compressFrame(out, room, plain.data, plain.size, &checked);
        assert_false(LZ4F_isError(size));
        return size;
    }
#endif
#ifdef TONGS_HAVE_ZSTD
    case CODEC_ZSTD: {
        ZSTD_CCtx *context = ZSTD_createCCtx();
        assert_false(ZSTD_isError(ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1)));
        assert_false(ZSTD_isError(ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, 17)));
        size_t size = ZSTD_compress2(context, out, room, plain.data, plain.size);
        ZSTD_freeCCtx(context);
        assert_false(ZSTD_isError(size));
        return size;
    }
#endif
    default: return 0;
    }
}

bool blob_add_packed(blob *to, codec c, span plain) {
    size_t room = plain.size + plain.size / 8 + 1024;
    size_t size = pack(c, plain, blob_extend(to, room), room);
    to->size -= room - size;
    return size > 0;
}
