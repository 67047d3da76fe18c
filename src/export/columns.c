#include "export/columns.h"

#include "export/quote.h"

enum { WIDEST = 100, GAP = 2 };

typedef struct layout {
    const grid *grid;
    sink cell; /* what `put` gave last, as far as it fits */
    sink tail; /* likewise, the last row after its first cell */
} layout;

static bool repeats(const grid *g, size_t row) { return row > 0 && g->repeats != NULL && g->repeats(g->subject, row); }

static void empty(sink *scrap) {
    scrap->used = 0;
    scrap->passed = 0;
}

static bool is_whole(const sink *scrap) { return scrap->passed == 0 && scrap->error.status == TONGS_OK; }

static inline uint64_t width_of_text(const grid *g, tongs_text text) {
    return g->needs_escapes ? escaped_width(text, WIDEST + 1) : text.size;
}

static uint64_t take_cell(layout *t, const column *c, size_t row) {
    empty(&t->cell);
    c->put(&t->cell, t->grid->subject, row);
    return sink_size(&t->cell);
}

static void measure_row(layout *t, grid *g, size_t row) {
    for (size_t i = 0, count = repeats(g, row) ? 1 : g->column_count; i < count; i++) {
        column *c = &g->columns[i];
        tongs_text text = c->text != NULL ? c->text(g->subject, row) : text_from("");
        g->needs_escapes = g->needs_escapes || !text_is_printable(text);
        uint64_t width = c->text != NULL ? width_of_text(g, text) : take_cell(t, c, row);
        if (width > c->width && width <= WIDEST) c->width = (size_t)width;
    }
}

void measure_columns(sink *out, grid *g) {
    char cell[WIDEST];
    layout t = {g, .cell = sink_new(cell, sizeof cell, NULL, NULL)};
    for (size_t i = 0; i < g->column_count; i++) g->columns[i].width = strlen(g->columns[i].heading);
    for (size_t row = 0; row < g->row_count; row++) measure_row(&t, g, row);
    out->steps += t.cell.steps;
    sink_take_failure(out, &t.cell);
}

/* With the gap that follows it, or the end of the line. */
static inline void put_cell(sink *out, layout *t, size_t i, size_t row) {
    const grid *g = t->grid;
    const column *c = &g->columns[i];
    tongs_text text = c->text != NULL ? c->text(g->subject, row) : text_from("");
    uint64_t width = c->text != NULL ? width_of_text(g, text) : take_cell(t, c, row);
    size_t padding = width < c->width ? c->width - (size_t)width : 0;
    if (c->to_the_right) put_spaces(out, padding);
    if (c->text != NULL && g->needs_escapes)
        put_escaped(out, text);
    else if (c->text != NULL)
        put_bytes(out, text.data, text.size);
    else if (is_whole(&t->cell))
        put_bytes(out, t->cell.buffer, t->cell.used);
    else
        c->put(out, g->subject, row);
    if (i + 1 < g->column_count)
        put_spaces(out, c->to_the_right ? GAP : GAP + padding);
    else
        put_char(out, '\n');
}

static void put_tail(sink *out, layout *t, size_t row) {
    for (size_t i = 1; i < t->grid->column_count; i++) put_cell(out, t, i, row);
}

static void put_row(sink *out, layout *t, size_t row) {
    put_cell(out, t, 0, row);
    if (!repeats(t->grid, row)) {
        empty(&t->tail);
        put_tail(&t->tail, t, row);
        out->steps += t->cell.steps;
        t->cell.steps = 0;
    }
    if (is_whole(&t->tail))
        put_bytes(out, t->tail.buffer, t->tail.used);
    else
        put_tail(out, t, row);
}

static void put_headings(sink *out, const layout *t) {
    put_style(out, STYLE_BOLD);
    for (size_t i = 0; i < t->grid->column_count; i++) {
        const column *c = &t->grid->columns[i];
        size_t padding = c->width - strlen(c->heading);
        if (c->to_the_right) put_spaces(out, padding);
        put(out, c->heading);
        if (i + 1 < t->grid->column_count) put_spaces(out, c->to_the_right ? GAP : GAP + padding);
    }
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

void write_columns(sink *out, const grid *g) {
    char cell[WIDEST], tail[MOST_COLUMNS * WIDEST];
    layout t = {g, .cell = sink_new(cell, sizeof cell, NULL, NULL), .tail = sink_new(tail, sizeof tail, NULL, NULL)};
    put_headings(out, &t);
    for (size_t row = 0; row < g->row_count && sink_ok(out); row++) put_row(out, &t, row);
    sink_take_failure(out, &t.cell);
}
