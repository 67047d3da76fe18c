/* Arithmetic on numbers that a file chose. Each function returns false, and changes nothing, if the result wraps. */
#ifndef TONGS_BASE_CHECKED_H
#define TONGS_BASE_CHECKED_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline bool checked_add(uint64_t *total, uint64_t more) {
    if (more > UINT64_MAX - *total) return false;
    *total += more;
    return true;
}

static inline bool checked_multiply(uint64_t *product, uint64_t factor) {
    uint64_t result = *product * factor;
#ifdef __GNUC__
    if (__builtin_mul_overflow(*product, factor, &result)) return false;
#else
    if (factor != 0 && *product > UINT64_MAX / factor) return false;
#endif
    *product = result;
    return true;
}

static inline bool checked_add_product(uint64_t *total, uint64_t a, uint64_t b) {
    return checked_multiply(&a, b) && checked_add(total, a);
}

/* For allowances and for sizes that a budget will refuse anyway. */
static inline uint64_t saturating_add(uint64_t a, uint64_t b) { return checked_add(&a, b) ? a : UINT64_MAX; }
static inline uint64_t saturating_multiply(uint64_t a, uint64_t b) { return checked_multiply(&a, b) ? a : UINT64_MAX; }

/* Whether `size` bytes from `offset` lie within `total`. */
static inline bool range_fits(uint64_t offset, uint64_t size, uint64_t total) {
    return offset <= total && size <= total - offset;
}

static inline uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }
static inline uint64_t larger(uint64_t a, uint64_t b) { return a > b ? a : b; }

#endif
