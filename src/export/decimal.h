/* The shortest decimal form of a double. */
#ifndef TONGS_EXPORT_DECIMAL_H
#define TONGS_EXPORT_DECIMAL_H

#include <stdint.h>

typedef struct decimal {
    uint64_t digits; /* the last is not 0 */
    int exponent;    /* the power of ten of the last digit */
} decimal;

/* Of the shortest decimals that read back as `number`, the nearest, as in Python's repr. `number` is positive and
 * finite. The time grows with the square of the exponent, and is added to `*steps`. */
decimal shortest_decimal(double number, uint64_t *steps);

#endif
