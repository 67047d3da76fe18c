#include "base/error.h"

#include <stdio.h>

void error_set_list(tongs_error *error, tongs_status status, uint64_t offset, const char *format, va_list arguments) {
    char raw[sizeof error->cause];
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    tongs_escape(raw, strlen(raw), error->cause, sizeof error->cause);
    error->status = status;
    error->offset = offset;
    error->record[0] = '\0';
}

void error_set(tongs_error *error, tongs_status status, uint64_t offset, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, status, offset, format, arguments);
    va_end(arguments);
}

bool error_within(tongs_error *error, span record) {
    if (record.size == 0) return false;
    char joined[sizeof error->record];
    phrase path = phrase_start(joined, sizeof joined);
    phrase_add(&path, record);
    if (error->record[0] != '\0') phrase_add(&path, SPAN("/"));
    phrase_add(&path, span_of(error->record));
    memcpy(error->record, joined, path.size + 1);
    return false;
}

tongs_status error_publish(bool succeeded, const tongs_error *error, tongs_error *callers) {
    if (succeeded) return TONGS_OK;
    if (callers != NULL) *callers = *error;
    return error->status;
}
