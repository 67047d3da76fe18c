#include "source/codec.h"

#include "base/cursor.h"

static const codec_traits traits[] = {
    [CODEC_NONE] = {"none", NULL, {1, 0, 0}, false, false},
    [CODEC_DEFLATE] = {"deflate", "zlib", {6, 8, 8}, false, false},
    [CODEC_ZLIB] = {"zlib", "zlib", {6, 8, 8}, true, false},
    [CODEC_GZIP] = {"gzip", "zlib", {6, 8, 8}, false, true},
    [CODEC_BZIP2] = {"bzip2", "libbz2", {3, 4000, 6}, false, true},
    [CODEC_XZ] = {"xz", "liblzma", {2, 48, 8}, false, true},
    [CODEC_LZMA] = {"lzma", "liblzma", {2, 48, 8}, true, true},
    [CODEC_LZ4] = {"lz4", "liblz4", {8, 2, 2}, false, true},
    [CODEC_ZSTD] = {"zstd", "libzstd", {6, 8, 8}, false, true},
    [CODEC_JOBLIB_ZF] = {"joblib ZF", "zlib", {6, 8, 8}, true, false},
};

const codec_traits *codec_traits_of(codec c) { return &traits[c]; }
bool codec_magic_is_weak(codec c) { return traits[c].weak_magic; }
const char *codec_name(codec c) { return traits[c].name; }

codec_cost codec_cost_of(codec c, span head) {
    codec_cost cost = traits[c].cost;
    /* An xz stream may ask for SHA-256 as its check, which takes longer than the decoding of a run. */
    if (codec_detect(head) == CODEC_XZ && span_starts(span_after(head, 7), SPAN("\x0A"))) cost.bytes_per_step = 1;
    return cost;
}

size_t codec_preamble(codec c, span head) {
    enum { ZF_AND_LENGTH = 2 + 19 };
    if (c != CODEC_JOBLIB_ZF) return 0;
    /* Under Python 2 the length's field was one wider. */
    return span_starts(span_after(head, ZF_AND_LENGTH), SPAN(" ")) ? ZF_AND_LENGTH + 1 : ZF_AND_LENGTH;
}

/* RFC 1950: deflate, a window of 32 KiB at most, no preset dictionary, and a check. */
static bool is_zlib_header(span head) {
    if (head.size < 2) return false;
    uint64_t header = load_be((const uint8_t *)head.data, 2);
    return (header & 0x8F20) == 0x0800 && header % 31 == 0;
}

/* "BZh", a level, then the mark of a block or of the end. */
static bool is_bzip2_header(span head) {
    span mark = span_after(head, 4);
    return span_starts(head, SPAN("BZh")) &&
           (span_starts(mark, SPAN("1AY&SY")) || span_starts(mark, SPAN("\x17\x72\x45\x38\x50\x90")));
}

/* The first byte numbers the format. Those before the last are recognised so that they can be refused. */
static bool is_zstd_header(span head) {
    if (span_starts(head, SPAN("\xFD\x2F\xB5\x1E"))) return true;
    return span_starts(span_after(head, 1), SPAN("\xB5\x2F\xFD")) && head.data[0] >= 0x22 && head.data[0] <= 0x28;
}

/* An .lzma header has no magic. liblzma asks for valid properties, a dictionary of 2^n or 3 * 2^n bytes, and a size
 * below 2^38. Either number may instead have all its bits set. liblzma also reads lzip's files. */
static bool is_lzma_header(span head) {
    enum { HEADER_SIZE = 13, PROPERTIES_END = 9 * 5 * 5, MOST_LITERAL_BITS = 4 };
    if (head.size <= HEADER_SIZE) return false;
    if (span_starts(head, SPAN("LZIP"))) return true;
    const uint8_t *header = (const uint8_t *)head.data;
    if (header[0] >= PROPERTIES_END || header[0] % 9 + header[0] / 9 % 5 > MOST_LITERAL_BITS) return false;
    uint64_t dictionary = load_le32(header + 1), size = load_le64(header + 5);
    uint64_t power = dictionary % 3 == 0 ? dictionary / 3 : dictionary;
    return (dictionary == UINT32_MAX || (power & (power - 1)) == 0) && (size == UINT64_MAX || size >> 38 == 0);
}

/* A header that gives the size as zero, and five more zeros, are an empty stream, after which Python reads on. The
 * header of a tar with a short name starts with several. */
bool may_start_as_lzma(span head) {
    enum { SIZE_OFFSET = 5, EMPTY_STREAM = 18 };
    static const char zeros[EMPTY_STREAM - SIZE_OFFSET] = {0};
    while (is_lzma_header(head)) {
        if (!span_starts(span_after(head, SIZE_OFFSET), (span){zeros, sizeof zeros})) return true;
        head = span_after(head, EMPTY_STREAM);
        if (head.size < EMPTY_STREAM || codec_detect(head) == CODEC_XZ) return true;
    }
    return false;
}

bool starts_as_skippable_frame(span head) {
    return span_starts(span_after(head, 1), SPAN("\x2A\x4D\x18")) && (head.data[0] & 0xF0) == 0x50;
}

codec codec_detect(span head) {
    if (span_starts(head, SPAN("\x1F\x8B\x08"))) return CODEC_GZIP;
    if (span_starts(head, SPAN("\xFD\x37\x7A\x58\x5A"))) return CODEC_XZ;
    if (span_starts(head, SPAN("\x5D\x00"))) return CODEC_LZMA;
    if (span_starts(head, SPAN("\x04\x22\x4D\x18"))) return CODEC_LZ4;
    if (is_zstd_header(head)) return CODEC_ZSTD;
    if (is_bzip2_header(head)) return CODEC_BZIP2;
    /* joblib knows only the largest window, and a smaller one's header, "(S", starts honest pickles. */
    if (span_starts(head, SPAN("\x78")) && is_zlib_header(head)) return CODEC_ZLIB;
    if (span_starts(head, SPAN("ZF")) && is_zlib_header(span_after(head, codec_preamble(CODEC_JOBLIB_ZF, head))))
        return CODEC_JOBLIB_ZF;
    return CODEC_NONE;
}
