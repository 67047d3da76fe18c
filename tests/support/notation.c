#include "notation.h"

#include <stdlib.h>

typedef struct writer {
    blob *out;
    span rest; /* of the notation, and so terminated */
    span inserted;
} writer;

static bool accept(writer *w, const char *token) {
    while (span_accept(&w->rest, SPAN(" "))) continue;
    return span_accept(&w->rest, span_of(token));
}

static void emit(writer *w, const char *opcodes) { blob_add(w->out, span_of(opcodes)); }

static void emit_counted(writer *w, const char *opcode, span bytes) {
    emit(w, opcode);
    blob_add_number(w->out, bytes.size, 4);
    blob_add(w->out, bytes);
}

static span take(writer *w, const char *characters) {
    span taken = span_head(w->rest, strspn(w->rest.data, characters));
    if (taken.size == 0) fail_msg("the notation is wrong at: %s", w->rest.data);
    w->rest = span_after(w->rest, taken.size);
    return taken;
}

static void write_hex(writer *w) {
    cursor digits = span_cursor(span_cut(&w->rest, '\''));
    emit(w, "B");
    blob_add_number(w->out, digits.left / 2, 4);
    for (uint32_t byte; cursor_hex(&digits, 2, &byte);) blob_add_number(w->out, byte, 1);
}

static void write_number(writer *w) {
    span digits = take(w, "-0123456789.");
    if (span_contains(digits, SPAN("."))) {
        double real = strtod(digits.data, NULL);
        uint64_t bits;
        memcpy(&bits, &real, sizeof bits);
        emit(w, "G");
        for (int shift = 56; shift >= 0; shift -= 8) blob_add_number(w->out, bits >> shift, 1);
        return;
    }
    int64_t number = strtoll(digits.data, NULL, 10);
    bool is_short = number >= INT32_MIN && number <= INT32_MAX;
    emit(w, is_short ? "J" : "\x8A\x08");
    blob_add_number(w->out, (uint64_t)number, is_short ? 4 : 8);
}

static void write_global(writer *w) {
    span full = take(w, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./");
    bool is_dotted = span_contains(full, SPAN("/"));
    size_t split = full.size;
    while (split > 0 && full.data[split - 1] != (is_dotted ? '/' : '.')) split--;
    assert_true(split > 1);
    emit(w, is_dotted ? "\x80\4c" : "c");
    blob_add(w->out, span_head(full, split - 1));
    emit(w, "\n");
    blob_add(w->out, span_after(full, split));
    emit(w, "\n");
}

static void write_index(writer *w, const char *opcode) {
    emit(w, opcode);
    blob_add(w->out, take(w, "0123456789"));
    emit(w, "\n");
}

/* NOLINTBEGIN(misc-no-recursion): the depth is that of a test's own notation. */
static void write_value(writer *w);

static void write_items(writer *w, const char *before, const char *closer, const char *after) {
    emit(w, before);
    while (!accept(w, closer)) {
        write_value(w);
        if (!accept(w, ",")) accept(w, ":");
    }
    emit(w, after);
}

static void write_atom(writer *w) {
    if (accept(w, "None"))
        emit(w, "N");
    else if (accept(w, "True"))
        emit(w, "\x88");
    else if (accept(w, "False"))
        emit(w, "\x89");
    else if (accept(w, "'"))
        emit_counted(w, "X", span_cut(&w->rest, '\''));
    else if (accept(w, "b'"))
        emit_counted(w, "B", span_cut(&w->rest, '\''));
    else if (accept(w, "x'"))
        write_hex(w);
    else if (accept(w, "?"))
        emit_counted(w, "B", w->inserted);
    else if (accept(w, "$"))
        write_index(w, "g");
    else if (accept(w, "["))
        write_items(w, "](", "]", "e");
    else if (accept(w, "{"))
        write_items(w, "}(", "}", "u");
    else if (accept(w, "("))
        write_items(w, "(", ")", "t");
    else if (accept(w, "<"))
        write_items(w, "", ">", "Q");
    else if (is_digit(w->rest.data[0]) || w->rest.data[0] == '-')
        write_number(w);
    else
        write_global(w);
}

static void write_calls(writer *w) {
    for (write_atom(w);;) {
        if (accept(w, "("))
            write_items(w, "(", ")", "tR");
        else if (accept(w, "@("))
            write_items(w, "(", ")", "t\x81");
        else
            return;
    }
}

static void write_state(writer *w) {
    write_calls(w);
    emit(w, "b");
}

static void write_value(writer *w) {
    for (write_calls(w);;) {
        if (accept(w, "with "))
            write_state(w);
        else if (accept(w, "add ["))
            write_items(w, "(", "]", "e");
        else if (accept(w, "add {"))
            write_items(w, "(", "}", "u");
        else if (accept(w, "as "))
            write_index(w, "p");
        else
            return;
    }
}
/* NOLINTEND(misc-no-recursion) */

void blob_add_notation(blob *to, const char *notation, span inserted) {
    writer w = {to, span_of(notation), inserted};
    write_value(&w);
    assert_string_equal(w.rest.data, "");
}
