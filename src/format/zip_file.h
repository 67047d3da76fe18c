/* A zip, at the start of a file or at the end of some other. */
#ifndef TONGS_FORMAT_ZIP_FILE_H
#define TONGS_FORMAT_ZIP_FILE_H

#include "format/session.h"

bool starts_as_zip(span head);
void read_zip(session *s, extent bytes, parsed_file *out);
/* Looks for a zip at the end of some other file, whose own format accounts for the bytes up to `host_end`. It gives
 * a format only if the zip is more than data within those. `unpacked` is what the file decompresses to, if that
 * has been judged; else it is empty. */
void read_trailing_zip(session *s, extent bytes, uint64_t host_end, extent unpacked, parsed_file *out);

#endif
