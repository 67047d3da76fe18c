/* NumPy arrays of dtype U or S, which the library keeps as bytes, as strings. */
#ifndef TONGS_EXPORT_STRING_ARRAY_H
#define TONGS_EXPORT_STRING_ARRAY_H

#include "export/sink.h"

bool is_string_array(const tongs_value *value);

/* Writes a flat JSON array in stored order. S elements are read as Latin-1. Unless `room` is SIZE_MAX, it stops
 * with "..." after about that many bytes. */
void put_string_array(sink *out, const tongs_value *array, size_t room);

#endif
