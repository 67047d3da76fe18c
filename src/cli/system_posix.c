/* Linux, macOS and their like. WASI has the same calls for files, and lacks those at the end. */
#define _GNU_SOURCE

#include "cli/system.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifndef __wasi__
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { FILE_MODE = 0666, FOLDER_MODE = 0777, CREATING = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC };

/* glibc would give back all but 128 KiB after each file, and the next would fault those pages in again. */
void system_keep_freed_memory(void) {
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, 1 << 20);
    (void)mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

const char *system_reason(int number, char room[REASON_BYTES]) {
    (void)room;
    return strerror(number);
}

uint64_t system_milliseconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

const char *system_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder != NULL && folder[0] != '\0' ? folder : "/tmp";
}

bool system_print(system_stream stream, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write((int)stream, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) { /* the parent left the descriptor non-blocking */
            (void)poll(&(struct pollfd){.fd = (int)stream, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool system_is_terminal(system_stream stream) { return isatty((int)stream); }

bool system_look(const char *path, bool follows_links, path_facts *facts) {
    struct stat status;
    if ((follows_links ? stat(path, &status) : lstat(path, &status)) != 0) return false;
    *facts = (path_facts){PATH_OTHER, (uint64_t)status.st_size, {(uint64_t)status.st_dev, status.st_ino}};
    if (S_ISREG(status.st_mode)) facts->kind = PATH_FILE;
    if (S_ISDIR(status.st_mode)) facts->kind = PATH_FOLDER;
    if (S_ISLNK(status.st_mode)) facts->kind = PATH_LINK;
    return true;
}

FILE *system_open_input(const char *path) { return fopen(path, "rb"); }

static bool visit_entries(DIR *listing, system_visitor *visit, void *user) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (entry == NULL) return errno == 0;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        if (!visit(user, entry->d_name, entry->d_type == DT_REG)) return false;
    }
}

bool system_list(const char *path, system_visitor *visit, void *user) {
    DIR *listing = opendir(path);
    if (listing == NULL) return false;
    bool is_listed = visit_entries(listing, visit, user);
    int reason = errno;
    (void)closedir(listing);
    errno = reason;
    return is_listed;
}

bool system_expand(const char *path, system_visitor *visit, void *user) {
    (void)path;
    (void)visit;
    (void)user;
    return false;
}

bool system_check_name(const char *name) {
    (void)name;
    return true;
}

system_handle system_create(const char *path) { return open(path, CREATING, FILE_MODE); }

typedef struct descriptor_name {
    char text[32];
} descriptor_name;

static descriptor_name name_descriptor(system_handle file) {
    descriptor_name name;
    (void)snprintf(name.text, sizeof name.text, "/proc/self/fd/%d", (int)file);
    return name;
}

system_handle system_create_nameless(const char *folder) {
#ifdef O_TMPFILE
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, FILE_MODE);
    if (file < 0 || access(name_descriptor(file).text, F_OK) == 0) return file;
    (void)close(file);
#else
    (void)folder;
#endif
    return NO_HANDLE;
}

bool system_give_name(system_handle nameless, const char *path) {
    return linkat(AT_FDCWD, name_descriptor(nameless).text, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

bool system_reserve(system_handle file, uint64_t size) {
#ifdef __linux__
    return fallocate((int)file, 0, 0, (off_t)size) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EFBIG);
#else
    (void)file;
    (void)size;
    return true;
#endif
}

bool system_write(system_handle file, uint64_t offset, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite((int)file, (const char *)data + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

bool system_close(system_handle file) { return close((int)file) == 0; }

bool system_rename(const char *from, const char *to, bool replaces) {
    if (replaces) return rename(from, to) == 0;
    if (link(from, to) == 0) return true;
    if (errno == EEXIST) return false;
#if defined(RENAME_NOREPLACE) /* for file systems without hard links */
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0;
#elif defined(RENAME_EXCL)
    return renamex_np(from, to, RENAME_EXCL) == 0;
#else
    return false;
#endif
}

bool system_remove(const char *path) { return unlink(path) == 0; }

bool system_make_folder(const char *path) { return mkdir(path, FOLDER_MODE) == 0; }
bool system_rename_folder(const char *from, const char *to) { return rename(from, to) == 0; }
bool system_remove_folder(const char *path) { return rmdir(path) == 0; }

system_handle system_open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void system_close_folder(system_handle folder) { (void)close((int)folder); }

/* A network file system reports failed writes on closing. The first failure stands. */
static bool close_after(int file, bool succeeded) {
    int reason = errno;
    bool is_closed = close(file) == 0;
    if (!succeeded) errno = reason;
    return succeeded && is_closed;
}

bool system_create_inside(system_handle folder, const char *name, uint64_t reserved) {
    int file = openat((int)folder, name, CREATING, FILE_MODE);
    return file >= 0 && close_after(file, system_reserve(file, reserved));
}

bool system_write_inside(system_handle folder, const char *name, uint64_t offset, const void *data, size_t size) {
    int file = openat((int)folder, name, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
    return file >= 0 && close_after(file, system_write(file, offset, data, size));
}

bool system_move_inside(system_handle from, system_handle to, const char *name) {
    return renameat((int)from, name, (int)to, name) == 0;
}

bool system_remove_inside(system_handle folder, const char *name) { return unlinkat((int)folder, name, 0) == 0; }

#ifndef __wasi__

void system_prepare(void) {
    /* A closed standard descriptor must not be taken by a file. Opened the wrong way round, it still fails. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0) (void)open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    (void)signal(SIGPIPE, SIG_DFL); /* whatever the parent chose */
    (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is an error to report */
}

unsigned long system_process_number(void) { return (unsigned long)getpid(); }

static _Atomic(void (*)(void)) undo_on_signal;
static sigset_t mask_before_hold;

static void on_signal(int number) {
    void (*undo)(void) = atomic_load(&undo_on_signal);
    undo();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void system_on_interrupt(void (*undo)(void)) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGXCPU};
    atomic_store(&undo_on_signal, undo);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN) continue;
        action = (struct sigaction){.sa_handler = on_signal};
        (void)sigfillset(&action.sa_mask);
        (void)sigaction(fatal[i], &action, NULL);
    }
}

void system_hold_interrupts(void) {
    sigset_t all;
    (void)sigfillset(&all);
    (void)pthread_sigmask(SIG_BLOCK, &all, &mask_before_hold);
}

void system_release_interrupts(void) { (void)pthread_sigmask(SIG_SETMASK, &mask_before_hold, NULL); }

bool system_terminal_width(system_stream stream, size_t *columns) {
    struct winsize window = {0};
    if (ioctl((int)stream, TIOCGWINSZ, &window) != 0) return false;
    *columns = window.ws_col;
    return true;
}

char *system_real_path(const char *path) { return realpath(path, NULL); }

void system_copy_permissions(system_handle file, const char *model) {
    struct stat status;
    if (lstat(model, &status) == 0 && S_ISREG(status.st_mode)) (void)fchmod((int)file, status.st_mode & 0777);
}

bool system_confirm_writes(system_handle file) {
    int copy = dup((int)file);
    return copy >= 0 && close(copy) == 0;
}

_Static_assert(sizeof(pthread_t) <= sizeof(system_room) && sizeof(pthread_mutex_t) <= sizeof(system_room) &&
                   sizeof(pthread_cond_t) <= sizeof(system_room),
               "system_room is too small");

size_t system_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (size_t)CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 0;
}

static void *run_thread(void *started) {
    const system_thread *thread = started;
    thread->work(thread->shared);
    return NULL;
}

bool system_thread_start(system_thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    (void)pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES); /* some systems start far lower */
    bool is_started = pthread_create((pthread_t *)&thread->room, &attributes, run_thread, thread) == 0;
    (void)pthread_attr_destroy(&attributes);
    return is_started;
}

void system_thread_join(system_thread *thread) { (void)pthread_join(*(pthread_t *)&thread->room, NULL); }

void system_mutex_init(system_mutex *mutex) { (void)pthread_mutex_init((pthread_mutex_t *)mutex, NULL); }
void system_mutex_destroy(system_mutex *mutex) { (void)pthread_mutex_destroy((pthread_mutex_t *)mutex); }
void system_mutex_lock(system_mutex *mutex) { (void)pthread_mutex_lock((pthread_mutex_t *)mutex); }
void system_mutex_unlock(system_mutex *mutex) { (void)pthread_mutex_unlock((pthread_mutex_t *)mutex); }

void system_condition_init(system_condition *condition) { (void)pthread_cond_init((pthread_cond_t *)condition, NULL); }
void system_condition_destroy(system_condition *condition) { (void)pthread_cond_destroy((pthread_cond_t *)condition); }
void system_condition_signal(system_condition *condition) { (void)pthread_cond_signal((pthread_cond_t *)condition); }
void system_condition_wait(system_condition *condition, system_mutex *mutex) {
    /* NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions,cert-con36-c,cert-con54-cpp): the caller has the loop */
    (void)pthread_cond_wait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex);
}

