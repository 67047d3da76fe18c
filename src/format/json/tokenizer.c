#include "format/json/tokenizer.h"

enum {
    LAST_CHARACTER = 0x10FFFF,
    LONGEST_ESCAPE = 11, /* a pair of surrogates, after its first backslash */
    LONG_BLANK = 500     /* a head of only blanks may go on as JSON */
};

bool starts_as_json_object(span head) {
    span_accept(&head, SPAN("\xEF\xBB\xBF"));
    return span_starts(span_trim(head), SPAN("{")) || (head.size >= LONG_BLANK && span_trim(head).size == 0);
}

tokenizer tokenizer_of_text(budget *b, span text, notation n, tongs_error *error) {
    /* The window holds all of the text from the start, so the stream never needs a source. */
    const uint8_t *start = (const uint8_t *)text.data;
    stream in = {.at = start, .end = start + text.size, .end_offset = text.size, .over = {.size = text.size}};
    return (tokenizer){b, in, n, .error = error};
}

tokenizer tokenizer_of_file(budget *b, extent bytes, tongs_error *error) {
    return (tokenizer){b, stream_start(bytes), NOTATION_JSON, .is_lenient = true, .error = error};
}

void tokenizer_finish(tokenizer *t) {
    if (t->in.over.source != NULL) stream_finish(&t->in);
    VECTOR_FREE(t->budget, &t->text);
}

bool tokenizer_fail(tokenizer *t, const char *cause) {
    if (t->has_failed) return false;
    t->has_failed = true;
    return MALFORMED(t->error, stream_offset(&t->in), "%s is %s: %s",
                     t->notation == NOTATION_JSON ? "the JSON" : "the header",
                     stream_left(&t->in) == 0 ? "truncated" : "damaged", cause);
}

/* The bytes that are held: at least `wanted` unless the text ends first, and none after a failure. */
static cursor look_ahead(tokenizer *t, size_t wanted) {
    bool is_held = (size_t)(t->in.end - t->in.at) >= wanted;
    if (!is_held && !t->has_failed) t->has_failed = !stream_fill(&t->in, wanted, t->error);
    return (cursor){t->in.at, t->has_failed ? 0 : (size_t)(t->in.end - t->in.at), 0};
}

static int peek_byte(tokenizer *t) {
    if (t->in.at < t->in.end && !t->has_failed) return *t->in.at;
    cursor ahead = look_ahead(t, 1);
    return cursor_peek(&ahead);
}

static bool is_blank(const tokenizer *t, int c) { return is_space(c) && (t->is_lenient || (c != '\v' && c != '\f')); }

int token_peek(tokenizer *t) {
    for (;; t->in.at++) {
        int c = peek_byte(t);
        if (!is_blank(t, c)) return c;
    }
}

bool token_accept(tokenizer *t, int mark) {
    if (mark < 0 || token_peek(t) != mark) return false;
    t->in.at++;
    return true;
}

static void keep(tokenizer *t, span bytes, size_t most) {
    bytes = span_head(bytes, most - t->text.count);
    if (bytes.size > 0 && !buffer_add(t->budget, &t->text, bytes, t->error)) t->has_failed = true;
}

/* Decodes the escape after a backslash, as one code unit. */
static bool decode_escape(cursor *c, notation n, uint32_t *code) {
    static const char letters[] = "\"\\bfnrt", meanings[] = "\"\\\b\f\n\r\t";
    int letter = cursor_next(c);
    const char *found = letter > 0 ? strchr(letters, letter) : NULL;
    *code = (uint32_t)(found != NULL ? meanings[found - letters] : letter);
    if (letter == 'u') return cursor_hex(c, 4, code);
    if (letter == 'x' && n == NOTATION_PYTHON) return cursor_hex(c, 2, code);
    if (letter == 'U' && n == NOTATION_PYTHON) return cursor_hex(c, 8, code) && *code <= LAST_CHARACTER;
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

/* Reads what follows a backslash, and returns whether it is an escape.
 * A broken one still adds to a lenient string, and its bytes are read again, so that it does not pass for sound. */
static bool read_escape(tokenizer *t, size_t most) {
    cursor ahead = look_ahead(t, LONGEST_ESCAPE);
    if (ahead.left == 0) return false;
    uint32_t code;
    bool is_sound = decode_escape(&ahead, t->notation, &code);
    if (is_sound) {
        if (t->notation == NOTATION_JSON) join_surrogates(&ahead, &code);
        t->in.at = ahead.at;
    } else if (!t->is_lenient) {
        t->in.at++;
        return false;
    }
    char encoded[4];
    if (code < 0x80 || !t->is_lenient) keep(t, (span){encoded, utf8_put(code, encoded)}, most);
    return is_sound;
}

/* Reads the held bytes that stand for themselves, and returns whether there were any. */
static bool read_plain_run(tokenizer *t, int quote, size_t most) {
    cursor ahead = look_ahead(t, 1);
    int lowest = t->is_lenient ? 0 : ' ', highest = t->is_lenient ? 0x7F : 0xFF;
    size_t size = 0;
    for (; size < ahead.left; size++) {
        int c = ahead.at[size];
        if (c == quote || c == '\\' || c < lowest || c > highest) break;
    }
    keep(t, span_head(cursor_span(ahead), size), most);
    t->in.at += size;
    return size > 0;
}

bool token_read_string(tokenizer *t, size_t most) {
    int quote = *t->in.at++;
    bool has_broken_escape = false;
    t->text.count = 0;
    for (int c = peek_byte(t); c != quote; c = peek_byte(t)) {
        if (c < 0 && t->is_lenient) return false;
        if (read_plain_run(t, quote, most)) continue;
        if (c != '\\' && !t->is_lenient) return tokenizer_fail(t, "a string has no end");
        t->in.at++;
        if (c == '\\' && !read_escape(t, most)) has_broken_escape = true;
    }
    t->in.at++;
    if (has_broken_escape && !t->is_lenient) return tokenizer_fail(t, "a string has a broken escape");
    return true;
}

bool token_read_word(tokenizer *t) {
    t->text.count = 0;
    for (int c = token_peek(t); is_word_byte(c) || c == '-' || c == '+' || c == '.'; c = peek_byte(t)) {
        if (!VECTOR_PUSH(t->budget, &t->text, (char)c, t->error)) t->has_failed = true;
        t->in.at++;
    }
    return !t->has_failed;
}
