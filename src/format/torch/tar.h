/* The legacy tar: `storages` with its list of views, `tensors`, and the object in `pickle`. Read in place. */
#ifndef TONGS_FORMAT_TORCH_TAR_H
#define TONGS_FORMAT_TORCH_TAR_H

#include "format/archive_format.h"

extern const archive_format torch_tar_format;

#endif