#else /* WASI has one thread, and no signals, permissions or terminals of a known kind. */

/* Nor has it a working folder, but for the one that the C library keeps. */
void system_prepare(void) {
    const char *folder = getenv("PWD");
    if (folder != NULL) (void)chdir(folder);
}

unsigned long system_process_number(void) { return 0; }

void system_on_interrupt(void (*undo)(void)) { (void)undo; }
void system_hold_interrupts(void) {}
void system_release_interrupts(void) {}

bool system_terminal_width(system_stream stream, size_t *columns) {
    (void)stream;
    (void)columns;
    return false;
}

/* Links stay as they are, since the host resolves them. */
char *system_real_path(const char *path) {
    if (access(path, F_OK) != 0) return NULL;
    if (path[0] == '/') return strdup(path);
    char *folder = getcwd(NULL, 0), *joined = NULL;
    if (folder != NULL && asprintf(&joined, "%s/%s", folder, path) < 0) joined = NULL;
    free(folder);
    return joined;
}

void system_copy_permissions(system_handle file, const char *model) {
    (void)file;
    (void)model;
}

bool system_confirm_writes(system_handle file) {
    (void)file;
    return true;
}

size_t system_cores(void) { return 1; }

bool system_thread_start(system_thread *thread) {
    (void)thread;
    return false;
}

void system_thread_join(system_thread *thread) { (void)thread; }

void system_mutex_init(system_mutex *mutex) { (void)mutex; }
void system_mutex_destroy(system_mutex *mutex) { (void)mutex; }
void system_mutex_lock(system_mutex *mutex) { (void)mutex; }
void system_mutex_unlock(system_mutex *mutex) { (void)mutex; }

void system_condition_init(system_condition *condition) { (void)condition; }
void system_condition_destroy(system_condition *condition) { (void)condition; }
void system_condition_signal(system_condition *condition) { (void)condition; }
void system_condition_wait(system_condition *condition, system_mutex *mutex) {
    (void)condition;
    (void)mutex;
}

#endif
#endif
