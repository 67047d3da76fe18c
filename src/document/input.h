/* The one pass that scanning and opening share. */
#ifndef TONGS_DOCUMENT_INPUT_H
#define TONGS_DOCUMENT_INPUT_H

#include "format/session.h"

/* A path, a descriptor, a reader, a stream, or else memory. */
typedef struct input {
    const char *path;
    const int *descriptor;
    const tongs_reader *reader;
    const tongs_stream *stream;
    const void *data;
    size_t size;
} input;

typedef struct pass {
    tongs_options options; /* whole, whatever size the caller's had */
    heap heap;
    tongs_report *report;
    parsed_file found;
    const opened_input *inputs;
} pass;

/* Reads the input into `out`, whose heap and report are then the caller's, even on failure. It fails if the report
 * has stopped, which for `is_opening` it does at the first fault. */
bool read_input(const input *in, const tongs_options *options, bool is_opening, pass *out, tongs_error *error);

#endif
