/* What kind of number a dtype holds, and the numbers in a dense copy. */
#ifndef TONGS_EXPORT_ELEMENTS_H
#define TONGS_EXPORT_ELEMENTS_H

#include "tongs.h"

typedef enum number_kind {
    NUMBER_NONE,     /* bits, or several values to an element */
    NUMBER_UNSIGNED, /* bool and quantized dtypes are integers too */
    NUMBER_SIGNED,
    NUMBER_REAL,
    NUMBER_COMPLEX
} number_kind;

number_kind number_kind_of(tongs_dtype dtype);

/* The dtype in which a tensor is read for these functions: float32 for the narrower reals, and else its own. */
tongs_dtype working_dtype(tongs_dtype dtype);

/* The dtype of a quantized one's stored integers; any other is its own. */
tongs_dtype unquantized(tongs_dtype dtype);

/* An integer of any dtype, exactly. */
typedef struct whole_number {
    bool is_negative;
    uint64_t magnitude;
} whole_number;

/* Each gives element `index` of little-endian bytes. The dtype is a working one, of the kind that the name says;
 * real_at also takes integers, and gives the parts of complex numbers in turn. */
whole_number whole_at(tongs_dtype dtype, const void *data, size_t index);
double real_at(tongs_dtype dtype, const void *data, size_t index);

/* Among `size` bytes of float32, float16 or bfloat16. */
uint64_t count_infinities(tongs_dtype dtype, const void *data, size_t size);

/* Whether this machine keeps numbers as a dense copy does, so that loops over them need no conversion. */
static inline bool machine_is_little_endian(void) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one == 1;
}

#endif
