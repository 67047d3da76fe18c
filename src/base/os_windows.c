#include "base/os.h"

#ifdef _WIN32

#include <io.h>
#include <stdlib.h>

#include "base/checked.h"
#include "base/os_windows.h"

/* It needs windows.h first. */
#include <winternl.h>

/* stdlib.h declares it only on a request that must come before any header. */
#ifndef _CRT_RAND_S
errno_t __cdecl rand_s(unsigned *number);
#endif

/* This name of standard input is understood here too. */
#define STANDARD_INPUT "/dev/stdin"

enum { MOST_TEMPORARY_NAMES = 100, MILLISECONDS_OF_YIELDING = 20 };

_Static_assert(sizeof(SRWLOCK) <= sizeof(os_mutex), "os_mutex is too small");

static HANDLE handle_of(os_file file) { return (HANDLE)file.handle; }

static bool windows_failed(tongs_error *error, uint64_t offset, const char *action) {
    char room[256];
    const char *reason = windows_reason(GetLastError(), room, sizeof room);
    return FAIL(error, TONGS_E_IO, offset, "cannot %s: %s", action, reason);
}

static void close_keeping_error(HANDLE handle) {
    DWORD reason = GetLastError();
    (void)CloseHandle(handle);
    SetLastError(reason);
}

void os_entropy(uint64_t words[2]) {
    unsigned halves[4] = {0};
    for (size_t i = 0; i < COUNT_OF(halves); i++) (void)rand_s(&halves[i]);
    memcpy(words, halves, sizeof halves);
}

uint64_t os_milliseconds(void) { return GetTickCount64(); }

void os_prepare_pages(void *block, size_t size) {
    (void)block;
    (void)size;
}

void os_mutex_init(os_mutex *mutex) { InitializeSRWLock((SRWLOCK *)mutex); }
void os_mutex_destroy(os_mutex *mutex) { (void)mutex; }
void os_mutex_lock(os_mutex *mutex) { AcquireSRWLockExclusive((SRWLOCK *)mutex); }
void os_mutex_unlock(os_mutex *mutex) { ReleaseSRWLockExclusive((SRWLOCK *)mutex); }

bool os_is_separator(char c) { return c == '/' || c == '\\'; }

size_t os_folder_size(const char *path) {
    size_t size = strlen(path);
    while (size > 0 && !os_is_separator(path[size - 1])) size--;
    return size == 0 && path[0] != '\0' && path[1] == ':' ? 2 : size;
}

/* A link that was not followed is OS_OTHER. */
static bool examine_handle(HANDLE handle, os_facts *facts) {
    DWORD type = GetFileType(handle);
    *facts = (os_facts){.kind = OS_OTHER, .is_pipe = type == FILE_TYPE_PIPE};
    if (type != FILE_TYPE_DISK) return true;
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(handle, &about)) return false;
    facts->identity[0] = about.dwVolumeSerialNumber;
    facts->identity[1] = windows_join_halves(about.nFileIndexHigh, about.nFileIndexLow);
    facts->modified =
        100 * windows_join_halves(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    if (windows_is_link(handle, about.dwFileAttributes)) return true;
    facts->kind = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? OS_FOLDER : OS_FILE;
    if (facts->kind == OS_FILE) facts->size = windows_join_halves(about.nFileSizeHigh, about.nFileSizeLow);
    return true;
}

/* Takes a handle that may be invalid, and closes it. */
static bool examine_and_close(HANDLE handle, os_facts *facts) {
    if (handle == INVALID_HANDLE_VALUE) return false;
    bool is_examined = examine_handle(handle, facts);
    close_keeping_error(handle);
    return is_examined;
}

