#include "export/quote.h"

#include "export/number.h"

enum { LAST_CODE = 0x10FFFF, REPLACEMENT = 0xFFFD, STRAY_BYTES = 0xDC00, LONGEST_ESCAPE = 16, DOT_LABEL_BYTES = 160 };
enum { STEPS_PER_CHARACTER = 6 }; /* one that takes the slow path */

typedef struct character {
    uint32_t code;
    size_t size;
} character;

static bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }
static bool is_surrogate(uint32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

/* Where the run of printable ASCII from `at` ends, `end` at most. Eight bytes are tested at once. */
static size_t skip_printable(const char *data, size_t at, size_t end) {
    const uint64_t each = 0x0101010101010101U;
    for (uint64_t word; end - at >= sizeof word; at += sizeof word) {
        memcpy(&word, data + at, sizeof word);
        if (((word | (word + each) | (word - ' ' * each)) & 0x80 * each) != 0) break;
    }
    while (at < end && is_printable_ascii(data[at])) at++;
    return at;
}

bool text_is_printable(tongs_text text) { return skip_printable(text.data, 0, text.size) == text.size; }

/* Surrogates pass. A byte that starts no character is one of its own, among the low surrogates. */
static character character_at(tongs_text text, size_t at) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text.data + at;
    if (bytes[0] < 0x80) return (character){bytes[0], 1};
    character stray = {STRAY_BYTES + (uint32_t)bytes[0], 1};
    size_t size = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > text.size - at) return stray;
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return stray;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    return code < least[size] || code > LAST_CODE ? stray : (character){code, size};
}

size_t encode_utf8(uint32_t code, char bytes[4]) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = size - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[size] | code);
    return size;
}

bool text_is_unicode(tongs_text text) {
    for (size_t at = 0; at < text.size;) {
        character next = character_at(text, at);
        if (is_surrogate(next.code)) return false;
        at += next.size;
    }
    return true;
}

/* The main blocks that terminals draw two columns wide, and combining accents. A miss only bends a table. */
static size_t columns_of(uint32_t code) {
    static const uint32_t wide[][2] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},  {0xF900, 0xFAFF},
                                       {0xFF00, 0xFF60}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++)
        if (code >= wide[i][0] && code <= wide[i][1]) return 2;
    return code >= 0x300 && code <= 0x36F ? 0 : 1;
}

/* Returns how many bytes of the text fit in `most` columns once escaped, and sets the columns that they fill. */
static size_t fit(tongs_text text, size_t most, size_t *width) {
    size_t at = skip_printable(text.data, 0, text.size < most ? text.size : most);
    size_t filled = at;
    while (at < text.size) {
        character next = character_at(text, at);
        size_t escaped = tongs_escape(text.data + at, next.size, NULL, 0);
        size_t columns = escaped == next.size ? columns_of(next.code) : escaped;
        if (columns > most - filled) break;
        filled += columns;
        at += next.size;
    }
    *width = filled;
    return at;
}

size_t escaped_width(tongs_text text, size_t most) {
    size_t width = 0;
    return fit(text, most, &width) == text.size ? width : most;
}

void put_shortened(sink *out, tongs_text text, size_t columns) {
    size_t width = 0;
    /* The second bound holds back a run of accents, which has no width. */
    tongs_text head = {text.data, text.size / 8 > columns ? columns * 8 : text.size};
    size_t end = columns == SIZE_MAX ? text.size : fit(head, columns, &width);
    if (columns != SIZE_MAX) out->steps += end / 2;
    for (size_t at = 0; at < end;) {
        size_t start = at;
        at = skip_printable(text.data, at, end);
        put_bytes(out, text.data + start, at - start);
        if (at == end) break;
        out->steps += 3ULL * STEPS_PER_CHARACTER; /* it was measured too, perhaps twice */
        char escaped[LONGEST_ESCAPE];
        size_t size = character_at(text, at).size;
        put_bytes(out, escaped, tongs_escape(text.data + at, size, escaped, sizeof escaped));
        at += size;
    }
    if (end < text.size) put(out, "...");
}

