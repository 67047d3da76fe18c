#include "export/columns.h"

#include "export/quote.h"

enum { WIDEST = 100, GAP = 2 };

/* A failure while measuring is dropped here, and recurs when the cell is written. */
static size_t cell_width(const column *c, const void *subject, size_t row, sink *scrap) {
    if (c->text != NULL) return escaped_width(c->text(subject, row), WIDEST + 1);
    scrap->used = 0;
    scrap->passed = 0;
    c->put(scrap, subject, row);
    return (size_t)sink_size(scrap);
}

static void put_row(sink *out, const column *columns, const size_t *widths, size_t count, const void *subject,
                    size_t row, sink *scrap) {
    for (size_t i = 0; i < count; i++) {
        const column *c = &columns[i];
        size_t width = cell_width(c, subject, row, scrap);
        size_t padding = width < widths[i] ? widths[i] - width : 0;
        if (c->to_the_right) put_spaces(out, padding);
        if (c->text != NULL)
            put_escaped(out, c->text(subject, row));
        else if (scrap->passed == 0 && scrap->error.status == TONGS_OK)
            put_bytes(out, scrap->buffer, scrap->used);
        else
            c->put(out, subject, row);
        if (i + 1 < count) put_spaces(out, c->to_the_right ? GAP : GAP + padding);
    }
    put_char(out, '\n');
}

void write_columns(sink *out, const column *columns, size_t count, const void *subject, size_t rows) {
    char buffer[WIDEST];
    sink scrap = sink_new(buffer, sizeof buffer, NULL, NULL);
    size_t widths[MOST_COLUMNS] = {0};
    for (size_t i = 0; i < count; i++) widths[i] = strlen(columns[i].heading);
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = 0; i < count; i++) {
            size_t width = cell_width(&columns[i], subject, row, &scrap);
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
    for (size_t row = 0; row < rows && sink_ok(out); row++) put_row(out, columns, widths, count, subject, row, &scrap);
}
