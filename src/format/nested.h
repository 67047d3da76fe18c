/* Files that lie inside the current one, or beside it. */
#ifndef TONGS_FORMAT_NESTED_H
#define TONGS_FORMAT_NESTED_H

#include "format/session.h"

/* What it costs to open a file that a pickle holds or names. */
enum { STEPS_PER_NESTED_FILE = 200 };

/* The record name of bytes that have no name of their own, such as `(bytes at 12)`. */
typedef struct place_name {
    char text[48];
} place_name;

place_name name_place(const char *what, uint64_t offset);

/* Judges bytes as every format that they could be, under the given record name. `out` describes the foremost. */
void examine_within(session *s, span name, extent bytes, expectation expected, parsed_file *out);
/* Judges whatever follows `offset`, where a format has ended or failed. */
void examine_rest(session *s, extent bytes, uint64_t offset, certainty expected);
/* Reads bytes as torch.load does from memory: a zip or a stream. It gives no value after a fault, which is reported. */
value read_checkpoint(session *s, span name, extent bytes);

/* Opens files beside the current one, which has a path. The heap keeps the container. */
container *open_siblings(session *s, const span *names, size_t count, tongs_error *error);
/* For names that come one at a time: the file's index in `s->siblings`, or NO_RECORD with the error. One container
 * serves them all, since each would hold descriptors. */
size_t find_sibling(session *s, span name, tongs_error *error);

#endif
