/* Runs of bytes that are made of equal units: elements, or the halves of complex ones. */
#ifndef TONGS_TENSOR_UNITS_H
#define TONGS_TENSOR_UNITS_H

#include "base/error.h"

/* Writes `count` whole units, which is not 0, from unit number `first`. */
typedef bool unit_reader(const void *context, uint64_t first, size_t count, uint8_t *into, tongs_error *error);

/* Serves any range of bytes from a reader of whole units, which are WIDEST_ELEMENT bytes at most. */
bool units_read(unit_reader *read, const void *context, size_t unit, uint64_t offset, void *into, size_t size,
                tongs_error *error);

/* Reverses each unit of `width` bytes, which is 1, 2, 4 or 8 and divides `size`. */
void units_swap(void *bytes, size_t size, size_t width);

#endif
