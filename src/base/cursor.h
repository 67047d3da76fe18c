/* Bounds-checked reading of bytes in memory. A read that does not fit returns false and moves nothing.
 * The comments that start with `@` are contracts, and `./dev prove` proves them. */
#ifndef TONGS_BASE_CURSOR_H
#define TONGS_BASE_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cursor {
    const uint8_t *at; /* never NULL */
    size_t left;
    uint64_t offset; /* of `at` in its record, for errors */
} cursor;

/*@ predicate is_sound(cursor c) = \valid_read(c.at + (0 .. c.left - 1)) && c.offset + c.left <= UINT64_MAX;
    predicate has_moved(cursor from, cursor to, integer size) =
        0 <= size <= from.left && to.at == from.at + size && to.left == from.left - size &&
        to.offset == from.offset + size; */

/* These decode bytes that the caller has already proved to be there, on a host of either byte order. */
/*@ requires \valid_read(p + (0 .. 1)); assigns \nothing; */
static inline uint16_t load_le16(const uint8_t *p) { return (uint16_t)(p[0] | (unsigned)p[1] << 8); }
/*@ requires \valid_read(p + (0 .. 3)); assigns \nothing; */
static inline uint32_t load_le32(const uint8_t *p) {
    return (uint32_t)p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}
/*@ requires \valid_read(p + (0 .. 7)); assigns \nothing; */
static inline uint64_t load_le64(const uint8_t *p) { return load_le32(p) | (uint64_t)load_le32(p + 4) << 32; }
/* `width` is at most 8. */
/*@ requires width <= 8 && \valid_read(p + (0 .. width - 1)); assigns \nothing; */
static inline uint64_t load_le(const uint8_t *p, size_t width) {
    /* Loads that overlap cover any width without a loop. */
    if (width >= 4) return load_le32(p) | (uint64_t)load_le32(p + width - 4) << 8 * (width - 4);
    return width == 0 ? 0
                      : p[0] | (uint64_t)p[width / 2] << 8 * (width / 2) | (uint64_t)p[width - 1] << 8 * (width - 1);
}
/*@ requires \valid_read(p + (0 .. width - 1)); assigns \nothing; */
static inline uint64_t load_be(const uint8_t *p, size_t width) {
    uint64_t number = 0;
    /*@ loop invariant 0 <= i <= width; loop assigns i, number; loop variant width - i; */
    for (size_t i = 0; i < width; i++) number = number << 8 | p[i];
    return number;
}
/*@ requires width <= 8 && \valid(p + (0 .. width - 1)); assigns p[0 .. width - 1]; */
static inline void store_le(uint8_t *p, uint64_t number, size_t width) {
    /*@ loop invariant 0 <= i <= width; loop assigns i, p[0 .. width - 1]; loop variant width - i; */
    for (size_t i = 0; i < width; i++) p[i] = (uint8_t)(number >> (8 * i));
}

/*@ requires \valid(c) && \valid(head) && \separated(c, head) && is_sound(*c);
    assigns *c, *head;
    ensures \result <==> size <= \old(c->left);
    ensures is_sound(*c) && has_moved(\old(*c), *c, \result ? size : 0);
    ensures \result ==> is_sound(*head) && head->at == \old(c->at) && head->left == size; */
static inline bool cursor_split(cursor *c, uint64_t size, cursor *head) {
    if (size > c->left) return false; /* compared before narrowing, so 32-bit builds agree */
    *head = (cursor){c->at, (size_t)size, c->offset};
    *c = (cursor){c->at + size, c->left - (size_t)size, c->offset + size};
    return true;
}

/*@ requires \valid(c) && is_sound(*c);
    assigns *c;
    ensures \result <==> size <= \old(c->left);
    ensures is_sound(*c) && has_moved(\old(*c), *c, \result ? size : 0); */
static inline bool cursor_skip(cursor *c, uint64_t size) {
    cursor skipped;
    return cursor_split(c, size, &skipped);
}

/* A little-endian number of `width` bytes, 8 at most. */
/*@ requires \valid(c) && \valid(number) && \separated(c, number) && is_sound(*c) && width <= 8;
    assigns *c, *number;
    ensures \result <==> width <= \old(c->left);
    ensures is_sound(*c) && has_moved(\old(*c), *c, \result ? width : 0); */
static inline bool cursor_number(cursor *c, size_t width, uint64_t *number) {
    cursor head;
    if (!cursor_split(c, width, &head)) return false;
    *number = load_le(head.at, width);
    return true;
}

/* The next byte, or -1 at the end. */
/*@ requires \valid_read(c) && is_sound(*c);
    assigns \nothing;
    ensures \result == (c->left > 0 ? c->at[0] : -1); */
static inline int cursor_peek(const cursor *c) { return c->left > 0 ? c->at[0] : -1; }

/*@ requires \valid(c) && is_sound(*c);
    assigns *c;
    ensures is_sound(*c) && has_moved(\old(*c), *c, \result >= 0 ? 1 : 0); */
static inline int cursor_next(cursor *c) {
    int byte = cursor_peek(c);
    cursor_skip(c, 1);
    return byte;
}

/* Moves past the next byte if it is `wanted`. */
/*@ requires \valid(c) && is_sound(*c);
    assigns *c;
    ensures is_sound(*c) && has_moved(\old(*c), *c, \result ? 1 : 0); */
static inline bool cursor_accept(cursor *c, int wanted) { return cursor_peek(c) == wanted && cursor_skip(c, 1); }

#endif
