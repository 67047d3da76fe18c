/* Aligned tables for people. */
#ifndef TONGS_EXPORT_COLUMNS_H
#define TONGS_EXPORT_COLUMNS_H

#include "export/sink.h"

enum { MOST_COLUMNS = 8 };

typedef struct column {
    const char *heading;
    /* One of these is set: `text` for a cell that comes from the file, `put` for one of our own, in ASCII. */
    tongs_text (*text)(const void *subject, size_t row);
    void (*put)(sink *out, const void *subject, size_t row);
    bool to_the_right;
    /* May be NULL. Rows that give the same number have the same cell, which `put` is then spared from repeating. */
    uint64_t (*likeness)(const void *subject, size_t row);
} column;

/* No cell is cut: one that is very wide pushes the rest of its row aside. */
void write_columns(sink *out, const column *columns, size_t count, const void *subject, size_t rows);

#endif
