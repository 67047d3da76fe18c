#include "format/literal.h"

#include "base/vector.h"
#include "pickle/numerals.h"

typedef struct open_bracket {
    char closer;
    size_t floor; /* where its items start on the stack */
} open_bracket;

typedef struct parser {
    heap *heap;
    cursor at;
    notation notation;
    tongs_error *error;
    VECTOR(value) stack;
    VECTOR(open_bracket) open;
} parser;

#define SYNTAX_FAULT(p, cause)                                                                                         \
    MALFORMED((p)->error, (p)->at.offset, "%s is %s: %s", (p)->notation == NOTATION_JSON ? "the JSON" : "the header",  \
              (p)->at.left == 0 ? "truncated" : "damaged", cause)

static int next_token(parser *p) {
    for (;; cursor_skip(&p->at, 1)) {
        int c = cursor_peek(&p->at);
        if (c != ' ' && c != '\n' && c != '\r' && c != '\t') return c;
    }
}

bool literal_escape(cursor *c, notation n, uint32_t *code) {
    static const char letters[] = "\"\\bfnrt", meanings[] = "\"\\\b\f\n\r\t";
    int letter = cursor_next(c);
    const char *found = letter > 0 ? strchr(letters, letter) : NULL;
    *code = (uint32_t)(found != NULL ? meanings[found - letters] : letter);
    if (letter == 'u') return cursor_hex(c, 4, code);
    if (letter == 'x' && n == NOTATION_PYTHON) return cursor_hex(c, 2, code);
    return found != NULL || letter == (n == NOTATION_JSON ? '/' : '\'');
}

static void join_surrogates(cursor *c, uint32_t *code) {
    cursor ahead = *c;
    uint32_t low;
    if (*code < 0xD800 || *code > 0xDBFF || !cursor_accept(&ahead, '\\') || !cursor_accept(&ahead, 'u') ||
        !cursor_hex(&ahead, 4, &low) || low < 0xDC00 || low > 0xDFFF)
        return;
    *code = 0x10000 + ((*code - 0xD800) << 10) + (low - 0xDC00);
    *c = ahead;
}

static bool parse_text(parser *p, value *text) {
    int quote = cursor_next(&p->at);
    cursor body = p->at;
    for (int c; (c = cursor_peek(&p->at)) != quote; cursor_skip(&p->at, c == '\\' && p->at.left > 1 ? 2 : 1))
        if (c < ' ') return SYNTAX_FAULT(p, "a string has no end");
    body.left -= p->at.left;
    cursor_skip(&p->at, 1);
    inline_node *n = inline_new(p->heap, TONGS_TEXT, body.left, p->error);
    if (n == NULL) return false;
    size_t size = 0;
    while (body.left > 0) {
        uint32_t code = (uint32_t)cursor_next(&body);
        if (code != '\\') {
            n->data[size++] = (char)code;
            continue;
        }
        if (!literal_escape(&body, p->notation, &code)) return SYNTAX_FAULT(p, "a string has a broken escape");
        join_surrogates(&body, &code);
        size += utf8_put(code, n->data + size);
    }
    *text = inline_finish(n, size);
    if (utf8_valid(text_of(*text), true)) return true;
    if (p->notation == NOTATION_JSON) return SYNTAX_FAULT(p, "a string is not UTF-8");
    return exists(*text = make_text_leniently(p->heap, text_of(*text), p->error));
}

