/* Reads all that a document offers, and sums it up, so that two readings can be compared. */
#ifndef TONGS_SUPPORT_FINGERPRINT_H
#define TONGS_SUPPORT_FINGERPRINT_H

#include "tongs.h"

typedef struct fingerprint {
    tongs_error error; /* the first; the sum means nothing unless its status is TONGS_OK */
    uint32_t sum;
} fingerprint;

/* Covers the verdict, each tensor's name, shape, copy and mapping, each record, and the graph. It asserts nothing, so
 * any thread may call it. */
fingerprint fingerprint_of(const tongs_document *document);

#endif
