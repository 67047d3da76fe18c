/* Inside the library, a function that can fail returns false or NULL and fills in a tongs_error, never NULL. */
#ifndef TONGS_BASE_ERROR_H
#define TONGS_BASE_ERROR_H

#include <stdarg.h>

#include "base/hints.h"
#include "base/text.h"
#include "tongs.h"

/* Sets the whole error, with an empty record. The cause is escaped, so it may quote the file. Allocates nothing. */
COLD void error_set(tongs_error *error, tongs_status status, uint64_t offset, const char *format, ...)
    PRINTF_LIKE(4, 5);
void error_set_list(tongs_error *error, tongs_status status, uint64_t offset, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

/* `return FAIL(...)`. A macro, so that compilers and analysers see that the result is false. */
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define MALFORMED(error, ...) FAIL(error, TONGS_E_MALFORMED, __VA_ARGS__)

/* Puts `record` in front of the error's own record. Returns false. */
bool error_within(tongs_error *error, span record);

/* Ends a public function: copies a failure to the caller's error, which may be NULL. */
tongs_status error_publish(bool succeeded, const tongs_error *error, tongs_error *callers);

/* Whether the status speaks of the host or the caller, and so says nothing about the file. */
static inline bool status_is_fatal(tongs_status status) {
    return status == TONGS_E_NOMEM || status == TONGS_E_CANCELLED || status == TONGS_E_ARGUMENT;
}

#endif
