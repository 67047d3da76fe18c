/* A tar as a container. */
#ifndef TONGS_CONTAINER_TAR_H
#define TONGS_CONTAINER_TAR_H

#include "container/container.h"
#include "container/tar_header.h"

/* Lists the members as tarfile does. Damage is an oddity, and the members before it are kept. */
container *tar_read(extent file, tongs_error *error);
/* Whether a block follows the last member of such a container. tarfile does not ask for one. */
bool tar_is_closed(const container *c);

#endif
