/* Borrowed runs of bytes, UTF-8, and the building of printable messages. */
#ifndef TONGS_BASE_TEXT_H
#define TONGS_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/cursor.h"
#include "base/hints.h"
#include "tongs.h"

/* Unlike a tongs_text, it need not be terminated. `data` is never NULL. */
typedef struct span {
    const char *data;
    size_t size;
} span;

#define SPAN(literal) ((span){"" literal, sizeof(literal) - 1})
/* The two arguments of a `%.*s` that quotes the start of a span in a message. */
#define QUOTED(s) (int)((s).size < 120 ? (s).size : 120), (s).data

static inline span span_of(const char *terminated) { return (span){terminated, strlen(terminated)}; }
static inline cursor span_cursor(span s) { return (cursor){(const uint8_t *)s.data, s.size, 0}; }
static inline span cursor_span(cursor c) { return (span){(const char *)c.at, c.left}; }

/* Most names are too short to repay a call of memcmp. */
static inline bool bytes_equal(const char *first, const char *second, size_t size) {
    const uint8_t *a = (const uint8_t *)first, *b = (const uint8_t *)second;
    if (size > 16) return memcmp(a, b, size) == 0;
    if (size < 8) return load_le(a, size) == load_le(b, size);
    return load_le64(a) == load_le64(b) && load_le64(a + size - 8) == load_le64(b + size - 8);
}

static inline bool span_equal(span a, span b) { return a.size == b.size && bytes_equal(a.data, b.data, a.size); }
static inline bool span_is(span s, const char *terminated) { return span_equal(s, span_of(terminated)); }
static inline bool span_starts(span s, span head) {
    return s.size >= head.size && bytes_equal(s.data, head.data, head.size);
}
static inline bool span_ends(span s, span tail) {
    return s.size >= tail.size && bytes_equal(s.data + s.size - tail.size, tail.data, tail.size);
}
/* The first `size` bytes, and what follows them. Both stop at the end. */
static inline span span_head(span s, size_t size) { return (span){s.data, size < s.size ? size : s.size}; }
static inline span span_after(span s, size_t size) {
    return size < s.size ? (span){s.data + size, s.size - size} : (span){s.data + s.size, 0};
}
/* Removes `head` from the front of `s` if it is there. */
static inline bool span_accept(span *s, span head) {
    if (!span_starts(*s, head)) return false;
    *s = span_after(*s, head.size);
    return true;
}

static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
static inline bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline int ascii_lower(int c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; }
static inline bool is_word_byte(int c) {
    return is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || c == '_' || c >= 0x80;
}
/* 0 to 15, or -1. */
int hex_digit(int c);
/* Reads exactly `digits` hexadecimal digits, 8 at most. */
bool cursor_hex(cursor *c, unsigned digits, uint32_t *number);

/* Returns what stands before the first `separator`, or all of `rest`, and moves `rest` past both. */
span span_cut(span *rest, char separator);
span span_trim(span s);
bool span_contains(span s, span part);
bool span_equal_folded(span a, span b);
static inline bool span_ends_folded(span s, span tail) {
    return s.size >= tail.size && span_equal_folded(span_after(s, s.size - tail.size), tail);
}
/* Whether `word` is one of the space-separated `words`. */
bool span_among(span word, const char *words);
/* Decimal digits alone, 32 at most, without overflow. */
bool span_decimal(span s, uint64_t *number);

static inline bool is_ascii(span s) {
    uint64_t seen = 0;
    const uint8_t *bytes = (const uint8_t *)s.data;
    for (size_t at = 0; at + 8 < s.size; at += 8) seen |= load_le64(bytes + at);
    seen |= s.size >= 8 ? load_le64(bytes + s.size - 8) : load_le(bytes, s.size);
    return (seen & UINT64_C(0x8080808080808080)) == 0;
}

/* Decodes one character, surrogates included, or returns -1 and moves nothing. */
int32_t utf8_next(cursor *c);
/* Writes up to 4 bytes and returns their number. */
size_t utf8_put(uint32_t code, char *out);
NOINLINE bool utf8_valid(span s, bool surrogates_pass);

/* A printable, terminated message in the caller's buffer. What does not fit is dropped. */
typedef struct phrase {
    char *data;
    size_t size, capacity;
    bool full;
} phrase;

phrase phrase_start(char *buffer, size_t capacity);
/* Appends `text`, escaped. */
void phrase_add(phrase *p, span text);

#endif
