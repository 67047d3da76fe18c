/* How Windows resolves and opens paths. The library and the command must agree on that, so both of their files for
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

#include "base/windows_text.h"

/* In units of UTF-16, with the terminator. Each takes three bytes of UTF-8 at most. */
enum { WINDOWS_PATH_UNITS = 4096, WINDOWS_NAME_UNITS = 256 };

/* No file is locked against other programs, as on other systems. */
#define WINDOWS_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

static inline bool windows_fail(DWORD reason) {
    SetLastError(reason);
    return false;
}

static inline bool windows_from_utf8(const char *text, size_t size, wchar_t *wide, size_t capacity) {
    windows_widening outcome = windows_widen(text, size, wide, capacity);
    if (outcome == WINDOWS_WIDENED) return true;
    return windows_fail(outcome == WINDOWS_TOO_LONG ? ERROR_FILENAME_EXCED_RANGE : ERROR_NO_UNICODE_TRANSLATION);
}

typedef struct windows_path {
    wchar_t text[WINDOWS_PATH_UNITS];
    bool is_device; /* such as NUL or a named pipe, which merely looking at may disturb */
} windows_path;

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
    enum { ROOM = WINDOWS_PATH_UNITS - WINDOWS_PREFIX_UNITS };
    DWORD units = GetFullPathNameW(given, ROOM, text + WINDOWS_PREFIX_UNITS, NULL);
    if (units == 0) return false;
    if (units >= ROOM) return windows_fail(ERROR_FILENAME_EXCED_RANGE);
    full->is_device = windows_add_prefix(text);
    return true;
}

/* Takes a name only if, at the end of a folder's path, it means that folder's entry of the same name. It then holds no
 * drive, stream, separator or wildcard, and Windows leaves it unchanged, as it does not `..`, `CON` or `a.pt.`. */
static inline bool windows_name_of(const char *name, size_t size, wchar_t wide[WINDOWS_NAME_UNITS]) {
    enum { LEAD = 3, ROOM = LEAD + WINDOWS_NAME_UNITS };
    wchar_t joined[ROOM] = L"C:\\", meant[ROOM];
    if (!windows_from_utf8(name, size, wide, WINDOWS_NAME_UNITS)) return false;
    if (!windows_is_plain_name(name, size)) return windows_fail(ERROR_INVALID_NAME);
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
