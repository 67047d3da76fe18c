/* The bytes that a 64-bit CPython allocates for its objects. The stable ABI hides their layouts, so these follow
 * CPython 3.11, whose objects are as large as those of later versions. The tests compare them with tracemalloc. */
#ifndef TONGS_PYTHON_FOOTPRINT_H
#define TONGS_PYTHON_FOOTPRINT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FOOTPRINT_OF_NUMBER = 32, /* a float, or an integer of 60 bits */
    FOOTPRINT_OF_OBJECT = 96  /* a tongs.Object */
};

static inline uint64_t allocation_of(uint64_t bytes) { return (bytes + 15) & ~(uint64_t)15; }

/* A few small integers exist already. */
static inline uint64_t footprint_of_int(int64_t number) {
    if (number >= -5 && number <= 256) return 0;
    return number > -(INT64_C(1) << 60) && number < INT64_C(1) << 60 ? FOOTPRINT_OF_NUMBER : 48;
}

/* An integer keeps 30 bits in each 4 bytes. */
static inline uint64_t footprint_of_big_int(uint64_t size) { return allocation_of(28 + size + size / 15); }
static inline uint64_t footprint_of_bytes(uint64_t size) { return allocation_of(33 + size); }
static inline uint64_t footprint_of_bytearray(uint64_t size) { return 64 + allocation_of(1 + size); }
static inline uint64_t footprint_of_ascii(uint64_t length) { return allocation_of(49 + length); }

/* Every character takes the `width` of the widest. */
static inline uint64_t footprint_of_text(uint64_t length, unsigned width) {
    return allocation_of(72 + (length + 1) * width);
}

static inline uint64_t footprint_of_tuple(uint64_t count) { return count == 0 ? 0 : allocation_of(40 + 8 * count); }

/* A list that is appended to starts with room for four, and then keeps about an eighth to spare. */
static inline uint64_t footprint_of_list(uint64_t count, bool is_appended_to) {
    if (!is_appended_to) return 64 + allocation_of(8 * count);
    return 64 + 8 * (count == 0 ? 0 : count <= 4 ? 4 : count + count / 8 + 6);
}

/* The table doubles whenever it is two thirds full. An OrderedDict adds a pointer to each slot, and a node to each key.
 */
static inline uint64_t footprint_of_dict(uint64_t count, bool is_ordered) {
    if (count == 0) return 64;
    uint64_t slots = 8;
    while (slots * 2 / 3 < count) slots *= 2;
    unsigned index_width = slots <= 1 << 7 ? 1 : slots <= 1 << 15 ? 2 : 4;
    return 64 + allocation_of(32 + slots * index_width + slots * 2 / 3 * 24) +
           (is_ordered ? 8 * slots + 32 * count : 0);
}

/* Eight slots lie inside the set. Three fifths full, it grows to more than four times its members, or twice if large.
 */
static inline uint64_t footprint_of_set(uint64_t count) {
    uint64_t slots = 8;
    while (count * 5 >= (slots - 1) * 3) slots *= slots * 3 / 5 > 50000 ? 2 : 4;
    return 224 + (slots > 8 ? 16 * slots : 0);
}

#endif
