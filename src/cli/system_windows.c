#include "cli/system.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>

#include "base/os_windows.h"

enum { EXIT_AFTER_CLOSED_PIPE = 2, CONSOLE_PIECE = 4096, MOST_MOVES = 20, MILLISECONDS_BETWEEN_MOVES = 100 };

#ifdef __MINGW32__
/* Some builds of MinGW would replace a pattern such as that of --include with the names of files. */
extern int _dowildcard;
int _dowildcard = 0;
#endif

/* Sets errno from the last error unless the call succeeded. A reason that no caller tells apart keeps the number that
 * Windows gave it, negated. */
static bool checked(bool succeeded) {
    if (succeeded) return true;
    DWORD reason = GetLastError();
    switch (reason) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_CANT_RESOLVE_FILENAME: errno = ELOOP; break;
    default: errno = reason > 0 && reason <= 0xffff ? -(int)reason : EIO;
    }
    return false;
}

const char *system_reason(int number, char room[REASON_BYTES]) {
    if (number == ELOOP) number = -(int)ERROR_CANT_RESOLVE_FILENAME; /* older C libraries have no words for it */
    return number < 0 ? windows_reason((DWORD)-number, room, REASON_BYTES) : strerror(number);
}

static char *utf8_copy(const wchar_t *wide) {
    char *text = malloc(3 * wcslen(wide) + 1);
    if (text != NULL) windows_to_utf8(wide, wcslen(wide), text);
    return text;
}

char **system_words(int count, wchar_t **wide) {
    size_t size = ((size_t)count + 1) * sizeof(char *);
    for (int i = 0; i < count; i++) size += 3 * wcslen(wide[i]) + 1;
    char **words = calloc(size, 1);
    if (words == NULL) return NULL;
    char *text = (char *)(words + count + 1);
    for (int i = 0; i < count; text += strlen(words[i++]) + 1) {
        windows_to_utf8(wide[i], wcslen(wide[i]), text);
        words[i] = text;
    }
    return words;
}

void system_keep_freed_memory(void) {}

uint64_t system_milliseconds(void) { return GetTickCount64(); }
unsigned long system_process_number(void) { return GetCurrentProcessId(); }

const char *system_temporary_folder(void) {
    static char folder[3 * (MAX_PATH + 1)];
    wchar_t wide[MAX_PATH + 1];
    DWORD units = GetTempPathW(MAX_PATH + 1, wide);
    if (units == 0 || units > MAX_PATH) return NULL;
    windows_to_utf8(wide, units, folder);
    return folder;
}

/* Ctrl-C is handled on a thread of its own, while the others go on. So whoever makes, names or opens output shares this
 * lock, and the handler takes it and keeps it until the process has ended. */
static SRWLOCK interrupt_lock = SRWLOCK_INIT;
static void (*undo_on_interrupt)(void);

static void undo_and_end(UINT code) {
    AcquireSRWLockExclusive(&interrupt_lock);
    if (undo_on_interrupt != NULL) undo_on_interrupt();
    (void)TerminateProcess(GetCurrentProcess(), code);
}

static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    undo_and_end(STATUS_CONTROL_C_EXIT);
    return FALSE;
}

/* Output does not pass through the C library, so only input needs the mode. */
void system_prepare(void) {
    if (_fileno(stdin) >= 0) (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)SetConsoleCtrlHandler(on_interrupt, TRUE);
    (void)SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error to report, and no cause for a dialog */
}

void system_on_interrupt(void (*undo)(void)) {
    system_hold_interrupts();
    undo_on_interrupt = undo;
    system_release_interrupts();
}

void system_hold_interrupts(void) { AcquireSRWLockShared(&interrupt_lock); }
void system_release_interrupts(void) { ReleaseSRWLockShared(&interrupt_lock); }

