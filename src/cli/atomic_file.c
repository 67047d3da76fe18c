/* On Linux the file has no name, so that even SIGKILL leaves nothing. Elsewhere, and on file systems that cannot do
 * that, it has a hidden one, which is removed if the process is interrupted. */
#include "cli/atomic_file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/paths.h"

enum { NAME_BYTES = 48, MOST_ATTEMPTS = 100 };

char *take_hidden_path(const char *folder, bool (*take)(void *user, const char *path), void *user) {
    int reason = EEXIST;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && reason == EEXIST; attempt++) {
        char name[NAME_BYTES];
        (void)snprintf(name, sizeof name, ".tongs-%lu-%d", system_process_number(), attempt);
        char *path = path_join(folder, name);
        if (path != NULL && take(user, path)) return path;
        reason = path != NULL ? errno : ENOMEM;
        free(path);
    }
    errno = reason;
    return NULL;
}

/* The temporary path, while a file of ours has it. */
static _Atomic(const char *) path_to_remove;

static void remove_temporary(void) {
    const char *path = atomic_exchange(&path_to_remove, NULL);
    if (path != NULL) (void)system_remove(path);
}

static bool name_or_create(void *user, const char *path) {
    atomic_file *file = user;
    if (file->handle != NO_HANDLE) return system_give_name(file->handle, path);
    file->handle = system_create(path);
    return file->handle != NO_HANDLE;
}

/* Interrupts wait until the name is known to be ours. */
static bool take_temporary_name(atomic_file *file) {
    system_on_interrupt(remove_temporary);
    system_hold_interrupts();
    file->temporary = take_hidden_path(file->folder, name_or_create, file);
    atomic_store(&path_to_remove, file->temporary);
    system_release_interrupts();
    return file->temporary != NULL;
}

static bool refuse_existing(tongs_error *error) {
    return set_failure(error, TONGS_E_IO, "it exists already; --force replaces it");
}

bool atomic_file_open(atomic_file *file, const char *path, bool replaces, uint64_t size, tongs_error *error) {
    *file = (atomic_file){.path = path, .replaces = replaces, .handle = NO_HANDLE};
    path_facts old;
    bool exists = system_look(path, false, &old);
    const char *name = path + path_folder_size(path);
    if (!exists && (errno != ENOENT || name[0] == '\0')) return set_system_failure(error, "cannot create it");
    if (exists && old.kind != PATH_FILE) return set_failure(error, TONGS_E_IO, "it exists, and is not a regular file");
    if (!system_check_name(name)) return set_system_failure(error, "cannot create it");
    if (exists && !replaces) return refuse_existing(error);

    file->folder = path_parent(path);
    if (file->folder == NULL) return set_out_of_memory(error);
    file->handle = system_create_nameless(file->folder);
    if (file->handle == NO_HANDLE && !take_temporary_name(file)) return set_system_failure(error, "cannot create it");
    if (exists) system_copy_permissions(file->handle, path); /* a private file stays private */
    return system_reserve(file->handle, size) || set_system_failure(error, "cannot write the output");
}

bool atomic_file_write(const atomic_file *file, uint64_t offset, const void *data, size_t size, tongs_error *error) {
    return system_write(file->handle, offset, data, size) || set_system_failure(error, "cannot write the output");
}

static bool give_name(atomic_file *file) {
    if (file->temporary == NULL && !file->replaces) return system_give_name(file->handle, file->path);
    if (file->temporary == NULL && !take_temporary_name(file)) return false;
    return system_rename(file->temporary, file->path, file->replaces);
}

bool atomic_file_publish(atomic_file *file, tongs_error *error) {
    if (!system_confirm_writes(file->handle)) return set_system_failure(error, "cannot write the output");
    if (give_name(file)) return true;
    return errno == EEXIST ? refuse_existing(error) : set_system_failure(error, "cannot create it");
}

void atomic_file_close(atomic_file *file) {
    system_hold_interrupts();
    remove_temporary();
    system_release_interrupts();
    if (file->handle != NO_HANDLE) (void)system_close(file->handle);
    free(file->temporary);
    free(file->folder);
}
