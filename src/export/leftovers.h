/* The values of a document that are no tensors, and that a conversion therefore leaves out. */
#ifndef TONGS_EXPORT_LEFTOVERS_H
#define TONGS_EXPORT_LEFTOVERS_H

#include "export/sink.h"

enum { LEFTOVERS_NAMED = 8, LEFTOVER_NAME_BYTES = 128 };

typedef struct leftovers {
    uint64_t count;
    bool is_partial; /* the search was given up, so there may be more */
    size_t named;
    /* Printable. Those nearest the root are kept, so that `epoch` is not lost behind an optimizer's settings. */
    char names[LEFTOVERS_NAMED][LEFTOVER_NAME_BYTES];
    uint8_t levels[LEFTOVERS_NAMED];
} leftovers;

void find_leftovers(const tongs_document *document, uint64_t max_scratch, leftovers *found);

/* "left out 2 values that are not tensors: epoch, name". */
void put_leftovers(sink *out, const leftovers *left);

#endif
