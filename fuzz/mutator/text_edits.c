/* Edits of JSON, Python literals and TorchScript source, by numbers, words, brackets and lines. */
#include "mutator.h"

typedef bool byte_class(int c);

static bool is_in_line(int c) { return c != '\n'; }
static bool is_opener(int c) { return c == '{' || c == '[' || c == '('; }
static bool is_closer(int c) { return c == '}' || c == ']' || c == ')'; }

/* A whole run of bytes of one class; an empty one if there is none. */
static span pick_run(dice *d, span text, byte_class *belongs) {
    span chosen = span_head(text, 0);
    for (size_t at = 0, seen = 0; at < text.size; at++) {
        size_t start = at;
        while (at < text.size && belongs((uint8_t)text.data[at])) at++;
        if (at > start && one_in(d, ++seen)) chosen = (span){text.data + start, at - start};
    }
    return chosen;
}

static span pick_bracketed(dice *d, span text) {
    span group = span_after(text, (size_t)(pick_run(d, text, is_opener).data - text.data));
    size_t size = 0;
    for (int depth = 0; size < group.size && (size == 0 || depth > 0); size++)
        depth += is_opener(group.data[size]) - is_closer(group.data[size]);
    return span_head(group, size);
}

/* Returns the bytes that `fresh` is to replace. */
static span choose_edit(dice *d, span text, span donor, rope *fresh) {
    switch (roll(d, 10)) {
    case 0:
    case 1:
    case 2: {
        span digits = pick_run(d, text, is_digit);
        write_number(d, digits.size > 0 ? digits.data[digits.size - 1] - '0' : 0, fresh);
        return digits;
    }
    case 3: rope_add(fresh, pick_run(d, donor, is_word_byte)); return pick_run(d, text, is_word_byte);
    case 4: write_pattern(d, SPAN(""), "<word>", fresh); return pick_run(d, text, is_word_byte);
    case 5: rope_add(fresh, pick_bracketed(d, donor)); return pick_bracketed(d, text);
    case 6: write_pattern(d, SPAN(""), "<literal>", fresh); return pick_bracketed(d, text);
    case 7: {
        span group = pick_bracketed(d, text);
        rope_add(fresh, group);
        rope_add(fresh, SPAN(", "));
        return span_head(group, 0);
    }
    case 8: rope_add(fresh, pick_run(d, donor, is_in_line)); return pick_run(d, text, is_in_line);
    default: write_pattern(d, SPAN(""), "<line>\n", fresh); return span_head(pick_run(d, text, is_in_line), 0);
    }
}

void edit_text(dice *d, span text, span donor, rope *out) {
    rope fresh = {0};
    span replaced = choose_edit(d, text, donor, &fresh);
    size_t start = (size_t)(replaced.data - text.data);
    rope_add(out, span_head(text, start));
    rope_add(out, rope_span(&fresh));
    rope_add(out, span_after(text, start + replaced.size));
    rope_free(&fresh);
}

void stretch_text(dice *d, span text, rope *out) {
    span unit = pick_run(d, text, one_in(d, 2) ? is_in_line : is_word_byte);
    size_t start = (size_t)(unit.data - text.data);
    rope_add(out, span_head(text, start));
    switch (roll(d, 3)) {
    case 0: write_filler(d, out); break;
    case 1: write_repeats(d, SPAN(" "), out); break;
    default: write_repeats(d, span_head(span_after(text, start - (start > 0)), unit.size + 1), out); break;
    }
    rope_add(out, span_after(text, start));
}
