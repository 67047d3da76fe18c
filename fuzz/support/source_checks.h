/* What decompression and containers promise of any input. */
#ifndef TONGS_FUZZ_SOURCE_CHECKS_H
#define TONGS_FUZZ_SOURCE_CHECKS_H

#include "container/container.h"
#include "harness.h"
#include "source/unpack.h"

/* A whole fuzz target: however the stream is read, it gives the bytes that its library gives, or an error. */
int fuzz_codec(codec c, const uint8_t *data, size_t size);

/* Looks up, opens, reads and verifies each record. Releases `c`, which may be NULL. */
void require_sound_container(container *c, const source *input);

#endif
