/* `parent SETTING LINE` runs a command line as only a program of Windows can, and ends with its exit code.
 *
 *   console      its output goes to a console, whose text is then printed as UTF-16, a line for each row
 *   closed-pipe  its output goes to a pipe that nobody reads
 *   reading      its input is in.pt, which is open without sharing
 *   holding      the file `out` is open meanwhile, as most programs open files
 */
#ifdef _WIN32

#include <wchar.h>
#include <windows.h>

#include "check.h"

enum { CODE_PAGE_OF_DOS = 437, MOST_COLUMNS = 1000 };

static SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};

static int run(wchar_t *line, HANDLE input, HANDLE output) {
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    DWORD code = 0;
    CHECK(CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child));
    CHECK(WaitForSingleObject(child.hProcess, INFINITE) == WAIT_OBJECT_0 && GetExitCodeProcess(child.hProcess, &code));
    return (int)code;
}

static int run_on_console(wchar_t *line) {
    HANDLE screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                              &inherited, CONSOLE_TEXTMODE_BUFFER, NULL);
    CHECK(screen != INVALID_HANDLE_VALUE && SetConsoleOutputCP(CODE_PAGE_OF_DOS));
    int code = run(line, NULL, screen);
    CONSOLE_SCREEN_BUFFER_INFO about;
    CHECK(GetConsoleScreenBufferInfo(screen, &about) && about.dwSize.X < MOST_COLUMNS);
    for (SHORT row = 0; row <= about.dwCursorPosition.Y; row++) {
        wchar_t text[MOST_COLUMNS];
        DWORD units = 0, written;
        CHECK(ReadConsoleOutputCharacterW(screen, text, (DWORD)about.dwSize.X, (COORD){0, row}, &units));
        text[units++] = L'\n';
        CHECK(WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text, units * (DWORD)sizeof *text, &written, NULL));
    }
    return code;
}

int wmain(int count, wchar_t **words) {
    CHECK(count == 3);
    if (wcscmp(words[1], L"console") == 0) return run_on_console(words[2]);
    if (wcscmp(words[1], L"holding") == 0) {
        CHECK(fopen("out", "rb") != NULL);
        return run(words[2], NULL, GetStdHandle(STD_OUTPUT_HANDLE));
    }
    if (wcscmp(words[1], L"reading") == 0) {
        HANDLE input = CreateFileW(L"in.pt", GENERIC_READ, 0, &inherited, OPEN_EXISTING, 0, NULL);
        CHECK(input != INVALID_HANDLE_VALUE);
        return run(words[2], input, GetStdHandle(STD_OUTPUT_HANDLE));
    }
    HANDLE reading, writing;
    CHECK(wcscmp(words[1], L"closed-pipe") == 0 && CreatePipe(&reading, &writing, &inherited, 0));
    CHECK(CloseHandle(reading));
    return run(words[2], NULL, writing);
}

#endif
