/* CRC-32, as zip uses it. */
#ifndef TONGS_EXPORT_CHECKSUM_H
#define TONGS_EXPORT_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

#if defined(TONGS_HAVE_ISAL)
#include <isa-l/crc.h>
#elif defined(TONGS_HAVE_LIBDEFLATE)
#include <libdeflate.h>
#else
#include <zlib.h>
#endif

/* The checksum of no bytes is 0. */
static inline uint32_t checksum_add(uint32_t checksum, const void *data, size_t size) {
#if defined(TONGS_HAVE_ISAL)
    return crc32_gzip_refl(checksum, data, size);
#elif defined(TONGS_HAVE_LIBDEFLATE)
    return libdeflate_crc32(checksum, data, size);
#else
    return (uint32_t)crc32_z(checksum, data, size);
#endif
}

#endif
