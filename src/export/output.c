#include "export/output.h"

static bool pass_on(void *user, const char *data, size_t size, tongs_error *error) {
    const tongs_output *output = user;
    return output->write(output->user, data, size) || set_failure(error, TONGS_E_IO, "the output failed");
}

sink sink_of_output(char *buffer, size_t capacity, const tongs_output *output) {
    sink out = sink_new(buffer, capacity, pass_on, (void *)output);
    if (output == NULL || output->write == NULL) set_failure(&out.error, TONGS_E_ARGUMENT, "the output is NULL");
    return out;
}

tongs_status publish_failure(const tongs_error *failure, tongs_error *callers) {
    if (failure->status != TONGS_OK && callers != NULL) *callers = *failure;
    return failure->status;
}
