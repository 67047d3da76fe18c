/* Names and paths that Wine's files cannot have, or that must never be opened by a test. Nothing here opens one. */
#ifdef _WIN32

#include "base/os_windows.h"
#include "check.h"

static void check_both_ways(const wchar_t *wide, const char *text) {
    char narrowed[64];
    wchar_t widened[16];
    windows_to_utf8(wide, wcslen(wide), narrowed);
    CHECK(strcmp(narrowed, text) == 0);
    CHECK(windows_from_utf8(text, strlen(text), widened, 16) && wcscmp(widened, wide) == 0);
}

/* The bytes are those of Python's str.encode("utf-8", "surrogatepass"). */
static void check_encoding(void) {
    check_both_ways(L"a\x7f\x80\x7ff", "a\x7f\xc2\x80\xdf\xbf");
    check_both_ways(L"\x800\xfffd\xffff", "\xe0\xa0\x80\xef\xbf\xbd\xef\xbf\xbf");
    check_both_ways(L"\xd800\xdc00\xdbff\xdfff", "\xf0\x90\x80\x80\xf4\x8f\xbf\xbf");
    check_both_ways(L"\xdc00\xd800.\xdbff", "\xed\xb0\x80\xed\xa0\x80.\xed\xaf\xbf");

    static const char *const malformed[] = {"\x80",
                                            "\xc0\xaf",
                                            "\xc1\x9c",
                                            "\xe0\x80\xba",
                                            "\xc3",
                                            "\xc3/",
                                            "\xe4\xb8",
                                            "\xf0\x80\x80\xae",
                                            "\xff\x80\x80",
                                            "\xf4\x90\x80\x80",
                                            "\xf8\x90\x80\x80"};
    wchar_t wide[3];
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
        CHECK(!windows_from_utf8(malformed[i], strlen(malformed[i]), wide, 3));
    CHECK(windows_from_utf8("ab", 2, wide, 3) && !windows_from_utf8("abc", 3, wide, 3));
    CHECK(!windows_from_utf8("a\xf0\x90\x80\x80", 5, wide, 3));
}

static bool means(const char *path, const wchar_t *expected, bool is_device) {
    windows_path full;
    return windows_path_of(path, &full) && wcscmp(full.text, expected) == 0 && full.is_device == is_device;
}

/* The forms are those of Microsoft's "Naming Files, Paths, and Namespaces". */
static void check_paths(void) {
    CHECK(means("C:/a/./b/../c.pt", L"\\\\?\\C:\\a\\c.pt", false));
    CHECK(means("\\\\server\\share/a.pt", L"\\\\?\\UNC\\server\\share\\a.pt", false));
    CHECK(means("\\\\?\\C:\\a\\/b.", L"\\\\?\\C:\\a\\b.", false));
    CHECK(means("\\\\.\\C:\\a", L"\\\\?\\C:\\a", false));
    CHECK(means("\\\\.\\C:", L"\\\\.\\C:", true));
    CHECK(means("\\\\.\\pipe\\a", L"\\\\.\\pipe\\a", true));
    CHECK(means("C:\\nul", L"\\\\.\\nul", true));

    static char longest[2 * WINDOWS_PATH_UNITS] = "C:";
    windows_path full;
    for (size_t size = 2; size + 2 < sizeof longest; size += 2) {
        memcpy(longest + size, "\\a", 2);
        bool fits = windows_path_of(longest, &full);
        CHECK(fits ? wcslen(full.text) == size + 6 : size > 4000);
    }
    CHECK(!windows_path_of(longest, &full) && !windows_path_of("", &full));
}

static void check_names(void) {
    static const char *const plain[] = {"0", ".data", "a b.pt", "..a", "console.pt", "com10", "\xe6\xa8\xa1.pt"};
    static const char *const others[] = {"",     ".",    "..",     "...", "a.",  "a ",  "CON",      "nul",  "Aux.pt",
                                         "COM1", "lpt1", "CONIN$", "C:",  "C:x", "a:b", "a::$DATA", "..\\", "a\\b",
                                         "a/b",  "*.pt", "a?",     "a<",  "a>",  "a\"", "a|"};
    wchar_t wide[WINDOWS_NAME_UNITS];
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) CHECK(windows_name_of(plain[i], strlen(plain[i]), wide));
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        CHECK(!windows_name_of(others[i], strlen(others[i]), wide));
    CHECK(!windows_name_of("a\0b", 3, wide) && !windows_name_of("a\tb", 3, wide));
}

int wmain(void) {
    check_encoding();
    check_paths();
    check_names();
    return 0;
}

#endif
