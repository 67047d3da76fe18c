/* Linux, macOS and their like. WASI has the same calls for reading files, and lacks those at the end. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the system's own switches */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "base/os.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifndef __wasi__
#include <pthread.h>
#include <sys/mman.h>
#endif
#ifdef __APPLE__
#include <sys/random.h>
#define st_mtim st_mtimespec
#endif

#include "base/checked.h"

/* Passing through a folder needs no right to list it. */
#if defined(O_PATH)
#define PASS_THROUGH (O_PATH | O_DIRECTORY | O_CLOEXEC)
#elif defined(O_SEARCH)
#define PASS_THROUGH (O_SEARCH | O_DIRECTORY | O_CLOEXEC)
#else
#define PASS_THROUGH (O_RDONLY | O_DIRECTORY | O_CLOEXEC)
#endif
#define READ_WITHOUT_WAITING (O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

enum { LONGEST_PATH = 4096, LONGEST_STEP = 1024, LARGEST_READ = 1 << 30 };

_Static_assert(sizeof(off_t) == 8, "files may be larger than 2 GiB");

void os_prepare_pages(void *block, size_t size) {
#ifdef MADV_POPULATE_WRITE
    size_t page = (size_t)sysconf(_SC_PAGESIZE), lead = (page - (uintptr_t)block % page) % page;
    if (size <= lead + page) return;
    char *first = (char *)block + lead, *end = first + (size - lead) / page * page;
    /* The allocator often gives pages that are there already, and the system would walk them all to find that out. */
    unsigned char state = 0;
    if (mincore(end - page, page, &state) != 0 || (state & 1) == 0)
        (void)madvise(first, (size_t)(end - first), MADV_POPULATE_WRITE);
#else
    (void)block;
    (void)size;
#endif
}

static bool system_failed(tongs_error *error, uint64_t offset, const char *action) {
    char room[128] = "";
#ifdef __GLIBC__
    const char *reason = strerror_r(errno, room, sizeof room);
#else
    const char *reason = strerror_r(errno, room, sizeof room) == 0 ? room : "unknown error";
#endif
    return FAIL(error, TONGS_E_IO, offset, "cannot %s: %s", action, reason);
}

void os_entropy(uint64_t words[2]) {
    if (getentropy(words, 2 * sizeof *words) == 0) return;
    /* A sandbox may forbid the call. The clock and a randomised address still cannot be foreseen by a file. */
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    words[0] = (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec;
    words[1] = (uintptr_t)&now ^ (uint64_t)(uintptr_t)words << 24;
}

uint64_t os_milliseconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

bool os_is_separator(char c) { return c == '/'; }

size_t os_folder_size(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash + 1 - path) : 0;
}

static os_facts facts_of(const struct stat *status) {
    mode_t mode = status->st_mode;
    os_facts facts = {.kind = OS_OTHER,
                      .is_pipe = S_ISFIFO(mode) || S_ISSOCK(mode),
                      .identity = {(uint64_t)status->st_dev, status->st_ino},
                      .modified = (uint64_t)status->st_mtim.tv_sec * 1000000000U + (uint64_t)status->st_mtim.tv_nsec};
    if (S_ISDIR(mode)) facts.kind = OS_FOLDER;
    if (S_ISREG(mode)) {
        facts.kind = OS_FILE;
        facts.size = (uint64_t)status->st_size;
    }
    return facts;
}

os_file_kind os_kind_of(const char *folder, const char *name) {
    char joined[LONGEST_PATH];
    if (name != NULL && (size_t)snprintf(joined, sizeof joined, "%s/%s", folder, name) >= sizeof joined)
        return OS_MISSING;
    struct stat status;
    return stat(name != NULL ? joined : folder, &status) == 0 ? facts_of(&status).kind : OS_MISSING;
}

static int open_at(int folder, const char *path, int flags) {
    for (;;) {
        int descriptor = openat(folder, path, flags);
        if (descriptor >= 0 || errno != EINTR) return descriptor;
    }
}

bool os_facts_of(os_file file, os_facts *facts, tongs_error *error) {
    struct stat status;
    if (fstat((int)file.handle, &status) != 0) return system_failed(error, 0, "examine");
    *facts = facts_of(&status);
    return true;
}

