/* A cursor over an extent that is too large to hold: a window that moves on as a parser reads. For one thread. */
#ifndef TONGS_SOURCE_STREAM_H
#define TONGS_SOURCE_STREAM_H

#include "source/source.h"

typedef struct stream {
    const uint8_t *at, *end; /* the unread part of the window; never NULL */
    uint64_t end_offset;     /* of `end`, in the extent */
    extent over;
    uint8_t *window;
    size_t capacity, reach; /* `reach` is how far the next refill reads ahead */
} stream;

stream stream_start(extent over);
void stream_finish(stream *s);

static inline uint64_t stream_offset(const stream *s) { return s->end_offset - (uint64_t)(s->end - s->at); }
static inline uint64_t stream_left(const stream *s) { return s->over.size - stream_offset(s); }

/* Makes the window hold the next `size` bytes, or all that are left. Earlier pointers into it become invalid. */
bool stream_fill(stream *s, uint64_t size, tongs_error *error);
/* Moves to an offset within the extent, without reading. */
void stream_seek(stream *s, uint64_t offset);

/* Each of these fails with "truncated" if the bytes are not there. What they point to lasts until the next call. */
bool stream_has(const stream *s, uint64_t size, tongs_error *error);
bool stream_take(stream *s, uint64_t size, cursor *taken, tongs_error *error);
bool stream_number(stream *s, size_t width, uint64_t *number, tongs_error *error); /* little-endian */
NOINLINE bool stream_copy(stream *s, void *into, size_t size, tongs_error *error);
/* Moves past `size` bytes, and says where they lie. */
bool stream_skip(stream *s, uint64_t size, extent *skipped, tongs_error *error);
/* Up to the next LF, which is passed but left out. If there is none, the stream stays where it was. */
bool stream_line(stream *s, span *line, tongs_error *error);

#endif
