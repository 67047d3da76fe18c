/* Input that comes once and in order, kept so that it can be read at any offset. */
#ifndef TONGS_SOURCE_SPOOL_H
#define TONGS_SOURCE_SPOOL_H

#include "base/os.h"
#include "source/source.h"

/* Both read to the end: into the budget's memory, or into its temporary folder if the input is large. */
source *source_of_stream(budget *b, const tongs_stream *input, tongs_error *error);
source *source_of_pipe(budget *b, os_file pipe, tongs_error *error);

#endif
