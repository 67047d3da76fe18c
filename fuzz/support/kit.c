#include "kit.h"

#define CUT SPAN("\n--8<--")
#define CONDITIONS_NAME SPAN("!")

/* Returns what stands before the next cut, and moves `rest` to that cut. */
static span take_bytes(span *rest) {
    span all = *rest;
    for (const char *line; (line = memchr(rest->data, '\n', rest->size)) != NULL; *rest = span_after(*rest, 1)) {
        *rest = span_after(*rest, (size_t)(line - rest->data));
        if (span_starts(*rest, CUT)) return span_head(all, all.size - rest->size);
    }
    *rest = span_after(all, all.size);
    return all;
}

void kit_read(kit *k, span input) {
    k->parts[0] = (part){SPAN(""), take_bytes(&input)};
    k->count = 1;
    k->conditions = (conditions){0};
    while (span_accept(&input, CUT)) {
        span name = span_cut(&input, '\n'), bytes = take_bytes(&input);
        if (span_equal(name, CONDITIONS_NAME))
            memcpy(&k->conditions, bytes.data, (size_t)smaller(bytes.size, sizeof k->conditions - 1));
        else if (k->count < MOST_PARTS)
            k->parts[k->count++] = (part){name, bytes};
    }
}

static void write_part(rope *out, span name, span bytes) {
    rope_add(out, CUT);
    rope_add(out, name);
    rope_add(out, SPAN("\n"));
    rope_add(out, bytes);
}

void kit_write(const kit *k, rope *out) {
    rope_add(out, k->parts[0].bytes);
    for (size_t i = 1; i < k->count; i++) write_part(out, k->parts[i].name, k->parts[i].bytes);
    span given = {(const char *)&k->conditions, sizeof k->conditions};
    while (given.size > 0 && given.data[given.size - 1] == '\0') given.size--;
    if (given.size > 0) write_part(out, CONDITIONS_NAME, given);
}

span kit_part(const kit *k, const char *name, span fallback) {
    for (size_t i = 1; i < k->count; i++)
        if (span_is(k->parts[i].name, name)) return k->parts[i].bytes;
    return fallback;
}
