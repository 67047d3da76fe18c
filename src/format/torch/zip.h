/* The zip that torch.save writes: data.pkl, and a record for each storage. */
#ifndef TONGS_FORMAT_TORCH_ZIP_H
#define TONGS_FORMAT_TORCH_ZIP_H

#include "format/archive_format.h"

extern const archive_format torch_zip_format;

#endif
