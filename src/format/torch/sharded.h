/* A Hugging Face checkpoint in shards: an index whose "weight_map" gives the file of each tensor. */
#ifndef TONGS_FORMAT_TORCH_SHARDED_H
#define TONGS_FORMAT_TORCH_SHARDED_H

#include "format/session.h"

/* Reads JSON that has a "weight_map", and the shards if they can be reached. */
void read_shard_index(session *s, extent bytes, parsed_file *out);

#endif
