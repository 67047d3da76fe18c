/* A .pt2 from torch.export: JSON that gives each weight's geometry and record. */
#ifndef TONGS_FORMAT_TORCH_PT2_H
#define TONGS_FORMAT_TORCH_PT2_H

#include "format/archive_format.h"

extern const archive_format pt2_format;

#endif
