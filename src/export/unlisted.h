/* Bytes in a document that look like an array and are no tensor, so that a listing or a conversion lacks them. */
#ifndef TONGS_EXPORT_UNLISTED_H
#define TONGS_EXPORT_UNLISTED_H

#include "export/sink.h"

enum { UNLISTED_NAMED = 8, UNLISTED_PATH_BYTES = 128 };

typedef struct unlisted_arrays {
    uint64_t count, bytes;
    bool is_partial; /* the search was given up, so there may be more */
    size_t named;
    struct unlisted_array {
        char path[UNLISTED_PATH_BYTES]; /* printable */
        uint64_t bytes;
    } first[UNLISTED_NAMED];
} unlisted_arrays;

/* Adds those under `root` to `found`, which starts as zeros. It reads none of the bytes, and
 * draws on the budget of `payer`. */
void find_unlisted_arrays(const tongs_document *payer, const tongs_value *root, uint64_t max_scratch,
                          unlisted_arrays *found);

void put_unlisted_json(sink *out, const unlisted_arrays *found);

#endif
