/* An open file as a source. */
#ifndef TONGS_SOURCE_FILE_H
#define TONGS_SOURCE_FILE_H

#include "base/os.h"
#include "source/source.h"

/* The first `size` bytes of a regular file. Closes `file` in the end, also if this fails. */
source *source_of_file(budget *b, os_file file, uint64_t size, tongs_error *error);

/* A regular file is read where it lies; a pipe is read into the budget; anything else is an error. */
source *source_of_path(budget *b, const char *path, tongs_error *error);

/* A source of the same bytes whose `memory` is a mapping of the file. It sets `*mapped` to NULL, and succeeds, if
 * they do not lie verbatim in a file or the system will not map it. */
bool extent_map(extent e, source **mapped, tongs_error *error);

#endif
