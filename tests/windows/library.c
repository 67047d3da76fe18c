/* What only a program can ask of the library. `library CHECK` runs in a folder whose in.pt has one tensor, of the
 * floats 0, 1, 2 and so on, with its bytes aligned. */
#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <wchar.h>
#include <windows.h>

#include "check.h"
#include "tongs.h"

static const tongs_storage *only_storage(const tongs_document *document) {
    return tongs_tensor_storage(tongs_tensor_at(document, 0));
}

static void check_floats(const float *numbers, const tongs_storage *storage) {
    CHECK(tongs_storage_size(storage) > 0);
    for (size_t i = 0; i < tongs_storage_size(storage) / sizeof(float); i++) CHECK(numbers[i] == (float)i);
}

static void check_content_and_close(tongs_document *document) {
    const tongs_storage *storage = only_storage(document);
    float *numbers = malloc(tongs_storage_size(storage));
    CHECK(tongs_storage_read(storage, 0, numbers, tongs_storage_size(storage), 0, NULL) == TONGS_OK);
    check_floats(numbers, storage);
    free(numbers);
    tongs_close(document);
}

/* Only a file that nobody else has open can be opened without sharing. */
static bool is_in_use(const wchar_t *path) {
    HANDLE file = CreateFileW(path, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    return file == INVALID_HANDLE_VALUE || !CloseHandle(file);
}

static void check_mapping(void) {
    tongs_document *document;
    CHECK(tongs_open_path("in.pt", NULL, &document, NULL) == TONGS_OK);
    tongs_storage *storage = tongs_storage_retain(only_storage(document));
    const void *data;
    CHECK(tongs_storage_data(storage, &data, NULL) == TONGS_OK);
    tongs_close(document);
    check_floats(data, storage);
    MEMORY_BASIC_INFORMATION pages;
    CHECK(VirtualQuery(data, &pages, sizeof pages) > 0 && pages.Type == MEM_MAPPED && pages.Protect == PAGE_READONLY);
    CHECK(is_in_use(L"in.pt"));
    tongs_storage_release(storage);
    CHECK(VirtualQuery(data, &pages, sizeof pages) > 0 && pages.State == MEM_FREE);
    CHECK(!is_in_use(L"in.pt"));
}

static void check_descriptor(void) {
    int descriptor = _open("in.pt", _O_RDONLY | _O_TEXT);
    tongs_document *document;
    CHECK(_lseek(descriptor, 5, SEEK_SET) == 5);
    CHECK(tongs_open_descriptor(descriptor, NULL, &document, NULL) == TONGS_OK);
    CHECK(_lseek(descriptor, 0, SEEK_CUR) == 5 && _close(descriptor) == 0);
    check_content_and_close(document);
    CHECK(tongs_open_descriptor(descriptor, NULL, &document, NULL) == TONGS_E_IO);
    CHECK(tongs_open_descriptor(-1, NULL, &document, NULL) == TONGS_E_IO);
}

static void check_sharing(void) {
    tongs_document *document;
    CHECK(tongs_open_path("in.pt", NULL, &document, NULL) == TONGS_OK);
    CHECK(MoveFileW(L"in.pt", L"moved.pt") && MoveFileW(L"moved.pt", L"in.pt"));
    CHECK(tongs_document_check_unchanged(document, NULL) == TONGS_OK);
    FILE *file = fopen("in.pt", "ab");
    CHECK(file != NULL && fputc(0, file) == 0 && fclose(file) == 0);
    CHECK(tongs_document_check_unchanged(document, NULL) == TONGS_E_IO);
    check_content_and_close(document);
}

/* A write of nothing, and a pause, must not pass for the end. */
static DWORD WINAPI fill_pipe(void *pipe) {
    FILE *file = fopen("in.pt", "rb");
    char piece[30000];
    DWORD written;
    for (size_t size, count = 0; (size = fread(piece, 1, sizeof piece, file)) > 0; count++) {
        CHECK(WriteFile(pipe, piece, (DWORD)size, &written, NULL) && WriteFile(pipe, piece, 0, &written, NULL));
        if (count == 1) Sleep(2500);
    }
    CHECK(fclose(file) == 0 && CloseHandle(pipe));
    return 0;
}

static bool has_temporary_file(void) {
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(L"tongs-*", &entry);
    return listing != INVALID_HANDLE_VALUE && FindClose(listing);
}

static void check_pipe(void) {
    HANDLE reading, writing;
    CHECK(CreatePipe(&reading, &writing, NULL, 0));
    int descriptor = _open_osfhandle((intptr_t)reading, _O_RDONLY);
    tongs_document *document;
    tongs_options options = TONGS_OPTIONS_INIT;
    options.timeout_ms = 100;
    CHECK(tongs_open_descriptor(descriptor, &options, &document, NULL) == TONGS_E_LIMIT);

    options.timeout_ms = 0;
    options.max_memory = 4 << 20;
    options.temporary_folder = ".";
    CHECK(CreateThread(NULL, 0, fill_pipe, writing, 0, NULL) != NULL);
    CHECK(tongs_open_descriptor(descriptor, &options, &document, NULL) == TONGS_OK && has_temporary_file());
    check_content_and_close(document);
    CHECK(!has_temporary_file());
}

int wmain(int count, wchar_t **words) {
    static const struct {
        const wchar_t *name;
        void (*run)(void);
    } checks[] = {{L"mapping", check_mapping},
                  {L"descriptor", check_descriptor},
                  {L"sharing", check_sharing},
                  {L"pipe", check_pipe}};
    for (size_t i = 0; count == 2 && i < sizeof checks / sizeof *checks; i++) {
        if (wcscmp(words[1], checks[i].name) != 0) continue;
        checks[i].run();
        return 0;
    }
    return EXIT_CHECK_FAILED;
}

#endif
