/* Arithmetic on numbers that a file chose. Each function returns false, and changes nothing, if the result wraps.
 * The comments that start with `@` are contracts, in integers that cannot wrap, and `./dev prove` proves them. */
#ifndef TONGS_BASE_CHECKED_H
#define TONGS_BASE_CHECKED_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/*@ requires \valid(total);
    assigns *total;
    ensures \result <==> \old(*total) + more <= UINT64_MAX;
    ensures *total == (\result ? \old(*total) + more : \old(*total)); */
static inline bool checked_add(uint64_t *total, uint64_t more) {
    if (more > UINT64_MAX - *total) return false;
    *total += more;
    return true;
}

/*@ requires \valid(product);
    assigns *product;
    ensures \result <==> \old(*product) * factor <= UINT64_MAX;
    ensures *product == (\result ? \old(*product) * factor : \old(*product)); */
static inline bool checked_multiply(uint64_t *product, uint64_t factor) {
    uint64_t result = 0;
#ifdef __GNUC__
    if (__builtin_mul_overflow(*product, factor, &result)) return false;
#else
    if (factor != 0 && *product > UINT64_MAX / factor) return false;
    result = *product * factor;
#endif
    *product = result;
    return true;
}

/*@ requires \valid(total);
    assigns *total;
    ensures \result <==> \old(*total) + a * b <= UINT64_MAX;
    ensures *total == (\result ? \old(*total) + a * b : \old(*total)); */
static inline bool checked_add_product(uint64_t *total, uint64_t a, uint64_t b) {
    return checked_multiply(&a, b) && checked_add(total, a);
}

/*@ logic integer saturated(integer n) = n < UINT64_MAX ? n : UINT64_MAX; */

/* For allowances and for sizes that a budget will refuse anyway. */
/*@ assigns \nothing; ensures \result == saturated(a + b); */
static inline uint64_t saturating_add(uint64_t a, uint64_t b) { return checked_add(&a, b) ? a : UINT64_MAX; }
/*@ assigns \nothing; ensures \result == saturated(a * b); */
static inline uint64_t saturating_multiply(uint64_t a, uint64_t b) { return checked_multiply(&a, b) ? a : UINT64_MAX; }

/* Whether `size` bytes from `offset` lie within `total`. */
/*@ assigns \nothing; ensures \result <==> offset + size <= total; */
static inline bool range_fits(uint64_t offset, uint64_t size, uint64_t total) {
    return offset <= total && size <= total - offset;
}

/*@ assigns \nothing; ensures \result == \min(a, b); */
static inline uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }
/*@ assigns \nothing; ensures \result == \max(a, b); */
static inline uint64_t larger(uint64_t a, uint64_t b) { return a > b ? a : b; }

#endif
