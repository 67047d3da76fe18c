/* Reads an archive as each format that fits it, and sees that no record escapes examination. */
#ifndef TONGS_FORMAT_ARCHIVE_READER_H
#define TONGS_FORMAT_ARCHIVE_READER_H

#include "format/archive.h"

/* Takes over the reference to `records`. */
void read_archive(session *s, container *records, archive_kind kind, parsed_file *out);

#endif
