/* Writes tars. */
#ifndef TONGS_SUPPORT_TAR_WRITER_H
#define TONGS_SUPPORT_TAR_WRITER_H

#include "container/container.h"
#include "rig.h"

/* Appends a member without magic, as the oldest tars have, and returns its header. */
uint8_t *tar_writer_add(blob *tar, const char *name, char type, span data);
/* Writes a header's checksum. */
void tar_writer_seal(uint8_t *block, bool as_signed);

#endif
