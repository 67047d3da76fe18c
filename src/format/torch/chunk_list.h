/* The chunks that a distributed checkpoint's metadata lists for a tensor. PyTorch copies only those, as large as they
 * are listed, and silently leaves the rest of its target as it was. */
#ifndef TONGS_FORMAT_TORCH_CHUNK_LIST_H
#define TONGS_FORMAT_TORCH_CHUNK_LIST_H

#include "format/archive.h"

/* Whether the value is of this class of torch.distributed.checkpoint, or of one outside the table. */
bool is_distributed_instance(value v, const char *class);
/* Fails unless the list `chunks` has one with this corner and the shape of `piece`. `listed` starts as zeros, and
 * remembers the lists that were read. */
bool check_chunk_is_listed(heap *h, map *listed, value chunks, value corner, const tongs_tensor *piece,
                           tongs_error *error);

#endif
