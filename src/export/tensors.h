/* A document's tensors, as a table and as JSON. */
#ifndef TONGS_EXPORT_TENSORS_H
#define TONGS_EXPORT_TENSORS_H

#include "export/selection.h"
#include "export/statistics.h"
#include "export/unlisted.h"

typedef struct tensor_listing {
    tensor_selection selected;
    const uint32_t *checksums;    /* NULL, or one for each row */
    const statistics *statistics; /* likewise */
    bool with_offsets;
    bool with_losses;         /* for the JSON */
    unlisted_arrays unlisted; /* likewise */
} tensor_listing;

void write_tensors_table(sink *out, const tensor_listing *listing);
void write_tensors_json(sink *out, const tensor_listing *listing);

#endif