static bool parse_word(parser *p, value *result) {
    span word = cursor_span(p->at);
    for (int c; is_word_byte(c = cursor_peek(&p->at)) || c == '-' || c == '+' || c == '.';) cursor_skip(&p->at, 1);
    word.size -= p->at.left;
    bool is_json = p->notation == NOTATION_JSON, plain;
    double real;
    if (span_is(word, is_json ? "null" : "None")) return exists(*result = NONE_VALUE);
    if (span_among(word, is_json ? "true false" : "True False"))
        return exists(*result = value_bool(ascii_lower(word.data[0]) == 't'));
    if (!is_json && span_ends(word, SPAN("L"))) word.size--; /* Python 2's long */
    size_t digits = span_starts(word, SPAN("-"));
    while (digits < word.size && is_digit(word.data[digits])) digits++;
    if (digits == word.size && digits > 0) return exists(*result = parse_integer(p->heap, word, 0, p->error));
    if (!parse_float(word, &real, &plain)) return SYNTAX_FAULT(p, "a value is expected");
    return exists(*result = make_float(p->heap, real, p->error));
}

static bool close_bracket(parser *p) {
    open_bracket b = p->open.items[--p->open.count];
    values items =
        p->stack.count > b.floor ? (values){p->stack.items + b.floor, p->stack.count - b.floor} : (values){0};
    value made = b.closer == ')' ? make_tuple(p->heap, items, p->error)
                                 : collection_of(p->heap, b.closer == ']' ? TONGS_LIST : TONGS_DICT, items, p->error);
    if (exists(made) && contents_of(made).count != items.count) return SYNTAX_FAULT(p, "a key is repeated");
    p->stack.count = b.floor;
    return exists(made) && VECTOR_PUSH(p->heap->arena.budget, &p->stack, made, p->error);
}

static const open_bracket *innermost(const parser *p) { return &p->open.items[p->open.count - 1]; }
static bool has_key_alone(const parser *p) {
    return innermost(p)->closer == '}' && (p->stack.count - innermost(p)->floor) % 2 == 1;
}

/* Reads one value, or only the bracket that opens one. */
static bool start_value(parser *p, bool *is_whole) {
    budget *b = p->heap->arena.budget;
    int c = next_token(p);
    bool is_python = p->notation == NOTATION_PYTHON, is_string = c == '"' || (is_python && c == '\'');
    *is_whole = true;
    if (p->open.count > 0 && !has_key_alone(p)) {
        bool may_close = is_python || p->stack.count == innermost(p)->floor;
        if (may_close && cursor_accept(&p->at, innermost(p)->closer)) return close_bracket(p);
        if (innermost(p)->closer == '}' && !is_string) return SYNTAX_FAULT(p, "a key is expected");
    }
    if (c == '{' || c == '[' || (is_python && c == '(')) {
        open_bracket opened = {(char)(c == '{' ? '}' : c == '[' ? ']' : ')'), p->stack.count};
        *is_whole = false;
        return cursor_skip(&p->at, 1) && VECTOR_PUSH(b, &p->open, opened, p->error);
    }
    value atom = NO_VALUE;
    return (is_string ? parse_text(p, &atom) : parse_word(p, &atom)) && VECTOR_PUSH(b, &p->stack, atom, p->error);
}

/* Reads the closing brackets and the separator that follow a value. */
static bool finish_value(parser *p) {
    while (p->open.count > 0) {
        next_token(p);
        if (cursor_accept(&p->at, has_key_alone(p) ? ':' : ',')) return true;
        if (has_key_alone(p) || !cursor_accept(&p->at, innermost(p)->closer))
            return SYNTAX_FAULT(p, "a separator is expected");
        if (!close_bracket(p)) return false;
    }
    return next_token(p) < 0 || SYNTAX_FAULT(p, "text follows its end");
}

value parse_literal(heap *h, span text, notation n, tongs_error *error) {
    parser p = {h, span_cursor(text), n, .error = error};
    bool ok, is_whole;
    do {
        ok = start_value(&p, &is_whole) && (!is_whole || finish_value(&p));
    } while (ok && p.open.count > 0);
    if (!ok) error->offset = p.at.offset;
    value result = ok ? p.stack.items[0] : NO_VALUE;
    VECTOR_FREE(h->arena.budget, &p.stack);
    VECTOR_FREE(h->arena.budget, &p.open);
    return result;
}
