/* Splits TorchScript source into logical lines of tokens. It takes only what PyTorch's printer writes, so that where
 * PyTorch's lexer might see other tokens, this one says so. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_LEXER_H
#define TONGS_FORMAT_TORCHSCRIPT_LEXER_H

#include "base/vector.h"

typedef enum token_kind { TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } token_kind;

typedef struct token {
    span text; /* a string's has its quotes; a mark is one character */
    token_kind kind;
} token;

typedef struct tokens {
    const token *at;
    size_t count;
} tokens;

/* Both are false for an index outside `t`, so a caller may look before the first token. */
static inline bool is_token(tokens t, size_t i, const char *text) { return i < t.count && span_is(t.at[i].text, text); }
static inline bool is_mark_among(tokens t, size_t i, const char *marks) {
    return i < t.count && t.at[i].kind == TOKEN_MARK && span_among(t.at[i].text, marks);
}

/* Whether it is a string that stands for just the letters that it shows. */
static inline bool has_no_escapes(token t) { return t.kind == TOKEN_STRING && !span_contains(t.text, SPAN("\\")); }

static inline span unquoted(span string) {
    return span_head(span_after(string, 1), string.size < 2 ? 0 : string.size - 2);
}

typedef struct script_line {
    VECTOR(token) tokens;
    size_t indent;
    uint64_t offset;
    bool is_odd; /* it has a comment, a tab, a continuation, unbalanced brackets or the like */
} script_line;

/* Reads the next line that is not blank, reusing `line`. At the end it gives one without tokens. */
bool script_next_line(budget *b, cursor *text, script_line *line, tongs_error *error);

#endif
