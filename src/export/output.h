/* A caller's tongs_output as a sink, for the writers of tongs.h. */
#ifndef TONGS_EXPORT_OUTPUT_H
#define TONGS_EXPORT_OUTPUT_H

#include "export/sink.h"

/* The sink has failed already if `output` lacks its function. */
sink sink_of_output(char *buffer, size_t capacity, const tongs_output *output);

/* Ends a public function: copies a failure to the caller's error, which may be NULL. */
tongs_status publish_failure(const tongs_error *failure, tongs_error *callers);

#endif
