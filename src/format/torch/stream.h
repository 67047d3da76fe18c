/* The legacy stream: five pickles, then the bytes of each storage. */
#ifndef TONGS_FORMAT_TORCH_STREAM_H
#define TONGS_FORMAT_TORCH_STREAM_H

#include "format/session.h"

bool is_stream_magic(value v);
/* Whether torch.load, which compares with `==`, could take two values in a row for the magic and the version. */
bool may_pass_for_stream(value first, value second);
/* Reads what follows the magic's pickle. Returns whether `in` is left at the stream's end. */
bool read_torch_stream(session *s, stream *in, parsed_file *out);
/* Reads bytes that must be a stream, magic and all, and judges whatever follows it. */
void read_torch_stream_from_start(session *s, extent bytes, parsed_file *out);

#endif
