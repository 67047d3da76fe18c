#include "export/elements.h"

#include <math.h>

#include "export/little_endian.h"

number_kind number_kind_of(tongs_dtype dtype) {
    switch (dtype) {
    case TONGS_BOOL8:
    case TONGS_UINT8:
    case TONGS_UINT16:
    case TONGS_UINT32:
    case TONGS_UINT64:
    case TONGS_QUINT8: return NUMBER_UNSIGNED;
    case TONGS_INT8:
    case TONGS_INT16:
    case TONGS_INT32:
    case TONGS_INT64:
    case TONGS_QINT8:
    case TONGS_QINT32: return NUMBER_SIGNED;
    case TONGS_COMPLEX32:
    case TONGS_COMPLEX64:
    case TONGS_COMPLEX128: return NUMBER_COMPLEX;
    default: return tongs_dtype_is_castable(dtype) ? NUMBER_REAL : NUMBER_NONE;
    }
}

tongs_dtype working_dtype(tongs_dtype dtype) {
    return tongs_dtype_is_castable(dtype) && dtype != TONGS_FLOAT64 ? TONGS_FLOAT32 : dtype;
}

tongs_dtype unquantized(tongs_dtype dtype) {
    switch (dtype) {
    case TONGS_QINT8: return TONGS_INT8;
    case TONGS_QINT32: return TONGS_INT32;
    case TONGS_QUINT8:
    case TONGS_QUINT4X2:
    case TONGS_QUINT2X4: return TONGS_UINT8;
    default: return dtype;
    }
}

static uint64_t bits_at(const void *data, size_t index, size_t width) {
    return little_endian_at((const uint8_t *)data + index * width, width);
}

whole_number whole_at(tongs_dtype dtype, const void *data, size_t index) {
    size_t width = tongs_dtype_size(dtype);
    uint64_t bits = bits_at(data, index, width), sign = UINT64_C(1) << (8 * width - 1);
    if (dtype == TONGS_BOOL8) return (whole_number){false, bits != 0};
    if ((bits & sign) == 0 || number_kind_of(dtype) == NUMBER_UNSIGNED) return (whole_number){false, bits};
    return (whole_number){true, sign - (bits ^ sign)};
}

static double from_float16(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 0x1F), fraction = (int)(bits & 0x3FF);
    double magnitude = exponent == 0 ? fraction * 0x1p-24 : (fraction + 0x400) * 0x1p-25 * (1U << exponent);
    if (exponent == 0x1F) magnitude = fraction == 0 ? INFINITY : NAN;
    return bits >> 15 != 0 ? -magnitude : magnitude;
}

double real_at(tongs_dtype dtype, const void *data, size_t index) {
    if (dtype == TONGS_FLOAT32 || dtype == TONGS_COMPLEX64) {
        uint32_t bits = (uint32_t)bits_at(data, index, 4);
        float number;
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    if (dtype == TONGS_FLOAT64 || dtype == TONGS_COMPLEX128) {
        uint64_t bits = bits_at(data, index, 8);
        double number;
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    if (dtype == TONGS_COMPLEX32) return from_float16(bits_at(data, index, 2));
    whole_number whole = whole_at(dtype, data, index);
    return whole.is_negative ? -(double)whole.magnitude : (double)whole.magnitude;
}

/* An infinity is told by its upper 16 bits, if the rest are zeros. Patterns are compared as they lie in memory, in
 * blocks of a fixed length, so that the compiler can take many at once. */
enum { BLOCK = 256 };

static uint16_t as_stored(uint16_t bits) {
    return machine_is_little_endian() ? bits : (uint16_t)(bits << 8 | bits >> 8);
}

static inline unsigned count_matches(const uint8_t *data, size_t count, uint16_t pattern) {
    uint16_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t bits;
        memcpy(&bits, data + 2 * i, sizeof bits);
        matches = (uint16_t)(matches + ((bits & as_stored(0x7FFF)) == pattern));
    }
    return matches;
}

uint64_t count_infinities(tongs_dtype dtype, const void *data, size_t size) {
    uint16_t pattern = as_stored(dtype == TONGS_FLOAT16 ? 0x7C00 : 0x7F80);
    uint64_t count = 0;
    for (size_t at = 0; at < size; at += 2 * BLOCK) {
        const uint8_t *block = (const uint8_t *)data + at;
        size_t halves = size - at < 2 * BLOCK ? (size - at) / 2 : BLOCK;
        unsigned matches =
            halves == BLOCK ? count_matches(block, BLOCK, pattern) : count_matches(block, halves, pattern);
        if (dtype != TONGS_FLOAT32) count += matches;
        if (dtype != TONGS_FLOAT32 || matches == 0) continue;
        for (size_t i = 0; i < halves / 2; i++) count += (bits_at(block, i, 4) & 0x7FFFFFFF) == 0x7F800000;
    }
    return count;
}