static bool adopt(int descriptor, os_file *file, os_facts *facts, tongs_error *error) {
    if (descriptor < 0) return system_failed(error, 0, "open");
    *file = (os_file){.handle = descriptor};
    if (os_facts_of(*file, facts, error)) return true;
    os_close(*file);
    return false;
}

bool os_open(const char *path, os_file *file, os_facts *facts, tongs_error *error) {
    /* Opening it by name fails if it is a socket, or another user's pipe. */
    if (strcmp(path, "/dev/stdin") == 0) return os_open_descriptor(STDIN_FILENO, file, facts, error);
    return adopt(open_at(AT_FDCWD, path, READ_WITHOUT_WAITING), file, facts, error);
}

bool os_open_folder(const char *path, os_file *folder, tongs_error *error) {
    *folder = (os_file){.handle = open_at(AT_FDCWD, path, PASS_THROUGH)};
    return folder->handle >= 0 || system_failed(error, 0, "open the folder");
}

/* O_NOFOLLOW guards only a path's last step, so each step is opened by itself. */
static int open_without_links(int root, const char *path) {
    int folder = root;
    for (span rest = span_of(path);;) {
        span step = span_cut(&rest, '/');
        char name[LONGEST_STEP];
        int next = -1;
        errno = ENAMETOOLONG;
        if (step.size < sizeof name) {
            memcpy(name, step.data, step.size);
            name[step.size] = '\0';
            next = open_at(folder, name, (rest.size > 0 ? PASS_THROUGH : READ_WITHOUT_WAITING) | O_NOFOLLOW);
        }
        int reason = errno;
        if (folder != root) (void)close(folder);
        errno = reason;
        if (next < 0 || rest.size == 0) return next;
        folder = next;
    }
}

bool os_open_inside(os_file folder, const char *path, bool follow_links, os_file *file, os_facts *facts,
                    tongs_error *error) {
    int root = (int)folder.handle;
    int descriptor = follow_links ? open_at(root, path, READ_WITHOUT_WAITING) : open_without_links(root, path);
    return adopt(descriptor, file, facts, error);
}

bool os_facts_inside(os_file folder, const char *name, bool follow_links, os_facts *facts, tongs_error *error) {
    struct stat status;
    bool followed = follow_links && fstatat((int)folder.handle, name, &status, 0) == 0;
    if (!followed && fstatat((int)folder.handle, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return system_failed(error, 0, "open");
    *facts = facts_of(&status);
    return true;
}

static bool visit_entries(DIR *listing, os_visitor *visit, void *context, tongs_error *error) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(listing); /* NOLINT(concurrency-mt-unsafe): the stream is not shared */
        if (entry == NULL) return errno == 0 || system_failed(error, 0, "list the folder");
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        if (!visit(context, entry->d_name, error)) return false;
    }
}

bool os_list(os_file folder, os_visitor *visit, void *context, tongs_error *error) {
    int descriptor = open_at((int)folder.handle, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *listing = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (listing == NULL) {
        system_failed(error, 0, "list the folder");
        if (descriptor >= 0) (void)close(descriptor);
        return false;
    }
    bool listed = visit_entries(listing, visit, context, error);
    (void)closedir(listing);
    return listed;
}

bool os_read_at(os_file file, uint64_t offset, void *into, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        size_t piece = (size_t)smaller(size - done, LARGEST_READ);
        ssize_t given = pread((int)file.handle, (char *)into + done, piece, (off_t)(offset + done));
        if (given == 0) return FAIL(error, TONGS_E_IO, offset + done, "the file was truncated after it was opened");
        if (given < 0 && errno != EINTR) return system_failed(error, offset + done, "read");
        if (given > 0) done += (size_t)given;
    }
    return true;
}

bool os_read_next(os_file pipe, void *into, size_t size, unsigned patience, size_t *given, bool *has_ended,
                  tongs_error *error) {
    struct pollfd wanted = {.fd = (int)pipe.handle, .events = POLLIN};
    *given = 0;
    *has_ended = false;
    /* Until its writer comes, a named pipe would read as if it had ended; after the wait, it does. */
    int ready = poll(&wanted, 1, (int)patience);
    if (ready < 0 && errno == EPERM) ready = 1; /* a WASI host will not wait for a regular file, and need not */
    if (ready == 0 && (fcntl(wanted.fd, F_GETFL) & O_NONBLOCK) == 0) return true;
    ssize_t more = ready < 0 ? -1 : read(wanted.fd, into, size);
    if (more < 0) return errno == EINTR || errno == EAGAIN || system_failed(error, 0, "read");
    *given = (size_t)more;
    *has_ended = more == 0;
    return true;
}

