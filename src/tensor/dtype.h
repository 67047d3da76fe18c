/* The element types, under each of their names. */
#ifndef TONGS_TENSOR_DTYPE_H
#define TONGS_TENSOR_DTYPE_H

#include "base/text.h"

enum { WIDEST_ELEMENT = 16 };

/* The arithmetic that PyTorch has for a dtype on the CPU. */
typedef enum dtype_family {
    /* Neither negated nor cast: bool, bits, float4, integers of less than a byte, and unsigned ones of more. */
    FAMILY_OPAQUE,
    FAMILY_INTEGER,
    FAMILY_FLOAT,
    FAMILY_FLOAT8, /* cast, but not negated */
    FAMILY_COMPLEX,
    FAMILY_QUANTIZED
} dtype_family;

dtype_family dtype_family_of(tongs_dtype dtype);
/* How many of the values that a shape counts share one element of a storage: 1, but for quint4x2 and quint2x4. */
unsigned dtype_packing(tongs_dtype dtype);

/* From PyTorch's name or alias: "float32", "half". */
bool dtype_from_name(span name, tongs_dtype *dtype);
/* From the stem of a storage or tensor class, which is the ScalarType's name: "Float", "QInt8", "Float8_e5m2". */
bool dtype_from_stem(span stem, tongs_dtype *dtype);
/* The width of the units whose bytes change places with the byte order: half an element for complex types. */
size_t dtype_swap_width(tongs_dtype dtype);
bool dtype_is_quantized(tongs_dtype dtype);

#endif
