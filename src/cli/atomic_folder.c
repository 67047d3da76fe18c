/* The files are written in a hidden folder. Each is opened for each write, since there may be more of them than a
 * process may hold open. */
#define _GNU_SOURCE

#include "cli/atomic_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/atomic_file.h"
#include "cli/cleanup.h"
#include "cli/console.h"

enum { NAME_BYTES = 48, MOST_ATTEMPTS = 100, FILE_MODE = 0666, FOLDER_MODE = 0777 };

/* The folder whose temporary one is ours to remove. */
static _Atomic(const atomic_folder *) unfinished;

static void remove_temporary(void) {
    const atomic_folder *folder = atomic_load(&unfinished);
    if (folder == NULL) return;
    for (size_t i = 0; i < folder->count; i++) (void)unlinkat(folder->descriptor, folder->files[i].name, 0);
    (void)rmdir(folder->temporary);
    atomic_store(&unfinished, NULL);
}

static bool is_child(const char *name) { return strcmp(name, ".") != 0 && strcmp(name, "..") != 0; }

static bool refuse_existing(tongs_error *error) {
    return set_failure(error, TONGS_E_IO,
                       "it exists already; --force replaces the shards in it, and keeps its other files");
}

static bool check_existing(atomic_folder *folder, tongs_error *error) {
    struct stat status;
    folder->exists = lstat(folder->path, &status) == 0;
    if (!folder->exists)
        return (errno == ENOENT && folder->path[0] != '\0') || set_system_failure(error, "cannot create it");
    if (!S_ISDIR(status.st_mode)) return set_failure(error, TONGS_E_IO, "it exists, and is not a folder");
    if (folder->replaces) return true;
    DIR *listing = opendir(folder->path);
    if (listing == NULL) return set_system_failure(error, "cannot look into it");
    const struct dirent *entry = readdir(listing);
    while (entry != NULL && !is_child(entry->d_name)) entry = readdir(listing);
    bool is_empty = entry == NULL;
    (void)closedir(listing);
    return is_empty || refuse_existing(error);
}

/* Puts the folder in which the temporary one is made at the start of its path, and returns the length of that. */
static size_t name_parent(const atomic_folder *folder) {
    size_t size = strlen(folder->path);
    memcpy(folder->temporary, folder->path, size);
    if (folder->exists) {
        folder->temporary[size] = '/';
        return size + 1;
    }
    while (size > 0 && folder->path[size - 1] == '/') size--;
    while (size > 0 && folder->path[size - 1] != '/') size--;
    return size;
}

static bool make_temporary(atomic_folder *folder, tongs_error *error) {
    folder->temporary = malloc(strlen(folder->path) + 1 + NAME_BYTES);
    if (folder->temporary == NULL) return set_out_of_memory(error);
    size_t parent_size = name_parent(folder);
    cleanup_on_signal(remove_temporary);
    sigset_t before = signals_hold();
    bool is_made = false;
    for (int attempt = 0; !is_made && attempt < MOST_ATTEMPTS && (attempt == 0 || errno == EEXIST); attempt++) {
        (void)snprintf(folder->temporary + parent_size, NAME_BYTES, ".tongs-%ld-%d", (long)getpid(), attempt);
        is_made = mkdir(folder->temporary, FOLDER_MODE) == 0;
    }
    if (is_made) {
        atomic_store(&unfinished, folder);
        folder->descriptor = open(folder->temporary, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    }
    bool ok = folder->descriptor >= 0 || set_system_failure(error, "cannot create it");
    signals_release(&before);
    return ok;
}

/* A network file system reports failed writes on closing. */
static bool close_file(int descriptor, bool ok, tongs_error *error) {
    return (close(descriptor) == 0 || set_system_failure(error, "cannot write the output")) && ok;
}

bool atomic_folder_open(atomic_folder *folder, tongs_error *error) {
    folder->descriptor = -1;
    if (!check_existing(folder, error) || !make_temporary(folder, error)) return false;
    for (size_t i = 0; i < folder->count; i++) {
        int file =
            openat(folder->descriptor, folder->files[i].name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
        if (file < 0) return set_system_failure(error, "cannot create it");
        if (!close_file(file, descriptor_reserve(file, folder->files[i].size, error), error)) return false;
    }
    return true;
}

bool atomic_folder_write(const atomic_folder *folder, size_t file, uint64_t offset, const void *data, size_t size,
                         tongs_error *error) {
    int descriptor = openat(folder->descriptor, folder->files[file].name, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return set_system_failure(error, "cannot write the output");
    return close_file(descriptor, descriptor_write(descriptor, offset, data, size, error), error);
}

static bool remove_set(const atomic_folder *folder, DIR *listing) {
    if (unlinkat(dirfd(listing), folder->files[folder->count - 1].name, 0) != 0 && errno != ENOENT) return false;
    rewinddir(listing);
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        if (folder->is_of_a_set(entry->d_name) && unlinkat(dirfd(listing), entry->d_name, 0) != 0) return false;
    return true;
}

static bool join_existing(const atomic_folder *folder, tongs_error *error) {
    DIR *listing = opendir(folder->path);
    if (listing == NULL) return set_system_failure(error, "cannot look into it");
    bool ok = !folder->replaces || remove_set(folder, listing);
    size_t moved = 0;
    while (ok && moved < folder->count) {
        const char *name = folder->files[moved].name;
        ok = renameat(folder->descriptor, name, dirfd(listing), name) == 0;
        moved += ok;
    }
    if (!ok) set_system_failure(error, "cannot put the files in it");
    while (!ok && moved > 0) (void)unlinkat(dirfd(listing), folder->files[--moved].name, 0);
    (void)closedir(listing);
    return ok;
}

/* rename() replaces nothing but an empty folder. */
static bool give_name(const atomic_folder *folder, tongs_error *error) {
    if (rename(folder->temporary, folder->path) == 0) {
        atomic_store(&unfinished, NULL);
        return true;
    }
    return errno == EEXIST || errno == ENOTEMPTY ? refuse_existing(error)
                                                 : set_system_failure(error, "cannot create it");
}

bool atomic_folder_publish(atomic_folder *folder, tongs_error *error) {
    sigset_t before = signals_hold();
    bool ok = folder->exists ? join_existing(folder, error) : give_name(folder, error);
    signals_release(&before);
    return ok;
}

void atomic_folder_close(atomic_folder *folder) {
    remove_temporary();
    if (folder->descriptor >= 0) (void)close(folder->descriptor);
    free(folder->temporary);
}
