#include "format/torchscript/lexer.h"

#include "pickle/numerals.h"

static span taken_since(cursor start, const cursor *now) {
    return span_head(cursor_span(start), start.left - now->left);
}

static bool take_string(cursor *c) {
    int quote = cursor_next(c);
    bool is_tripled = c->left >= 2 && c->at[0] == quote && c->at[1] == quote;
    while (cursor_peek(c) >= 0 && cursor_peek(c) != '\n') {
        int byte = cursor_next(c);
        if (byte == quote) return !is_tripled;
        if (byte == '\\' && cursor_peek(c) != '\n') cursor_skip(c, 1);
    }
    return false;
}

static bool take_number(cursor *c) {
    cursor start = *c;
    for (int last = 0, next = cursor_peek(c);
         is_word_byte(next) || next == '.' || (ascii_lower(last) == 'e' && (next == '-' || next == '+'));
         next = cursor_peek(c))
        last = cursor_next(c);
    span number = taken_since(start, c);
    if (span_ends(number, SPAN("j"))) number.size--;
    double real;
    bool plain;
    return parse_float(number, &real, &plain);
}

/* Whether PyTorch's lexer would run on past the word or the mark that starts here, and stop in the middle of what
 * follows. It takes `is not` and `not in` for one token even if a name goes on, and `.5` for a number. */
static bool runs_on(span rest) {
    if (span_accept(&rest, SPAN("."))) return rest.size > 0 && is_digit((uint8_t)rest.data[0]);
    if (!span_accept(&rest, SPAN("is not")) && !span_accept(&rest, SPAN("not in"))) return false;
    return rest.size > 0 && is_word_byte((uint8_t)rest.data[0]);
}

/* Returns whether it is a token that the printer could have written. */
static bool take_token(cursor *c, token *t) {
    cursor start = *c;
    int first = cursor_peek(c);
    bool is_usual = true;
    t->kind = first == '"' || first == '\'' ? TOKEN_STRING
              : is_digit(first)             ? TOKEN_NUMBER
              : is_word_byte(first)         ? TOKEN_NAME
                                            : TOKEN_MARK;
    if (t->kind == TOKEN_STRING) {
        is_usual = take_string(c);
    } else if (t->kind == TOKEN_NUMBER) {
        is_usual = take_number(c);
    } else if (t->kind == TOKEN_NAME) {
        while (is_word_byte(cursor_peek(c))) cursor_skip(c, 1);
    } else {
        cursor_skip(c, 1);
        is_usual = first != 0 && strchr("()[]{},:.=+-*/%<>!&|^~", first) != NULL;
    }
    t->text = taken_since(start, c);
    return is_usual && !runs_on(cursor_span(start));
}

bool script_next_line(budget *b, cursor *text, script_line *line, tongs_error *error) {
    line->tokens.count = 0;
    do {
        line->offset = text->offset;
        for (line->indent = 0; cursor_accept(text, ' ');) line->indent++;
    } while (cursor_accept(text, '\n'));
    line->is_odd = false;
    size_t depth = 0;
    while (text->left > 0 && (depth > 0 || !cursor_accept(text, '\n'))) {
        if (cursor_accept(text, ' ') || cursor_accept(text, '\n')) continue;
        token t;
        if (!take_token(text, &t)) line->is_odd = true;
        if (t.kind == TOKEN_MARK && span_among(t.text, "( [ {")) depth++;
        if (t.kind == TOKEN_MARK && span_among(t.text, ") ] }")) {
            line->is_odd = line->is_odd || depth == 0;
            depth -= depth > 0;
        }
        if (!VECTOR_PUSH(b, &line->tokens, t, error)) return false;
    }
    line->is_odd = line->is_odd || depth > 0;
    return true;
}
