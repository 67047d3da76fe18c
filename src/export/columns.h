/* Aligned tables for people. */
#ifndef TONGS_EXPORT_COLUMNS_H
#define TONGS_EXPORT_COLUMNS_H

#include "export/sink.h"

enum { MOST_COLUMNS = 12 };

typedef struct column {
    const char *heading;
    /* One of these is set: `text` for a cell that comes from the file, `put` for one of our own, in ASCII. */
    tongs_text (*text)(const void *subject, size_t row);
    void (*put)(sink *out, const void *subject, size_t row);
    bool to_the_right;
    size_t width; /* measure_columns sets it */
} column;

typedef struct grid {
    column columns[MOST_COLUMNS];
    size_t column_count, row_count;
    const void *subject;
    /* May be NULL. Whether all cells but the first are as in the row above, and so need not be asked for. */
    bool (*repeats)(const void *subject, size_t row);
    bool needs_escapes; /* measure_columns sets it, if some cell of text is more than printable ASCII */
} grid;

/* Call it once before writing. It writes nothing, but gives `out` the failure of any cell. */
void measure_columns(sink *out, grid *g);

/* No cell is cut: one that is very wide pushes the rest of its row aside. */
void write_columns(sink *out, const grid *g);

#endif