static HANDLE handle_of_stream(system_stream stream) {
    return GetStdHandle(stream == STREAM_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool system_is_terminal(system_stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of_stream(stream), &mode);
}

bool system_terminal_width(system_stream stream, size_t *columns) {
    HANDLE console = handle_of_stream(stream);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleMode(console, &mode) || !GetConsoleScreenBufferInfo(console, &screen)) return false;
    *columns = (size_t)(screen.srWindow.Right - screen.srWindow.Left + 1);
    return SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* The bytes at the end that start a character and do not finish it. */
static size_t unfinished_bytes(const char *text, size_t size) {
    for (size_t count = 1; count <= 3 && count <= size; count++) {
        unsigned char lead = (unsigned char)text[size - count];
        if ((lead & 0xc0) != 0x80) return count < 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0) ? count : 0;
    }
    return 0;
}

/* A console takes UTF-16, whatever its code page. A character that one call cuts short waits for the next. */
static bool print_on_console(system_stream stream, const char *data, size_t size) {
    static struct backlog {
        char text[CONSOLE_PIECE];
        size_t size;
    } backlogs[2];
    struct backlog *held = &backlogs[stream == STREAM_ERRORS];
    while (size > 0) {
        size_t more = size < CONSOLE_PIECE - held->size ? size : CONSOLE_PIECE - held->size;
        memcpy(held->text + held->size, data, more);
        data += more;
        size -= more;
        size_t filled = held->size + more, whole = filled - unfinished_bytes(held->text, filled);
        wchar_t wide[CONSOLE_PIECE];
        DWORD units = (DWORD)MultiByteToWideChar(CP_UTF8, 0, held->text, (int)whole, wide, CONSOLE_PIECE);
        held->size = filled - whole;
        memmove(held->text, held->text + whole, held->size);
        for (DWORD done = 0, written = 0; done < units; done += written)
            if (!WriteConsoleW(handle_of_stream(stream), wide + done, units - done, &written, NULL)) return false;
    }
    return true;
}

bool system_print(system_stream stream, const char *data, size_t size) {
    if (system_is_terminal(stream)) return checked(print_on_console(stream, data, size));
    for (size_t done = 0; done < size;) {
        DWORD written = 0;
        if (!WriteFile(handle_of_stream(stream), data + done, windows_piece(size - done), &written, NULL)) {
            DWORD reason = GetLastError();
            if (reason == ERROR_NO_DATA || reason == ERROR_BROKEN_PIPE || reason == ERROR_PIPE_NOT_CONNECTED)
                undo_and_end(EXIT_AFTER_CLOSED_PIPE);
            return checked(false);
        }
        done += written;
    }
    return true;
}

/* The first failure stands. */
static bool close_after(HANDLE handle, bool succeeded) {
    int reason = errno;
    bool is_closed = checked(CloseHandle(handle));
    if (!succeeded) errno = reason;
    return succeeded && is_closed;
}

