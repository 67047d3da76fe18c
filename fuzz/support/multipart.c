#include "multipart.h"

#define CUT SPAN(CUT_TEXT)
#define CONDITIONS_NAME SPAN("!")

/* Returns what stands before the next `sign`, which starts with a newline, and moves `rest` to that sign. */
static span take_until(span *rest, span sign) {
    span all = *rest;
    for (const char *line; (line = memchr(rest->data, '\n', rest->size)) != NULL; *rest = span_after(*rest, 1)) {
        *rest = span_after(*rest, (size_t)(line - rest->data));
        if (span_starts(*rest, sign)) return span_head(all, all.size - rest->size);
    }
    *rest = span_after(all, all.size);
    return all;
}

void multipart_read(multipart *mp, span input) {
    mp->parts[0] = (part){SPAN(""), take_until(&input, CUT)};
    mp->count = 1;
    mp->conditions = (conditions){0};
    while (span_accept(&input, CUT)) {
        span name = span_cut(&input, '\n'), bytes = take_until(&input, CUT);
        if (span_equal(name, CONDITIONS_NAME))
            memcpy(&mp->conditions, bytes.data, (size_t)smaller(bytes.size, sizeof mp->conditions - 1));
        else if (mp->count < MOST_PARTS)
            mp->parts[mp->count++] = (part){name, bytes};
    }
}

/* ---- Stretching ---- */

typedef struct stretch {
    span before;
    size_t width, size; /* of what is repeated, and of all that is added */
} stretch;

typedef struct stretcher {
    span rest;
    size_t filler, repeated; /* so far */
} stretcher;

/* Returns false if no mark is left, and then `before` is all the rest. */
static bool next_stretch(stretcher *s, stretch *next) {
    *next = (stretch){.before = take_until(&s->rest, STRETCH_MARK)};
    if (!span_accept(&s->rest, STRETCH_MARK)) return false;
    span numbers = span_cut(&s->rest, '\n');
    uint64_t width, count;
    if (!span_decimal(span_cut(&numbers, ' '), &width) || !span_decimal(numbers, &count) || width > next->before.size)
        return true;
    next->width = (size_t)width;
    if (width == 0) {
        next->size = (size_t)smaller(count, MOST_FILLER - s->filler);
        s->filler += next->size;
    } else {
        next->size = (size_t)(smaller(count, (MOST_REPEATED - s->repeated) / width) * width);
        s->repeated += next->size;
    }
    return true;
}

/* Its period is a prime, so that bytes from a wrong place differ from the right ones. */
static span filler(void) {
    static char letters[65521];
    if (letters[0] == '\0') {
        uint32_t state = 1;
        for (size_t i = 0; i < sizeof letters; i++) {
            state = state * 1664525U + 1013904223U;
            letters[i] = "ADEHWYZfkmnvwxyz"[state >> 28];
        }
    }
    return (span){letters, sizeof letters};
}

void multipart_read_stretched(multipart *mp, span input) {
    static byte_buffer whole;
    whole.size = 0;
    stretcher s = {.rest = input};
    stretch next;
    while (next_stretch(&s, &next)) {
        byte_buffer_add(&whole, next.before);
        span unit = next.width > 0 ? span_after(next.before, next.before.size - next.width) : filler();
        for (size_t done = 0; done < next.size; done += unit.size)
            byte_buffer_add(&whole, span_head(unit, next.size - done));
    }
    /* Without marks the parts lie in the input itself, past whose end a sanitizer sees any read. */
    bool has_marks = next.before.size < input.size;
    if (has_marks) byte_buffer_add(&whole, next.before);
    multipart_read(mp, has_marks ? byte_buffer_span(&whole) : input);
}

size_t multipart_slowness(span input) {
    enum { FILLER_PER_RUN = 8 << 10, REPEATED_PER_RUN = 256 };
    stretcher s = {.rest = input};
    for (stretch next; next_stretch(&s, &next);) continue;
    return 1 + s.filler / FILLER_PER_RUN + s.repeated / REPEATED_PER_RUN;
}

/* ---- Writing ---- */

static void write_part(byte_buffer *out, span name, span bytes) {
    byte_buffer_add(out, CUT);
    byte_buffer_add(out, name);
    byte_buffer_add(out, SPAN("\n"));
    byte_buffer_add(out, bytes);
}

void multipart_write(const multipart *mp, byte_buffer *out) {
    byte_buffer_add(out, mp->parts[0].bytes);
    for (size_t i = 1; i < mp->count; i++) write_part(out, mp->parts[i].name, mp->parts[i].bytes);
    span given = {(const char *)&mp->conditions, sizeof mp->conditions};
    while (given.size > 0 && given.data[given.size - 1] == '\0') given.size--;
    if (given.size > 0) write_part(out, CONDITIONS_NAME, given);
}

span multipart_part(const multipart *mp, const char *name, span fallback) {
    for (size_t i = 1; i < mp->count; i++)
        if (span_is(mp->parts[i].name, name)) return mp->parts[i].bytes;
    return fallback;
}
