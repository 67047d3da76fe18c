/* A loose object of git: beneath zlib, `blob`, the size of a file, a NUL, and that file. A commit has
 * `commit` and its text, and its first letter is an opcode, as are those of many messages. */
#ifndef TONGS_FORMAT_GIT_OBJECT_H
#define TONGS_FORMAT_GIT_OBJECT_H

#include "source/source.h"

/* If the decompressed bytes are such an object, moves `*bytes` past its header. Only a failed read is an error. */
bool skip_git_header(extent *bytes, tongs_error *error);

#endif
