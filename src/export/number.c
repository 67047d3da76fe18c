#include "export/number.h"

#include <math.h>
#include <stdlib.h>

#include "export/decimal.h"

enum {
    MOST_DIGITS = 4300,
    CHUNK = 1792, /* bytes: a multiple of four, and more than any number of MOST_DIGITS has */
    STEPS_PER_BIG_INT = 32,
    WORD_DIGITS = 20,
    GROUP_DIGITS = 9,
    GROUP = 1000000000
};

/* Writes the digits so that they end at `end`, and returns where they start. */
static char *spell_unsigned(uint64_t number, char *end) {
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return end;
}

void put_unsigned(sink *out, uint64_t number) {
    if (number < 10) {
        put_char(out, (char)('0' + number));
        return;
    }
    char room[WORD_DIGITS], *end = room + sizeof room;
    const char *digits = spell_unsigned(number, end);
    put_bytes(out, digits, (size_t)(end - digits));
}

void put_signed(sink *out, int64_t number) {
    if (number < 0) put_char(out, '-');
    put_unsigned(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void put_hex(sink *out, uint32_t number, unsigned digits) {
    while (digits-- > 0) put_char(out, "0123456789abcdef"[(number >> (4 * digits)) & 15]);
}

void put_numbers(sink *out, const uint64_t *numbers, size_t count, const char *separator) {
    put_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        for (const char *c = separator; i > 0 && *c != '\0'; c++) put_char(out, *c);
        put_unsigned(out, numbers[i]);
    }
    out->steps += count;
    put_char(out, ']');
}

void put_counted(sink *out, uint64_t count, const char *noun) {
    uint64_t unit = 1;
    while (count / unit >= 1000) unit *= 1000;
    put_unsigned(out, count / unit);
    for (unit /= 1000; unit > 0; unit /= 1000) {
        put_char(out, ',');
        for (uint64_t place = 100; place > 0; place /= 10) put_unsigned(out, count / unit / place % 10);
    }
    put_char(out, ' ');
    put(out, noun);
    if (count != 1) put_char(out, 's');
}

void put_size(sink *out, uint64_t bytes) {
    static const char *const units[] = {" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
    size_t unit = 0;
    while (unit < 6 && bytes >> (10 * unit) >= 1024) unit++;
    if (unit == 0) {
        put_unsigned(out, bytes);
    } else {
        uint64_t tenths = ((bytes >> (10 * (unit - 1))) * 10 + 512) / 1024;
        put_unsigned(out, tenths / 10);
        put_char(out, '.');
        put_unsigned(out, tenths % 10);
    }
    put(out, units[unit]);
}

static void put_positional(sink *out, const char *digits, int exponent) {
    for (int place = exponent > 0 ? exponent : 0; place >= -1 || *digits != '\0'; place--) {
        if (place == -1) put_char(out, '.');
        if (place > exponent || *digits == '\0')
            put_char(out, '0');
        else
            put_char(out, *digits++);
    }
}

static void put_scientific(sink *out, const char *digits, int exponent) {
    put_char(out, digits[0]);
    if (digits[1] != '\0') put_char(out, '.');
    put(out, digits + 1);
    put(out, exponent < 0 ? "e-" : "e+");
    if (abs(exponent) < 10) put_char(out, '0');
    put_signed(out, abs(exponent));
}

void put_float(sink *out, double number) {
    if (signbit(number) && !isnan(number)) {
        put_char(out, '-');
        number = -number;
    }
    if (!isfinite(number)) {
        put(out, isnan(number) ? "nan" : "inf");
    } else if (number < 1e15 && number == (double)(uint64_t)number) {
        put_unsigned(out, (uint64_t)number);
        put(out, ".0");
    } else {
        char room[WORD_DIGITS + 1] = {0}, *end = room + WORD_DIGITS;
        decimal shortest = shortest_decimal(number, &out->steps);
        const char *digits = spell_unsigned(shortest.digits, end);
        int exponent = shortest.exponent + (int)(end - digits) - 1; /* of the first digit */
        (exponent < -4 || exponent >= 16 ? put_scientific : put_positional)(out, digits, exponent);
    }
}

void put_json_float(sink *out, double number) {
    if (!isfinite(number)) put(out, "{\"$\":\"float\",\"value\":\"");
    put_float(out, number);
    if (!isfinite(number)) put(out, "\"}");
}

/* Reads a BIG_INT as a sign and a magnitude, a chunk at a time. */
typedef struct magnitude {
    const tongs_value *number;
    uint64_t size, lowest; /* `lowest` is the place of the first byte that is not zero */
    bool negative;
    uint8_t chunk[CHUNK];
} magnitude;

/* Loads the chunk at `start`, and returns its size; 0 after a failure. */
static size_t magnitude_load(magnitude *m, uint64_t start, sink *out) {
    size_t size = m->size - start < CHUNK ? (size_t)(m->size - start) : CHUNK;
    if (!sink_ok(out) || tongs_value_read(m->number, start, m->chunk, size, &out->error) != TONGS_OK) return 0;
    out->steps += size / 2;
    for (size_t i = 0; m->negative && i < size; i++)
        m->chunk[i] = (uint8_t)(start + i <= m->lowest ? -m->chunk[i] : ~m->chunk[i]);
    return size;
}

static bool magnitude_open(magnitude *m, const tongs_value *number, sink *out) {
    *m = (magnitude){.number = number, .size = tongs_value_size(number)};
    if (m->size == 0 || magnitude_load(m, m->size - 1, out) == 0) return false;
    if (m->chunk[0] < 0x80) return true;
    for (size_t zeros = CHUNK; zeros == CHUNK; m->lowest += zeros) {
        size_t size = magnitude_load(m, m->lowest, out);
        for (zeros = 0; zeros < size && m->chunk[zeros] == 0;) zeros++;
    }
    m->negative = true;
    return sink_ok(out);
}

/* Divides in place by GROUP, and returns the remainder. */
static uint32_t take_group(uint32_t *limbs, size_t *count) {
    uint64_t rest = 0;
    for (size_t i = *count; i-- > 0;) {
        rest = rest << 32 | limbs[i];
        limbs[i] = (uint32_t)(rest / GROUP);
        rest %= GROUP;
    }
    while (*count > 0 && limbs[*count - 1] == 0) --*count;
    return (uint32_t)rest;
}

bool put_big_decimal(sink *out, const tongs_value *number) {
    magnitude m;
    if (tongs_value_size(number) > CHUNK || !magnitude_open(&m, number, out)) return false;
    size_t size = magnitude_load(&m, 0, out);
    uint32_t limbs[CHUNK / 4] = {0};
    for (size_t i = 0; i < size; i++) limbs[i / 4] |= (uint32_t)m.chunk[i] << (8 * (i % 4));
    char digits[3 * CHUNK];
    out->steps += STEPS_PER_BIG_INT + size + size * size / 64; /* each group of digits takes a pass over the limbs */
    size_t start = sizeof digits;
    for (size_t count = (size + 3) / 4; count > 0;) {
        uint32_t group = take_group(limbs, &count);
        for (int i = 0; i < GROUP_DIGITS && (count > 0 || group > 0); i++, group /= 10)
            digits[--start] = (char)('0' + group % 10);
    }
    if (sizeof digits - start > MOST_DIGITS) return false;
    if (m.negative) put_char(out, '-');
    put_bytes(out, digits + start, sizeof digits - start);
    return true;
}

void put_big_hex(sink *out, const tongs_value *number) {
    magnitude m;
    if (!magnitude_open(&m, number, out)) return;
    put(out, m.negative ? "-0x" : "0x");
    bool leading = true;
    for (uint64_t chunk = (m.size + CHUNK - 1) / CHUNK; chunk-- > 0;) {
        for (size_t i = magnitude_load(&m, chunk * CHUNK, out); i-- > 0;) {
            if (leading && m.chunk[i] == 0) continue;
            put_hex(out, m.chunk[i], leading && m.chunk[i] < 16 ? 1 : 2);
            leading = false;
        }
    }
}
