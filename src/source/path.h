/* Whatever a path or a descriptor leads to, as a source. */
#ifndef TONGS_SOURCE_PATH_H
#define TONGS_SOURCE_PATH_H

#include "source/source.h"

/* A regular file is read where it lies; a pipe or a socket is spooled; anything else is an error. */
source *source_of_path(budget *b, const char *path, tongs_error *error);
source *source_of_descriptor(budget *b, int descriptor, tongs_error *error);

#endif
