/* The files are written in a hidden folder. Each is opened for each write, since there may be more of them than a
 * process may hold open. */
#include "cli/atomic_folder.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cli/atomic_file.h"
#include "cli/console.h"
#include "cli/paths.h"

/* The folder whose temporary one is ours to remove. */
static _Atomic(const atomic_folder *) unfinished;

static void remove_temporary(void) {
    const atomic_folder *folder = atomic_load(&unfinished);
    if (folder == NULL) return;
    for (size_t i = 0; folder->handle != NO_HANDLE && i < folder->count; i++)
        (void)system_remove_inside(folder->handle, folder->files[i].name);
    (void)system_remove_folder(folder->temporary);
    atomic_store(&unfinished, NULL);
}

static bool refuse_existing(tongs_error *error) {
    return set_failure(error, TONGS_E_IO,
                       "it exists already; --force replaces the shards in it, and keeps its other files");
}

static bool fail_at_any_name(void *user, const char *name, bool is_file) {
    (void)user;
    (void)name;
    (void)is_file;
    errno = ENOTEMPTY;
    return false;
}

static bool check_existing(atomic_folder *folder, tongs_error *error) {
    path_facts old;
    folder->exists = system_look(folder->path, false, &old);
    if (!folder->exists)
        return (errno == ENOENT && folder->path[0] != '\0') || set_system_failure(error, "cannot create it");
    if (old.kind != PATH_FOLDER) return set_failure(error, TONGS_E_IO, "it exists, and is not a folder");
    if (folder->replaces || system_list(folder->path, fail_at_any_name, NULL)) return true;
    return errno == ENOTEMPTY ? refuse_existing(error) : set_system_failure(error, "cannot look into it");
}

static bool make_folder(void *user, const char *path) {
    (void)user;
    return system_make_folder(path);
}

static bool make_temporary(atomic_folder *folder, tongs_error *error) {
    char *parent = folder->exists ? copy_of(folder->path) : path_parent(folder->path);
    if (parent == NULL) return set_out_of_memory(error);
    system_on_interrupt(remove_temporary);
    system_hold_interrupts();
    folder->temporary = take_hidden_path(parent, make_folder, NULL);
    if (folder->temporary != NULL) {
        atomic_store(&unfinished, folder);
        folder->handle = system_open_folder(folder->temporary);
    }
    bool ok = folder->handle != NO_HANDLE || set_system_failure(error, "cannot create it");
    system_release_interrupts();
    free(parent);
    return ok;
}

bool atomic_folder_open(atomic_folder *folder, tongs_error *error) {
    folder->handle = NO_HANDLE;
    if (!check_existing(folder, error) || !make_temporary(folder, error)) return false;
    for (size_t i = 0; i < folder->count; i++)
        if (!system_create_inside(folder->handle, folder->files[i].name, folder->files[i].size))
            return set_system_failure(error, "cannot write the output");
    return true;
}

bool atomic_folder_write(const atomic_folder *folder, size_t file, uint64_t offset, const void *data, size_t size,
                         tongs_error *error) {
    return system_write_inside(folder->handle, folder->files[file].name, offset, data, size) ||
           set_system_failure(error, "cannot write the output");
}

typedef struct joining {
    const atomic_folder *folder;
    system_handle existing;
} joining;

static bool remove_if_of_a_set(void *user, const char *name, bool is_file) {
    (void)is_file;
    const joining *j = user;
    return !j->folder->is_of_a_set(name) || system_remove_inside(j->existing, name);
}

static bool remove_set(joining j) {
    if (!system_remove_inside(j.existing, j.folder->files[j.folder->count - 1].name) && errno != ENOENT) return false;
    return system_list(j.folder->path, remove_if_of_a_set, &j);
}

static bool join_existing(const atomic_folder *folder, tongs_error *error) {
    system_handle existing = system_open_folder(folder->path);
    if (existing == NO_HANDLE) return set_system_failure(error, "cannot look into it");
    bool ok = !folder->replaces || remove_set((joining){folder, existing});
    size_t moved = 0;
    while (ok && moved < folder->count) {
        ok = system_move_inside(folder->handle, existing, folder->files[moved].name);
        moved += ok;
    }
    if (!ok) set_system_failure(error, "cannot put the files in it");
    while (!ok && moved > 0) (void)system_remove_inside(existing, folder->files[--moved].name);
    system_close_folder(existing);
    return ok;
}

static bool give_name(const atomic_folder *folder, tongs_error *error) {
    if (system_rename_folder(folder->temporary, folder->path)) {
        atomic_store(&unfinished, NULL);
        return true;
    }
    return errno == EEXIST || errno == ENOTEMPTY ? refuse_existing(error)
                                                 : set_system_failure(error, "cannot create it");
}

bool atomic_folder_publish(atomic_folder *folder, tongs_error *error) {
    system_hold_interrupts();
    bool ok = folder->exists ? join_existing(folder, error) : give_name(folder, error);
    system_release_interrupts();
    return ok;
}

void atomic_folder_close(atomic_folder *folder) {
    system_hold_interrupts();
    remove_temporary();
    system_release_interrupts();
    if (folder->handle != NO_HANDLE) system_close_folder(folder->handle);
    free(folder->temporary);
}
