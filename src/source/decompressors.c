/* Which decompressors this build has. */
#include "base/checked.h"
#include "tongs.h"

static const char *const names[] = {
    "zlib",  "gzip",
#ifdef TONGS_HAVE_BZIP2
    "bzip2",
#endif
#ifdef TONGS_HAVE_LZMA
    "xz",    "lzma",
#endif
#ifdef TONGS_HAVE_LZ4
    "lz4",
#endif
#ifdef TONGS_HAVE_ZSTD
    "zstd",
#endif
};

const char *tongs_decompressor_at(size_t index) { return index < COUNT_OF(names) ? names[index] : NULL; }
