/* A set of files that appears only once all are complete. Only one may exist at a time, and no atomic_file with it. */
#ifndef TONGS_CLI_ATOMIC_FOLDER_H
#define TONGS_CLI_ATOMIC_FOLDER_H

#include "cli/system.h"
#include "tongs.h"

typedef struct folder_file {
    char name[64];
    uint64_t size;
} folder_file;

/* The caller sets the first five fields. */
typedef struct atomic_folder {
    const char *path;
    const folder_file *files; /* the last is the one by which readers find the others */
    size_t count;
    bool replaces;
    bool (*is_of_a_set)(const char *name); /* whether a file belongs to a set like this one, which is then replaced */

    bool exists;          /* so the files join it, and the folder itself stays */
    system_handle handle; /* of the temporary folder */
    char *temporary;      /* its path */
} atomic_folder;

/* Refuses a path that exists, unless it is an empty folder, or a folder and `replaces` is set.
 * Close the folder whether or not this succeeds. */
bool atomic_folder_open(atomic_folder *folder, tongs_error *error);
/* Any thread may write. */
bool atomic_folder_write(const atomic_folder *folder, size_t file, uint64_t offset, const void *data, size_t size,
                         tongs_error *error);
/* A new folder gets its name in one step. One that exists loses its older set, last file first, and gains this one,
 * last file last, so that no reader finds a mixture. Its other files stay. */
bool atomic_folder_publish(atomic_folder *folder, tongs_error *error);
/* Removes whatever was not published. */
void atomic_folder_close(atomic_folder *folder);

#endif
