/* The element types, under each of their names. */
#ifndef TONGS_TENSOR_DTYPE_H
#define TONGS_TENSOR_DTYPE_H

#include "base/text.h"

/* From PyTorch's name or alias: "float32", "half". */
bool dtype_from_name(span name, tongs_dtype *dtype);
/* From the stem of a storage or tensor class, which is the ScalarType's name: "Float", "QInt8", "Float8_e5m2". */
bool dtype_from_stem(span stem, tongs_dtype *dtype);
/* The width of the units whose bytes change places with the byte order: half an element for complex types. */
size_t dtype_swap_width(tongs_dtype dtype);
bool dtype_is_quantized(tongs_dtype dtype);
/* The value of one little-endian element of a castable dtype, exactly. */
double dtype_load_float(tongs_dtype dtype, const uint8_t *element);

#endif
