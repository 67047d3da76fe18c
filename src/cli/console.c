#define _POSIX_C_SOURCE 200809L

#include "cli/console.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "export/quote.h"
#include "export/verdicts.h"

enum { USUAL_COLUMNS = 80, LEAST_COLUMNS = 40, MESSAGE_BYTES = 4096 };

static const char output_failure[] = "cannot write to standard output";

bool set_system_failure(tongs_error *error, const char *what) {
    return set_failure(error, TONGS_E_IO, "%s: %s", what, strerror(errno));
}

static bool write_all(int descriptor, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) { /* the parent left the descriptor non-blocking */
            (void)poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool drain_to_output(void *user, const char *data, size_t size, tongs_error *error) {
    (void)user;
    return write_all(STDOUT_FILENO, data, size) || set_system_failure(error, output_failure);
}

static bool drain_to_errors(void *user, const char *data, size_t size, tongs_error *error) {
    (void)user;
    return write_all(STDERR_FILENO, data, size) || set_system_failure(error, "cannot write to standard error");
}

size_t terminal_columns(int descriptor) {
    struct winsize window = {0};
    const char *kind = getenv("TERM");
    if (ioctl(descriptor, TIOCGWINSZ, &window) != 0 || (kind != NULL && strcmp(kind, "dumb") == 0)) return 0;
    return window.ws_col > 0 ? window.ws_col : USUAL_COLUMNS;
}

sink console_sink(char *buffer, size_t capacity, int colour) {
    sink out = sink_new(buffer, capacity, drain_to_output, NULL);
    size_t columns = terminal_columns(STDOUT_FILENO);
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
    size_t columns = terminal_columns(STDERR_FILENO);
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