static bool examine(HANDLE handle, path_facts *facts) {
    BY_HANDLE_FILE_INFORMATION about;
    *facts = (path_facts){.kind = PATH_OTHER};
    if (GetFileType(handle) != FILE_TYPE_DISK) return true;
    if (!checked(GetFileInformationByHandle(handle, &about))) return false;
    *facts = (path_facts){(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? PATH_FOLDER : PATH_FILE,
                          windows_join_halves(about.nFileSizeHigh, about.nFileSizeLow),
                          {about.dwVolumeSerialNumber, windows_join_halves(about.nFileIndexHigh, about.nFileIndexLow)}};
    if (windows_is_link(handle, about.dwFileAttributes)) facts->kind = PATH_LINK;
    return true;
}

bool system_look(const char *path, bool follows_links, path_facts *facts) {
    /* The library knows standard input by this name, which is a link on other systems too. */
    if (follows_links && strcmp(path, "/dev/stdin") == 0) return examine(GetStdHandle(STD_INPUT_HANDLE), facts);
    windows_path full;
    if (!checked(windows_path_of(path, &full))) return false;
    *facts = (path_facts){.kind = PATH_OTHER};
    if (full.is_device) return true;
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follows_links ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    HANDLE handle = windows_open(&full, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    return checked(handle != INVALID_HANDLE_VALUE) && close_after(handle, examine(handle, facts));
}

char *system_real_path(const char *path) {
    windows_path full;
    if (!checked(windows_path_of(path, &full)) || full.is_device) return NULL;
    HANDLE handle = windows_open(&full, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!checked(handle != INVALID_HANDLE_VALUE)) return NULL;
    wchar_t real[WINDOWS_PATH_UNITS];
    DWORD units = GetFinalPathNameByHandleW(handle, real, WINDOWS_PATH_UNITS, 0);
    (void)CloseHandle(handle);
    /* Some drives in memory cannot tell. */
    return utf8_copy(units > 0 && units < WINDOWS_PATH_UNITS ? real : full.text);
}

FILE *system_open_input(const char *path) {
    windows_path full;
    return checked(windows_path_of(path, &full)) ? _wfopen(full.text, L"rb") : NULL;
}

/* Appends a step to a folder's path. */
static bool descend(windows_path *path, const wchar_t *name) {
    size_t units = wcslen(path->text);
    if (path->text[units - 1] == L'\\') units--;
    if (path->is_device) return windows_fail(ERROR_DIRECTORY);
    if (units + 1 + wcslen(name) >= WINDOWS_PATH_UNITS) return windows_fail(ERROR_FILENAME_EXCED_RANGE);
    path->text[units] = L'\\';
    wmemcpy(path->text + units + 1, name, wcslen(name) + 1);
    return true;
}

static bool visit_entries(HANDLE listing, WIN32_FIND_DATAW *entry, system_visitor *visit, void *user) {
    do {
        char name[3 * MAX_PATH];
        windows_to_utf8(entry->cFileName, wcslen(entry->cFileName), name);
        bool is_file = (entry->dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == 0;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(user, name, is_file)) return false;
    } while (FindNextFileW(listing, entry));
    return checked(GetLastError() == ERROR_NO_MORE_FILES);
}

static bool list_matches(const windows_path *pattern, system_visitor *visit, void *user) {
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileExW(pattern->text, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
    /* Nothing may match, since the root of a drive has not even `.`. */
    if (listing == INVALID_HANDLE_VALUE) return checked(GetLastError() == ERROR_FILE_NOT_FOUND);
    bool is_listed = visit_entries(listing, &entry, visit, user);
    (void)FindClose(listing);
    return is_listed;
}

bool system_list(const char *path, system_visitor *visit, void *user) {
    windows_path pattern;
    return checked(windows_path_of(path, &pattern) && descend(&pattern, L"*")) && list_matches(&pattern, visit, user);
}

bool system_expand(const char *path, system_visitor *visit, void *user) {
    windows_path pattern;
    if (!windows_path_of(path, &pattern) || pattern.is_device) return false;
    return wcspbrk(wcsrchr(pattern.text, L'\\'), L"*?") != NULL && list_matches(&pattern, visit, user);
}

/* A wildcard's match may be a path by itself. Windows 11 takes `CON` for a device there, though not after a folder. */
bool system_check_name(const char *name) {
    wchar_t wide[WINDOWS_NAME_UNITS];
    windows_path alone;
    if (windows_path_of(name, &alone) && alone.is_device) return checked(windows_fail(ERROR_INVALID_NAME));
    return checked(windows_name_of(name, strlen(name), wide));
}

static system_handle open_for_writing(const windows_path *path, DWORD disposition) {
    HANDLE file = windows_open(path, GENERIC_WRITE, disposition, FILE_FLAG_OPEN_REPARSE_POINT);
    return checked(file != INVALID_HANDLE_VALUE) ? (system_handle)file : NO_HANDLE;
}

system_handle system_create(const char *path) {
    windows_path full;
    return checked(windows_path_of(path, &full)) ? open_for_writing(&full, CREATE_NEW) : NO_HANDLE;
}

system_handle system_create_nameless(const char *folder) {
    (void)folder;
    errno = ENOSYS;
    return NO_HANDLE;
}

bool system_give_name(system_handle nameless, const char *path) {
    (void)nameless;
    (void)path;
    errno = ENOSYS;
    return false;
}

/* The right to set them is asked for apart, since a network share may grant all but that. */
void system_copy_permissions(system_handle file, const char *model) {
    windows_path full;
    DWORD size = 0;
    if (!windows_path_of(model, &full)) return;
    (void)GetFileSecurityW(full.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = size > 0 ? malloc(size) : NULL;
    if (permissions != NULL && GetFileSecurityW(full.text, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        HANDLE owner = ReOpenFile((HANDLE)file, WRITE_DAC, WINDOWS_SHARE_ALL, 0);
        if (owner != INVALID_HANDLE_VALUE) {
            (void)SetKernelObjectSecurity(owner, DACL_SECURITY_INFORMATION, permissions);
            (void)CloseHandle(owner);
        }
    }
    free(permissions);
}

bool system_reserve(system_handle file, uint64_t size) {
    FILE_END_OF_FILE_INFO end;
    end.EndOfFile.QuadPart = (LONGLONG)size;
    return checked(SetFileInformationByHandle((HANDLE)file, FileEndOfFileInfo, &end, sizeof end) ||
                   GetLastError() != ERROR_DISK_FULL);
}

bool system_write(system_handle file, uint64_t offset, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = windows_place(offset + done);
        DWORD written = 0;
        if (!checked(WriteFile((HANDLE)file, (const char *)data + done, windows_piece(size - done), &written, &place)))
            return false;
        done += written;
    }
    return true;
}

/* Closing tells nothing here, so a file on a share is flushed. Only such a file has a protocol. */
bool system_confirm_writes(system_handle file) {
    FILE_REMOTE_PROTOCOL_INFO protocol;
    bool is_remote = GetFileInformationByHandleEx((HANDLE)file, FileRemoteProtocolInfo, &protocol, sizeof protocol);
    return !is_remote || checked(FlushFileBuffers((HANDLE)file));
}

bool system_close(system_handle file) { return checked(CloseHandle((HANDLE)file)); }

/* Virus scanners and indexers hold new files open for a moment, and nothing can be moved meanwhile. */
static bool move(const windows_path *from, const windows_path *to, DWORD flags) {
    for (int attempt = 1; !MoveFileExW(from->text, to->text, flags); attempt++) {
        bool is_held = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!is_held || attempt == MOST_MOVES) return checked(false);
        Sleep(MILLISECONDS_BETWEEN_MOVES);
    }
    return true;
}

bool system_rename(const char *from, const char *to, bool replaces) {
    windows_path old_path, new_path;
    if (!checked(windows_path_of(from, &old_path) && windows_path_of(to, &new_path))) return false;
    system_hold_interrupts();
    bool is_moved = move(&old_path, &new_path, replaces ? MOVEFILE_REPLACE_EXISTING : 0);
    system_release_interrupts();
    return is_moved;
}

bool system_remove(const char *path) {
    windows_path full;
    return checked(windows_path_of(path, &full) && DeleteFileW(full.text));
}

bool system_make_folder(const char *path) {
    windows_path full;
    return checked(windows_path_of(path, &full) && CreateDirectoryW(full.text, NULL));
}

bool system_rename_folder(const char *from, const char *to) {
    windows_path old_path, new_path;
    if (!checked(windows_path_of(from, &old_path) && windows_path_of(to, &new_path))) return false;
    wchar_t *last = new_path.text + wcslen(new_path.text) - 1;
    if (*last == L'\\') *last = L'\0';
    return move(&old_path, &new_path, 0);
}

bool system_remove_folder(const char *path) {
    windows_path full;
    return checked(windows_path_of(path, &full) && RemoveDirectoryW(full.text));
}

/* A folder is kept as its path. An open handle would be in the way of its renaming and removal. */
system_handle system_open_folder(const char *path) {
    windows_path *folder = malloc(sizeof *folder);
    if (folder != NULL && checked(windows_path_of(path, folder))) return (system_handle)folder;
    free(folder);
    return NO_HANDLE;
}

void system_close_folder(system_handle folder) { free((windows_path *)folder); }

static bool path_inside(system_handle folder, const char *name, windows_path *path) {
    wchar_t wide[WINDOWS_NAME_UNITS];
    *path = *(const windows_path *)folder;
    return checked(windows_name_of(name, strlen(name), wide) && descend(path, wide));
}

bool system_create_inside(system_handle folder, const char *name, uint64_t reserved) {
    windows_path path;
    if (!path_inside(folder, name, &path)) return false;
    system_hold_interrupts();
    system_handle file = open_for_writing(&path, CREATE_NEW);
    bool ok = file != NO_HANDLE && close_after((HANDLE)file, system_reserve(file, reserved));
    system_release_interrupts();
    return ok;
}

bool system_write_inside(system_handle folder, const char *name, uint64_t offset, const void *data, size_t size) {
    windows_path path;
    if (!path_inside(folder, name, &path)) return false;
    system_hold_interrupts();
    system_handle file = open_for_writing(&path, OPEN_EXISTING);
    bool ok = file != NO_HANDLE &&
              close_after((HANDLE)file, system_write(file, offset, data, size) && system_confirm_writes(file));
    system_release_interrupts();
    return ok;
}

bool system_move_inside(system_handle from, system_handle to, const char *name) {
    windows_path old_path, new_path;
    return path_inside(from, name, &old_path) && path_inside(to, name, &new_path) &&
           move(&old_path, &new_path, MOVEFILE_REPLACE_EXISTING);
}

bool system_remove_inside(system_handle folder, const char *name) {
    windows_path path;
    return path_inside(folder, name, &path) && checked(DeleteFileW(path.text));
}

size_t system_cores(void) {
    DWORD_PTR allowed = 0, present = 0;
    size_t cores = 0;
    if (!GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present)) return 0;
    for (; allowed != 0; allowed >>= 1) cores += allowed & 1;
    return cores;
}

static unsigned __stdcall run_thread(void *started) {
    const system_thread *thread = started;
    thread->work(thread->shared);
    return 0;
}

bool system_thread_start(system_thread *thread) {
    uintptr_t handle =
        _beginthreadex(NULL, THREAD_STACK_BYTES, run_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    memcpy(&thread->room, &handle, sizeof handle);
    return handle != 0;
}

void system_thread_join(system_thread *thread) {
    HANDLE handle;
    memcpy(&handle, &thread->room, sizeof handle);
    (void)WaitForSingleObject(handle, INFINITE);
    (void)CloseHandle(handle);
}

void system_mutex_init(system_mutex *mutex) { InitializeSRWLock((SRWLOCK *)mutex); }
void system_mutex_destroy(system_mutex *mutex) { (void)mutex; }
void system_mutex_lock(system_mutex *mutex) { AcquireSRWLockExclusive((SRWLOCK *)mutex); }
void system_mutex_unlock(system_mutex *mutex) { ReleaseSRWLockExclusive((SRWLOCK *)mutex); }

void system_condition_init(system_condition *condition) {
    InitializeConditionVariable((CONDITION_VARIABLE *)condition);
}
void system_condition_destroy(system_condition *condition) { (void)condition; }
void system_condition_signal(system_condition *condition) { WakeConditionVariable((CONDITION_VARIABLE *)condition); }
void system_condition_wait(system_condition *condition, system_mutex *mutex) {
    (void)SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, INFINITE, 0);
}

#endif
