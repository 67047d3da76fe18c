/* torch.distributed.checkpoint: `.metadata` says which slice of which file holds each chunk of each tensor, and
 * each slice is a whole checkpoint. */
#ifndef TONGS_FORMAT_TORCH_DISTRIBUTED_H
#define TONGS_FORMAT_TORCH_DISTRIBUTED_H

#include "format/archive_format.h"

extern const archive_format distributed_format;

#endif
