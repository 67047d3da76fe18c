#include "cli/console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "export/quote.h"
#include "export/verdicts.h"

enum { USUAL_COLUMNS = 80, LEAST_COLUMNS = 40, MESSAGE_BYTES = 4096 };

static const char output_failure[] = "cannot write to standard output";

bool set_system_failure(tongs_error *error, const char *what) {
    char room[REASON_BYTES];
    return set_failure(error, TONGS_E_IO, "%s: %s", what, system_reason(errno, room));
}

static bool drain_to_output(void *user, const char *data, size_t size, tongs_error *error) {
    (void)user;
    return system_print(STREAM_OUTPUT, data, size) || set_system_failure(error, output_failure);
}

static bool drain_to_errors(void *user, const char *data, size_t size, tongs_error *error) {
    (void)user;
    return system_print(STREAM_ERRORS, data, size) || set_system_failure(error, "cannot write to standard error");
}

size_t terminal_columns(system_stream stream) {
    size_t columns = 0;
    const char *kind = getenv("TERM");
    if (!system_terminal_width(stream, &columns) || (kind != NULL && strcmp(kind, "dumb") == 0)) return 0;
    return columns > 0 ? columns : USUAL_COLUMNS;
}

sink console_sink(char *buffer, size_t capacity, int colour) {
    sink out = sink_new(buffer, capacity, drain_to_output, NULL);
    size_t columns = terminal_columns(STREAM_OUTPUT);
    const char *no_colour = getenv("NO_COLOR");
    if (columns > 0) out.columns = columns < LEAST_COLUMNS ? LEAST_COLUMNS : columns;
    out.colour = colour == COLOUR_ALWAYS ||
                 (colour != COLOUR_NEVER && columns > 0 && (no_colour == NULL || no_colour[0] == '\0'));
    return out;
}

void say(const char *subject, const char *format, ...) {
    char words[MESSAGE_BYTES], buffer[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    int lead = snprintf(words, sizeof words, "%.2000s%s", subject != NULL ? subject : "", subject != NULL ? ": " : "");
    (void)vsnprintf(words + lead, sizeof words - (size_t)lead, format, arguments);
    va_end(arguments);

    sink errors = sink_new(buffer, sizeof buffer, drain_to_errors, NULL);
    size_t columns = terminal_columns(STREAM_ERRORS);
    errors.columns = columns > 0 ? columns : SIZE_MAX; /* a log wants one line */
    put(&errors, "tongs: ");
    put_wrapped(&errors, words, errors.used, 2);
    put_char(&errors, '\n');
    (void)sink_flush(&errors);
}

bool wrong_call(const command *c, const char *format, ...) {
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    say(NULL, "%s", words);
    say(NULL, "see 'tongs %s%s--help'", c != NULL ? c->name : "", c != NULL ? " " : "");
    return false;
}

static tongs_error refusal;

const tongs_error *last_refusal(void) { return &refusal; }

int refuse_with(const char *subject, const tongs_error *error) {
    refusal = *error;
    if (strncmp(error->cause, output_failure, strlen(output_failure)) == 0) subject = NULL; /* no fault of the file */
    char buffer[2 * sizeof error->record];
    sink place = sink_new(buffer, sizeof buffer, NULL, NULL);
    if (error->record[0] != '\0' || error->offset > 0 || error->status == TONGS_E_MALFORMED)
        put_place(&place, error->record, error->offset);
    say(subject, "%s%.*s", error->cause, (int)place.used, buffer);
    return EXIT_REFUSED;
}

int finish_output(sink *out, const char *subject) {
    out->payer = NULL; /* the work is done */
    return sink_flush(out) ? EXIT_FINE : refuse_with(subject, &out->error);
}

int print_whole(const request *r, sink *out, void (*writer)(sink *out, const void *subject), const void *subject) {
    out->max_output = r->max_output;
    out->max_scratch = r->options.max_memory / 4;
    return sink_render(out, writer, subject) ? EXIT_FINE : refuse_with(r->operands[0], &out->error);
}
