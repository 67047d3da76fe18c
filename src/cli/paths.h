/* Paths as the system spells them, and the questions that several commands ask about them. */
#ifndef TONGS_CLI_PATHS_H
#define TONGS_CLI_PATHS_H

#include "cli/system.h"

bool is_path_separator(char c);
/* The length of all but the last step, with the separator or the drive that ends it. */
size_t path_folder_size(const char *path);

/* These are the caller's to free, and NULL if memory runs out. */
char *copy_of(const char *text);
/* With the separator that the folder's path already uses. */
char *path_join(const char *folder, const char *name);
/* The folder that holds what `path` names. */
char *path_parent(const char *path);

/* Links are followed. */
bool path_is(const char *path, path_kind kind);
/* Whether it is a regular file or a folder. */
bool can_be_read_again(const char *operand);

#endif
