#include "format/json/literal.h"

#include "pickle/numerals.h"

typedef struct open_bracket {
    char closer;
    size_t floor; /* where its items start on the stack */
} open_bracket;

typedef struct parser {
    heap *heap;
    tokenizer tokens;
    tongs_error *error;
    VECTOR(value) stack;
    VECTOR(open_bracket) open;
} parser;

static value syntax_fault(parser *p, const char *cause) {
    tokenizer_fail(&p->tokens, cause);
    return NO_VALUE;
}

static value parse_text(parser *p) {
    if (!token_read_string(&p->tokens, SIZE_MAX)) return NO_VALUE;
    span text = buffer_span(&p->tokens.text);
    if (utf8_valid(text, true)) return make_text(p->heap, text, p->error);
    if (p->tokens.notation == NOTATION_JSON) return syntax_fault(p, "a string is not UTF-8");
    return make_text_leniently(p->heap, text, p->error);
}

static value parse_word(parser *p) {
    if (!token_read_word(&p->tokens)) return NO_VALUE;
    span word = buffer_span(&p->tokens.text);
    bool is_json = p->tokens.notation == NOTATION_JSON, plain;
    double real;
    if (span_is(word, is_json ? "null" : "None")) return NONE_VALUE;
    if (span_among(word, is_json ? "true false" : "True False")) return value_bool(ascii_lower(word.data[0]) == 't');
    if (!is_json && span_ends(word, SPAN("L"))) word.size--; /* Python 2's long */
    size_t digits = span_starts(word, SPAN("-"));
    while (digits < word.size && is_digit(word.data[digits])) digits++;
    if (digits == word.size && digits > 0) return parse_integer(p->heap, word, 0, p->error);
    if (!parse_float(word, &real, &plain)) return syntax_fault(p, "a value is expected");
    return make_float(p->heap, real, p->error);
}

static bool close_bracket(parser *p) {
    open_bracket b = p->open.items[--p->open.count];
    values items =
        p->stack.count > b.floor ? (values){p->stack.items + b.floor, p->stack.count - b.floor} : (values){0};
    value made = b.closer == ')' ? make_tuple(p->heap, items, p->error)
                                 : collection_of(p->heap, b.closer == ']' ? TONGS_LIST : TONGS_DICT, items, p->error);
    if (exists(made) && contents_of(made).count != items.count) return tokenizer_fail(&p->tokens, "a key is repeated");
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
    int c = token_peek(&p->tokens);
    bool is_python = p->tokens.notation == NOTATION_PYTHON, is_string = c == '"' || (is_python && c == '\'');
    *is_whole = true;
    if (p->open.count > 0 && !has_key_alone(p)) {
        bool may_close = is_python || p->stack.count == innermost(p)->floor;
        if (may_close && token_accept(&p->tokens, innermost(p)->closer)) return close_bracket(p);
        if (innermost(p)->closer == '}' && !is_string) return tokenizer_fail(&p->tokens, "a key is expected");
    }
    if (c == '{' || c == '[' || (is_python && c == '(')) {
        open_bracket opened = {(char)(c == '{' ? '}' : c == '[' ? ']' : ')'), p->stack.count};
        *is_whole = false;
        token_accept(&p->tokens, c);
        return VECTOR_PUSH(b, &p->open, opened, p->error);
    }
    value atom = is_string ? parse_text(p) : parse_word(p);
    return exists(atom) && VECTOR_PUSH(b, &p->stack, atom, p->error);
}

/* Reads the closing brackets and the separator that follow a value. */
static bool finish_value(parser *p) {
    while (p->open.count > 0) {
        if (token_accept(&p->tokens, has_key_alone(p) ? ':' : ',')) return true;
        if (has_key_alone(p) || !token_accept(&p->tokens, innermost(p)->closer))
            return tokenizer_fail(&p->tokens, "a separator is expected");
        /* Without a comma, parentheses around one value only group it. */
        if (innermost(p)->closer == ')' && p->stack.count == innermost(p)->floor + 1)
            p->open.count--;
        else if (!close_bracket(p))
            return false;
    }
    return token_peek(&p->tokens) < 0 || tokenizer_fail(&p->tokens, "text follows its end");
}

value parse_literal(heap *h, span text, notation n, tongs_error *error) {
    parser p = {h, tokenizer_of_text(h->arena.budget, text, n, error), .error = error};
    bool ok, is_whole;
    do {
        ok = start_value(&p, &is_whole) && (!is_whole || finish_value(&p));
    } while (ok && p.open.count > 0);
    if (!ok) error->offset = stream_offset(&p.tokens.in);
    value result = ok ? p.stack.items[0] : NO_VALUE;
    tokenizer_finish(&p.tokens);
    VECTOR_FREE(h->arena.budget, &p.stack);
    VECTOR_FREE(h->arena.budget, &p.open);
    return result;
}
