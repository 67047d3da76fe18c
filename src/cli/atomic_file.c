/* On Linux the file has no name, so that even SIGKILL leaves nothing. Elsewhere, and on file systems that cannot do
 * that, it has a hidden one that a signal handler removes. */
#define _GNU_SOURCE

#include "cli/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/console.h"

enum { NAME_BYTES = 48, MOST_ATTEMPTS = 100, MODE = 0666 };

/* The temporary path, while a file of ours has it. */
static _Atomic(const char *) path_to_remove;

static void remove_temporary(void) {
    const char *path = atomic_exchange(&path_to_remove, NULL);
    if (path != NULL) (void)unlink(path);
}

static void name_descriptor(const atomic_file *file, char name[NAME_BYTES]) {
    (void)snprintf(name, NAME_BYTES, "/proc/self/fd/%d", file->descriptor);
}

static bool link_descriptor(const atomic_file *file, const char *path) {
    char name[NAME_BYTES];
    name_descriptor(file, name);
    return linkat(AT_FDCWD, name, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

static void open_nameless(atomic_file *file) {
#ifdef O_TMPFILE
    char name[NAME_BYTES];
    memcpy(file->temporary + file->folder_size, ".", 2);
    file->descriptor = open(file->temporary, O_TMPFILE | O_WRONLY | O_CLOEXEC, MODE);
    name_descriptor(file, name);
    if (file->descriptor < 0 || access(name, F_OK) == 0) return;
    (void)close(file->descriptor);
#endif
    file->descriptor = -1;
}

/* Gives the file a hidden name, and creates it if it is not open. Signals wait until that name is known to be ours. */
static bool take_temporary_name(atomic_file *file) {
    cleanup_on_signal(remove_temporary);
    sigset_t before = signals_hold();
    bool taken = false;
    for (int attempt = 0; !taken && attempt < MOST_ATTEMPTS && (attempt == 0 || errno == EEXIST); attempt++) {
        (void)snprintf(file->temporary + file->folder_size, NAME_BYTES, ".tongs-%ld-%d", (long)getpid(), attempt);
        if (file->descriptor >= 0) {
            taken = link_descriptor(file, file->temporary);
        } else {
            file->descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, MODE);
            taken = file->descriptor >= 0;
        }
    }
    if (taken) atomic_store(&path_to_remove, file->temporary);
    signals_release(&before);
    return taken;
}

static bool refuse_existing(tongs_error *error) {
    return set_failure(error, TONGS_E_IO, "it exists already; --force replaces it");
}

bool descriptor_reserve(int descriptor, uint64_t size, tongs_error *error) {
#ifdef __linux__
    return fallocate(descriptor, 0, 0, (off_t)size) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EFBIG) ||
           set_system_failure(error, "cannot write the output");
#else
    (void)descriptor;
    (void)size;
    (void)error;
    return true;
#endif
}

bool atomic_file_open(atomic_file *file, const char *path, bool replaces, uint64_t size, tongs_error *error) {
    const char *slash = strrchr(path, '/');
    *file = (atomic_file){.path = path, .replaces = replaces, .descriptor = -1};
    file->folder_size = slash != NULL ? (size_t)(slash + 1 - path) : 0;
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (!exists && (errno != ENOENT || path[0] == '\0')) return set_system_failure(error, "cannot create it");
    if (exists && !S_ISREG(old.st_mode)) return set_failure(error, TONGS_E_IO, "it exists, and is not a regular file");
    if (exists && !replaces) return refuse_existing(error);

    file->temporary = malloc(file->folder_size + NAME_BYTES);
    if (file->temporary == NULL) return set_out_of_memory(error);
    memcpy(file->temporary, path, file->folder_size);
    open_nameless(file);
    if (file->descriptor < 0 && !take_temporary_name(file)) return set_system_failure(error, "cannot create it");
    if (exists) (void)fchmod(file->descriptor, old.st_mode & 0777); /* a private file stays private */
    return descriptor_reserve(file->descriptor, size, error);
}

bool descriptor_write(int descriptor, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor, (const char *)data + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) return set_system_failure(error, "cannot write the output");
        if (written > 0) done += (size_t)written;
    }
    return true;
}

bool atomic_file_write(const atomic_file *file, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    return descriptor_write(file->descriptor, offset, data, size, error);
}

static bool rename_temporary(const atomic_file *file) {
    if (file->replaces) return rename(file->temporary, file->path) == 0;
    if (link(file->temporary, file->path) == 0) return true;
#ifdef RENAME_NOREPLACE /* for file systems without hard links */
    if (errno != EEXIST) return renameat2(AT_FDCWD, file->temporary, AT_FDCWD, file->path, RENAME_NOREPLACE) == 0;
#endif
    return false;
}

bool atomic_file_publish(atomic_file *file, tongs_error *error) {
    /* A network file system reports failed writes on closing, which a copy of the descriptor brings forward. */
    int copy = dup(file->descriptor);
    if (copy < 0 || close(copy) != 0) return set_system_failure(error, "cannot write the output");
    bool published = false;
    if (atomic_load(&path_to_remove) != NULL)
        published = rename_temporary(file);
    else if (file->replaces)
        published = take_temporary_name(file) && rename_temporary(file);
    else
        published = link_descriptor(file, file->path);
    if (published) return true;
    return errno == EEXIST ? refuse_existing(error) : set_system_failure(error, "cannot create it");
}

void atomic_file_close(atomic_file *file) {
    remove_temporary();
    if (file->descriptor >= 0) (void)close(file->descriptor);
    free(file->temporary);
}
