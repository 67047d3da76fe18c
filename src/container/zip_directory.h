/* A zip as a container. */
#ifndef TONGS_CONTAINER_ZIP_DIRECTORY_H
#define TONGS_CONTAINER_ZIP_DIRECTORY_H

#include "container/container.h"

/* Finds the end record and reads the central directory, as PyTorch does and as Python's zipfile does. `readings`
 * gets each distinct directory that either would accept, PyTorch's first; the rest are NULL. If there is none, the
 * error is TONGS_E_NOT_FOUND without an end record, and else says what is wrong. */
bool zip_read(extent file, container *readings[2], tongs_error *error);
/* A record's name in such a container, exactly as the directory spells it. */
span zip_stored_name(const container *c, size_t index);
/* Whether two such containers have the same records in the same places. The file of `part` starts at `offset` in that
 * of `whole`. */
bool zip_lists_the_same(const container *whole, const container *part, uint64_t offset);
/* Whether a local header's signature is where the directory says. No loader reads a record without one. */
bool zip_has_header(const container *c, size_t index, bool *has_header, tongs_error *error);

#endif
