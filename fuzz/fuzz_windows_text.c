/* The text of Windows' names and paths. The input is read as UTF-8, as UTF-16, as a name and as a path. Each buffer has
 * just the size that its function asks for, so that a sanitizer sees one unit too many. */
#define _POSIX_C_SOURCE 200809L

#include <fnmatch.h>
#include <iconv.h>
#include <stdlib.h>

#include "harness.h"
#include "subjects/windows_text.h"

static void *room_for(size_t count, size_t size) {
    void *room = malloc(count * size);
    REQUIRE(room != NULL);
    return room;
}

/* The C library's reading of the next character, or UINT32_MAX. It refuses surrogates, whose first byte is ED, so such
 * a character is read as the one that lies 0x1000 below it. glibc needs no module for this conversion. */
static uint32_t take_character(span *text) {
    static iconv_t decoder;
    if (decoder == NULL) decoder = iconv_open("UCS-4LE", "UTF-8");
    REQUIRE((intptr_t)decoder != -1);
    char bytes[4];
    uint8_t code[4] = {0};
    size_t given = text->size < sizeof bytes ? text->size : sizeof bytes, left = given, room = sizeof code;
    memcpy(bytes, text->data, given);
    bool is_lowered = (uint8_t)bytes[0] == 0xed;
    if (is_lowered) bytes[0] = '\xec';
    char *from = bytes, *into = (char *)code;
    (void)iconv(decoder, &from, &left, &into, &room);
    if (room > 0) return UINT32_MAX;
    *text = (span){text->data + (given - left), text->size - (given - left)};
    return code[0] + code[1] * 0x100U + code[2] * 0x10000U + code[3] * 0x1000000U + (is_lowered ? 0x1000 : 0);
}

/* Returns whether all of the text was UTF-8. `wide` has room for a unit a byte. */
static bool widen_by_library(span text, uint16_t *wide, size_t *units) {
    for (*units = 0; text.size > 0;) {
        uint32_t code = take_character(&text);
        if (code > 0x10ffff) return false;
        if (code > 0xffff) wide[(*units)++] = (uint16_t)(0xd7c0 + code / 0x400);
        wide[(*units)++] = (uint16_t)(code > 0xffff ? 0xdc00 + code % 0x400 : code);
    }
    return true;
}

static void check_widening(span text) {
    uint16_t *expected = room_for(text.size + 1, sizeof *expected);
    size_t units;
    bool is_utf8 = widen_by_library(text, expected, &units);
    expected[units] = 0;
    uint16_t *wide = room_for(units + 1, sizeof *wide);
    REQUIRE(watched.widen(text.data, text.size, wide, units + 1) == (is_utf8 ? WINDOWS_WIDENED : WINDOWS_NOT_UTF8));
    REQUIRE(!is_utf8 || memcmp(wide, expected, (units + 1) * sizeof *wide) == 0);
    REQUIRE(units == 0 || watched.widen(text.data, text.size, wide + 1, units) == WINDOWS_TOO_LONG);
    free(wide);
    free(expected);
}

/* Any units come back as they were, and a whole pair takes four bytes and not six. */
static void check_narrowing(const uint8_t *data, size_t size) {
    size_t units = 0, units_again;
    while (2 * units + 1 < size && (data[2 * units] | data[2 * units + 1]) != 0) units++;
    if (units == 0) return;
    uint16_t *wide = room_for(units, sizeof *wide), *again = room_for(3 * units, sizeof *again);
    for (size_t i = 0; i < units; i++) wide[i] = (uint16_t)(data[2 * i] << 8 | data[2 * i + 1]);
    char *text = room_for(3 * units + 1, 1);
    watched.to_utf8(wide, units, text);
    REQUIRE(widen_by_library(span_of(text), again, &units_again));
    REQUIRE(units_again == units && memcmp(again, wide, units * sizeof *wide) == 0);
    uint32_t last = 0;
    for (span rest = span_of(text); rest.size > 0;) {
        uint32_t code = take_character(&rest);
        REQUIRE(last / 0x400 != 0xd800 / 0x400 || code / 0x400 != 0xdc00 / 0x400);
        last = code;
    }
    free(text);
    free(again);
    free(wide);
}

/* What is refused is what Microsoft's "Naming Files, Paths, and Namespaces" reserves, and DEL. */
static void check_name(span name) {
    bool is_plain = name.size > 0;
    for (size_t i = 0; i < name.size; i++)
        if ((uint8_t)name.data[i] < 32 || strchr("<>:\"/\\|?*\x7f", name.data[i]) != NULL) is_plain = false;
    REQUIRE(watched.is_plain_name(name.data, name.size) == is_plain);
}

/* A unit for each byte, after `lead` units of room. */
static uint16_t *units_of(const char *path, size_t lead) {
    size_t size = strlen(path) + 1;
    uint16_t *wide = room_for(lead + size, sizeof *wide);
    for (size_t i = 0; i < size; i++) wide[lead + i] = (uint8_t)path[i];
    return wide;
}

static const uint16_t *skip_expected(const uint16_t *wide, const char *expected, size_t size) {
    for (size_t i = 0; i < size; i++) REQUIRE(*wide++ == (uint8_t)expected[i]);
    return wide;
}

/* The first form that a full path has says how much of it gives way to which prefix. */
static void check_prefix(const char *path) {
    static const struct form {
        const char *pattern, *prefix;
        size_t replaced;
        bool is_device;
    } forms[] = {
        {"\\\\[.?]\\?:\\*", "\\\\?\\", 4, false},
        {"\\\\[.?]\\*", "\\\\.\\", 4, true},
        {"\\\\*", "\\\\?\\UNC\\", 2, false},
        {"*", "\\\\?\\", 0, false},
    };
    const struct form *form = forms;
    while (fnmatch(form->pattern, path, FNM_NOESCAPE) != 0) form++;
    uint16_t *wide = units_of(path, WINDOWS_PREFIX_UNITS);
    REQUIRE(watched.add_prefix(wide) == form->is_device);
    const char *rest = path + form->replaced;
    (void)skip_expected(skip_expected(wide, form->prefix, strlen(form->prefix)), rest, strlen(rest) + 1);
    free(wide);
}

/* The steps stay as they are, with one backslash for each run of separators. */
static void check_verbatim(const char *path) {
    if (strncmp(path, "\\\\?\\", 4) != 0) return;
    uint16_t *given = units_of(path, 0), *copy = room_for(strlen(path) + 1, sizeof *copy);
    watched.copy_verbatim(given, copy);
    const uint16_t *at = skip_expected(copy, path, 3);
    for (path += 3; *path != '\0';) {
        path += strspn(path, "\\/");
        size_t step = strcspn(path, "\\/");
        at = skip_expected(skip_expected(at, "\\", 1), path, step);
        path += step;
    }
    REQUIRE(*at == 0);
    free(copy);
    free(given);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    span text = input_span(data, size);
    check_widening(text);
    check_narrowing(data, size);
    check_name(text);
    char *path = strndup(text.data, size);
    REQUIRE(path != NULL);
    check_prefix(path);
    check_verbatim(path);
    free(path);
    return 0;
}
