/* torch.distributed.checkpoint: `.metadata`, or each rank's own metadata, says which slice of which file holds each
 * chunk of each tensor. */
#ifndef TONGS_FORMAT_TORCH_DISTRIBUTED_H
#define TONGS_FORMAT_TORCH_DISTRIBUTED_H

#include "format/archive_format.h"

extern const archive_format distributed_format;

#endif
