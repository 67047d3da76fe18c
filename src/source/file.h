/* An open file as a source. */
#ifndef TONGS_SOURCE_FILE_H
#define TONGS_SOURCE_FILE_H

#include "base/os.h"
#include "source/source.h"

/* A regular file, as `facts` found it. Closes `file` in the end, also if this fails. */
source *source_of_file(budget *b, os_file file, const os_facts *facts, tongs_error *error);
/* Those facts, or NULL if `s` is no source_of_file. */
const os_facts *source_facts(const source *s);
/* Fails with TONGS_E_IO if `s` is a source_of_file whose facts have changed. */
bool source_is_unchanged(const source *s, tongs_error *error);

/* Where the bytes lie in the one mapping of their file, which lasts as long as the source of extent_lowest(e). It sets
 * `*bytes` to NULL, and succeeds, if they do not lie verbatim in a file, the file has shrunk, or it cannot be mapped.
 */
bool extent_map(extent e, const uint8_t **bytes, tongs_error *error);

#endif
