/* How Windows spells and opens paths. The library and the command must agree on that, so both of their files for
 * Windows include this one. It holds no state and allocates nothing. A failure sets the thread's last error. */
#ifndef TONGS_BASE_OS_WINDOWS_H
#define TONGS_BASE_OS_WINDOWS_H
#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

/* In units of UTF-16, with the terminator. Each takes three bytes of UTF-8 at most. */
enum { WINDOWS_PATH_UNITS = 4096, WINDOWS_NAME_UNITS = 256 };

/* No file is locked against other programs, as on other systems. */
#define WINDOWS_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

static inline bool windows_fail(DWORD reason) {
    SetLastError(reason);
    return false;
}

/* A name may hold half of a surrogate pair. The system's conversions turn that into U+FFFD, so that one file would be
 * read in place of another. These two keep it, as Python does, in three bytes of its own. */

/* `text` has room for three bytes a unit, and the terminator. */
static inline void windows_to_utf8(const wchar_t *wide, size_t units, char *text) {
    static const uint8_t marks[] = {0, 0xc0, 0xe0, 0xf0};
    for (size_t i = 0; i < units; i++) {
        uint32_t code = wide[i];
        if (i + 1 < units && IS_HIGH_SURROGATE(code) && IS_LOW_SURROGATE(wide[i + 1]))
            code = 0x10000 + ((code & 0x3ff) << 10 | (wide[++i] & 0x3ffU));
        int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *text++ = (char)(marks[more] | code >> 6 * more);
        while (more-- > 0) *text++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    *text = '\0';
}

static inline bool windows_from_utf8(const char *text, size_t size, wchar_t *wide, size_t capacity) {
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
        if (!is_valid || code < least[more] || code > 0x10ffff) return windows_fail(ERROR_NO_UNICODE_TRANSLATION);
        bool is_pair = code >= 0x10000;
        if (units + 1 + is_pair >= capacity) return windows_fail(ERROR_FILENAME_EXCED_RANGE);
        if (is_pair) wide[units++] = (wchar_t)(0xd800 + ((code - 0x10000) >> 10));
        wide[units++] = (wchar_t)(is_pair ? 0xdc00 + (code & 0x3ff) : code);
    }
    wide[units] = L'\0';
    return true;
}

typedef struct windows_path {
    wchar_t text[WINDOWS_PATH_UNITS];
    bool is_device; /* such as NUL or a named pipe, which merely looking at may disturb */
} windows_path;

/* Windows takes such a path as it stands, so the slashes with which tongs joins names are mended here. */
static inline void windows_copy_verbatim(const wchar_t *given, wchar_t *text) {
    for (size_t size = 0;; given++) {
        wchar_t unit = *given == L'/' ? L'\\' : *given;
        if (unit != L'\\' || size < 2 || text[size - 1] != L'\\') text[size++] = unit;
        if (unit == L'\0') return;
    }
}

/* Gives a path the meaning that it has for other programs, in the absolute form that may be longer than MAX_PATH. */
static inline bool windows_path_of(const char *path, windows_path *full) {
    wchar_t given[WINDOWS_PATH_UNITS], *text = full->text;
    full->is_device = false;
    if (!windows_from_utf8(path, strlen(path), given, WINDOWS_PATH_UNITS)) return false;
    if (given[0] == L'\0') return windows_fail(ERROR_PATH_NOT_FOUND);
    if (wcsncmp(given, L"\\\\?\\", 4) == 0) {
        windows_copy_verbatim(given, text);
        return true;
    }
    enum { LONGEST_PREFIX = 8, ROOM = WINDOWS_PATH_UNITS - LONGEST_PREFIX };
    wchar_t *rest = text + LONGEST_PREFIX;
    DWORD units = GetFullPathNameW(given, ROOM, rest, NULL);
    if (units == 0) return false;
    if (units >= ROOM) return windows_fail(ERROR_FILENAME_EXCED_RANGE);
    const wchar_t *prefix = L"\\\\?\\";
    if (wcsncmp(rest, L"\\\\.\\", 4) == 0 || wcsncmp(rest, prefix, 4) == 0) {
        rest += 4;
        full->is_device = rest[0] == L'\0' || wcsncmp(rest + 1, L":\\", 2) != 0;
        if (full->is_device) prefix = L"\\\\.\\";
    } else if (rest[0] == L'\\') {
        rest += 2;
        prefix = L"\\\\?\\UNC\\";
    }
    wmemmove(text + wcslen(prefix), rest, wcslen(rest) + 1);
    wmemcpy(text, prefix, wcslen(prefix));
    return true;
}

/* Takes a name only if, at the end of a folder's path, it means that folder's entry of the same name. It then holds no
 * drive, stream, separator or wildcard, and Windows leaves it unchanged, as it does not `..`, `CON` or `a.pt.`. */
static inline bool windows_name_of(const char *name, size_t size, wchar_t wide[WINDOWS_NAME_UNITS]) {
    enum { LEAD = 3, ROOM = LEAD + WINDOWS_NAME_UNITS };
    wchar_t joined[ROOM] = L"C:\\", meant[ROOM];
    if (!windows_from_utf8(name, size, wide, WINDOWS_NAME_UNITS)) return false;
    if (size == 0 || memchr(name, '\0', size) != NULL || wcspbrk(wide, L"\\/:*?\"<>|") != NULL)
        return windows_fail(ERROR_INVALID_NAME);
    wmemcpy(joined + LEAD, wide, wcslen(wide) + 1);
    bool is_unchanged = GetFullPathNameW(joined, ROOM, meant, NULL) == wcslen(joined) && wcscmp(meant, joined) == 0;
    return is_unchanged || windows_fail(ERROR_INVALID_NAME);
}

/* Whether what is open, with these attributes, is itself a symbolic link or a junction. Other reparse points are files
 * and folders like any, which are compressed or kept in a cloud. */
static inline bool windows_is_link(HANDLE handle, DWORD attributes) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return false;
    return !GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) ||
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

/* The server of a named pipe must not act with our rights. To a file, the first of these flags means something else. */
static inline HANDLE windows_open(const windows_path *path, DWORD access, DWORD disposition, DWORD flags) {
    if (path->is_device) flags |= SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS;
    return CreateFileW(path->text, access, WINDOWS_SHARE_ALL, NULL, disposition, flags, NULL);
}

static inline uint64_t windows_join_halves(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

/* Makes a read or a write start at `offset`. */
static inline OVERLAPPED windows_place(uint64_t offset) {
    OVERLAPPED place = {0};
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32);
    return place;
}

/* How much of `size` one read or write takes. A network share may refuse far more. */
static inline DWORD windows_piece(size_t size) { return size < 16 << 20 ? (DWORD)size : 16 << 20; }

/* The system's words for an error, in the user's language and without their full stop. */
static inline const char *windows_reason(DWORD reason, char *room, size_t capacity) {
    wchar_t words[512];
    size_t units =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, NULL,
                       reason, 0, words, sizeof words / sizeof *words, NULL);
    while (units > 0 && wcschr(L" .\r\n", words[units - 1]) != NULL) units--;
    if (units > (capacity - 1) / 3) units = (capacity - 1) / 3;
    windows_to_utf8(words, units, room);
    if (units == 0) (void)snprintf(room, capacity, "error %lu of Windows", (unsigned long)reason);
    return room;
}

#endif
#endif
