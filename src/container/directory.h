/* A folder as a container. */
#ifndef TONGS_CONTAINER_DIRECTORY_H
#define TONGS_CONTAINER_DIRECTORY_H

#include "base/os.h"
#include "container/container.h"

/* Lists every file beneath `path`. Files are opened when asked for, and few stay open. */
container *directory_read(budget *b, const char *path, bool follow_links, tongs_error *error);
/* Lists only `names`, which are single steps, of the files beside `path`, following links. One that is missing, or
 * that is not a single step, is an error that names it. The records are in the order of `names`. */
container *directory_read_siblings(budget *b, const char *path, const span *names, size_t count, tongs_error *error);
/* Adds one more to such a list, which no other thread may be using. container_find does not find it. */
bool directory_add_sibling(container *c, span name, tongs_error *error);

/* What the listing found for a record of a directory. */
const os_facts *directory_facts(const container *c, size_t index);
/* Fails with TONGS_E_IO if a file of a directory has been written to, replaced or removed since it was listed. */
bool directory_is_unchanged(const container *c, tongs_error *error);

#endif
