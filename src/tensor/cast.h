/* Casts between floating-point dtypes, bit for bit as PyTorch does on the CPU.
 *
 * PyTorch's NaNs depend on the processor, and on whether an element falls to its vector loop or to the scalar
 * remainder. Ours are those of its vector loop on x86-64, wherever the element lies. */
#ifndef TONGS_TENSOR_CAST_H
#define TONGS_TENSOR_CAST_H

#include "tongs.h"

/* Whether cast_floats accepts these two dtypes, which differ. */
bool cast_is_offered(tongs_dtype from, tongs_dtype to);

/* Both runs are little-endian, and neither need be aligned. */
void cast_floats(tongs_dtype from, const uint8_t *in, tongs_dtype to, uint8_t *out, size_t count);

/* The value of one little-endian element of a castable dtype, exactly. */
double dtype_load_float(tongs_dtype dtype, const uint8_t *element);

#endif
