/* torch.package: pickles under any names, source, and storages that they all share. */
#ifndef TONGS_FORMAT_TORCH_PACKAGE_H
#define TONGS_FORMAT_TORCH_PACKAGE_H

#include "format/archive_format.h"

extern const archive_format package_format;

#endif
