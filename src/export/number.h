/* Numbers as text. */
#ifndef TONGS_EXPORT_NUMBER_H
#define TONGS_EXPORT_NUMBER_H

#include "export/sink.h"

void put_unsigned(sink *out, uint64_t number);
void put_signed(sink *out, int64_t number);
/* The last `digits` hexadecimal digits, of which there are at most eight. */
void put_hex(sink *out, uint32_t number, unsigned digits);
/* "[2,3]", or with another separator. */
void put_numbers(sink *out, const uint64_t *numbers, size_t count, const char *separator);
/* "1 tensor", "20,000 tensors". */
void put_counted(sink *out, uint64_t count, const char *noun);
/* "512 B", "1.5 MiB". */
void put_size(sink *out, uint64_t bytes);

/* As Python's repr: the shortest form that reads back the same, or "nan", "inf" or "-inf". */
void put_float(sink *out, double number);
/* The same, but one that is not finite is tagged, as JSON has no such number. */
void put_json_float(sink *out, double number);

/* Writes a BIG_INT in decimal, or returns false if it has more than the 4,300 digits that Python reads. */
bool put_big_decimal(sink *out, const tongs_value *number);
/* "0x1f..." or "-0x1f...", of any length. */
void put_big_hex(sink *out, const tongs_value *number);

static inline uint64_t saturating_sum(uint64_t a, uint64_t b) { return b > UINT64_MAX - a ? UINT64_MAX : a + b; }

static inline uint64_t saturating_product(uint64_t a, uint64_t b) {
    return a != 0 && b > UINT64_MAX / a ? UINT64_MAX : a * b;
}

#endif
