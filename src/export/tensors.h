/* A document's tensors, as a table and as JSON. */
#ifndef TONGS_EXPORT_TENSORS_H
#define TONGS_EXPORT_TENSORS_H

#include "export/columns.h"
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

/* What has to be known before the first row is written. It borrows the listing. */
typedef struct tensor_table {
    grid grid;
    uint64_t elements, bytes;
} tensor_table;

/* It writes nothing, but gives `out` any failure. */
tensor_table measure_tensors_table(sink *out, const tensor_listing *listing);
void write_tensors_table(sink *out, const tensor_table *table);
void write_tensors_json(sink *out, const tensor_listing *listing);

#endif
