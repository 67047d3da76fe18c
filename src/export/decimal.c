/* A double stands for the interval between the midpoints to its neighbours. The double and both midpoints are divided,
 * exactly, by a power of ten that leaves integers of up to 19 digits. Last digits are then dropped for as long as an
 * integer remains in the interval. */
#include "export/decimal.h"

#include <stdbool.h>
#include <string.h>

enum {
    FRACTION_BITS = 52,
    LEAST_EXPONENT = -1074,
    MOST_LIMBS = 28, /* 2^55 times 5^325 has 810 bits */
    STEPS_PER_NUMBER = 24
};

/* A quotient that has been rounded down, least significant limb first. */
typedef struct quotient {
    uint32_t limbs[MOST_LIMBS];
    size_t count;
    bool is_exact;
} quotient;

static void multiply(quotient *q, uint32_t factor) {
    uint64_t carry = 0;
    for (size_t i = 0; i < q->count; i++, carry >>= 32) {
        carry += (uint64_t)q->limbs[i] * factor;
        q->limbs[i] = (uint32_t)carry;
    }
    if (carry != 0) q->limbs[q->count++] = (uint32_t)carry;
}

static void divide(quotient *q, uint32_t divisor) {
    uint64_t rest = 0;
    for (size_t i = q->count; i-- > 0;) {
        rest = rest << 32 | q->limbs[i];
        q->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    if (q->limbs[q->count - 1] == 0) q->count--;
    if (rest != 0) q->is_exact = false;
}

/* Each returns as large a part of its power as fits a limb, and lowers `*exponent` by that part. */
static uint32_t take_twos(int *exponent) {
    int part = *exponent < 31 ? *exponent : 31;
    *exponent -= part;
    return 1U << part;
}

static uint32_t take_fives(int *exponent) {
    static const uint32_t powers[] = {1,     5,      25,      125,     625,      3125,      15625,
                                      78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};
    int part = *exponent < 13 ? *exponent : 13;
    *exponent -= part;
    return powers[part];
}

/* `number` times 2^twos times 5^fives, rounded down. The result must be from 1 to UINT64_MAX. */
static uint64_t scale(uint64_t number, int twos, int fives, bool *is_exact) {
    quotient q = {{(uint32_t)number, (uint32_t)(number >> 32)}, 2, true};
    for (int left = twos; left > 0;) multiply(&q, take_twos(&left));
    for (int left = fives; left > 0;) multiply(&q, take_fives(&left));
    for (int left = -twos; left > 0;) divide(&q, take_twos(&left));
    for (int left = -fives; left > 0;) divide(&q, take_fives(&left));
    *is_exact = q.is_exact;
    return (uint64_t)q.limbs[1] << 32 | q.limbs[0];
}

/* The largest k for which 10^k does not pass 2^exponent. The offset keeps the product positive. */
static int floor_log10_of_power_of_two(int exponent) { return (int)(exponent * 0.30102999566398120 + 400) - 400; }

decimal shortest_decimal(double number, uint64_t *steps) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    uint64_t fraction = bits & ((UINT64_C(1) << FRACTION_BITS) - 1);
    int biased = (int)(bits >> FRACTION_BITS);
    /* The number is `quarters` times 2^binary, where a quarter is of the gap to the next double. */
    uint64_t quarters = 4 * (biased > 0 ? fraction | UINT64_C(1) << FRACTION_BITS : fraction);
    int binary = LEAST_EXPONENT - 2 + (biased > 0 ? biased - 1 : 0);
    uint64_t gap_below = fraction == 0 && biased > 1 ? 1 : 2;
    bool owns_midpoints = fraction % 2 == 0; /* reading rounds a tie to the even double */

    /* A quarter becomes 10 to 100 units, so at least one digit can be dropped. */
    int power = floor_log10_of_power_of_two(binary) - 1;
    *steps += STEPS_PER_NUMBER + (uint64_t)(power * power) / 64;
    bool is_exact;
    uint64_t low = scale(quarters - gap_below, binary - power, -power, &is_exact);
    if (!is_exact || !owns_midpoints) low++;
    uint64_t high = scale(quarters + 2, binary - power, -power, &is_exact);
    if (is_exact && !owns_midpoints) high--;
    uint64_t middle = scale(quarters, binary - power, -power, &is_exact);

    uint64_t dropped = 0;
    for (; (low + 9) / 10 <= high / 10; power++) {
        low = (low + 9) / 10;
        high /= 10;
        is_exact = is_exact && dropped == 0;
        dropped = middle % 10;
        middle /= 10;
    }
    bool is_tie = dropped == 5 && is_exact;
    if (is_tie ? middle % 2 == 1 : dropped >= 5) middle++;
    return (decimal){middle < low ? low : middle > high ? high : middle, power};
}