/* Of a file or a folder. */
static HANDLE open_full_path(const windows_path *path, DWORD access) {
    return windows_open(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

typedef NTSTATUS NTAPI nt_open_file(HANDLE *, ACCESS_MASK, OBJECT_ATTRIBUTES *, IO_STATUS_BLOCK *, ULONG, ULONG);
typedef ULONG NTAPI nt_error_of_status(NTSTATUS);

/* Every process has ntdll. Asking for its functions here spares programs a library to link with. */
static void (*nt_function(const char *name))(void) {
    return (void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll.dll"), name);
}

/* The counterpart of openat. At this level no name is a device or a drive. The empty one is the folder itself. */
static HANDLE open_entry(HANDLE folder, wchar_t *name, ACCESS_MASK access, ULONG options) {
    USHORT size = (USHORT)(wcslen(name) * sizeof *name);
    UNICODE_STRING counted = {size, size, name};
    OBJECT_ATTRIBUTES object = {
        .Length = sizeof object, .RootDirectory = folder, .ObjectName = &counted, .Attributes = OBJ_CASE_INSENSITIVE};
    IO_STATUS_BLOCK outcome;
    HANDLE opened = NULL;
    NTSTATUS status = ((nt_open_file *)nt_function("NtOpenFile"))(&opened, access | FILE_READ_ATTRIBUTES | SYNCHRONIZE,
                                                                  &object, &outcome, WINDOWS_SHARE_ALL,
                                                                  options | FILE_SYNCHRONOUS_IO_NONALERT);
    if (status >= 0) return opened;
    SetLastError(((nt_error_of_status *)nt_function("RtlNtStatusToDosError"))(status));
    return INVALID_HANDLE_VALUE;
}

typedef enum link_rule { LINK_IS_FOLLOWED, LINK_IS_REFUSED, LINK_IS_OPENED } link_rule;

/* A reparse point that is no link gives its content only if it is followed. So the entry is looked at, and then opened
 * as usual, and must be the same both times. */
static HANDLE open_unless_link(HANDLE folder, wchar_t *name, ACCESS_MASK access) {
    os_facts seen, opened;
    if (!examine_and_close(open_entry(folder, name, 0, FILE_OPEN_REPARSE_POINT), &seen)) return INVALID_HANDLE_VALUE;
    if (seen.kind != OS_OTHER) {
        HANDLE handle = open_entry(folder, name, access, 0);
        if (handle == INVALID_HANDLE_VALUE) return handle;
        if (examine_handle(handle, &opened) && memcmp(seen.identity, opened.identity, sizeof seen.identity) == 0)
            return handle;
        (void)CloseHandle(handle);
    }
    SetLastError(ERROR_CANT_RESOLVE_FILENAME);
    return INVALID_HANDLE_VALUE;
}

static HANDLE open_step(HANDLE folder, span step, ACCESS_MASK access, link_rule rule) {
    wchar_t name[WINDOWS_NAME_UNITS];
    if (!windows_name_of(step.data, step.size, name)) return INVALID_HANDLE_VALUE;
    if (rule == LINK_IS_REFUSED) return open_unless_link(folder, name, access);
    return open_entry(folder, name, access, rule == LINK_IS_OPENED ? FILE_OPEN_REPARSE_POINT : 0);
}

/* Opens `path` a step at a time. `on_the_way` is the rule for all steps but the last. */
static HANDLE open_beneath(HANDLE root, const char *path, ACCESS_MASK access, link_rule on_the_way, link_rule at_end) {
    if (strcmp(path, ".") == 0) return open_entry(root, (wchar_t[]){0}, access, 0);
    HANDLE folder = root;
    for (span rest = span_of(path);;) {
        span step = span_cut(&rest, '/');
        HANDLE next = rest.size > 0 ? open_step(folder, step, 0, on_the_way) : open_step(folder, step, access, at_end);
        if (folder != root) close_keeping_error(folder);
        if (next == INVALID_HANDLE_VALUE || rest.size == 0) return next;
        folder = next;
    }
}

os_file_kind os_kind_of(const char *folder, const char *name) {
    windows_path path;
    if (strcmp(folder, STANDARD_INPUT) == 0) return name == NULL ? OS_OTHER : OS_MISSING;
    if (!windows_path_of(folder, &path)) return OS_MISSING;
    if (path.is_device) return name == NULL ? OS_OTHER : OS_MISSING;
    HANDLE handle = open_full_path(&path, FILE_READ_ATTRIBUTES);
    if (handle != INVALID_HANDLE_VALUE && name != NULL) {
        HANDLE inner = open_beneath(handle, name, 0, LINK_IS_FOLLOWED, LINK_IS_FOLLOWED);
        (void)CloseHandle(handle);
        handle = inner;
    }
    os_facts facts;
    return examine_and_close(handle, &facts) ? facts.kind : OS_MISSING;
}

bool os_facts_of(os_file file, os_facts *facts, tongs_error *error) {
    return examine_handle(handle_of(file), facts) || windows_failed(error, 0, "examine");
}

static bool adopt_handle(HANDLE handle, os_file *file, os_facts *facts, tongs_error *error) {
    *file = (os_file){(intptr_t)handle};
    if (handle == INVALID_HANDLE_VALUE) return windows_failed(error, 0, "open");
    if (os_facts_of(*file, facts, error)) return true;
    os_close(*file);
    return false;
}

#ifdef _MSC_VER
static void ignore_parameter(const wchar_t *test, const wchar_t *function, const wchar_t *file, unsigned line,
                             uintptr_t reserved) {
    (void)test;
    (void)function;
    (void)file;
    (void)line;
    (void)reserved;
}

/* Left to itself, Microsoft's C library ends the process over a descriptor that is not open. */
static intptr_t handle_of_descriptor(int descriptor) {
    _invalid_parameter_handler before = _set_thread_local_invalid_parameter_handler(ignore_parameter);
    intptr_t handle = _get_osfhandle(descriptor);
    (void)_set_thread_local_invalid_parameter_handler(before);
    return handle;
}
#else
static intptr_t handle_of_descriptor(int descriptor) { return _get_osfhandle(descriptor); }
#endif

/* A read at an offset moves the position, which a duplicate shares. So a file is opened anew, if its opener lets it. */
static HANDLE copy_descriptor(int descriptor) {
    intptr_t callers = handle_of_descriptor(descriptor);
    if (callers == -1 || callers == -2) { /* the second is a standard stream that the process lacks */
        SetLastError(ERROR_INVALID_HANDLE);
        return INVALID_HANDLE_VALUE;
    }
    bool is_file = GetFileType((HANDLE)callers) == FILE_TYPE_DISK;
    HANDLE copy = is_file ? ReOpenFile((HANDLE)callers, GENERIC_READ, WINDOWS_SHARE_ALL, 0) : INVALID_HANDLE_VALUE;
    if (copy != INVALID_HANDLE_VALUE) return copy;
    HANDLE process = GetCurrentProcess();
    bool is_copied = DuplicateHandle(process, (HANDLE)callers, process, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return is_copied ? copy : INVALID_HANDLE_VALUE;
}

bool os_open_descriptor(int descriptor, os_file *file, os_facts *facts, tongs_error *error) {
    return adopt_handle(copy_descriptor(descriptor), file, facts, error);
}

bool os_open(const char *path, os_file *file, os_facts *facts, tongs_error *error) {
    if (strcmp(path, STANDARD_INPUT) == 0) return os_open_descriptor(0, file, facts, error);
    windows_path full;
    HANDLE handle = windows_path_of(path, &full) ? open_full_path(&full, GENERIC_READ) : INVALID_HANDLE_VALUE;
    return adopt_handle(handle, file, facts, error);
}

/* The file has a name while it is open, but nobody else can open it, and it goes even if the process is killed. */
bool os_open_temporary(const char *folder, os_file *file, tongs_error *error) {
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        char path[WINDOWS_PATH_UNITS];
        uint64_t chance[2];
        os_entropy(chance);
        windows_path full;
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        size_t size = (size_t)snprintf(path, sizeof path, "%s/tongs-%llx", folder, (unsigned long long)chance[0]);
        if (size >= sizeof path || !windows_path_of(path, &full)) break;
        HANDLE handle = CreateFileW(full.text, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_NEW,
                                    FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
        *file = (os_file){(intptr_t)handle};
        if (handle != INVALID_HANDLE_VALUE) return true;
        if (GetLastError() != ERROR_FILE_EXISTS) break;
    }
    return windows_failed(error, 0, "make a temporary file");
}

bool os_open_folder(const char *path, os_file *folder, tongs_error *error) {
    windows_path full;
    if (!windows_path_of(path, &full)) return windows_failed(error, 0, "open the folder");
    if (!full.is_device) {
        HANDLE handle = open_full_path(&full, FILE_READ_ATTRIBUTES);
        if (handle == INVALID_HANDLE_VALUE) return windows_failed(error, 0, "open the folder");
        os_facts facts;
        *folder = (os_file){(intptr_t)handle};
        if (examine_handle(handle, &facts) && facts.kind == OS_FOLDER) return true;
        (void)CloseHandle(handle);
    }
    SetLastError(ERROR_DIRECTORY);
    return windows_failed(error, 0, "open the folder");
}

bool os_open_inside(os_file folder, const char *path, bool follow_links, os_file *file, os_facts *facts,
                    tongs_error *error) {
    link_rule rule = follow_links ? LINK_IS_FOLLOWED : LINK_IS_REFUSED;
    return adopt_handle(open_beneath(handle_of(folder), path, FILE_READ_DATA, rule, rule), file, facts, error);
}

void os_close(os_file file) { (void)CloseHandle(handle_of(file)); }

bool os_facts_inside(os_file folder, const char *name, bool follow_links, os_facts *facts, tongs_error *error) {
    HANDLE root = handle_of(folder);
    link_rule rule = follow_links ? LINK_IS_FOLLOWED : LINK_IS_REFUSED;
    return examine_and_close(open_beneath(root, name, 0, LINK_IS_FOLLOWED, rule), facts) ||
           examine_and_close(open_beneath(root, name, 0, LINK_IS_FOLLOWED, LINK_IS_OPENED), facts) ||
           windows_failed(error, 0, "open");
}

static bool visit_batch(const char *batch, os_visitor *visit, void *context, tongs_error *error) {
    for (;;) {
        const FILE_FULL_DIR_INFO *entry = (const FILE_FULL_DIR_INFO *)batch;
        size_t units = entry->FileNameLength / sizeof(wchar_t);
        char name[3 * WINDOWS_NAME_UNITS];
        if (units >= WINDOWS_NAME_UNITS) return FAIL(error, TONGS_E_IO, 0, "a name in the folder is too long");
        windows_to_utf8((const wchar_t *)(batch + offsetof(FILE_FULL_DIR_INFO, FileName)), units, name);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(context, name, error)) return false;
        if (entry->NextEntryOffset == 0) return true;
        batch += entry->NextEntryOffset;
    }
}

static bool visit_batches(HANDLE listing, os_visitor *visit, void *context, tongs_error *error) {
    uint64_t batch[1024];
    while (GetFileInformationByHandleEx(listing, FileFullDirectoryInfo, batch, sizeof batch))
        if (!visit_batch((const char *)batch, visit, context, error)) return false;
    /* The root of a drive has not even `.`, and may be empty. */
    DWORD reason = GetLastError();
    return reason == ERROR_NO_MORE_FILES || reason == ERROR_FILE_NOT_FOUND ||
           windows_failed(error, 0, "list the folder");
}

bool os_list(os_file folder, os_visitor *visit, void *context, tongs_error *error) {
    HANDLE listing = open_entry(handle_of(folder), (wchar_t[]){0}, FILE_LIST_DIRECTORY, FILE_DIRECTORY_FILE);
    if (listing == INVALID_HANDLE_VALUE) return windows_failed(error, 0, "list the folder");
    bool is_listed = visit_batches(listing, visit, context, error);
    (void)CloseHandle(listing);
    return is_listed;
}

bool os_read_at(os_file file, uint64_t offset, void *into, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = windows_place(offset + done);
        DWORD given = 0;
        if (!ReadFile(handle_of(file), (char *)into + done, windows_piece(size - done), &given, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return windows_failed(error, offset + done, "read");
        if (given == 0) return FAIL(error, TONGS_E_IO, offset + done, "the file was truncated after it was opened");
        done += given;
    }
    return true;
}

/* Whether a read would return at once, or nobody can tell. A pipe cannot be waited for, so it is asked again and again.
 * The shortest sleep is long, so it is kept for a writer that has paused. */
static bool wait_for_pipe(HANDLE pipe, unsigned patience) {
    for (uint64_t started = os_milliseconds();;) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(pipe, NULL, 0, NULL, &waiting, NULL) || waiting > 0) return true;
        uint64_t waited = os_milliseconds() - started;
        if (waited >= patience) return false;
        Sleep(waited < MILLISECONDS_OF_YIELDING ? 0 : 1);
    }
}

bool os_read_next(os_file pipe, void *into, size_t size, unsigned patience, size_t *given, bool *has_ended,
                  tongs_error *error) {
    *given = 0;
    *has_ended = false;
    if (!wait_for_pipe(handle_of(pipe), patience)) return true;
    DWORD more = 0;
    DWORD reason = ReadFile(handle_of(pipe), into, windows_piece(size), &more, NULL) ? NO_ERROR : GetLastError();
    *given = more;
    /* A read of nothing is no end, since the writer may have written nothing. Only a socket ends so. */
    *has_ended = reason == ERROR_BROKEN_PIPE || reason == ERROR_HANDLE_EOF ||
                 (reason == NO_ERROR && more == 0 && !GetNamedPipeInfo(handle_of(pipe), NULL, NULL, NULL, NULL));
    return *has_ended || reason == NO_ERROR || reason == ERROR_MORE_DATA || windows_failed(error, 0, "read");
}

bool os_append(os_file temporary, const void *data, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        DWORD taken = 0;
        if (!WriteFile(handle_of(temporary), (const char *)data + done, windows_piece(size - done), &taken, NULL))
            return windows_failed(error, 0, "write the temporary file");
        done += taken;
    }
    return true;
}

const uint8_t *os_map(os_file file, size_t size) {
    HANDLE section = CreateFileMappingW(handle_of(file), NULL, PAGE_READONLY, 0, 0, NULL);
    if (section == NULL) return NULL;
    const uint8_t *view = MapViewOfFile(section, FILE_MAP_READ, 0, 0, size);
    (void)CloseHandle(section);
    return view;
}

void os_unmap(const uint8_t *bytes, size_t size) {
    (void)size;
    (void)UnmapViewOfFile(bytes);
}

#endif
