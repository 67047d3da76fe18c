/* Numbers as the bytes that tensors, zips and pickles hold. */
#ifndef TONGS_EXPORT_LITTLE_ENDIAN_H
#define TONGS_EXPORT_LITTLE_ENDIAN_H

#include "export/sink.h"

/* `width` is 8 at most. */
static inline uint64_t little_endian_at(const void *bytes, size_t width) {
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++) number |= (uint64_t)((const uint8_t *)bytes)[i] << (8 * i);
    return number;
}

static inline void put_little_endian(sink *out, uint64_t number, size_t width) {
    for (size_t i = 0; i < width; i++) put_char(out, (char)(number >> (8 * i) & 0xFF));
}

#endif
