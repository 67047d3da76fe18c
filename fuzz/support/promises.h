/* What tongs.h promises of any input, checked by reading it in several ways and comparing the results. */
#ifndef TONGS_FUZZ_PROMISES_H
#define TONGS_FUZZ_PROMISES_H

#include "harness.h"
#include "packers.h"

/* The bits of `conditions.packing` that these functions read. The lower ones are the caller's. */
enum { PACKING_GZIP = 32, PACKING_AS_FILE = 64, PACKING_AS_PIPE = 128 };

/* A whole fuzz target, which calls `check` for each run that the input gets (depth.h). */
int fuzz_multipart(void (*check)(multipart *mp, const void *context), const void *context, const uint8_t *data,
                   size_t size);

/* Checks the bytes as one file. Returns its verdict, or the worst one if the run gave none. */
tongs_verdict check_file(span bytes, const conditions *c);
/* Writes the parts to a folder, and checks the file `entry` in it, or the folder itself if that is empty. */
void check_folder(parts all, span entry, const conditions *c);

#endif
