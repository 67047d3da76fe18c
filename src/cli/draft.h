/* A file that gets its name only once it is complete. One draft may exist at a time. */
#ifndef TONGS_CLI_DRAFT_H
#define TONGS_CLI_DRAFT_H

#include "tongs.h"

typedef struct draft {
    const char *path;
    bool replaces;
    int descriptor;
    char *temporary; /* a path in the same folder, used only when it must be */
    size_t folder_size;
} draft;

/* Refuses a path that exists unless it is a regular file and `replaces` is set.
 * Close the draft whether or not this succeeds. */
bool draft_open(draft *d, const char *path, bool replaces, uint64_t size, tongs_error *error);
/* Any thread may write. */
bool draft_write(const draft *d, uint64_t offset, const void *data, size_t size, tongs_error *error);
/* Gives the file its name in one step. Without `replaces`, a file that has appeared there meanwhile stays. */
bool draft_publish(draft *d, tongs_error *error);
/* Removes whatever was not published. */
void draft_close(draft *d);

#endif
