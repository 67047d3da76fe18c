/* The files of a scan, one at a time and in a stable order: the operands, then the paths of --files-from, with each
 * folder walked depth first by the bytes of its names. */
#ifndef TONGS_CLI_TARGETS_H
#define TONGS_CLI_TARGETS_H

#include <stdio.h>

#include "cli/request.h"

typedef struct target {
    char *path;           /* the caller's, to free */
    bool is_named;        /* by the user, and not found in a folder */
    const char *skipped;  /* why it must not be opened, or NULL */
    const char *stand_in; /* what is there in place of the weights that its name promises, or NULL */
    int failure;          /* the errno that kept it from being looked at, or 0 */
} target;

typedef struct open_folder open_folder;

typedef struct targets {
    const request *request;
    char **operands;
    size_t operands_left;
    FILE *list; /* may be NULL; it stays the caller's */
    open_folder *folder;
    size_t named_size; /* of the path of the open folder that the user named */
    tongs_error error; /* set if the walk ended early */
} targets;

targets targets_start(const request *r, FILE *list);
/* Returns false at the end, or after an error. */
bool targets_next(targets *walk, target *next);
void targets_finish(targets *walk);

#endif
