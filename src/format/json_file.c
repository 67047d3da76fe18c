/* JSON that leads to pickles. Its strings are read in turn, so a file of any size is searched in little memory. */
#include <inttypes.h>
#include <stdio.h>

#include "format/formats.h"
#include "format/literal.h"

enum { LONGEST_KEY = 16, LONGEST_ESCAPE = 6, LONG_BLANK = 500 /* a head of only blanks may go on as JSON */ };

typedef struct json_reader {
    session *session;
    stream in;
    buffer text; /* the last string, without what is not ASCII */
    tongs_error error;
} json_reader;

bool starts_as_json_object(span head) {
    span_accept(&head, SPAN("\xEF\xBB\xBF"));
    return span_starts(span_trim(head), SPAN("{")) || (head.size >= LONG_BLANK && span_trim(head).size == 0);
}

/* The next byte; -1 at the end, and after an error. */
static int peek(json_reader *r) {
    bool is_held = r->in.at < r->in.end || (stream_fill(&r->in, 1, &r->error) && r->in.at < r->in.end);
    return is_held && r->error.status == TONGS_OK ? *r->in.at : -1;
}

static bool accept(json_reader *r, char wanted) {
    while (is_space(peek(r))) r->in.at++;
    bool is_there = peek(r) == wanted;
    r->in.at += is_there;
    return is_there;
}

/* Reads the rest of a string, and keeps `most` bytes of it at most. */
static bool read_string(json_reader *r, size_t most) {
    r->text.count = 0;
    for (int c; (c = peek(r)) >= 0;) {
        uint32_t code = *r->in.at++;
        if (c == '"') return true;
        if (c == '\\' && stream_fill(&r->in, LONGEST_ESCAPE, &r->error)) {
            cursor escape = {r->in.at, (size_t)(r->in.end - r->in.at), 0};
            if (literal_escape(&escape, NOTATION_JSON, &code)) r->in.at = escape.at;
        }
        if (code < 0x80 && r->text.count < most && !VECTOR_PUSH(r->session->budget, &r->text, (char)code, &r->error))
            break;
    }
    return false;
}

/* Decodes in place. Python passes over stray characters, and its versions differ in what they do after padding. */
static bool decode_base64(buffer *text) {
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    unsigned bits = 0, held = 0;
    bool is_padded = false, is_clear = true;
    for (size_t i = 0; i < text->count; i++) {
        const char *digit = memchr(alphabet, text->items[i], sizeof alphabet - 1);
        is_padded = is_padded || text->items[i] == '=';
        if (digit == NULL) continue;
        is_clear = is_clear && !is_padded;
        bits = (bits << 6 | (unsigned)(digit - alphabet)) & 0xFFFF;
        held += 6;
        if (held >= 8) text->items[size++] = (char)(bits >> (held -= 8));
    }
    text->count = size;
    return is_clear;
}

static void read_serialized(json_reader *r) {
    session *s = r->session;
    uint64_t offset = stream_offset(&r->in);
    if (!read_string(r, SIZE_MAX)) return;
    if (!decode_base64(&r->text))
        report_note(s->report, RULE_AMBIGUOUS, offset, NULL, "base64 goes on after its padding");
    char name[48];
    (void)snprintf(name, sizeof name, "(:serialized: at %" PRIu64 ")", offset);
    heap aside, *outer = session_step_aside(s, &aside);
    source *decoded = source_of_memory(s->budget, buffer_span(&r->text).data, r->text.count, &r->error);
    if (heap_own_source(s->heap, decoded, &r->error))
        examine_within(s, span_of(name), source_whole(decoded), (expectation){NULL, SURELY_A_PICKLE}, &(reading){0});
    session_step_back(s, outer);
}

void read_json_file(session *s, extent bytes, reading *out) {
    json_reader r = {s, stream_start(bytes), .text = {0}};
    bool is_index = false;
    int64_t depth = 0;
    for (int c; (c = peek(&r)) >= 0 && report_goes_on(s->report);) {
        r.in.at++;
        depth += (c == '{') - (c == '}');
        if (c != '"' || !read_string(&r, LONGEST_KEY) || !accept(&r, ':')) continue;
        is_index = is_index || (depth == 1 && span_is(buffer_span(&r.text), "weight_map"));
        if (!span_is(buffer_span(&r.text), ":serialized:") || !accept(&r, '"')) continue;
        out->format = "json";
        read_serialized(&r);
    }
    stream_finish(&r.in);
    VECTOR_FREE(s->budget, &r.text);
    out->end = bytes.size;
    if (session_check(s, r.error.status == TONGS_OK, &r.error) && is_index) read_shard_index(s, bytes, out);
}
