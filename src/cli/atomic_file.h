/* A file that gets its name only once it is complete. Only one may exist at a time. */
#ifndef TONGS_CLI_ATOMIC_FILE_H
#define TONGS_CLI_ATOMIC_FILE_H

#include "cli/system.h"
#include "tongs.h"

typedef struct atomic_file {
    const char *path;
    bool replaces;
    system_handle handle;
    char *folder;
    char *temporary; /* a path in that folder, used only when it must be */
} atomic_file;

/* Refuses a path that exists unless it is a regular file and `replaces` is set.
 * Close the file whether or not this succeeds. */
bool atomic_file_open(atomic_file *file, const char *path, bool replaces, uint64_t size, tongs_error *error);
/* Any thread may write. */
bool atomic_file_write(const atomic_file *file, uint64_t offset, const void *data, size_t size, tongs_error *error);
/* Gives the file its name in one step. Without `replaces`, a file that has appeared there meanwhile stays. */
bool atomic_file_publish(atomic_file *file, tongs_error *error);
/* Removes whatever was not published. */
void atomic_file_close(atomic_file *file);

/* Offers hidden paths in `folder` to `take`, for as long as it fails with EEXIST. Returns the one that it took, for the
 * caller to free, or NULL with errno set. */
char *take_hidden_path(const char *folder, bool (*take)(void *user, const char *path), void *user);

#endif
