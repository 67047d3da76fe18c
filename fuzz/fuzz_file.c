/* Whole files of any format, opened and scanned from memory, a callback, a path or a pipe. */
#include "promises.h"

static void check(multipart *mp, const void *context) {
    (void)context;
    check_file(mp->parts[0].bytes, &mp->conditions);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_multipart(check, NULL, data, size); }
