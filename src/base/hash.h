/* SipHash-1-3 under a secret key, so that a file cannot choose names or keys that collide. */
#ifndef TONGS_BASE_HASH_H
#define TONGS_BASE_HASH_H

#include "base/text.h"

typedef struct hash_key {
    uint64_t half[2];
} hash_key;

typedef struct hasher {
    uint64_t v0, v1, v2, v3;
} hasher;

static inline uint64_t rotate_left(uint64_t x, int bits) { return x << bits | x >> (64 - bits); }

static inline void hasher_round(hasher *h) {
    h->v0 += h->v1;
    h->v2 += h->v3;
    h->v1 = rotate_left(h->v1, 13) ^ h->v0;
    h->v3 = rotate_left(h->v3, 16) ^ h->v2;
    h->v0 = rotate_left(h->v0, 32) + h->v3;
    h->v2 += h->v1;
    h->v1 = rotate_left(h->v1, 17) ^ h->v2;
    h->v3 = rotate_left(h->v3, 21) ^ h->v0;
    h->v2 = rotate_left(h->v2, 32);
}

static inline hasher hasher_start(const hash_key *key) {
    return (hasher){key->half[0] ^ 0x736f6d6570736575U, key->half[1] ^ 0x646f72616e646f6dU,
                    key->half[0] ^ 0x6c7967656e657261U, key->half[1] ^ 0x7465646279746573U};
}

static inline void hasher_word(hasher *h, uint64_t word) {
    h->v3 ^= word;
    hasher_round(h);
    h->v0 ^= word;
}

/* The last word holds the length's low byte. Between several runs, add their whole lengths as words. */
static inline void hasher_bytes(hasher *h, span bytes) {
    const uint8_t *at = (const uint8_t *)bytes.data;
    size_t left = bytes.size;
    for (; left >= 8; at += 8, left -= 8) hasher_word(h, load_le64(at));
    hasher_word(h, load_le(at, left) | (uint64_t)bytes.size << 56);
}

/* Calling it again gives a further, independent word. */
static inline uint64_t hasher_finish(hasher *h) {
    h->v2 ^= 0xFF;
    for (int i = 0; i < 3; i++) hasher_round(h);
    return h->v0 ^ h->v1 ^ h->v2 ^ h->v3;
}

static inline uint64_t hash_span(const hash_key *key, span bytes) {
    hasher h = hasher_start(key);
    hasher_bytes(&h, bytes);
    return hasher_finish(&h);
}

#endif
