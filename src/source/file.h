/* An open file as a source. */
#ifndef TONGS_SOURCE_FILE_H
#define TONGS_SOURCE_FILE_H

#include "base/os.h"
#include "source/source.h"

/* The first `size` bytes of a regular file. Closes `file` in the end, also if this fails. */
source *source_of_file(budget *b, os_file file, uint64_t size, tongs_error *error);

#endif
