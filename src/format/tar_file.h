/* A tar, whatever its members are. */
#ifndef TONGS_FORMAT_TAR_FILE_H
#define TONGS_FORMAT_TAR_FILE_H

#include "format/session.h"

void read_tar(session *s, extent bytes, parsed_file *out);

#endif
