/* Decompression from front to back, through all the streams that follow one another. For one thread at a time. */
#ifndef TONGS_SOURCE_DECODER_H
#define TONGS_SOURCE_DECODER_H

#include "source/codec.h"
#include "source/source.h"

typedef struct decoder decoder;

/* Fails with TONGS_E_UNSUPPORTED, naming the library, if this build cannot decode `c`. */
bool decoder_supports(codec c, tongs_error *error);
/* It borrows `packed`, and reads nothing yet. */
decoder *decoder_new(extent packed, codec c, tongs_error *error);
void decoder_free(decoder *d); /* accepts NULL */

bool decoder_can_copy(const decoder *d);
/* A decoder that goes on from the same place. */
decoder *decoder_copy(decoder *d, tongs_error *error);

/* Gives the next `size` bytes, which is below 4 GiB; fewer only at the end or at damage. After a failure, which
 * damage is not, the decoder can only be freed. It charges its steps if `is_charged`; expansion is the caller's to
 * charge. */
bool decoder_run(decoder *d, uint8_t *into, size_t size, bool is_charged, size_t *given, tongs_error *error);
/* False, with the reason, if it has met damage. */
bool decoder_is_sound(const decoder *d, tongs_error *damage);

uint64_t decoder_position(const decoder *d); /* in the output */
uint64_t decoder_consumed(const decoder *d); /* packed bytes, without any that trail the last stream */
/* The place in the output where Python has stopped, at an xz file's padding; UINT64_MAX if it has not. */
uint64_t decoder_python_end(const decoder *d);
uint64_t decoder_memory(const decoder *d);

#endif
