#include "format/json/search.h"

#include "format/json/tokenizer.h"
#include "format/nested.h"
#include "format/torch/sharded.h"

enum { LONGEST_KEY = 17 };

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
        is_clear = !is_padded;
        bits = (bits << 6 | (unsigned)(digit - alphabet)) & 0xFFFF;
        held += 6;
        if (held >= 8) text->items[size++] = (char)(bits >> (held -= 8));
    }
    text->count = size;
    return is_clear;
}

/* Judges the pickle in the string that comes next. It fails if the search cannot go on. */
static bool read_serialized(session *s, tokenizer *t) {
    uint64_t offset = stream_offset(&t->in) + 1;
    if (!token_read_string(t, SIZE_MAX)) return !t->has_failed;
    if (!decode_base64(&t->text))
        report_note(s->report, RULE_AMBIGUOUS, offset, NULL, "base64 goes on after its padding");
    place_name name = name_place(":serialized:", offset);
    heap aside, *outer = session_step_aside(s, &aside);
    source *decoded = source_of_memory(s->budget, buffer_span(&t->text).data, t->text.count, t->error);
    bool ok = heap_own_source(s->heap, decoded, t->error);
    if (ok)
        examine_within(s, span_of(name.text), source_whole(decoded), (expectation){.certainty = SURELY_A_PICKLE},
                       &(parsed_file){0});
    session_step_back(s, outer);
    return ok;
}

/* transformers imports what these keys of a configuration name, from the model's folder or from the hub. */
static void note_named_code(session *s, tokenizer *t, parsed_file *out) {
    const char *key = span_is(buffer_span(&t->text), "auto_map") ? "auto_map" : "custom_pipelines";
    uint64_t offset = stream_offset(&t->in);
    int next = token_peek(t);
    if (next == '}' || next == ']') return;
    out->format = "json";
    report_note(s->report, RULE_CARRIES_CODE, offset, NULL,
                "the configuration names code through `%s`, which transformers runs under trust_remote_code", key);
}

/* Any string before a colon is taken for a key, so that no fault of syntax hides a pickle. */
static bool search_keys(session *s, tokenizer *t, bool *is_index, parsed_file *out) {
    int64_t depth = 0;
    for (int c = token_peek(t); c >= 0 && report_goes_on(s->report); c = token_peek(t)) {
        if (c != '"') {
            depth += (c == '{') - (c == '}');
            token_accept(t, c);
            continue;
        }
        if (!token_read_string(t, LONGEST_KEY) || !token_accept(t, ':')) continue;
        span key = buffer_span(&t->text);
        if (depth == 1 && span_is(key, "weight_map")) *is_index = true;
        if ((span_is(key, "auto_map") || span_is(key, "custom_pipelines")) &&
            (token_peek(t) == '{' || token_peek(t) == '[')) {
            depth += token_peek(t) == '{';
            token_accept(t, token_peek(t));
            note_named_code(s, t, out);
            continue;
        }
        if (!span_is(key, ":serialized:") || token_peek(t) != '"') continue;
        out->format = "json";
        if (!read_serialized(s, t)) return false;
    }
    return !t->has_failed;
}

void read_json_file(session *s, extent bytes, parsed_file *out) {
    tongs_error error;
    tokenizer t = tokenizer_of_file(s->budget, bytes, &error);
    bool is_index = false;
    bool ok = search_keys(s, &t, &is_index, out);
    tokenizer_finish(&t);
    out->end = bytes.size;
    if (session_check(s, ok, &error) && is_index) read_shard_index(s, bytes, out);
}
