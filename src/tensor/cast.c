/* As in PyTorch, every cast passes through float32, so a float64 is rounded twice on its way to 16 bits.
 * The loops have a fixed count and no branches, so that compilers turn them into vector code. */
#include "tensor/cast.h"

#include "base/checked.h"
#include "tensor/dtype.h"
#include "tensor/units.h"

#define SIGN 0x80000000U
#define INFINITE 0x7f800000U
#define QUIET 0x00400000U
#define LEAST_NAN 0x7f800001U

enum { FRACTION_BITS = 23, BIAS = 127, BATCH = 128 };

typedef union batch {
    uint8_t of8[BATCH];
    uint16_t of16[BATCH];
    uint32_t of32[BATCH];
    uint64_t of64[BATCH];
} batch;

static inline uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of(uint32_t bits) {
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline double double_of(uint64_t bits) {
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t choose(bool condition, uint32_t yes, uint32_t no) {
    uint32_t mask = 0U - (uint32_t)condition;
    return (yes & mask) | (no & ~mask);
}

/* ---- To the bits of a float32 ---- */

/* The finite value of a small float without its sign. */
static inline uint32_t widen_finite(uint32_t magnitude, uint32_t fraction_bits, uint32_t bias) {
    uint32_t normal = (magnitude << (FRACTION_BITS - fraction_bits)) + ((BIAS - bias) << FRACTION_BITS);
    float least = float_of((BIAS + 1 - bias - fraction_bits) << FRACTION_BITS);
    return choose(magnitude >> fraction_bits == 0, bits_of((float)(int32_t)magnitude * least), normal);
}

static inline uint32_t widen_float16(uint32_t bits) {
    uint32_t magnitude = bits & 0x7fff;
    uint32_t special = INFINITE | magnitude << 13 | choose(magnitude > 0x7c00, QUIET, 0);
    return (bits << 16 & SIGN) | choose(magnitude >= 0x7c00, special, widen_finite(magnitude, 10, 15));
}

static inline uint32_t widen_e4m3fn(uint32_t bits) {
    uint32_t magnitude = bits & 0x7f;
    return (bits << 24 & SIGN) | choose(magnitude == 0x7f, 0x7ff00000, widen_finite(magnitude, 3, 7));
}

static inline uint32_t widen_fnuz(uint32_t bits, uint32_t fraction_bits, uint32_t bias) {
    return choose(bits == 0x80, LEAST_NAN, (bits << 24 & SIGN) | widen_finite(bits & 0x7f, fraction_bits, bias));
}

static inline uint32_t widen_e8m0(uint32_t bits) {
    return choose(bits == 0xff, LEAST_NAN, choose(bits == 0, 1U << (FRACTION_BITS - 1), bits << FRACTION_BITS));
}

static inline uint32_t round_float64(uint64_t bits) {
    uint32_t rounded = bits_of((float)double_of(bits));
    /* Not every processor keeps a NaN's sign and payload. */
    uint32_t nan = ((uint32_t)(bits >> 32) & SIGN) | INFINITE | QUIET | ((uint32_t)(bits >> 29) & ~SIGN);
    return choose((rounded & ~SIGN) > INFINITE, nan, rounded);
}

#define FOR_BATCH(i) for (size_t i = 0; (i) < BATCH; (i)++)

static void to_float32(tongs_dtype from, const batch *restrict in, uint32_t *restrict out) {
    switch (from) {
    case TONGS_FLOAT64: FOR_BATCH(i) out[i] = round_float64(in->of64[i]); break;
    case TONGS_FLOAT16: FOR_BATCH(i) out[i] = widen_float16(in->of16[i]); break;
    case TONGS_BFLOAT16: FOR_BATCH(i) out[i] = (uint32_t)in->of16[i] << 16; break;
    case TONGS_FLOAT8_E5M2: FOR_BATCH(i) out[i] = widen_float16((uint32_t)in->of8[i] << 8); break;
    case TONGS_FLOAT8_E4M3FN: FOR_BATCH(i) out[i] = widen_e4m3fn(in->of8[i]); break;
    case TONGS_FLOAT8_E5M2FNUZ: FOR_BATCH(i) out[i] = widen_fnuz(in->of8[i], 2, 16); break;
    case TONGS_FLOAT8_E4M3FNUZ: FOR_BATCH(i) out[i] = widen_fnuz(in->of8[i], 3, 8); break;
    case TONGS_FLOAT8_E8M0FNU: FOR_BATCH(i) out[i] = widen_e8m0(in->of8[i]); break;
    default: memcpy(out, in->of32, sizeof in->of32); break;
    }
}

/* ---- From the bits of a float32, to the nearest and on a tie to the even ---- */

static inline uint32_t drop_bits(uint32_t bits, unsigned count) {
    return (bits + (1U << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

static inline uint16_t round_to_float16(uint32_t bits) {
    enum { LEAST_NORMAL = (BIAS - 14) << FRACTION_BITS, TOO_LARGE = (BIAS + 16) << FRACTION_BITS };
    int32_t magnitude = (int32_t)(bits & ~SIGN);
    uint32_t normal = drop_bits((bits & ~SIGN) - ((BIAS - 15U) << FRACTION_BITS), 13);
    /* The last place of 0.5 is the least float16, so the addition does the rounding. */
    uint32_t subnormal = bits_of(float_of(bits & ~SIGN) + 0.5F) - bits_of(0.5F);
    uint32_t special = 0x7c00 | choose(magnitude > (int32_t)INFINITE, 0x200 | (bits >> 13 & 0x3ff), 0);
    uint32_t finite = choose(magnitude < LEAST_NORMAL, subnormal, normal);
    return (uint16_t)((bits >> 16 & 0x8000) | choose(magnitude >= TOO_LARGE, special, finite));
}

static inline uint16_t round_to_bfloat16(uint32_t bits, uint32_t nan) {
    return (uint16_t)choose((int32_t)(bits & ~SIGN) > (int32_t)INFINITE, nan, drop_bits(bits, 16));
}

static void from_float32(tongs_dtype from, const uint32_t *restrict in, tongs_dtype to, batch *restrict out) {
    /* PyTorch has a vector loop to bfloat16 only from the wider types, and it makes another NaN. */
    uint32_t nan = from == TONGS_FLOAT32 || from == TONGS_FLOAT64 ? 0xffff : 0x7fc0;
    switch (to) {
    case TONGS_FLOAT16: FOR_BATCH(i) out->of16[i] = round_to_float16(in[i]); break;
    case TONGS_BFLOAT16: FOR_BATCH(i) out->of16[i] = round_to_bfloat16(in[i], nan); break;
    default: memcpy(out->of32, in, sizeof out->of32); break;
    }
}

/* ---- Runs of elements ---- */

static void swap_on_big_endian_host(batch *b, size_t size, size_t unit) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one == 0) units_swap(b, size, unit);
}

bool cast_is_offered(tongs_dtype from, tongs_dtype to) {
    return tongs_dtype_is_castable(from) && (to == TONGS_FLOAT32 || to == TONGS_FLOAT16 || to == TONGS_BFLOAT16);
}

void cast_floats(tongs_dtype from, const uint8_t *in, tongs_dtype to, uint8_t *out, size_t count) {
    size_t in_unit = tongs_dtype_size(from);
    size_t out_unit = tongs_dtype_size(to);
    batch elements = {.of64 = {0}};
    uint32_t floats[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t part = (size_t)smaller(BATCH, count - done);
        memcpy(&elements, in + done * in_unit, part * in_unit);
        swap_on_big_endian_host(&elements, part * in_unit, in_unit);
        to_float32(from, &elements, floats);
        from_float32(from, floats, to, &elements);
        swap_on_big_endian_host(&elements, part * out_unit, out_unit);
        memcpy(out + done * out_unit, &elements, part * out_unit);
    }
}

double dtype_load_float(tongs_dtype dtype, const uint8_t *element) {
    if (dtype == TONGS_FLOAT64) return double_of(load_le64(element));
    uint8_t single[sizeof(float)];
    cast_floats(dtype, element, TONGS_FLOAT32, single, 1);
    return float_of(load_le32(single));
}
