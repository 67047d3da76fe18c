#include "export/columns.h"

#include "export/quote.h"

enum { WIDEST = 100, GAP = 2 };

/* The latest cell of a column. */
typedef struct cell {
    char buffer[WIDEST];
    sink scrap;
    uint64_t likeness;
} cell;

/* A failure while measuring is dropped here, and recurs when the cell is written. */
static size_t cell_width(const column *c, const void *subject, size_t row, cell *latest) {
    if (c->text != NULL) return escaped_width(c->text(subject, row), WIDEST + 1);
    uint64_t likeness = c->likeness != NULL ? c->likeness(subject, row) : row;
    if (row == 0 || likeness != latest->likeness) {
        latest->likeness = likeness;
        latest->scrap.used = 0;
        latest->scrap.passed = 0;
        c->put(&latest->scrap, subject, row);
    }
    return (size_t)sink_size(&latest->scrap);
}

static void put_row(sink *out, const column *columns, const size_t *widths, size_t count, const void *subject,
                    size_t row, cell *cells) {
    size_t gap = 0;
    for (size_t i = 0; i < count; i++) {
        const column *c = &columns[i];
        const sink *scrap = &cells[i].scrap;
        size_t width = cell_width(c, subject, row, &cells[i]);
        size_t padding = width < widths[i] ? widths[i] - width : 0;
        put_spaces(out, gap + (c->to_the_right ? padding : 0));
        if (c->text != NULL)
            put_escaped(out, c->text(subject, row));
        else if (scrap->passed == 0 && scrap->error.status == TONGS_OK)
            put_bytes(out, scrap->buffer, scrap->used);
        else
            c->put(out, subject, row);
        gap = c->to_the_right ? GAP : GAP + padding;
    }
    put_char(out, '\n');
}

void write_columns(sink *out, const column *columns, size_t count, const void *subject, size_t rows) {
    cell cells[MOST_COLUMNS];
    size_t widths[MOST_COLUMNS] = {0};
    for (size_t i = 0; i < count; i++) {
        cells[i].scrap = sink_new(cells[i].buffer, WIDEST, NULL, NULL);
        widths[i] = strlen(columns[i].heading);
    }
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = 0; i < count; i++) {
            size_t width = cell_width(&columns[i], subject, row, &cells[i]);
            if (width > widths[i] && width <= WIDEST) widths[i] = width;
        }
    }
    put_style(out, STYLE_BOLD);
    for (size_t i = 0; i < count; i++) {
        size_t padding = widths[i] - strlen(columns[i].heading);
        if (columns[i].to_the_right) put_spaces(out, padding);
        put(out, columns[i].heading);
        if (i + 1 < count) put_spaces(out, columns[i].to_the_right ? GAP : GAP + padding);
    }
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
    for (size_t row = 0; row < rows && sink_ok(out); row++) put_row(out, columns, widths, count, subject, row, cells);
}
