/* The records of a zip whose directory is cut off or damaged, as their own headers give them. */
#ifndef TONGS_CONTAINER_ZIP_SALVAGE_H
#define TONGS_CONTAINER_ZIP_SALVAGE_H

#include "container/container.h"

/* A record whose end cannot be found is RECORD_LOST. */
container *zip_salvage(extent file, tongs_error *error);

#endif
