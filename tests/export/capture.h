/* A sink that collects its output. Its buffer is tiny, so that every writer meets the end of it. */
#ifndef TONGS_TESTS_EXPORT_CAPTURE_H
#define TONGS_TESTS_EXPORT_CAPTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "export/sink.h"

typedef struct capture {
    sink out;
    char buffer[7];
    char text[1024];
    size_t size;
} capture;

static inline bool capture_drain(void *user, const char *data, size_t size, tongs_error *error) {
    capture *c = user;
    if (size >= sizeof c->text - c->size) return set_failure(error, TONGS_E_IO, "full");
    memcpy(c->text + c->size, data, size);
    c->size += size;
    return true;
}

static inline sink *capture_start(capture *c) {
    *c = (capture){.size = 0};
    c->out = sink_new(c->buffer, sizeof c->buffer, capture_drain, c);
    return &c->out;
}

/* `call` writes to a sink named `out`. */
#define ASSERT_WRITES(call, expected)                                                                                  \
    do {                                                                                                               \
        capture captured;                                                                                              \
        sink *out = capture_start(&captured);                                                                          \
        call;                                                                                                          \
        assert_true(sink_flush(out));                                                                                  \
        assert_string_equal(captured.text, expected);                                                                  \
    } while (0)

#endif
