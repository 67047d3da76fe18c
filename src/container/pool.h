/* The pool of a container's readers. */
#ifndef TONGS_CONTAINER_POOL_H
#define TONGS_CONTAINER_POOL_H

#include "container/container.h"

/* The record's reader, made if it is not among the few that are kept. The caller releases it. */
source *pool_borrow(container *c, size_t index, extent stored, tongs_error *error);
void pool_drop(container *c, size_t index);

#endif
