#include "base/text.h"

#include <stdio.h>

#include "base/checked.h"

int hex_digit(int c) {
    if (is_digit(c)) return c - '0';
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'f' ? ascii_lower(c) - 'a' + 10 : -1;
}

bool cursor_hex(cursor *c, unsigned digits, uint32_t *number) {
    *number = 0;
    for (unsigned i = 0; i < digits; i++) {
        int digit = hex_digit(cursor_next(c));
        if (digit < 0) return false;
        *number = *number << 4 | (uint32_t)digit;
    }
    return true;
}

span span_cut(span *rest, char separator) {
    const char *found = memchr(rest->data, separator, rest->size);
    span head = {rest->data, found != NULL ? (size_t)(found - rest->data) : rest->size};
    *rest = span_after(*rest, head.size + 1);
    return head;
}

span span_trim(span s) {
    while (s.size > 0 && is_space(s.data[0])) s = span_after(s, 1);
    while (s.size > 0 && is_space(s.data[s.size - 1])) s.size--;
    return s;
}

bool span_contains(span s, span part) {
    for (; s.size >= part.size; s = span_after(s, 1))
        if (span_starts(s, part)) return true;
    return false;
}

bool span_equal_folded(span a, span b) {
    if (a.size != b.size) return false;
    for (size_t i = 0; i < a.size; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i])) return false;
    return true;
}

bool span_among(span word, const char *words) {
    char wanted[128];
    if (word.size == 0 || word.size >= sizeof wanted) return false;
    memcpy(wanted, word.data, word.size);
    wanted[word.size] = '\0';
    const char *at = strstr(words, wanted);
    if (at == NULL || strcspn(wanted, " ") < word.size) return false;
    for (; at != NULL; at = strstr(at + 1, wanted))
        if ((at == words || at[-1] == ' ') && (at[word.size] == ' ' || at[word.size] == '\0')) return true;
    return false;
}

bool span_decimal(span s, uint64_t *number) {
    *number = 0;
    if (s.size > 32) return false;
    for (size_t i = 0; i < s.size; i++)
        if (!is_digit(s.data[i]) || !checked_multiply(number, 10) || !checked_add(number, (uint64_t)(s.data[i] - '0')))
            return false;
    return s.size > 0;
}

int32_t utf8_next(cursor *c) {
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    cursor ahead = *c;
    int32_t code = cursor_next(&ahead);
    if (code >= 0x80) {
        if (code < 0xC0 || code > 0xF4) return -1;
        int following = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        code &= 0x3F >> following;
        for (int i = 0; i < following; i++) {
            int byte = cursor_next(&ahead);
            if (byte < 0x80 || byte > 0xBF) return -1;
            code = code << 6 | (byte & 0x3F);
        }
        if (code < least[following] || code > 0x10FFFF) return -1;
    }
    *c = ahead;
    return code;
}

size_t utf8_put(uint32_t code, char *out) {
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    size_t following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    for (size_t i = following; i > 0; i--, code >>= 6) out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead[following] | code);
    return following + 1;
}

static bool is_surrogate(int32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

bool utf8_valid(span s, bool surrogates_pass) {
    if (is_ascii(s)) return true;
    for (cursor c = span_cursor(s); c.left > 0;) {
        int32_t code = utf8_next(&c);
        if (code < 0 || (!surrogates_pass && is_surrogate(code))) return false;
    }
    return true;
}

static bool steers_a_terminal(int32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static size_t escape_as_hex(char letter, uint32_t number, size_t digits, char *piece) {
    piece[0] = '\\';
    piece[1] = letter;
    for (size_t i = digits; i-- > 0; number >>= 4) piece[2 + i] = "0123456789abcdef"[number & 15];
    return 2 + digits;
}

/* Writes the printable form of the next character, and returns its length. */
static size_t escape_next(cursor *c, char piece[12]) {
    int32_t code = utf8_next(c);
    if (code < 0) return escape_as_hex('x', (uint32_t)cursor_next(c), 2, piece);
    if (code == '\n') return escape_as_hex('n', 0, 0, piece);
    if (code == '\r') return escape_as_hex('r', 0, 0, piece);
    if (code == '\t') return escape_as_hex('t', 0, 0, piece);
    if (code < 0x80 && steers_a_terminal(code)) return escape_as_hex('x', (uint32_t)code, 2, piece);
    if (steers_a_terminal(code) || is_surrogate(code)) return escape_as_hex('u', (uint32_t)code, 4, piece);
    return utf8_put((uint32_t)code, piece);
}

static void append_piece(phrase *p, const char *piece, size_t size) {
    p->full = p->full || size >= p->capacity - p->size;
    if (p->full) return;
    memcpy(p->data + p->size, piece, size);
    p->size += size;
    p->data[p->size] = '\0';
}

phrase phrase_start(char *buffer, size_t capacity) {
    if (capacity > 0) buffer[0] = '\0';
    return (phrase){buffer, 0, capacity, capacity == 0};
}

/* Adds the printable ASCII with which `text` starts, as far as it fits, and returns its whole length. */
static size_t add_plain_start(phrase *p, span text) {
    size_t plain = 0;
    while (plain < text.size && text.data[plain] >= ' ' && text.data[plain] <= '~') plain++;
    if (plain == 0 || p->full) return plain;
    size_t room = p->capacity - p->size - 1;
    append_piece(p, text.data, (size_t)smaller(plain, room));
    p->full = plain > room;
    return plain;
}

void phrase_add(phrase *p, span text) {
    char piece[12];
    text = span_after(text, add_plain_start(p, span_head(text, p->capacity - p->size)));
    for (cursor c = span_cursor(text); c.left > 0 && !p->full;) append_piece(p, piece, escape_next(&c, piece));
}

size_t tongs_escape(const char *data, size_t size, char *out, size_t capacity) {
    phrase p = phrase_start(out, capacity);
    size_t needed = add_plain_start(&p, (span){data, size});
    if (needed == size) return needed;
    char piece[12];
    for (cursor c = {(const uint8_t *)data + needed, size - needed, 0}; c.left > 0;) {
        size_t length = escape_next(&c, piece);
        append_piece(&p, piece, length);
        needed += length;
    }
    return needed;
}