bool os_append(os_file temporary, const void *data, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t taken = write((int)temporary.handle, (const char *)data + done, size - done);
        if (taken < 0 && errno != EINTR) return system_failed(error, 0, "write the temporary file");
        if (taken > 0) done += (size_t)taken;
    }
    return true;
}

#ifndef __wasi__

_Static_assert(sizeof(pthread_mutex_t) <= sizeof(os_mutex), "os_mutex is too small");

static pthread_mutex_t *native(os_mutex *mutex) { return (pthread_mutex_t *)mutex; }

void os_mutex_init(os_mutex *mutex) { (void)pthread_mutex_init(native(mutex), NULL); }
void os_mutex_destroy(os_mutex *mutex) { (void)pthread_mutex_destroy(native(mutex)); }
void os_mutex_lock(os_mutex *mutex) { (void)pthread_mutex_lock(native(mutex)); }
void os_mutex_unlock(os_mutex *mutex) { (void)pthread_mutex_unlock(native(mutex)); }

bool os_open_descriptor(int descriptor, os_file *file, os_facts *facts, tongs_error *error) {
    return adopt(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), file, facts, error);
}

bool os_open_temporary(const char *folder, os_file *file, tongs_error *error) {
    char path[LONGEST_PATH];
    errno = ENAMETOOLONG;
    bool fits = (size_t)snprintf(path, sizeof path, "%s/tongs-XXXXXX", folder) < sizeof path;
    file->handle = fits ? mkostemp(path, O_CLOEXEC) : -1;
    if (file->handle < 0) return system_failed(error, 0, "make a temporary file");
    (void)unlink(path);
    return true;
}

void os_close(os_file file) { (void)close((int)file.handle); }

const uint8_t *os_map(os_file file, size_t size) {
    void *pages = mmap(NULL, size, PROT_READ, MAP_PRIVATE, (int)file.handle, 0);
    return pages != MAP_FAILED ? pages : NULL;
}

void os_unmap(const uint8_t *bytes, size_t size) { (void)munmap((void *)bytes, size); }

#else /* WASI has one thread, and no mapping. */

void os_mutex_init(os_mutex *mutex) { (void)mutex; }
void os_mutex_destroy(os_mutex *mutex) { (void)mutex; }
void os_mutex_lock(os_mutex *mutex) { (void)mutex; }
void os_mutex_unlock(os_mutex *mutex) { (void)mutex; }

/* A descriptor cannot be duplicated. So it is lent, and what it has is copied as from a pipe before the call returns.
 */
bool os_open_descriptor(int descriptor, os_file *file, os_facts *facts, tongs_error *error) {
    *file = (os_file){descriptor, .is_lent = true};
    if (!os_facts_of(*file, facts, error)) return false;
    if (facts->kind == OS_FILE && lseek(descriptor, 0, SEEK_SET) != 0) return system_failed(error, 0, "read");
    if (facts->kind != OS_FOLDER) *facts = (os_facts){.kind = OS_OTHER, .is_pipe = true};
    return true;
}

bool os_open_temporary(const char *folder, os_file *file, tongs_error *error) {
    char path[LONGEST_PATH];
    uint64_t chance[2];
    os_entropy(chance);
    errno = ENAMETOOLONG;
    bool fits = (size_t)snprintf(path, sizeof path, "%s/tongs-%llx", folder, chance[0]) < sizeof path;
    *file = (os_file){.handle = fits ? open(path, O_RDWR | O_CREAT | O_EXCL, 0600) : -1};
    if (file->handle < 0) return system_failed(error, 0, "make a temporary file");
    (void)unlink(path);
    return true;
}

void os_close(os_file file) {
    if (!file.is_lent) (void)close((int)file.handle);
}

const uint8_t *os_map(os_file file, size_t size) {
    (void)file;
    (void)size;
    return NULL;
}

void os_unmap(const uint8_t *bytes, size_t size) {
    (void)bytes;
    (void)size;
}

#endif
#endif
