#include "source/crc.h"

#if defined(TONGS_HAVE_ISAL)
#include <isa-l/crc.h>

uint32_t crc_extend(uint32_t crc, const void *bytes, size_t size) { return crc32_gzip_refl(crc, bytes, size); }
#elif defined(TONGS_HAVE_LIBDEFLATE)
#include <libdeflate.h>

uint32_t crc_extend(uint32_t crc, const void *bytes, size_t size) { return libdeflate_crc32(crc, bytes, size); }
#else
#include <zlib.h>

uint32_t crc_extend(uint32_t crc, const void *bytes, size_t size) { return (uint32_t)crc32_z(crc, bytes, size); }
#endif
