#include "export/columns.h"

#include "export/quote.h"

enum { WIDEST = 100, GAP = 2 };

typedef struct layout {
    size_t width;
    bool needs_escapes; /* some cell of text is more than printable ASCII */
    sink latest;        /* what `put` gave last, as far as it fits */
    char buffer[WIDEST];
} layout;

/* A failure is dropped here, and recurs when the cell is written. */
static void take_cells(const grid *g, layout *layouts, size_t row) {
    for (size_t i = 0; i < g->column_count; i++) {
        sink *cell = &layouts[i].latest;
        cell->used = 0;
        cell->passed = 0;
        if (g->columns[i].put != NULL) g->columns[i].put(cell, g->subject, row);
    }
}

static bool repeats(const grid *g, size_t row) { return row > 0 && g->repeats != NULL && g->repeats(g->subject, row); }

static void measure_row(const grid *g, layout *layouts, size_t row) {
    if (!repeats(g, row)) take_cells(g, layouts, row);
    for (size_t i = 0; i < g->column_count; i++) {
        layout *l = &layouts[i];
        uint64_t width = sink_size(&l->latest);
        if (g->columns[i].text != NULL) {
            tongs_text text = g->columns[i].text(g->subject, row);
            l->needs_escapes = l->needs_escapes || !text_is_printable(text);
            width = l->needs_escapes ? escaped_width(text, WIDEST + 1) : text.size;
        }
        if (width > l->width && width <= WIDEST) l->width = (size_t)width;
    }
}

static void put_row(sink *out, const grid *g, layout *layouts, size_t row) {
    if (!repeats(g, row)) take_cells(g, layouts, row);
    size_t gap = 0;
    for (size_t i = 0; i < g->column_count; i++) {
        const column *c = &g->columns[i];
        const layout *l = &layouts[i];
        tongs_text text = c->text != NULL ? c->text(g->subject, row) : (tongs_text){l->buffer, l->latest.used};
        uint64_t width = l->needs_escapes ? escaped_width(text, WIDEST + 1) : text.size + l->latest.passed;
        size_t padding = width < l->width ? l->width - (size_t)width : 0;
        put_spaces(out, gap + (c->to_the_right ? padding : 0));
        if (l->needs_escapes)
            put_escaped(out, text);
        else if (l->latest.passed == 0 && l->latest.error.status == TONGS_OK)
            put_bytes(out, text.data, text.size);
        else
            c->put(out, g->subject, row);
        gap = c->to_the_right ? GAP : GAP + padding;
    }
    put_char(out, '\n');
}

static void put_headings(sink *out, const grid *g, const layout *layouts) {
    put_style(out, STYLE_BOLD);
    for (size_t i = 0; i < g->column_count; i++) {
        const column *c = &g->columns[i];
        size_t padding = layouts[i].width - strlen(c->heading);
        if (c->to_the_right) put_spaces(out, padding);
        put(out, c->heading);
        if (i + 1 < g->column_count) put_spaces(out, c->to_the_right ? GAP : GAP + padding);
    }
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

void write_columns(sink *out, const grid *g) {
    layout layouts[MOST_COLUMNS];
    for (size_t i = 0; i < g->column_count; i++)
        layouts[i] = (layout){strlen(g->columns[i].heading), .latest = sink_new(layouts[i].buffer, WIDEST, NULL, NULL)};
    for (size_t row = 0; row < g->row_count; row++) measure_row(g, layouts, row);
    put_headings(out, g, layouts);
    for (size_t row = 0; row < g->row_count && sink_ok(out); row++) put_row(out, g, layouts, row);
}
