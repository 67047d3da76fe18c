/* The text of Windows' names and paths. Nothing here calls the system, so it can be fuzzed on any. A unit of UTF-16 is
 * a uint16_t, which is what Windows' wchar_t is. */
#ifndef TONGS_BASE_WINDOWS_TEXT_H
#define TONGS_BASE_WINDOWS_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A name may hold half of a surrogate pair. The system's conversions turn that into U+FFFD, so that one file would be
 * read in place of another. The next two keep it, as Python does, in three bytes of its own. */

/* `text` has room for three bytes a unit, and the terminator. */
static inline void windows_to_utf8(const uint16_t *wide, size_t units, char *text) {
    static const uint8_t marks[] = {0, 0xc0, 0xe0, 0xf0};
    for (size_t i = 0; i < units; i++) {
        uint32_t code = wide[i];
        if (i + 1 < units && (code & 0xfc00) == 0xd800 && (wide[i + 1] & 0xfc00) == 0xdc00)
            code = 0x10000 + ((code & 0x3ff) << 10 | (wide[++i] & 0x3ffU));
        int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *text++ = (char)(marks[more] | code >> 6 * more);
        while (more-- > 0) *text++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    *text = '\0';
}

typedef enum windows_widening { WINDOWS_WIDENED, WINDOWS_NOT_UTF8, WINDOWS_TOO_LONG } windows_widening;

/* `capacity` counts the terminator, and is not 0. */
static inline windows_widening windows_widen(const char *text, size_t size, uint16_t *wide, size_t capacity) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    size_t units = 0;
    for (const uint8_t *at = (const uint8_t *)text, *end = at + size; at < end;) {
        uint32_t code = *at++;
        int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
        bool is_valid = (code < 0x80 || more > 0) && code < 0xf8 && end - at >= more;
        if (more > 0) code &= 0x3fU >> more;
        for (int i = 0; is_valid && i < more; i++, at++) {
            is_valid = (*at & 0xc0) == 0x80;
            code = code << 6 | (*at & 0x3fU);
        }
        if (!is_valid || code < least[more] || code > 0x10ffff) return WINDOWS_NOT_UTF8;
        bool is_pair = code >= 0x10000;
        if (units + 1 + is_pair >= capacity) return WINDOWS_TOO_LONG;
        if (is_pair) wide[units++] = (uint16_t)(0xd800 + ((code - 0x10000) >> 10));
        wide[units++] = (uint16_t)(is_pair ? 0xdc00 + (code & 0x3ff) : code);
    }
    wide[units] = 0;
    return WINDOWS_WIDENED;
}

/* Whether a name in UTF-8 is made of characters that mean only themselves in a path: those beyond ASCII, letters,
 * digits and these marks. */
static inline bool windows_is_plain_name(const char *name, size_t size) {
    static const char marks[] = " !#$%&'()+,-.;=@[]^_`{}~";
    for (size_t i = 0; i < size; i++) {
        uint8_t c = (uint8_t)name[i];
        bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'), is_digit = c >= '0' && c <= '9';
        bool is_plain = c >= 0x80 || is_letter || is_digit || memchr(marks, c, sizeof marks - 1) != NULL;
        if (!is_plain) return false;
    }
    return size > 0;
}

/* Windows takes a path that starts with `\\?\` as it stands, so the slashes with which tongs joins names are mended
 * here. The copy is no longer than the path. */
static inline void windows_copy_verbatim(const uint16_t *given, uint16_t *text) {
    for (size_t size = 0;; given++) {
        uint16_t unit = *given == '/' ? '\\' : *given;
        if (unit != '\\' || size < 2 || text[size - 1] != '\\') text[size++] = unit;
        if (unit == 0) return;
    }
}

static inline bool windows_starts_with(const uint16_t *wide, const char *ascii) {
    for (; *ascii != '\0'; ascii++, wide++)
        if (*wide != (uint8_t)*ascii) return false;
    return true;
}

enum { WINDOWS_PREFIX_UNITS = 8 };

/* Takes the result of GetFullPathNameW at `text + WINDOWS_PREFIX_UNITS`, and leaves it at `text` in the form that may
 * be longer than MAX_PATH. Returns whether it names a device. */
static inline bool windows_add_prefix(uint16_t *text) {
    const uint16_t *rest = text + WINDOWS_PREFIX_UNITS;
    const char *prefix = "\\\\?\\";
    bool is_device = false;
    if (windows_starts_with(rest, "\\\\.\\") || windows_starts_with(rest, prefix)) {
        rest += 4;
        is_device = rest[0] == 0 || !windows_starts_with(rest + 1, ":\\");
        if (is_device) prefix = "\\\\.\\";
    } else if (windows_starts_with(rest, "\\\\")) {
        rest += 2;
        prefix = "\\\\?\\UNC\\";
    }
    while (*prefix != '\0') *text++ = (uint8_t)*prefix++;
    while (*rest != 0) *text++ = *rest++;
    *text = 0;
    return is_device;
}

#endif
