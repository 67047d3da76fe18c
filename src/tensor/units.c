#include "tensor/units.h"

#include "base/checked.h"
#include "tensor/dtype.h"

bool units_read(unit_reader *read, const void *context, size_t unit, uint64_t offset, void *into, size_t size,
                tongs_error *error) {
    for (uint8_t *at = into; size > 0;) {
        size_t skipped = (size_t)(offset % unit);
        size_t done = size - size % unit;
        if (skipped == 0 && done > 0) {
            if (!read(context, offset / unit, done / unit, at, error)) return false;
        } else {
            uint8_t whole[WIDEST_ELEMENT];
            if (!read(context, offset / unit, 1, whole, error)) return false;
            done = (size_t)smaller(size, unit - skipped);
            memcpy(at, whole + skipped, done);
        }
        at += done;
        offset += done;
        size -= done;
    }
    return true;
}

/* Exchanges neighbouring bytes, then pairs, then fours. The masks make this the same on a host of either order. */
static inline uint64_t swap_within_word(uint64_t word, size_t width) {
    if (width >= 2) word = (word & 0x00ff00ff00ff00ffU) << 8 | (word >> 8 & 0x00ff00ff00ff00ffU);
    if (width >= 4) word = (word & 0x0000ffff0000ffffU) << 16 | (word >> 16 & 0x0000ffff0000ffffU);
    return width >= 8 ? word << 32 | word >> 32 : word;
}

enum { SWAP_WORDS = 2, SWAP_BLOCK = SWAP_WORDS * 8 }; /* a fixed count, which compilers turn into vector code */

static inline void swap_block(uint8_t *bytes, size_t size, size_t width) {
    uint64_t words[SWAP_WORDS] = {0};
    memcpy(words, bytes, size);
    for (size_t i = 0; i < SWAP_WORDS; i++) words[i] = swap_within_word(words[i], width);
    memcpy(bytes, words, size);
}

static inline void swap_all(uint8_t *bytes, size_t size, size_t width) {
    for (; size >= SWAP_BLOCK; bytes += SWAP_BLOCK, size -= SWAP_BLOCK) swap_block(bytes, SWAP_BLOCK, width);
    swap_block(bytes, size, width);
}

void units_swap(void *bytes, size_t size, size_t width) {
    switch (width) {
    case 2: swap_all(bytes, size, 2); break;
    case 4: swap_all(bytes, size, 4); break;
    case 8: swap_all(bytes, size, 8); break;
    default: break;
    }
}
