/* Standard output and standard error. */
#ifndef TONGS_CLI_CONSOLE_H
#define TONGS_CLI_CONSOLE_H

#include "cli/request.h"
#include "cli/system.h"

/* A sink for standard output, coloured and sized for its terminal if it has one. */
sink console_sink(char *buffer, size_t capacity, int colour);

/* The width of the terminal at a stream, or 0 if there is none that can be steered. */
size_t terminal_columns(system_stream stream);

/* Writes "tongs: SUBJECT: WORDS" to standard error, escaped. `subject` may be NULL. */
void say(const char *subject, const char *format, ...) LIKE_PRINTF(2, 3);

/* Says what is wrong and where help is. `c` may be NULL. Returns false. */
bool wrong_call(const command *c, const char *format, ...) LIKE_PRINTF(2, 3);

/* Says the cause, the record and the offset. Returns EXIT_REFUSED. */
int refuse_with(const char *subject, const tongs_error *error);
/* The error that refuse_with was last given; its status is TONGS_OK before that. */
const tongs_error *last_refusal(void);

/* As set_failure, with the words for errno after `what`. */
bool set_system_failure(tongs_error *error, const char *what);

/* Flushes the sink, and returns the exit code for how it fared. */
int finish_output(sink *out, const char *subject);

/* Prints all that `writer` writes within the request's limits, or nothing. Returns the exit code. */
int print_whole(const request *r, sink *out, void (*writer)(sink *out, const void *subject), const void *subject);

#endif
