/* Edits of JSON, Python literals and TorchScript source, by numbers, words, brackets and lines. */
#include "mutator.h"

typedef bool byte_class(int c);

static bool is_in_line(int c) { return c != '\n'; }
static bool is_opener(int c) { return c == '{' || c == '[' || c == '('; }
static bool is_closer(int c) { return c == '}' || c == ']' || c == ')'; }

/* A whole run of bytes of one class; an empty one if there is none. */
static span pick_run(random_state *rng, span text, byte_class *belongs) {
    span chosen = span_head(text, 0);
    for (size_t at = 0, seen = 0; at < text.size; at++) {
        size_t start = at;
        while (at < text.size && belongs((uint8_t)text.data[at])) at++;
        if (at > start && one_in(rng, ++seen)) chosen = (span){text.data + start, at - start};
    }
    return chosen;
}

static span pick_bracketed(random_state *rng, span text) {
    span group = span_after(text, (size_t)(pick_run(rng, text, is_opener).data - text.data));
    size_t size = 0;
    for (int depth = 0; size < group.size && (size == 0 || depth > 0); size++)
        depth += is_opener(group.data[size]) - is_closer(group.data[size]);
    return span_head(group, size);
}

/* Returns the bytes that `fresh` is to replace. */
static span choose_edit(random_state *rng, span text, span donor, byte_buffer *fresh) {
    switch (random_below(rng, 10)) {
    case 0:
    case 1:
    case 2: {
        span digits = pick_run(rng, text, is_digit);
        write_number(rng, digits.size > 0 ? digits.data[digits.size - 1] - '0' : 0, fresh);
        return digits;
    }
    case 3: byte_buffer_add(fresh, pick_run(rng, donor, is_word_byte)); return pick_run(rng, text, is_word_byte);
    case 4: write_pattern(rng, SPAN(""), "<word>", fresh); return pick_run(rng, text, is_word_byte);
    case 5: byte_buffer_add(fresh, pick_bracketed(rng, donor)); return pick_bracketed(rng, text);
    case 6: write_pattern(rng, SPAN(""), "<literal>", fresh); return pick_bracketed(rng, text);
    case 7: {
        span group = pick_bracketed(rng, text);
        byte_buffer_add(fresh, group);
        byte_buffer_add(fresh, SPAN(", "));
        return span_head(group, 0);
    }
    case 8: byte_buffer_add(fresh, pick_run(rng, donor, is_in_line)); return pick_run(rng, text, is_in_line);
    default: write_pattern(rng, SPAN(""), "<line>\n", fresh); return span_head(pick_run(rng, text, is_in_line), 0);
    }
}

void edit_text(random_state *rng, span text, span donor, byte_buffer *out) {
    byte_buffer fresh = {0};
    span replaced = choose_edit(rng, text, donor, &fresh);
    size_t start = (size_t)(replaced.data - text.data);
    byte_buffer_add(out, span_head(text, start));
    byte_buffer_add(out, byte_buffer_span(&fresh));
    byte_buffer_add(out, span_after(text, start + replaced.size));
    byte_buffer_free(&fresh);
}

void stretch_text(random_state *rng, span text, byte_buffer *out) {
    span unit = pick_run(rng, text, one_in(rng, 2) ? is_in_line : is_word_byte);
    size_t start = (size_t)(unit.data - text.data);
    byte_buffer_add(out, span_head(text, start));
    switch (random_below(rng, 3)) {
    case 0: write_filler(rng, out); break;
    case 1: write_repeats(rng, SPAN(" "), out); break;
    default: write_repeats(rng, span_head(span_after(text, start - (start > 0)), unit.size + 1), out); break;
    }
    byte_buffer_add(out, span_after(text, start));
}
