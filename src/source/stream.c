#include "source/stream.h"

#include <inttypes.h>

/* Reading ahead starts small, so that a look at a header costs little, and doubles while reading stays in order. */
enum { FIRST_REACH = 512, LONGEST_REACH = 128 << 10 };

static const uint8_t nothing[1];

stream stream_start(extent over) { return (stream){nothing, nothing, 0, over, NULL, 0, FIRST_REACH}; }

void stream_finish(stream *s) {
    budget_free(s->over.source->budget, s->window, s->capacity);
    *s = stream_start(s->over);
}

NOINLINE static bool refill_window(stream *s, size_t held, uint64_t size, tongs_error *error) {
    budget *b = s->over.source->budget;
    if (size > s->capacity) {
        uint8_t *grown = budget_alloc(b, size, error);
        if (grown == NULL) return false;
        memcpy(grown, s->at, held);
        budget_free(b, s->window, s->capacity);
        s->window = grown;
        s->capacity = (size_t)size;
    } else {
        memmove(s->window, s->at, held);
    }
    s->at = s->window;
    s->end = s->at + held;
    return extent_read(s->over, s->end_offset, s->window + held, (size_t)size - held, error);
}

bool stream_fill(stream *s, uint64_t size, tongs_error *error) {
    size_t held = (size_t)(s->end - s->at);
    if (size <= held || s->end_offset == s->over.size) return true;
    uint64_t offset = stream_offset(s);
    size = smaller(larger(size, s->reach), stream_left(s));
    s->reach = (size_t)smaller((uint64_t)s->reach * 4, LONGEST_REACH);
    const uint8_t *memory = extent_memory(s->over);
    if (!budget_examine(s->over.source->budget, size - held, error) ||
        (memory == NULL && !refill_window(s, held, size, error))) {
        error->offset = offset;
        return false;
    }
    if (memory != NULL) s->at = memory + offset;
    s->end = s->at + size;
    s->end_offset = offset + size;
    return true;
}

void stream_seek(stream *s, uint64_t offset) {
    uint64_t here = stream_offset(s);
    if (offset >= here && offset <= s->end_offset) {
        s->at += offset - here;
        return;
    }
    if (offset < here || offset - s->end_offset > 4096) s->reach = FIRST_REACH;
    s->at = s->end = nothing;
    s->end_offset = offset;
}

bool stream_has(const stream *s, uint64_t size, tongs_error *error) {
    return size <= stream_left(s) ||
           MALFORMED(error, stream_offset(s), "truncated: %" PRIu64 " bytes are needed here, and %" PRIu64 " are left",
                     size, stream_left(s));
}

bool stream_take(stream *s, uint64_t size, cursor *taken, tongs_error *error) {
    if (!stream_has(s, size, error) || !stream_fill(s, size, error)) return false;
    *taken = (cursor){s->at, (size_t)size, stream_offset(s)};
    s->at += size;
    return true;
}

bool stream_number(stream *s, size_t width, uint64_t *number, tongs_error *error) {
    cursor bytes;
    return stream_take(s, width, &bytes, error) && cursor_number(&bytes, width, number);
}

bool stream_copy(stream *s, void *into, size_t size, tongs_error *error) {
    if (!stream_has(s, size, error)) return false;
    for (uint8_t *next = into; size > 0;) {
        if (!stream_fill(s, 1, error)) return false;
        size_t piece = (size_t)smaller(size, (size_t)(s->end - s->at));
        memcpy(next, s->at, piece);
        s->at += piece;
        next += piece;
        size -= piece;
    }
    return true;
}

bool stream_skip(stream *s, uint64_t size, extent *skipped, tongs_error *error) {
    if (!stream_has(s, size, error)) return false;
    *skipped = extent_part(s->over, stream_offset(s), size);
    stream_seek(s, stream_offset(s) + size);
    return true;
}

bool stream_line(stream *s, span *line, tongs_error *error) {
    /* The end is found before the line is held, so that input without one costs no memory. */
    uint64_t start = stream_offset(s);
    const uint8_t *found;
    while ((found = memchr(s->at, '\n', (size_t)(s->end - s->at))) == NULL) {
        if (s->end_offset == s->over.size) {
            stream_seek(s, start);
            return MALFORMED(error, start, "truncated: a line has no end");
        }
        s->at = s->end;
        if (!stream_fill(s, 1, error)) return false;
    }
    uint64_t size = stream_offset(s) + (uint64_t)(found - s->at) - start;
    size_t reach = s->reach;
    stream_seek(s, start);
    s->reach = reach;
    cursor taken;
    if (!stream_take(s, size + 1, &taken, error)) return false;
    *line = span_head(cursor_span(taken), (size_t)size);
    return true;
}
