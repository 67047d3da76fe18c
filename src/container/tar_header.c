#include "container/tar_header.h"

typedef struct number {
    uint64_t magnitude; /* saturated */
    bool negative;
} number;

static span strip_as_python(span s) {
    while (s.size > 0 && (is_space(s.data[0]) || (s.data[0] >= 0x1C && s.data[0] <= 0x1F))) s = span_after(s, 1);
    for (; s.size > 0; s.size--) {
        char last = s.data[s.size - 1];
        if (!is_space(last) && (last < 0x1C || last > 0x1F)) break;
    }
    return s;
}

/* Python's int(text, base), which also takes a sign, `0o`, and `_` between digits. */
static bool parse_as_python(span text, unsigned base, number *n) {
    text = strip_as_python(text);
    bool minus = span_accept(&text, SPAN("-"));
    if (!minus) span_accept(&text, SPAN("+"));
    if (base == 8 && (span_accept(&text, SPAN("0o")) || span_accept(&text, SPAN("0O")))) span_accept(&text, SPAN("_"));
    uint64_t magnitude = 0;
    bool after_digit = false;
    for (size_t i = 0; i < text.size; i++) {
        unsigned digit = (unsigned)(text.data[i] - '0');
        if (digit >= base && (text.data[i] != '_' || !after_digit)) return false;
        after_digit = digit < base;
        if (after_digit) magnitude = saturating_add(saturating_multiply(magnitude, base), digit);
    }
    *n = (number){magnitude, minus && magnitude > 0};
    return after_digit;
}

typedef struct field {
    size_t offset, size;
} field;

static const field name_field = {0, 100}, size_field = {124, 12}, checksum_field = {148, 8}, prefix_field = {345, 155};
static const field link_field = {157, 100};
/* Mode, owner, group, time and device, which tarfile insists on although nothing here needs them. */
static const field other_numbers[] = {{100, 8}, {108, 8}, {116, 8}, {136, 12}, {329, 8}, {337, 8}};
enum { TYPE_OFFSET = 156, MAP_CONTINUES_OFFSET = 482 };

static span text_in(const uint8_t *block, field f) {
    span all = {(const char *)block + f.offset, f.size};
    return span_cut(&all, '\0');
}

/* Octal text, or GNU's base 256, in which a negative number is two's complement. */
static bool number_in(const uint8_t *block, field f, number *n) {
    const uint8_t *bytes = block + f.offset;
    *n = (number){0, bytes[0] == 0xFF};
    if (bytes[0] != 0x80 && !n->negative) {
        span text = strip_as_python(text_in(block, f));
        return text.size == 0 || parse_as_python(text, 8, n);
    }
    for (size_t i = 1; i < f.size; i++)
        n->magnitude =
            saturating_add(saturating_multiply(n->magnitude, 256), n->negative ? 0xFFU - bytes[i] : bytes[i]);
    n->magnitude = saturating_add(n->magnitude, n->negative);
    return true;
}

/* The sum of the four 16-bit parts of a word. */
static int32_t sum_of_lanes(uint64_t lanes) {
    return (int32_t)((lanes & 0xFFFF) + (lanes >> 16 & 0xFFFF) + (lanes >> 32 & 0xFFFF) + (lanes >> 48));
}

typedef struct byte_sum {
    int32_t sum, high_bytes;
} byte_sum;

/* Of whole words, in one block at most. Every file is asked whether it is a tar, so this takes eight bytes a step. */
static byte_sum sum_bytes(const uint8_t *bytes, size_t size) {
    const uint64_t each_lane = UINT64_C(0x0001000100010001);
    uint64_t sums = 0, high_bytes = 0;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = load_le64(bytes + at);
        sums += (word & 0xFF * each_lane) + (word >> 8 & 0xFF * each_lane);
        high_bytes += (word >> 7 & each_lane) + (word >> 15 & each_lane);
    }
    return (byte_sum){sum_of_lanes(sums), sum_of_lanes(high_bytes)};
}

/* The field itself counts as spaces. Some old writers summed the bytes as signed. */
static bool checksum_matches(const uint8_t *block) {
    number stored;
    if (!number_in(block, checksum_field, &stored) || stored.magnitude > INT32_MAX) return false;
    byte_sum all = sum_bytes(block, TAR_BLOCK), own = sum_bytes(block + checksum_field.offset, checksum_field.size);
    int32_t sum = all.sum - own.sum + ' ' * (int32_t)checksum_field.size, high_bytes = all.high_bytes - own.high_bytes;
    int32_t value = stored.negative ? -(int32_t)stored.magnitude : (int32_t)stored.magnitude;
    return value == sum || value == sum - 256 * high_bytes;
}

static void append_to_name(tar_header *header, span part) {
    memcpy(header->name + header->name_size, part.data, part.size);
    header->name_size += part.size;
}

bool tar_parse_header(const uint8_t block[TAR_BLOCK], tar_header *header) {
    number size, ignored;
    if (!checksum_matches(block) || !number_in(block, size_field, &size)) return false;
    for (size_t i = 0; i < COUNT_OF(other_numbers); i++)
        if (!number_in(block, other_numbers[i], &ignored)) return false;
    span name = text_in(block, name_field), prefix = text_in(block, prefix_field);
    char type = (char)block[TYPE_OFFSET];
    *header = (tar_header){.type = type,
                           .size = size.magnitude,
                           .size_is_negative = size.negative,
                           .ends_in_slash = span_ends(name, SPAN("/")),
                           .map_continues = type == 'S' && block[MAP_CONTINUES_OFFSET] != 0};
    if (prefix.size > 0 && type != 'S') {
        append_to_name(header, prefix);
        append_to_name(header, SPAN("/"));
    }
    append_to_name(header, name);
    span link = text_in(block, link_field);
    memcpy(header->link, link.data, link.size);
    header->link_size = link.size;
    return true;
}

bool tar_is_header(const uint8_t block[TAR_BLOCK]) {
    tar_header header;
    return tar_parse_header(block, &header);
}

static void apply_pax_record(span keyword, span value, tar_overrides *overrides) {
    if (span_is(keyword, "path") || span_is(keyword, "GNU.sparse.name")) {
        overrides->has_name = true;
        overrides->name = value;
    } else if (span_is(keyword, "linkpath")) {
        overrides->has_link = true;
        overrides->link = value;
    } else if (span_is(keyword, "size")) {
        number size;
        overrides->has_size = true;
        overrides->has_bad_size = !parse_as_python(value, 10, &size) || size.negative;
        overrides->size = overrides->has_bad_size ? 0 : size.magnitude;
    }
    if (span_starts(keyword, SPAN("GNU.sparse."))) overrides->is_sparse = true;
}

/* Each record is "LENGTH KEYWORD=VALUE\n", and its length counts all of that. */
bool tar_parse_pax(span records, tar_overrides *overrides) {
    while (records.size > 0 && records.data[0] != '\0') {
        span rest = records, digits = span_cut(&rest, ' ');
        uint64_t length;
        if (!span_decimal(digits, &length) || length > records.size || length < digits.size + 4 ||
            records.data[length - 1] != '\n')
            return false;
        span pair = span_head(rest, (size_t)length - digits.size - 2), value = pair, keyword = span_cut(&value, '=');
        if (keyword.size == 0 || keyword.size == pair.size) return false;
        apply_pax_record(keyword, value, overrides);
        records = span_after(records, (size_t)length);
    }
    return true;
}