void put_wrapped(sink *out, const char *words, size_t column, size_t indent) {
    while (*words != '\0') {
        size_t gap = strspn(words, " ");
        tongs_text word = {words + gap, strcspn(words + gap, " ")};
        size_t width = escaped_width(word, SIZE_MAX);
        if (gap > 0 && column + gap + width > out->columns && column > indent) {
            put_char(out, '\n');
            put_spaces(out, indent);
            column = indent;
        } else {
            put_spaces(out, gap);
            column += gap;
        }
        put_escaped(out, word);
        column += width;
        words = word.data + word.size;
    }
}

void put_json_character(sink *out, uint32_t code) {
    static const char special[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
    const char *found = code < 0x80 ? memchr(special, (int)code, sizeof special - 1) : NULL;
    out->steps += STEPS_PER_CHARACTER;
    char bytes[4];
    size_t size = encode_utf8(code > LAST_CODE ? REPLACEMENT : code, bytes);
    if (found != NULL) {
        put_char(out, '\\');
        put_char(out, letters[found - special]);
    } else if (code < ' ' || (code > '~' && code <= 0xFFFF && tongs_escape(bytes, size, NULL, 0) != size)) {
        /* JSON reaches terminals too, so it escapes whatever the library would. */
        put(out, "\\u");
        put_hex(out, code, 4);
    } else {
        put_bytes(out, bytes, size);
    }
}

void put_json_text(sink *out, tongs_text text) {
    put_char(out, '"');
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        while (at < text.size && is_printable_ascii(text.data[at]) && text.data[at] != '"' && text.data[at] != '\\')
            at++;
        put_bytes(out, text.data + start, at - start);
        if (at == text.size) break;
        character next = character_at(text, at);
        put_json_character(out, next.code);
        at += next.size;
    }
    put_char(out, '"');
}

void put_json_string(sink *out, const char *string) {
    if (string == NULL)
        put(out, "null");
    else
        put_json_text(out, text_from(string));
}

void put_dot_text(sink *out, tongs_text text) {
    char label[DOT_LABEL_BYTES];
    out->steps += (text.size < sizeof label ? text.size : sizeof label) * STEPS_PER_CHARACTER;
    bool too_long = text.size > sizeof label;
    size_t needed = tongs_escape(text.data, too_long ? sizeof label : text.size, label, sizeof label);
    for (const char *c = label; *c != '\0'; c++) {
        /* Graphviz expands \N and its like, and HTML entities. */
        if (*c == '"' || *c == '\\') put_char(out, '\\');
        put_char(out, *c);
        if (*c == '&') put(out, "amp;");
    }
    if (needed >= sizeof label) put(out, "...");
}

static bool parts_steps(char c) {
#ifdef _WIN32
    if (c == '\\') return true;
#endif
    return c == '/';
}

/* Writes the scheme of a path that is absolute, and returns what is left to write. */
static const char *put_scheme(sink *out, const char *path) {
#ifdef _WIN32
    if (strncmp(path, "\\\\?\\UNC\\", 8) == 0) {
        put(out, "file://");
        return path + 8;
    }
    if (strncmp(path, "\\\\?\\", 4) == 0) path += 4;
    if (parts_steps(path[0]) && parts_steps(path[1])) {
        put(out, "file://");
        return path + 2;
    }
    if ((path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':' && parts_steps(path[2])) {
        put(out, "file:///");
        put_bytes(out, path, 2);
        return path + 2;
    }
#endif
    if (parts_steps(path[0])) put(out, "file://");
    return path;
}

void put_uri(sink *out, const char *path) {
    static const char unreserved[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    path = put_scheme(out, path);
    while (path[0] == '.' && parts_steps(path[1]))
        for (path++; parts_steps(*path);) path++;
    for (; *path != '\0'; path++) {
        if (parts_steps(*path)) {
            put_char(out, '/');
        } else if (strchr(unreserved, *path) != NULL) {
            put_char(out, *path);
        } else {
            put_char(out, '%');
            put_hex(out, (uint8_t)*path, 2);
        }
    }
}
