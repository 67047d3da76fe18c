#include "pickle/numerals.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DECIMAL_DIGITS = 4300 };

/* Returns whether it was a minus. */
static bool take_sign(span *text) { return !span_accept(text, SPAN("+")) && span_accept(text, SPAN("-")); }

static bool is_digit_in(int c, unsigned base) { return hex_digit(c) >= 0 && (unsigned)hex_digit(c) < base; }

/* Takes digits with single underscores between them. */
static span take_digits(span *text, unsigned base) {
    size_t size = 0;
    while (size < text->size) {
        bool joins = size > 0 && text->data[size] == '_' && size + 1 < text->size;
        if (!is_digit_in(text->data[size + joins], base)) break;
        size += 1 + (size_t)joins;
    }
    span digits = span_head(*text, size);
    *text = span_after(*text, size);
    return digits;
}

static unsigned take_prefix(span *text) {
    int letter = text->size > 2 && text->data[0] == '0' ? ascii_lower(text->data[1]) : 0;
    unsigned base = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
    if (base != 10) *text = span_after(*text, text->data[2] == '_' ? 3 : 2);
    return base;
}

static void pack_bits(span digits, unsigned bits, uint8_t *bytes) {
    uint64_t position = 0;
    for (size_t i = digits.size; i-- > 0;) {
        if (digits.data[i] == '_') continue;
        unsigned shifted = (unsigned)hex_digit(digits.data[i]) << (position % 8);
        bytes[position / 8] |= (uint8_t)shifted;
        bytes[position / 8 + 1] |= (uint8_t)(shifted >> 8);
        position += bits;
    }
}

static void pack_decimal(span digits, uint8_t *bytes) {
    size_t used = 0;
    for (size_t i = 0; i < digits.size;) {
        uint64_t carry = 0, scale = 1;
        for (; i < digits.size && scale < UINT64_C(10000000000000000); i++) {
            if (digits.data[i] == '_') continue;
            carry = carry * 10 + (uint64_t)(digits.data[i] - '0');
            scale *= 10;
        }
        for (size_t k = 0; k < used; k++, carry >>= 8) bytes[k] = (uint8_t)(carry += bytes[k] * scale);
        for (; carry != 0; carry >>= 8) bytes[used++] = (uint8_t)carry;
    }
}

static value integer_from_digits(heap *h, span digits, unsigned base, bool negative, tongs_error *error) {
    uint8_t few[24];
    size_t size = digits.size / 2 + 3; /* no digit holds over four bits */
    uint8_t *bytes = size <= sizeof few ? few : budget_alloc(h->arena.budget, size, error);
    if (bytes == NULL) return NO_VALUE;
    memset(bytes, 0, size);
    if (base == 10)
        pack_decimal(digits, bytes);
    else
        pack_bits(digits, base == 16 ? 4 : base == 8 ? 3 : 1, bytes);
    unsigned carry = 1;
    for (size_t i = 0; negative && i < size; i++, carry >>= 8) bytes[i] = (uint8_t)(carry += (uint8_t)~bytes[i]);
    value result = make_long(h, (span){(const char *)bytes, size}, error);
    if (bytes != few) budget_free(h->arena.budget, bytes, size);
    return result;
}

static size_t count_except(span digits, char left_out) {
    size_t count = 0;
    for (size_t i = 0; i < digits.size; i++) count += digits.data[i] != '_' && digits.data[i] != left_out;
    return count;
}

value parse_integer(heap *h, span text, unsigned base, tongs_error *error) {
    span rest = span_trim(text);
    bool negative = take_sign(&rest), guesses_base = base == 0;
    if (guesses_base) base = take_prefix(&rest);
    span digits = take_digits(&rest, base);
    if (digits.size == 0 || rest.size > 0 ||
        (guesses_base && base == 10 && digits.data[0] == '0' && count_except(digits, '0') > 0))
        error_set(error, TONGS_E_MALFORMED, 0, "`%.*s` is not an integer", QUOTED(text));
    else if (base == 10 && count_except(digits, '_') > MOST_DECIMAL_DIGITS)
        error_set(error, TONGS_E_UNSUPPORTED, 0, "an integer has more than %d decimal digits", MOST_DECIMAL_DIGITS);
    else if (digits.size < 64 || budget_work(h->arena.budget, base == 10 ? digits.size * digits.size / 256 : 0, error))
        return integer_from_digits(h, digits, base, negative, error);
    return NO_VALUE;
}

/* The digits of a float without its point, which strtod would look for in the locale's spelling. */
typedef struct float_digits {
    char text[832];
    size_t size;
    int64_t exponent;
} float_digits;

/* 768 digits decide any rounding; of the rest it matters only whether they are all zero. */
enum { DECISIVE_DIGITS = 800 };

static void add_digits(float_digits *s, span digits, bool after_point) {
    for (size_t i = 0; i < digits.size; i++) {
        char digit = digits.data[i];
        if (digit == '_') continue;
        s->exponent -= after_point;
        if (s->size == DECISIVE_DIGITS) {
            s->exponent++;
            if (digit != '0') s->text[s->size - 1] = '1';
        } else if (s->size > 0 || digit != '0') {
            s->text[s->size++] = digit;
        }
    }
}

static bool take_exponent(span *text, int64_t *exponent) {
    if (!span_accept(text, SPAN("e")) && !span_accept(text, SPAN("E"))) return true;
    bool negative = take_sign(text);
    span digits = take_digits(text, 10);
    int64_t magnitude = 0;
    for (size_t i = 0; i < digits.size && magnitude < INT64_C(1) << 50; i++)
        if (digits.data[i] != '_') magnitude = magnitude * 10 + (digits.data[i] - '0');
    *exponent += negative ? -magnitude : magnitude;
    return digits.size > 0;
}

bool parse_float(span text, double *number, bool *plain) {
    span rest = span_trim(text);
    *plain = rest.size == text.size && memchr(text.data, '_', text.size) == NULL;
    bool negative = take_sign(&rest);
    if (span_equal_folded(rest, SPAN("inf")) || span_equal_folded(rest, SPAN("infinity"))) {
        *number = (double)INFINITY;
    } else if (span_equal_folded(rest, SPAN("nan"))) {
        *number = (double)NAN;
    } else {
        float_digits s;
        s.size = 0;
        s.exponent = 0;
        span whole = take_digits(&rest, 10),
             fraction = span_accept(&rest, SPAN(".")) ? take_digits(&rest, 10) : SPAN("");
        add_digits(&s, whole, false);
        add_digits(&s, fraction, true);
        if (whole.size + fraction.size == 0 || !take_exponent(&rest, &s.exponent) || rest.size > 0) return false;
        (void)snprintf(s.text + s.size, sizeof s.text - s.size, "%se%" PRId64, s.size == 0 ? "0" : "", s.exponent);
        *number = strtod(s.text, NULL);
        *plain = *plain && !isinf(*number);
    }
    if (negative) *number = -*number;
    return true;
}
