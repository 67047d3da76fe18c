/* Where every writer puts its output: a buffer, a function that drains it, and a limit.
 * The first failure stands, so a writer need only ask sink_ok in loops whose length the file chooses. */
#ifndef TONGS_EXPORT_SINK_H
#define TONGS_EXPORT_SINK_H

#include <string.h>

#include "tongs.h"

#if defined(__MINGW32__) && !defined(__clang__)
#define LIKE_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define LIKE_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define LIKE_PRINTF(format_at, first_at)
#endif

/* Takes all the bytes, or fills in `error` and returns false. */
typedef bool sink_drain(void *user, const char *data, size_t size, tongs_error *error);

typedef struct sink {
    char *buffer;
    size_t capacity, used;
    sink_drain *drain; /* NULL drops what does not fit, so that the sink only measures */
    void *user;
    uint64_t passed; /* bytes that have left the buffer */
    uint64_t effort; /* work that wrote nothing, counted as bytes */
    uint64_t steps;  /* of about 10 ns, that writers took beyond what those bytes cost */
    uint64_t steps_paid;
    const tongs_document *payer; /* NULL, or the document whose budget all of that is charged to */
    uint64_t max_output;         /* for bytes and effort together */
    uint64_t max_scratch;        /* memory that a writer may hold while it walks over values */
    size_t columns;              /* the width that text for people aims at */
    bool colour;
    const struct tiny_tensors *tiny_tensors; /* NULL, or those whose values are shown */
    tongs_error error;
} sink;

/* A sink without limits or colour, 80 columns wide. */
sink sink_new(char *buffer, size_t capacity, sink_drain *drain, void *user);

static inline uint64_t sink_size(const sink *out) { return out->passed + out->used; }
static inline uint64_t sink_cost(const sink *out) { return sink_size(out) + out->effort; }
/* All the steps so far. A sink for scraps has no payer, so its owner adds these to its own. */
static inline uint64_t sink_steps(const sink *out) { return out->steps + sink_cost(out) / 4; }

/* Gives `out` the failure of a sink for scraps, if that has one and `out` has none. */
static inline void sink_take_failure(sink *out, const sink *scrap) {
    if (out->error.status == TONGS_OK && scrap->error.status != TONGS_OK) out->error = scrap->error;
}

/* Whether nothing has failed, and neither the limit nor the payer's budget is passed. */
bool sink_ok(sink *out);
bool sink_flush(sink *out);

/* Runs `writer` on an empty sink so that its output is drained whole or, if it fails or passes a limit, not at all.
 * Output that outgrows the buffer is measured first, and then written by a second call. */
bool sink_render(sink *out, void (*writer)(sink *out, const void *subject), const void *subject);

/* Refuses a second pass, before it prints anything, unless the document can afford what the first one took.
 * `steps_before` is what tongs_document_steps_left gave before the first. */
bool can_afford_second_pass(const tongs_document *document, uint64_t steps_before, tongs_error *error);

/* Fills in `error` unless it holds a failure already. Returns false. */
bool set_failure(tongs_error *error, tongs_status status, const char *format, ...) LIKE_PRINTF(3, 4);

static inline bool set_out_of_memory(tongs_error *error) {
    set_failure(error, TONGS_E_NOMEM, "out of memory");
    return false;
}

void put_overflow(sink *out, const char *data, size_t size);

static inline void put_bytes(sink *out, const char *data, size_t size) {
    if (size > out->capacity - out->used) {
        put_overflow(out, data, size);
        return;
    }
    memcpy(out->buffer + out->used, data, size);
    out->used += size;
}

/* For our own words, and for the library's strings that are safe to print. */
static inline void put(sink *out, const char *text) { put_bytes(out, text, strlen(text)); }
static inline void put_char(sink *out, char c) { put_bytes(out, &c, 1); }

enum { FEW_SPACES = 32 };
void put_many_spaces(sink *out, size_t count);

/* A fixed number is quicker to write than the right one. */
static inline void put_spaces(sink *out, size_t count) {
    if (count > FEW_SPACES || out->capacity - out->used < FEW_SPACES) {
        put_many_spaces(out, count);
        return;
    }
    memset(out->buffer + out->used, ' ', FEW_SPACES);
    out->used += count;
}

typedef enum style { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_YELLOW, STYLE_MAGENTA } style;

/* Both write no escape sequence unless the sink has colour. */
void put_style(sink *out, style look);
void put_styled(sink *out, style look, const char *text);

#endif
